"""What every game's characters and parties have in common, and the campaign around them."""

from typing import ClassVar

from models.rules.game_time import GameTime
from models.rules.values import Name, Rating, Size, Value

PROSE = ("notes", "private_notes")
"""The fields of free text, which may run to pages."""


class ProgressClock(Value, frozen=True):
    name: str
    size: Size = 6
    filled: Rating = 0
    secret: bool = False


class ImportBase(Value, frozen=True):
    """A record as one kind of file last gave it, packed. Importing again compares with this."""

    source: str
    packed: str


class Record(Value, frozen=True, kw_only=True):
    """A value that is stored, and restored by undo, as a whole. Services assign the id."""

    shown: ClassVar[tuple[str, ...]] = ("id",)
    """The fields in the players' view. Any other, a new one included, is for the GM alone."""

    id: str = ""


class Character(Record, frozen=True, kw_only=True, tag_field="game"):
    """The base of each game's `Sheet`."""

    game: ClassVar[str]
    shown: ClassVar[tuple[str, ...]] = (
        *("id", "name", "party_id", "position", "player", "notes", "portrait", "clocks", "origin"),
    )

    name: Name
    party_id: str | None = None
    position: float = 0.0
    player: str = ""
    notes: str = ""
    private_notes: str = ""
    portrait: str = ""  # the hash of an image in the campaign
    clocks: tuple[ProgressClock, ...] = ()
    origin: str = ""  # identifies the imported record, so that importing again updates it
    import_bases: tuple[ImportBase, ...] = ()


class Party(Record, frozen=True, kw_only=True, tag_field="game"):
    """The base of each game's party. A library holds NPCs that are copied out, not moved."""

    game: ClassVar[str]
    shown: ClassVar[tuple[str, ...]] = (
        *("id", "name", "position", "library", "notes", "clocks", "origin"),
    )

    name: Name
    position: float = 0.0
    library: bool = False
    notes: str = ""
    clocks: tuple[ProgressClock, ...] = ()
    origin: str = ""
    import_bases: tuple[ImportBase, ...] = ()


class GameState(Record, frozen=True, kw_only=True, tag_field="game"):
    """What one game keeps for the whole campaign, such as house rules. Its id is the game's key."""

    game: ClassVar[str]


class Chronicle(Record, frozen=True, kw_only=True):
    """The campaign's own name, time, notes and clocks."""

    shown: ClassVar[tuple[str, ...]] = ("id", "name", "time", "clocks")

    id: str = "campaign"
    name: Name
    time: GameTime = GameTime()
    notes: str = ""
    clocks: tuple[ProgressClock, ...] = ()


class JournalEntry(Value, frozen=True, kw_only=True):
    id: int
    time: GameTime
    text: str
    about: tuple[str, ...] = ()  # ids of the characters concerned
    note: bool = False  # written by the GM, not by a rule
    secret: bool = False  # of the story, but about something that the players do not know
    bookkeeping: bool = False  # an edit, an import or the like, which is no part of the story
