"""Creating, opening and copying the file."""

import os
import sqlite3
import struct
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from weakref import finalize

from peewee import SqliteDatabase

from models.rules.records import Chronicle
from models.store.documents import record_row
from models.store.errors import CampaignError, explained
from models.store.tables import APPLICATION_ID, TABLES, UNDOABLE, CursorRow, new_token
from models.upgrades import current_format

PATIENCE_SECONDS = 5

_MAGIC = b"SQLite format 3\0"
_HEADER = struct.Struct(">16xH10xI28xi4xi28x")  # https://sqlite.org/fileformat.html
_PAGES_A_TURN = 256
_CACHE_KILOBYTES = 32_000  # at most; a large campaign's indexes outgrow SQLite's own 2,000
_LONGEST_COPY_SECONDS = 300


class _Header(NamedTuple):
    page_size: int
    pages: int
    version: int
    application_id: int


class _Database(SqliteDatabase):
    path: Path

    def _connect(self) -> sqlite3.Connection:
        connection: sqlite3.Connection = super()._connect()  # type: ignore[misc]
        connection.text_factory = _text
        _CONNECTED[id(self)] = self.path.stat()
        finalize(self, _CONNECTED.pop, id(self), None)
        return connection

    def close(self) -> bool:
        try:
            return bool(super().close())
        finally:
            _CONNECTED.pop(id(self), None)


# On POSIX, closing any descriptor of a file drops the whole process's locks on it. So a file that
# a connection has open is never read directly. See 2.2 of https://sqlite.org/howtocorrupt.html
_CONNECTED: dict[int, os.stat_result] = {}


def create_database(path: Path, chronicle: Chronicle) -> SqliteDatabase:
    row = record_row(chronicle)
    with _new_file("create", path) as draft, closing(connect(draft)) as database:  # noqa: SIM117
        with database.bind_ctx(TABLES), database.atomic():
            database.create_tables(TABLES)
            database.pragma("application_id", APPLICATION_ID)
            database.pragma("user_version", current_format())
            UNDOABLE["campaign"].insert(row).execute()
            CursorRow.insert(step=0, revision=new_token(), lineage=new_token()).execute()
    return connect(path)


def open_database(path: Path) -> SqliteDatabase:
    """Refuses a file that is foreign, newer or cut short, without changing a byte of it."""
    with explained("open", path):
        if not path.is_file():
            raise CampaignError(f"There is no campaign at {path}.")
        # Before SQLite sees the file: it would tidy another program's journal into it.
        header = _read_header(path)
    if header.application_id != APPLICATION_ID or header.version < 1:
        raise CampaignError(f"{path} is not a Medbay campaign: it is another program's database.")
    require_known(path, header.version)
    database = connect(path)
    try:
        # The first read takes back what a crash left half written, so measure only after it.
        with explained("open", path), database.atomic():
            length = database.pragma("page_count") * database.pragma("page_size")
            _require_length(path, length)
    except CampaignError:
        database.close()
        header = _read_header(path)
        _require_length(path, header.pages * header.page_size)
        raise
    return database


def is_campaign(path: Path) -> bool:
    """Whether the file begins as a campaign does, of any format."""
    try:
        return path.is_file() and _read_header(path).application_id == APPLICATION_ID
    except (CampaignError, OSError):
        return False


def require_known(path: Path, version: int) -> None:
    if version > current_format():
        raise CampaignError(
            f"{path} was saved by a newer Medbay, in format {version}. "
            f"This one reads up to format {current_format()}: update Medbay to open it."
        )


def connect(path: Path) -> SqliteDatabase:
    """To a file that exists."""
    # The default rollback journal, not WAL: GMs copy the file while it is open.
    address = f"file:{quote(os.fsencode(path), safe='')}?mode=rw"
    # With that journal only EXTRA outlasts a power cut just after a commit. macOS needs both.
    pragmas = {"synchronous": "extra", "fullfsync": "on", "cache_size": -_CACHE_KILOBYTES}
    database = _Database(address, uri=True, timeout=PATIENCE_SECONDS, pragmas=pragmas)
    database.path = path
    database.register_function(lambda raw: raw.decode(errors="replace").casefold(), "casefold", 1)
    return database


def copy_database(source: SqliteDatabase, path: Path, *, verify: bool = True) -> None:
    """Writes a new file. Between its turns others may save, and it then starts over."""
    deadline = time.monotonic() + _LONGEST_COPY_SECONDS

    def keep_time(*_: int) -> None:
        if time.monotonic() > deadline:
            raise TimeoutError("the campaign is too busy to be copied")

    with _new_file("write", path) as draft, closing(connect(draft)) as copy:
        # The last turn holds the source, so the wait for the disk comes after it.
        copy.pragma("synchronous", "off")
        copy.pragma("journal_mode", "off")
        source.connection().backup(copy.connection(), pages=_PAGES_A_TURN, progress=keep_time)
        if verify and (faults := database_faults(copy)):
            raise CampaignError(f"No copy was made, as the campaign is damaged: {faults[0]}")


def database_faults(database: SqliteDatabase) -> list[str]:
    """What SQLite finds wrong with its own pages and indexes."""
    found = [str(line) for (line,) in database.execute_sql("PRAGMA integrity_check(10)")]
    return [] if found == ["ok"] else [f"{line.splitlines()[-1]}." for line in found]


@contextmanager
def _new_file(doing: str, path: Path) -> Iterator[Path]:
    """Yields a draft, which takes the name only once it is whole and on the disk."""
    draft = path.with_name(f"{new_token():x}.part")
    with explained(doing, path):
        _require_free(path)
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            _require_free(path)
            # SQLite would play the journal of an earlier file of this name into the new one.
            Path(f"{path}-journal").unlink(missing_ok=True)
            draft.rename(path)
            _sync_folder(path.parent)
        finally:
            draft.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """A new name outlasts a power cut only after this. Windows neither needs nor allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _require_free(path: Path) -> None:
    if path.exists():
        raise CampaignError(f"{path} already exists. Choose another name.")


def _read_header(path: Path) -> _Header:
    status = path.stat()
    if any(os.path.samestat(status, other) for other in list(_CONNECTED.values())):
        with closing(connect(path)) as database, explained("open", path):
            names = ("page_size", "page_count", "user_version", "application_id")
            return _Header._make(map(database.pragma, names))
    with path.open("rb") as file:
        start = file.read(_HEADER.size)
    if not start:
        raise CampaignError(f"{path} is not a Medbay campaign: the file is empty.")
    if not _MAGIC.startswith(start[: len(_MAGIC)]):
        raise CampaignError(f"{path} is not a Medbay campaign: it is not a database.")
    if len(start) < _HEADER.size:
        raise CampaignError(f"{path} is cut short: only {len(start)} bytes are there.")
    return _Header._make(_HEADER.unpack(start))


def _require_length(path: Path, length: int) -> None:
    if (size := path.stat().st_size) < length:
        raise CampaignError(f"{path} is cut short: {size:,} of its {length:,} bytes are there.")


def _text(raw: bytes) -> str | bytes:
    """Damaged text is handed on as bytes. sqlite3 would fail the whole query for it."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw
