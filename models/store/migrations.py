"""Taking a file of an earlier format through the chain of upgrades."""

from contextlib import suppress
from functools import partial

import msgspec
from peewee import SqliteDatabase

from models.rules.kinds import KINDS, further_kinds
from models.store.documents import derived_columns, read_record
from models.store.errors import CampaignError, UnreadableRecord
from models.store.passages import find_passages, keep_passages
from models.store.snapshots import Snapshot, pack, unpack
from models.store.tables import UNDOABLE, Row, new_revision
from models.upgrades import MISFITS, UPGRADES, Document, Upgrade


def migrate(database: SqliteDatabase) -> None:
    """Each step commits with its format, so a crash leaves a whole file of some format."""
    for version, step in enumerate(UPGRADES, 2):
        with database.atomic("IMMEDIATE"):
            if database.pragma("user_version") != version - 1:
                continue
            further = [UNDOABLE[kind] for kind in further_kinds()]
            with database.bind_ctx(further):
                database.create_tables(further)
            for statement in step.statements:
                database.execute_sql(statement)
            for table in UNDOABLE:
                _upgrade_table(database, table, step, version)
            _upgrade_history(database, step, version)
            new_revision(database)
            database.pragma("user_version", version)


def _upgrade_table(database: SqliteDatabase, table: str, step: Upgrade, version: int) -> None:
    found = database.execute_sql(f"SELECT rowid AS place, * FROM {table}")
    columns = [column[0] for column in found.description]
    for row in [dict(zip(columns, values, strict=True)) for values in found]:
        if changes := _changes(table, row, step, version):
            assignments = ", ".join(f"{column} = ?" for column in changes)
            database.execute_sql(
                f"UPDATE {table} SET {assignments} WHERE rowid = ?",
                [*changes.values(), row["place"]],
            )


def _upgrade_history(database: SqliteDatabase, step: Upgrade, version: int) -> None:
    def upgraded(table: str, row: Row | None) -> Row | None:
        row = row and step.row(table, row)
        return row and row | _changes(table, row, step, version)

    for (number,) in database.execute_sql("SELECT id FROM history").fetchall():
        query = database.execute_sql("SELECT snapshots FROM history WHERE id = ?", [number])
        try:
            old = unpack(query.fetchone()[0], partial(find_passages, database))
        except CampaignError:
            continue  # undo stops at a damaged step, before and after
        new = [
            Snapshot(s.table, s.id, upgraded(s.table, s.before), upgraded(s.table, s.after))
            for s in old
        ]
        packed, passages = pack(new)
        keep_passages(database, passages)
        database.execute_sql("UPDATE history SET snapshots = ? WHERE id = ?", [packed, number])


def _changes(table: str, row: Row, step: Upgrade, version: int) -> Row:
    """The columns that change. None do in a damaged row, so that it holds back no other."""
    try:
        if table not in KINDS:
            return step.entry(row)
        if row["version"] != version - 1:
            return {}
        document = step.document(table, msgspec.json.decode(row["document"], type=Document))
    except (msgspec.MsgspecError, *MISFITS):
        return {}
    changes = {"version": version, "document": msgspec.json.encode(document)}
    with suppress(UnreadableRecord):  # as it is until the last step
        changes |= derived_columns(read_record(table, row | changes))
    return changes
