"""Looking through a whole campaign for damage."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from models.rules.kinds import KINDS
from models.rules.records import Character, Party, Record
from models.store.database import connect, copy_database, database_faults, open_database
from models.store.documents import as_text, derived_columns, is_sound_entry, read_record, record_row
from models.store.errors import CampaignError, UnreadableRecord, explained
from models.store.migrations import migrate
from models.store.reader import Step
from models.store.snapshots import Snapshot
from models.store.store import Store
from models.store.tables import UNDOABLE, Row

_Key = tuple[str, str | int]
_Rows = dict[_Key, Row | None]


def find_faults(path: Path) -> list[str]:
    """Works on a copy, so that the file is neither migrated nor held while the GM plays on."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy.medbay")
        with closing(open_database(path)) as database:
            copy_database(database, copy, verify=False)
        with closing(connect(copy)) as database, explained("check", path):
            if faults := database_faults(database):
                return [f"The database is damaged: {fault}" for fault in faults]
            migrate(database)
            store = Store(path, database)
            return [*_record_faults(store), *_history_faults(store)]


def unreadable_records(store: Store) -> dict[tuple[str, str], str]:
    """Why each cannot be read, by table and id."""
    return _read_all(store)[1]


def last_readable(store: Store, keys: Iterable[tuple[str, str]]) -> dict[tuple[str, str], Record]:
    """Each record as the undo history last saw it, where the history reaches that far."""
    wanted, found = set(keys), {}
    for step in store.steps(redo=False):
        if not wanted:
            break
        with suppress(CampaignError):
            for each in step.snapshots():
                key = (each.table, str(each.id))
                if key in wanted and each.after and not _unreadable(each.table, each.after):
                    found[key] = read_record(each.table, each.after)
                    wanted.remove(key)
    return found


def _read_all(store: Store) -> tuple[list[tuple[Row, Record]], dict[tuple[str, str], str]]:
    read, faults = [], {("campaign", "campaign"): "The campaign's name and time are missing."}
    for table in KINDS:
        for row in store.rows(table).values():
            faults.pop(key := (table, as_text(row["id"])), None)
            try:
                read.append((row, read_record(table, row)))
            except UnreadableRecord as error:
                faults[key] = str(error)
    return read, faults


def _record_faults(store: Store) -> Iterator[str]:
    read, unreadable = _read_all(store)
    yield from unreadable.values()
    games = {key: row["game"] for key, row in store.rows("party").items()}
    for row, record in read:
        if not isinstance(record, Character | Party):
            continue
        if any(row[name] != value for name, value in _listed(record)):
            yield f"{record.name} is listed under another name or place than is saved."
        if not isinstance(record, Character):
            continue
        if record.party_id and games.get(record.party_id) != record.game:
            yield f"{record.name}'s party is missing, or of another game."
        image = store.portrait(record.portrait) if record.portrait else None
        if record.portrait and sha256(image or b"").hexdigest() != record.portrait:
            yield f"{record.name}'s portrait is missing or damaged."
    for number, row in store.rows("journal").items():
        if not is_sound_entry(row):
            yield f"Entry {number} of the journal is damaged."


def _listed(record: Record) -> list[tuple[str, object]]:
    """Not the document or what the rules derive, which another release may have done otherwise."""
    left_out = ("document", *derived_columns(record))
    return [each for each in record_row(record).items() if each[0] not in left_out]


def _history_faults(store: Store) -> Iterator[str]:
    """Undoes and redoes every step on paper. Each must begin where the last one ended."""
    now: _Rows = {(table, key): row for table in UNDOABLE for key, row in store.rows(table).items()}
    for redo in (False, True):
        rows, expected = dict(now), store.cursor() + redo
        for step in store.steps(redo=redo):
            if step.number != expected:
                yield f"Step {expected} of the undo history is missing."
                break
            if fault := _replay(step, rows, redo=redo):
                yield f"Step {step.number} of the undo history ({step.name}) {fault}."
                break
            expected += 1 if redo else -1


def _replay(step: Step, rows: _Rows, *, redo: bool) -> str:
    """What is wrong with the step, if anything."""
    try:
        snapshots = step.snapshots()
    except CampaignError:
        return "is damaged"
    for saved in snapshots:
        each = saved if redo else saved.reversed()
        if _unreadable(saved.table, saved.after):
            return "holds a record that cannot be read"
        if not _follows(each, rows.get((each.table, each.id))):
            return "does not match the campaign, which was changed outside Medbay"
        rows[each.table, each.id] = each.after
    return ""


def _follows(snapshot: Snapshot, row: Row | None) -> bool:
    """Damage to the row itself is reported once, with the records."""
    if row == snapshot.before or _unreadable(snapshot.table, row):
        return True
    if snapshot.table == "journal":
        return row is not None and not is_sound_entry(row)
    if _unreadable(snapshot.table, snapshot.before):
        return True
    return bool(row and snapshot.before and row["document"] == snapshot.before["document"])


def _unreadable(table: str, row: Row | None) -> bool:
    try:
        if row and table in KINDS:
            read_record(table, row)
    except UnreadableRecord:
        return True
    return False
