"""Writing a campaign's rows a step at a time, and noticing other writers."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from peewee import PeeweeException, SqliteDatabase, chunked

from models.store.database import PATIENCE_SECONDS, copy_database
from models.store.errors import MOVED, CampaignError, ChangedElsewhere, explained, is_busy
from models.store.passages import drop_passages, keep_passages
from models.store.reader import Reader
from models.store.snapshots import Snapshot, Typed, pack, pack_typed, unpack
from models.store.tables import (
    AMONG,
    TABLES,
    UNDOABLE,
    PortraitRow,
    StepRow,
    as_list,
    new_revision,
)

_PAGE = 500
_WRITES_REMEMBERED = 2000  # far more than come between two backups


class Write(NamedTuple):
    """A write that was made, and the way to make it again on a copy of that revision."""

    revision: int
    repeat: Callable[["Store"], object]


class Store(Reader):
    """It takes no lock between writes. Each write checks that nobody else has written since."""

    def __init__(self, path: Path, database: SqliteDatabase) -> None:
        super().__init__(path, database)
        self._failure = ""
        self.writes: deque[Write] = deque(maxlen=_WRITES_REMEMBERED)
        """The latest. They rebuild the play that is lost when the file is overwritten."""
        self.revision = self._read_cursor()[1]
        with explained("open", path):
            for table in TABLES:
                self._require_columns(table)
            self._inode, self._stamp = path.stat().st_ino, self._read_stamp()

    def close(self) -> None:
        self._database.close()

    @property
    def is_in_place(self) -> bool:
        """Whether the path still leads to the file that is open."""
        try:
            return self.path.stat().st_ino == self._inode
        except OSError:
            return False

    @property
    def trouble(self) -> str:
        """Why the file cannot be saved, as far as is known without trying."""
        return self._failure if self.is_in_place else f"Cannot save {self.path}: {MOVED}."

    def is_current(self) -> bool:
        """Whether the file is as this store last left it. It does not wait for another writer."""
        with explained("read", self.path):
            if (stamp := self._read_stamp()) != self._stamp:
                self._forget_pages()
            self._database.pragma("busy_timeout", 0)
            try:
                revision = self._read_cursor()[1]
            except CampaignError as error:
                if is_busy(error):
                    return True
                raise
            finally:
                self._database.pragma("busy_timeout", PATIENCE_SECONDS * 1000)
        self._stamp = stamp
        return revision == self.revision

    def descends_from(self, revisions: Iterable[int]) -> set[int]:
        """Those of these revisions that the file has, or once had."""
        sql = (
            "SELECT revision FROM (SELECT revision FROM ancestor UNION ALL SELECT ?) "
            "WHERE revision IN (SELECT value FROM json_each(?))"
        )
        return {row["revision"] for row in self._rows(sql, self.revision, as_list([*revisions]))}

    def copy_to(self, path: Path) -> None:
        """From the open file, which can still be read after it was moved or deleted."""
        with explained("read", self.path), self._database.atomic():
            self._read_cursor()  # fails now, if the copy would wait for a lock for ever
            copy_database(self._database, path)

    @contextmanager
    def writing(self, repeat: Callable[["Store"], object] = lambda _: None) -> Iterator[int]:
        """One transaction, refused if the file has changed since it was read. Yields the cursor."""
        with self._saving():
            self._forget_pages()
            with self._database.atomic("IMMEDIATE"):
                step, latest = self._read_cursor()
                if latest != self.revision:
                    raise ChangedElsewhere(
                        f"{self.path.name} has just been changed by another window or program, so "
                        "this was not saved. Look at it as it is now, and try again."
                    )
                yield step
                revision = new_revision(self._database)
        self.writes.append(Write(self.revision, repeat))
        self.revision, self._failure, self._stamp = revision, "", self._read_stamp()

    def commit(
        self,
        name: str,
        snapshots: Sequence[Snapshot],
        portraits: Mapping[str, bytes],
        typed: Sequence[Typed] = (),
    ) -> None:
        """Writes the rows and their undo step together, and drops what could be redone."""
        packed, passages = pack(snapshots)
        stored = self._find_passages(passages) if passages else {}
        new = dict(passages.items() - stored.items())

        def repeat(copy: Store) -> None:
            again = unpack(packed, lambda ids: copy._find_passages(ids) | new)
            copy.commit(name, again, portraits, typed)

        with self.writing(repeat) as done:
            self._write(snapshots)
            keep_passages(self._database, new)
            self._database.execute_sql("DELETE FROM history WHERE id > ?", [done])
            self._database.execute_sql(
                "INSERT INTO history (id, name, snapshots, typed) VALUES (?, ?, ?, ?)",
                [done + 1, name, packed, pack_typed(typed)],
            )
            self._set_cursor(done + 1)
            for digest, image in portraits.items():
                insert = PortraitRow.insert(hash=digest, image=image).on_conflict_replace()
                self._database.execute(insert)

    def move_cursor(self, *, redo: bool) -> list[Snapshot]:
        """Undoes or redoes a step, and returns what was written: nothing at either end."""
        if self.step_name(redo=redo) is None:
            return []
        with self.writing(lambda copy: copy.move_cursor(redo=redo)) as done:
            step = done + redo
            [row] = self.rows("history", [step]).values()
            saved = unpack(row["snapshots"], self._find_passages)
            snapshots = [each if redo else each.reversed() for each in saved]
            self._write(snapshots)
            self._set_cursor(step if redo else step - 1)
        return snapshots

    def drop_steps(self, *, up_to: int) -> int:
        """Inside `writing`. Returns how many there were."""
        return int(self._database.execute(StepRow.delete().where(StepRow.id <= up_to)).rowcount)

    def drop_passages(self, *, keeping: set[int]) -> None:
        """Inside `writing`."""
        drop_passages(self._database, keeping=keeping)

    def drop_portraits(self, *, keeping: set[str]) -> None:
        """Inside `writing`."""
        stored = {row["hash"] for row in self._select(PortraitRow.select(PortraitRow.hash))}
        for unused in chunked(stored - keeping, _PAGE):
            self._database.execute(PortraitRow.delete().where(PortraitRow.hash.in_(unused)))

    def vacuum(self) -> None:
        with explained("shrink", self.path):
            self._database.execute_sql("VACUUM")

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            with explained("save", self.path):
                yield
        except CampaignError as error:
            if isinstance(error.__cause__, PeeweeException | sqlite3.Error):
                self._failure = str(error)
            raise

    def _forget_pages(self) -> None:
        """SQLite trusts its cache while the change counter is the same, as a copy's may be."""
        self._database.execute_sql("PRAGMA shrink_memory")

    def _read_stamp(self) -> tuple[int, ...]:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return ()

    def _write(self, snapshots: Sequence[Snapshot]) -> None:
        for table, group in groupby(snapshots, key=lambda snapshot: snapshot.table):
            columns = list(UNDOABLE[table]._meta.columns)
            changed, marks = list(group), ", ".join("?" * len(columns))
            if gone := [snapshot.id for snapshot in changed if snapshot.after is None]:
                self._database.execute_sql(f"DELETE FROM {table} WHERE {AMONG}", [as_list(gone)])
            self._database.cursor().executemany(
                f"REPLACE INTO {table} ({', '.join(columns)}) VALUES ({marks})",
                [[each.after[name] for name in columns] for each in changed if each.after],
            )

    def _require_columns(self, model: Any) -> None:
        table = model._meta.table_name
        found = self._database.execute_sql(f"SELECT * FROM {table} LIMIT 0").description
        if lost := model._meta.columns.keys() - {column[0] for column in found}:
            raise CampaignError(f"{self.path} is damaged: its {table} table has no {min(lost)}.")

    def _set_cursor(self, step: int) -> None:
        self._database.execute_sql("UPDATE history_cursor SET step = ?", [step])
