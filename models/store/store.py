"""Reading a campaign's rows, and writing them a step at a time."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from peewee import PeeweeException, SqliteDatabase, chunked, fn

from models.store.database import PATIENCE_SECONDS, copy_database
from models.store.documents import Listing, as_text, read_listing
from models.store.errors import MOVED, CampaignError, ChangedElsewhere, explained, is_busy
from models.store.passages import Find, Passages, drop_passages, find_passages, keep_passages
from models.store.snapshots import Snapshot, Typed, pack, pack_typed, unpack
from models.store.tables import (
    TABLES,
    UNDOABLE,
    CharacterRow,
    PortraitRow,
    Row,
    StepRow,
    new_revision,
)

_PAGE = 500
_WRITES_REMEMBERED = 2000  # far more than come between two backups
# What every action runs is plain SQL: peewee takes longer to build it than SQLite to run it.
_READ_CURSOR = "SELECT step, revision FROM history_cursor"
_AMONG = "id IN (SELECT value FROM json_each(?))"
_STEPS = "SELECT id, name, snapshots, typed FROM history WHERE"
_STEP_NAME = "SELECT name FROM history WHERE id = (SELECT step FROM history_cursor) + ?"


class Step(NamedTuple):
    number: int
    name: str
    packed: bytes
    typed: bytes | None
    find: Find

    def snapshots(self) -> list[Snapshot]:
        return unpack(self.packed, self.find)


class Write(NamedTuple):
    """A write that was made, and the way to make it again on a copy of that revision."""

    revision: int
    repeat: Callable[["Store"], object]


class Store:
    """It takes no lock between writes. Each write checks that nobody else has written since."""

    def __init__(self, path: Path, database: SqliteDatabase) -> None:
        self.path = path
        self._database = database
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

    def lineage(self) -> int:
        return int(self._rows("SELECT lineage FROM history_cursor")[0]["lineage"])

    def descends_from(self, revisions: Iterable[int]) -> set[int]:
        """Those of these revisions that the file has, or once had."""
        sql = (
            "SELECT revision FROM (SELECT revision FROM ancestor UNION ALL SELECT ?) "
            "WHERE revision IN (SELECT value FROM json_each(?))"
        )
        return {row["revision"] for row in self._rows(sql, self.revision, _as_list([*revisions]))}

    def copy_to(self, path: Path) -> None:
        """From the open file, which can still be read after it was moved or deleted."""
        with explained("read", self.path), self._database.atomic():
            self._read_cursor()  # fails now, if the copy would wait for a lock for ever
            copy_database(self._database, path)

    def size(self) -> int:
        with explained("read", self.path):
            return int(self._database.pragma("page_count") * self._database.pragma("page_size"))

    def rows(self, table: str, ids: Iterable[str | int] | None = None) -> dict[Any, Row]:
        """The rows with these ids, or all of them, by id."""
        if ids is None:
            rows = self._rows(f"SELECT * FROM {table}")
        elif wanted := list(ids):
            rows = self._rows(f"SELECT * FROM {table} WHERE {_AMONG}", _as_list(wanted))
        else:
            rows = []
        return {row["id"]: row for row in rows}

    def listings(self) -> list[Listing]:
        query = CharacterRow.select(*(getattr(CharacterRow, name) for name in Listing._fields))
        with explained("read", self.path):
            return list(map(read_listing, self._database.execute(query)))

    def found_by(self, word: str) -> set[str]:
        """The ids of the characters whose keywords hold it."""
        # As one row: fetching thousands takes several times as long as finding them.
        sql = "SELECT group_concat(id, ' ') AS ids FROM character WHERE instr(keywords, ?)"
        return set(as_text(self._rows(sql, word)[0]["ids"] or "").split())

    def feeling_time(self) -> list[str]:
        """The ids of the characters for whom passing time may change something."""
        return [row["id"] for row in self._rows("SELECT id FROM character WHERE feels_time = 1")]

    def journal(
        self, *, about: str, text: str, session: int | None, before: int | None, limit: int | None
    ) -> list[Row]:
        """Newest first."""
        filters = {
            "instr(about, ?)": about or None,
            # As bytes, since damaged text would fail the query.
            "instr(casefold(CAST(text AS BLOB)), ?)": text.casefold() or None,
            "session = ?": session,
            "id < ?": before,
        }
        given = {test: value for test, value in filters.items() if value is not None}
        where = " AND ".join(given) or "TRUE"
        sql = f"SELECT * FROM journal WHERE {where} ORDER BY id DESC LIMIT ?"
        return self._rows(sql, *given.values(), -1 if limit is None else limit)

    def notes(self) -> list[Row]:
        """The journal's notes, newest first."""
        return self._rows("SELECT * FROM journal WHERE note ORDER BY id DESC")

    def last_journal_id(self) -> int:
        return int(self._rows("SELECT max(id) AS last FROM journal")[0]["last"] or 0)

    def portrait(self, digest: str) -> bytes | None:
        query = PortraitRow.select(PortraitRow.image).where(PortraitRow.hash == digest)
        image = self._scalar(query)
        return image if isinstance(image, bytes) else None

    def step_name(self, *, redo: bool) -> str | None:
        """The name of the step that undo, or redo, would move over."""
        found = self._rows(_STEP_NAME, int(redo))
        return as_text(found[0]["name"]) if found else None

    def cursor(self) -> int:
        """The number of the last step that is done."""
        return self._read_cursor()[0]

    def count_done(self) -> int:
        done = StepRow.select(fn.count(StepRow.id)).where(StepRow.id <= self.cursor())
        return int(self._scalar(done))

    def steps(self, *, redo: bool, named: str = "") -> Iterator[Step]:
        """In the order in which undo, or redo, would move over them. `named` starts their name."""
        edge = self.cursor() + (not redo)
        beyond, order = (">", "ASC") if redo else ("<", "DESC")
        starts = "substr(CAST(name AS TEXT), 1, ?) = ?"
        sql = f"{_STEPS} id {beyond} ? AND {starts} ORDER BY id {order} LIMIT {_PAGE}"
        while rows := self._rows(sql, edge, len(named), named):
            yield from map(self._as_step, rows)
            edge = rows[-1]["id"]

    def undone_typing(self) -> list[Step]:
        """The steps that could be redone and hold typed text, oldest first."""
        sql = f"{_STEPS} id > (SELECT step FROM history_cursor) AND typed IS NOT NULL ORDER BY id"
        return list(map(self._as_step, self._rows(sql)))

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
            packed = self._scalar(StepRow.select(StepRow.snapshots).where(StepRow.id == step))
            saved = unpack(packed, self._find_passages)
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

    def _as_step(self, row: Row) -> Step:
        name = as_text(row["name"])
        return Step(row["id"], name, row["snapshots"], row["typed"], self._find_passages)

    def _find_passages(self, ids: Iterable[int]) -> Passages:
        with explained("read", self.path):
            return find_passages(self._database, ids)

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
                self._database.execute_sql(f"DELETE FROM {table} WHERE {_AMONG}", [_as_list(gone)])
            self._database.cursor().executemany(
                f"REPLACE INTO {table} ({', '.join(columns)}) VALUES ({marks})",
                [[each.after[name] for name in columns] for each in changed if each.after],
            )

    def _require_columns(self, model: Any) -> None:
        table = model._meta.table_name
        found = self._database.execute_sql(f"SELECT * FROM {table} LIMIT 0").description
        if lost := model._meta.columns.keys() - {column[0] for column in found}:
            raise CampaignError(f"{self.path} is damaged: its {table} table has no {min(lost)}.")

    def _read_cursor(self) -> tuple[int, int]:
        with explained("read", self.path):
            rows = self._database.execute_sql(_READ_CURSOR).fetchall()
        match rows:
            case [(int(step), int(revision))]:
                return step, revision
        raise CampaignError(f"{self.path} is damaged: it has lost its place in the undo history.")

    def _set_cursor(self, step: int) -> None:
        self._database.execute_sql("UPDATE history_cursor SET step = ?", [step])

    def _select(self, query: Any) -> list[Row]:
        sql, values = query.bind(self._database).sql()
        return self._rows(sql, *values)

    def _rows(self, sql: str, *values: object) -> list[Row]:
        """Exactly as stored, so that a snapshot restores even a damaged one."""
        with explained("read", self.path):
            cursor = self._database.execute_sql(sql, values)
            columns = [column[0] for column in cursor.description]
            return [dict(zip(columns, found, strict=True)) for found in cursor]

    def _scalar(self, query: Any) -> Any:
        rows = self._select(query)
        return next(iter(rows[0].values())) if rows else None


def _as_list(ids: list[str | int]) -> str:
    return msgspec.json.encode(ids).decode()
