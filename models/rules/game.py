"""What a game tells the rest of Medbay about itself."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from models.rules.game_time import GameTime
from models.rules.possessions import PossessionRules
from models.rules.records import Character, GameState, Party, Record
from models.rules.values import Outcome, Value

_S = TypeVar("_S", bound=Character)


class Urgency(IntEnum):
    WELL = 0
    HURT = 1
    GRAVE = 2
    AWAY = 3


class Health(NamedTuple):
    """A character's state in a word or two."""

    words: str
    urgency: Urgency


class Fight(NamedTuple):
    """One that is under way, and the ids of all that are in it."""

    key: int
    fighters: tuple[str, ...]
    possessions: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()  # the fighters of whom the players do not know


class Game(Value, Generic[_S], frozen=True):
    key: str
    title: str
    sheet: type[_S]
    party: type[Party]
    state: type[GameState]
    describe: Callable[[_S], str]
    """Species, type or playbook: shown under the name, and searched."""
    health: Callable[[_S], Health]
    summary: Callable[[_S], dict[str, object]]
    """The game's fields in `medbay list --json`."""
    settle: Callable[[_S], _S]
    """Restores the sheet's invariants after the GM has edited it freely."""
    pass_time: Callable[[_S, GameTime, GameTime], Outcome[_S]]
    """From one moment to another."""
    rest: Callable[[_S, GameTime, int], Outcome[_S]]
    """From a moment, for a number of nights."""
    end_encounter: Callable[[_S], Outcome[_S]] = Outcome
    review: Callable[[_S, Callable[[str], Character | None]], Outcome[_S] | None] = lambda *_: None
    """Catches up with the others that it relies on, found by id. None where nothing changes."""
    follow_edit: Callable[[_S, _S], Mapping[str, object]] = lambda *_: {}
    """From a sheet before and after an edit by hand: the fields that change in its wake."""
    newcomer: Callable[[_S, GameTime], _S] = lambda sheet, _: sheet
    """A copy or an arrival, without the limits that were used in another place or calendar."""
    relink: Callable[[_S, Mapping[str, str]], _S] = lambda sheet, _: sheet
    """A copy that relies on nobody but the copies made with it, given by their originals' ids."""
    correct_clock: Callable[[_S, GameTime, GameTime], _S] = lambda sheet, *_: sheet
    """Moves the days on which limits were used along with a clock that is set back."""
    feels_time: Callable[[_S], bool] = lambda _: True
    """Whether `pass_time` or `review` could change the sheet within a game session.

    It is saved with the sheet, so making it true of more sheets needs a new format.
    """
    fighting: Callable[[Any, GameTime], Sequence[Fight]] = lambda *_: ()
    """From the game's state: the fights that are under way."""
    fight_on: Callable[
        [Any, Collection[int], Iterable[_S], GameTime, GameTime], Iterable[Record]
    ] = lambda *_: ()
    """The records to save when the encounter is counted on while some fights last: from the
    game's state, those fights' keys and their fighters, and the time before and after."""
    possessions: PossessionRules[Any] | None = None
    keywords: Callable[[_S], Iterable[str]] = lambda _: ()
    """Further words that a search finds."""
    week_length: Callable[[Any], int | None] = lambda _: None
    """From the game's state, where its rules count in weeks."""
