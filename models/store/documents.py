"""Records as rows, and back."""

from typing import NamedTuple

import msgspec

from models.rules.game_time import GameTime
from models.rules.games import GAMES
from models.rules.records import Character, Chronicle, JournalEntry, Party, Record
from models.rules.refusal import Refusal
from models.store.errors import UnreadableRecord
from models.store.tables import Row

DOCUMENT_VERSION = 1


class Listing(NamedTuple):
    """What is known of a character without reading the sheet."""

    id: str
    name: str
    game: str
    party_id: str | None
    position: float


def table_of(record: Record) -> str:
    if isinstance(record, Character):
        return "character"
    return "party" if isinstance(record, Party) else "campaign"


def record_row(record: Record) -> Row:
    """Refuses a value that would not decode again: msgspec checks constraints only then."""
    try:
        document = msgspec.json.encode(record)
        msgspec.json.decode(document, type=type(record))
    except (msgspec.MsgspecError, TypeError, ValueError) as error:
        name = getattr(record, "name", "").strip() or "This record"
        raise Refusal(f"{name} cannot be saved: {error}.") from error
    game = getattr(record, "game", None)
    row: Row = {"id": record.id, "game": game, "version": DOCUMENT_VERSION, "document": document}
    if isinstance(record, Character | Party):
        row |= {"name": record.name, "position": record.position}
    if isinstance(record, Character):
        row["party_id"] = record.party_id
    return row


def read_record(table: str, row: Row) -> Record:
    name = row.get("name", "The campaign")
    if row["version"] != DOCUMENT_VERSION:
        raise UnreadableRecord(f"{name} is stored in an unknown version ({row['version']}).")
    kind: type[Record] = Chronicle
    if game := GAMES.get(row["game"]):
        kinds: dict[str, type[Record]] = {"character": game.sheet, "party": game.party}
        kind = kinds.get(table, game.state)
    elif table != "campaign":
        raise UnreadableRecord(f"{name} belongs to an unknown game ({row['game']}).")
    try:
        return msgspec.json.decode(row["document"], type=kind)
    except (msgspec.MsgspecError, TypeError, ValueError) as error:
        raise UnreadableRecord(f"{name} cannot be read: {error}.") from error


def journal_row(entry: JournalEntry) -> Row:
    time = msgspec.structs.asdict(entry.time)
    about = " ".join(entry.about)
    return {"id": entry.id, **time, "text": entry.text, "about": about, "note": int(entry.note)}


def read_journal_entry(row: Row) -> JournalEntry:
    return JournalEntry(
        id=row["id"],
        time=GameTime(row["day"], row["hour"], row["encounter"], row["session"]),
        text=row["text"],
        about=tuple(row["about"].split()),
        note=bool(row["note"]),
    )
