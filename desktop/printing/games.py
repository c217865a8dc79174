"""What a game gives the renderer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from desktop.games import part_of
from desktop.printing.blocks import Block
from desktop.printing.context import Context
from models.rules.records import Character, Party

_S = TypeVar("_S", bound=Character)
_P = TypeVar("_P", bound=Party)


@dataclass(frozen=True)
class GamePages(Generic[_S, _P]):
    sheet: Callable[[Context, _S], Block]
    overview: Callable[[Context, _S], Block]
    """A character's few lines in the party overview."""
    card: Callable[[Context, _S], Block]
    party_facts: Callable[[Context, _P], str]
    """The line under a party's name in the overview."""
    reference: Callable[[Context], Block]
    blanks: Mapping[str, Callable[[Context], Block]]
    """By kind, such as `character`."""
    party_sheet: Callable[[Context, _P], Block] | None = None


def pages_for(game: str) -> GamePages[Any, Any]:
    pages: GamePages[Any, Any] = part_of(game, "printing").PAGES
    return pages
