"""What a party owns that has a card and a page of its own, such as a ship."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from models.rules.game_time import GameTime
from models.rules.records import ImportBase, Record
from models.rules.values import Name, Outcome, Value

if TYPE_CHECKING:
    from models.rules.game import Health


class Possession(Record, frozen=True, kw_only=True, tag_field="game"):
    """It is listed after its party's members, and is moved, copied and searched as they are."""

    game: ClassVar[str]
    shown: ClassVar[tuple[str, ...]] = ("id", "name", "party_id", "position", "notes", "origin")

    name: Name
    party_id: str | None = None
    position: float = 0.0
    notes: str = ""
    private_notes: str = ""
    origin: str = ""  # identifies the imported record, so that importing again updates it
    import_bases: tuple[ImportBase, ...] = ()


_P = TypeVar("_P", bound=Possession)


class PossessionRules(Value, Generic[_P], frozen=True):
    """What a game tells the rest of Medbay about its parties' possessions."""

    record: type[_P]
    noun: str
    describe: Callable[[_P], str]
    """Shown under the name, and searched."""
    health: Callable[[_P], "Health"]
    keywords: Callable[[_P], Iterable[str]]
    """Further words that a search finds."""
    summary: Callable[[_P], dict[str, object]]
    """The game's fields in `medbay list --json`."""
    settle: Callable[[_P], _P]
    """Restores its invariants after the GM has edited it freely."""
    pass_time: Callable[[_P, GameTime, GameTime], Outcome[_P]]
    """From one moment to another."""
    end_encounter: Callable[[_P], Outcome[_P]]
    newcomer: Callable[[_P, Mapping[str, str]], _P]
    """A copy with no limit used, and no tie but to the copies given by their originals' ids."""
