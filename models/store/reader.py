"""Reading a campaign's rows, its journal and its undo history."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from peewee import SqliteDatabase, fn

from models.store.documents import Listing, as_text, read_listing
from models.store.errors import CampaignError, explained
from models.store.passages import Find, Passages, find_passages
from models.store.snapshots import Snapshot, unpack
from models.store.tables import (
    AMONG,
    CharacterRow,
    PortraitRow,
    Row,
    StepRow,
    as_list,
)

_PAGE = 500
# What every action runs is plain SQL: peewee takes longer to build it than SQLite to run it.
_READ_CURSOR = "SELECT step, revision FROM history_cursor"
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


class Reader:
    def __init__(self, path: Path, database: SqliteDatabase) -> None:
        self.path = path
        self._database = database

    def lineage(self) -> int:
        return int(self._rows("SELECT lineage FROM history_cursor")[0]["lineage"])

    def size(self) -> int:
        with explained("read", self.path):
            return int(self._database.pragma("page_count") * self._database.pragma("page_size"))

    def rows(self, table: str, ids: Iterable[str | int] | None = None) -> dict[Any, Row]:
        """The rows with these ids, or all of them, by id."""
        if ids is None:
            rows = self._rows(f"SELECT * FROM {table}")
        elif wanted := list(ids):
            rows = self._rows(f"SELECT * FROM {table} WHERE {AMONG}", as_list(wanted))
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

    def _as_step(self, row: Row) -> Step:
        name = as_text(row["name"])
        return Step(row["id"], name, row["snapshots"], row["typed"], self._find_passages)

    def _find_passages(self, ids: Iterable[int]) -> Passages:
        with explained("read", self.path):
            return find_passages(self._database, ids)

    def _read_cursor(self) -> tuple[int, int]:
        with explained("read", self.path):
            rows = self._database.execute_sql(_READ_CURSOR).fetchall()
        match rows:
            case [(int(step), int(revision))]:
                return step, revision
        raise CampaignError(f"{self.path} is damaged: it has lost its place in the undo history.")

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
