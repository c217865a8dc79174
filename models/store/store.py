"""Reading a campaign's rows, and writing them a step at a time."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from peewee import SqliteDatabase, chunked, fn

from models.store.documents import Listing
from models.store.errors import explained
from models.store.snapshots import Snapshot, pack, unpack
from models.store.tables import (
    UNDOABLE,
    CharacterRow,
    CursorRow,
    JournalRow,
    PortraitRow,
    Row,
    StepRow,
)

_IDS_A_QUERY = 500


class Store:
    def __init__(self, path: Path, database: SqliteDatabase) -> None:
        self.path = path
        self._database = database

    def close(self) -> None:
        self._database.close()

    def rows(self, table: str, ids: Iterable[str | int] | None = None) -> dict[Any, Row]:
        """The rows with these ids, or all of them, by id."""
        model: Any = UNDOABLE[table]
        queries = [model.select()]
        if ids is not None:
            queries = [model.select().where(model.id.in_(c)) for c in chunked(ids, _IDS_A_QUERY)]
        return {row["id"]: row for query in queries for row in self._select(query)}

    def listings(self) -> list[Listing]:
        query = CharacterRow.select(*(getattr(CharacterRow, name) for name in Listing._fields))
        with explained("read", self.path):
            return list(map(Listing._make, self._database.execute(query)))

    def journal(
        self, *, about: str, text: str, session: int | None, before: int | None, limit: int | None
    ) -> list[Row]:
        """Newest first."""
        query = JournalRow.select().order_by(JournalRow.id.desc()).limit(limit)
        if about:
            query = query.where(fn.instr(JournalRow.about, about) > 0)
        if text:
            query = query.where(fn.instr(fn.casefold(JournalRow.text), text.casefold()) > 0)
        if session is not None:
            query = query.where(JournalRow.session == session)
        if before is not None:
            query = query.where(JournalRow.id < before)
        return self._select(query)

    def last_journal_id(self) -> int:
        return self._scalar(JournalRow.select(fn.max(JournalRow.id))) or 0

    def portrait(self, digest: str) -> bytes | None:
        query = PortraitRow.select(PortraitRow.image).where(PortraitRow.hash == digest)
        image: bytes | None = self._scalar(query)
        return image

    def step_name(self, *, redo: bool) -> str | None:
        """The name of the step that undo, or redo, would move over."""
        query = StepRow.select(StepRow.name).where(StepRow.id == self._cursor() + redo)
        name: str | None = self._scalar(query)
        return name

    def commit(
        self, name: str, snapshots: Sequence[Snapshot], portraits: Mapping[str, bytes]
    ) -> None:
        """Writes the rows and their undo step together, and drops what could be redone."""
        with explained("save", self.path), self._database.atomic("IMMEDIATE"):
            step = self._cursor() + 1
            self._write(snapshots)
            self._database.execute(StepRow.delete().where(StepRow.id >= step))
            self._database.execute(StepRow.insert(id=step, name=name, snapshots=pack(snapshots)))
            self._database.execute(CursorRow.update(step=step))
            for digest, image in portraits.items():
                insert = PortraitRow.insert(hash=digest, image=image).on_conflict_ignore()
                self._database.execute(insert)

    def move_cursor(self, *, redo: bool) -> list[Snapshot]:
        """Undoes or redoes a step, and returns what was written: nothing at either end."""
        with explained("save", self.path), self._database.atomic("IMMEDIATE"):
            step = self._cursor() + redo
            packed = self._scalar(StepRow.select(StepRow.snapshots).where(StepRow.id == step))
            if packed is None:
                return []
            snapshots = [each if redo else each.reversed() for each in unpack(packed)]
            self._write(snapshots)
            self._database.execute(CursorRow.update(step=step if redo else step - 1))
            return snapshots

    def _write(self, snapshots: Sequence[Snapshot]) -> None:
        for table, group in groupby(snapshots, key=lambda snapshot: snapshot.table):
            model: Any = UNDOABLE[table]
            changed = list(group)
            gone = [snapshot.id for snapshot in changed if snapshot.after is None]
            for ids in chunked(gone, _IDS_A_QUERY):
                self._database.execute(model.delete().where(model.id.in_(ids)))
            if rows := [snapshot.after for snapshot in changed if snapshot.after is not None]:
                # One statement for all rows: peewee would spend most of a rest building SQL.
                columns = list(rows[0])
                values = [[row[column] for column in columns] for row in rows]
                sql, _ = model.replace_many(values[:1], columns).bind(self._database).sql()
                self._database.cursor().executemany(sql, values)

    def _cursor(self) -> int:
        return int(self._scalar(CursorRow.select(CursorRow.step)))

    def _select(self, query: Any) -> list[Row]:
        """Rows exactly as stored, so that a snapshot restores even a damaged one."""
        with explained("read", self.path):
            cursor = self._database.execute(query)
            columns = [column[0] for column in cursor.description]
            return [dict(zip(columns, values, strict=True)) for values in cursor]

    def _scalar(self, query: Any) -> Any:
        rows = self._select(query)
        return next(iter(rows[0].values())) if rows else None
