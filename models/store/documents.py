"""Records as rows, and back."""

from typing import Any, NamedTuple, TypeVar

import msgspec

from models.rules.game_time import GameTime
from models.rules.games import GAMES
from models.rules.kinds import class_of
from models.rules.records import Character, JournalEntry, Party, Record
from models.rules.refusal import Refusal
from models.store.errors import UnreadableRecord
from models.store.keywords import keywords_of
from models.store.tables import Row
from models.upgrades import current_format

_R = TypeVar("_R", bound=Record)
_TIME_COLUMNS = ("day", "hour", "encounter", "session")
_MARK_COLUMNS = ("note", "secret", "bookkeeping")


class Listing(NamedTuple):
    """What is known of a character without reading the sheet."""

    id: str
    name: str
    game: str
    party_id: str | None
    position: float


def as_stored(record: _R) -> _R:
    """As it would be read back: a list becomes a tuple, and a word its enum member."""
    return _round_trip(record)[1]


def record_row(record: Record) -> Row:
    document, _ = _round_trip(record)
    game = getattr(record, "game", None)
    row: Row = {"id": record.id, "game": game, "version": current_format(), "document": document}
    if isinstance(record, Character | Party):
        row |= {"name": record.name, "position": record.position}
    if isinstance(record, Character):
        row |= {"party_id": record.party_id}
    return row | derived_columns(record)


def derived_columns(record: Record) -> Row:
    """What the rules say of a sheet, saved so that the search and the clock need not read it."""
    if not isinstance(record, Character):
        return {}
    feels_time = GAMES[record.game].feels_time(record)
    return {"keywords": keywords_of(record), "feels_time": int(feels_time)}


def read_record(table: str, row: Row) -> Record:
    name = _called(table, row)
    if (kind := class_of(table, row["game"])) is None:
        raise UnreadableRecord(f"{name} belongs to an unknown game ({as_text(row['game'])}).")
    if row["version"] != current_format():
        version = as_text(row["version"])
        raise UnreadableRecord(f"{name} is stored in an unknown version ({version}).")
    try:
        record = msgspec.json.decode(row["document"], type=kind)
    except (msgspec.MsgspecError, RecursionError, TypeError, ValueError) as error:
        raise UnreadableRecord(f"{name} cannot be read: {error}.") from error
    if record.id != row["id"]:  # an edit would be saved over the other record
        raise UnreadableRecord(f"{name} cannot be read: it holds another record's id.")
    return record


def read_listing(columns: tuple[Any, ...]) -> Listing:
    """From the columns named as Listing's fields. SQLite lets any of them hold anything."""
    key, name, game, party_id, position = columns
    if type(key) is type(name) is type(game) is str and type(position) is float:
        return Listing._make(columns)
    return Listing(as_text(key), as_text(name), as_text(game), party_id, as_position(position))


def as_text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def as_position(value: object) -> float:
    return value if isinstance(value, float) else 0.0


def journal_row(entry: JournalEntry) -> Row:
    time = msgspec.structs.asdict(entry.time)
    about = " ".join(entry.about)
    marks = {name: int(getattr(entry, name)) for name in _MARK_COLUMNS}
    return {"id": entry.id, **time, "text": entry.text, "about": about, **marks}


def read_journal_entry(row: Row) -> JournalEntry:
    """Of a damaged entry, as much as can be made out."""
    time = {name: row[name] for name in _TIME_COLUMNS if isinstance(row[name], int)}
    return JournalEntry(
        id=row["id"],
        time=GameTime(**time),
        text=as_text(row["text"]),
        about=tuple(as_text(row["about"]).split()),
        **{name: bool(row[name]) for name in _MARK_COLUMNS},
    )


def is_sound_entry(row: Row) -> bool:
    return journal_row(read_journal_entry(row)) == row


def _called(table: str, row: Row) -> str:
    """What to call a record whose document may be unreadable."""
    if "name" in row:
        return as_text(row["name"])
    if table != "campaign":
        return f"A record of a {table.replace('_', ' ')}"
    if game := GAMES.get(row["game"]):
        return f"The page of house rules for {game.title}"
    return "The campaign's own page" if row["game"] is None else "A page of house rules"


def _round_trip(record: _R) -> tuple[bytes, _R]:
    """Refuses a value that would not decode again: msgspec checks constraints only then."""
    try:
        document = msgspec.json.encode(record)
        return document, msgspec.json.decode(document, type=type(record))
    except (msgspec.MsgspecError, TypeError, ValueError) as error:
        name = str(getattr(record, "name", "")).strip() or "This record"
        raise Refusal(f"{name} cannot be saved: {error}.") from error
