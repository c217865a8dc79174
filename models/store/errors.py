"""Faults of a campaign file, in words for the GM."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import peewee

MOVED = "it was moved, deleted or replaced while open. Put it back, or carry on in a copy"

# By the start of SQLite's name for the error, so the more particular come first.
_CAUSES = {
    "SQLITE_FULL": "the disk is full. Free some space, or use another disk",
    "SQLITE_READONLY_DBMOVED": MOVED,
    "SQLITE_READONLY_DIRECTORY": "its folder is read-only. Allow writing, or use another folder",
    "SQLITE_READONLY": "the file is read-only. Allow writing, or carry on in a copy",
    "SQLITE_CANTOPEN": "the file or its folder is missing, or is closed to Medbay",
    "SQLITE_BUSY": "another program is holding it. Try again when that has finished",
    "SQLITE_CORRUPT": "the file is damaged. Restore a backup",
    "SQLITE_NOTADB": "the file is damaged. Restore a backup",
    "SQLITE_IOERR": "the disk failed, is full or was unplugged. Check it, or use another disk",
}
_DATABASE_ERRORS = (peewee.PeeweeException, sqlite3.Error)


class CampaignError(Exception):
    """A campaign file cannot be opened, read or written. The message names the cause."""


class UnreadableRecord(CampaignError):
    """One record is damaged. It stays in the file untouched."""


class ChangedElsewhere(CampaignError):
    """Another window or command wrote first. The campaign has caught up, so try again."""


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    """Turns a fault of the database or the disk into a CampaignError."""
    try:
        yield
    except _DATABASE_ERRORS as error:
        raise CampaignError(f"Could not {doing} {path}: {_cause(error)}.") from error
    except OSError as error:
        raise CampaignError(f"Could not {doing} {path}: {error.strerror or error}.") from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes a damaged schema
        raise CampaignError(f"Could not {doing} {path}: {_CAUSES['SQLITE_CORRUPT']}.") from error


def is_busy(error: CampaignError) -> bool:
    """Whether it is only that another program holds the file just now."""
    return _cause(error) == _CAUSES["SQLITE_BUSY"]


def _cause(error: BaseException) -> str:
    # A full disk surfaces as "cannot rollback", with the cause further down the chain.
    while isinstance(error.__context__, _DATABASE_ERRORS):
        error = error.__context__
    name = getattr(error, "sqlite_errorname", "")
    return next((words for start, words in _CAUSES.items() if name.startswith(start)), str(error))
