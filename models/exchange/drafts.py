"""What a reader makes of a file, before any of it is in a campaign."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from models.exchange.bases import Base, Subject
from models.rules.games import GAMES, rules_of
from models.rules.possessions import Possession
from models.rules.records import Character, Chronicle, GameState, JournalEntry, Party, Record

LIBRARY_ORIGIN = "library"
"""Of the party that is made for collections of NPCs."""


class MatchedBy(Enum):
    """How a record is told from others when its file is imported again."""

    MEDBAY_ID = auto()  # one of Medbay's own, which arrives exactly as it was written
    KEY = auto()  # the id that another program gave it
    PLACE = auto()  # its name and party
    NAME = auto()
    FILE = auto()  # its name and its file's name: collections reuse names freely


@dataclass(frozen=True, slots=True)
class Draft:
    """A character, party or possession, as it would arrive in a campaign that lacks it."""

    record: Subject
    onto: Callable[[Any], Any]
    """Writes what the file carries onto an earlier version, and leaves the rest."""
    matched_by: MatchedBy
    key: str = ""
    home: Party | None = None  # the party that the file puts a character in
    portrait: bytes = b""
    warnings: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()  # of a roster: the headings under which the row has something
    made_from: Base | None = None  # of one of Medbay's exports: the record as it was written
    saved: float = 0.0  # when the file says that it was, in seconds since 1970
    assumed: str = ""  # a warning that holds only for a new character
    possessions: tuple["Draft", ...] = ()  # of a character, which go to that character's party

    @property
    def is_exact(self) -> bool:
        return self.matched_by is MatchedBy.MEDBAY_ID


@dataclass(frozen=True, slots=True)
class CampaignData:
    """All of a campaign but its characters and parties."""

    chronicle: Chronicle
    states: tuple[GameState, ...]
    journal: tuple[JournalEntry, ...]
    records: Mapping[str, tuple[Record, ...]] = field(default_factory=dict)
    """Those of each further kind."""


@dataclass(frozen=True, slots=True)
class FurtherRecords:
    """Records that belong to no party, such as factions. Those that a campaign lacks arrive."""

    records: tuple[Record, ...]
    warnings: tuple[str, ...] = ()


class Entry(NamedTuple):
    """One record of a file, not yet read. `read` raises Refusal for a bad one."""

    label: str
    read: Callable[[], Draft | CampaignData | FurtherRecords]


class Skipped(NamedTuple):
    """A record or a whole file that did not come in."""

    file: str
    label: str
    reason: str

    def __str__(self) -> str:
        return f"{', '.join(filter(None, (self.file, self.label)))}: {self.reason}"


def draft_of(
    kind: type[Subject],
    fields: Mapping[str, Any],
    warnings: Iterable[str],
    *,
    key: str = "",
    otherwise: MatchedBy = MatchedBy.NAME,
    home: Party | None = None,
    portrait: bytes = b"",
    saved: float = 0.0,
    possessions: tuple[Draft, ...] = (),
) -> Draft:
    """A draft that carries these fields. None stands for one that the file lacks."""
    carried = {name: value for name, value in fields.items() if value is not None}
    return Draft(
        record=kind(**carried),
        onto=partial(replace, **carried),
        matched_by=MatchedBy.KEY if key else otherwise,
        key=key,
        home=home,
        portrait=portrait,
        saved=saved,
        possessions=possessions,
        warnings=tuple(dict.fromkeys(warnings)),
    )


def settled(record: Subject) -> Subject:
    """As its game's rules would leave it. Raises Refusal for one that they cannot hold."""
    if isinstance(record, Possession):
        possession: Possession = rules_of(record).settle(record)
        return possession
    return GAMES[record.game].settle(record) if isinstance(record, Character) else record


def stated_fields(record: Subject) -> dict[str, Any]:
    """Its name, and the fields in which it differs from a blank record."""
    blank = type(record)(name="")
    values = {field: getattr(record, field) for field in record.__struct_fields__}
    return {field: value for field, value in values.items() if value != getattr(blank, field)}
