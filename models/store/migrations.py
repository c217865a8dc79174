"""Bringing a file of an earlier format up to date. docs/backups.md says how to add a step."""

from collections.abc import Callable
from typing import Any

import msgspec
from peewee import SqliteDatabase

from models.rules.values import Value
from models.store.errors import CampaignError
from models.store.snapshots import Snapshot, pack, unpack
from models.store.tables import DOCUMENT_TABLES, Row, new_token

Document = dict[str, Any]


class Migration(Value, frozen=True):
    """From one format to the next. It uses no table models or records, since those move on."""

    statements: tuple[str, ...] = ()
    """SQL that changes the tables and the rows in them."""
    row: Callable[[str, Row], Row] = lambda table, row: row
    """The same change, for a row that the undo history holds."""
    document: Callable[[str, Document], Document] = lambda table, document: document
    """Applied to every document, in the tables and in the undo history."""


MIGRATIONS: list[Migration] = []
"""The first leads from format 1 to format 2. Steps are only ever appended."""


def current_version() -> int:
    return 1 + len(MIGRATIONS)


def migrate(database: SqliteDatabase) -> None:
    """Each step commits with its version, so a crash leaves a whole file of some format."""
    for version, step in enumerate(MIGRATIONS, 2):
        with database.atomic("IMMEDIATE"):
            if database.pragma("user_version") == version - 1:
                for statement in step.statements:
                    database.execute_sql(statement)
                _upgrade_documents(database, step, version)
                _upgrade_history(database, step, version)
                database.execute_sql("UPDATE history_cursor SET revision = ?", [new_token()])
                database.pragma("user_version", version)


def _upgrade_documents(database: SqliteDatabase, step: Migration, version: int) -> None:
    for table in DOCUMENT_TABLES:
        rows = database.execute_sql(f"SELECT rowid, version, document FROM {table}").fetchall()
        for rowid, old_version, document in rows:
            row = _upgraded(table, {"version": old_version, "document": document}, step, version)
            database.execute_sql(
                f"UPDATE {table} SET version = ?, document = ? WHERE rowid = ?",
                [row["version"], row["document"], rowid],
            )


def _upgrade_history(database: SqliteDatabase, step: Migration, version: int) -> None:
    def upgraded(table: str, row: Row | None) -> Row | None:
        return row and _upgraded(table, step.row(table, row), step, version)

    for (number,) in database.execute_sql("SELECT id FROM history").fetchall():
        query = database.execute_sql("SELECT snapshots FROM history WHERE id = ?", [number])
        try:
            old = unpack(query.fetchone()[0])
        except CampaignError:
            continue  # undo stops at a damaged step, before and after
        new = [
            Snapshot(s.table, s.id, upgraded(s.table, s.before), upgraded(s.table, s.after))
            for s in old
        ]
        database.execute_sql("UPDATE history SET snapshots = ? WHERE id = ?", [pack(new), number])


def _upgraded(table: str, row: Row, step: Migration, version: int) -> Row:
    """A damaged document stays as it is, so that it does not hold back the rest."""
    if table not in DOCUMENT_TABLES or row["version"] != version - 1:
        return row
    try:
        document = step.document(table, msgspec.json.decode(row["document"], type=Document))
    except (msgspec.MsgspecError, AttributeError, LookupError, TypeError, ValueError):
        return row
    return row | {"version": version, "document": msgspec.json.encode(document)}
