"""Turning a finished action into the rows that it changes."""

from collections.abc import Mapping
from typing import Any

from models.rules.game_time import GameTime
from models.rules.records import JournalEntry
from models.rules.refusal import Refusal
from models.services._saved import Saved
from models.services.action import Action
from models.store.documents import journal_row, record_row
from models.store.snapshots import Snapshot, Typed
from models.store.store import Store
from models.store.tables import Row


def snapshots_of(action: Action, now: GameTime, saved: Saved, store: Store) -> list[Snapshot]:
    """Empty where the action changed nothing."""
    tables: dict[str, dict[Any, Row | None]] = {}
    for key, record in action._records.items():
        mended = key in action._mended
        if record is None or mended or record != saved.get(key):
            if record and key in saved.damaged and not mended:
                raise Refusal(f"{saved.damaged[key]} It is left as it is until it is mended.")
            tables.setdefault(key[0], {})[key[1]] = record_row(record) if record else None

    tables["journal"] = {
        key: _entry_row(entry) if entry else None for key, entry in action._rewritten.items()
    }
    changed = [each for table, rows in tables.items() for each in _differences(store, table, rows)]
    for number, line in enumerate(action._lines, store.last_journal_id() + 1):
        fields = line._asdict()
        entry = JournalEntry(id=number, time=fields.pop("carried_from") or now, **fields)
        changed.append(Snapshot("journal", number, None, _entry_row(entry)))
    return changed


def typed_in(action: Action, store: Store) -> list[Typed]:
    """Where the action holds text that the GM typed."""
    lines = enumerate(action._lines, store.last_journal_id() + 1)
    notes = [
        Typed("journal", number, "text", carried=line.carried_from is not None)
        for number, line in lines
        if line.note
    ]
    return [*action._typed, *notes]


def _entry_row(entry: JournalEntry) -> Row:
    try:
        entry.text.encode()
    except UnicodeEncodeError as error:
        raise Refusal(f"The journal cannot hold this text: {error.reason}.") from error
    return journal_row(entry)


def _differences(store: Store, table: str, rows: Mapping[Any, Row | None]) -> list[Snapshot]:
    before = store.rows(table, rows)
    return [
        Snapshot(table, key, before.get(key), after)
        for key, after in rows.items()
        if after != before.get(key)
    ]
