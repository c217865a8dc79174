"""Faults of a campaign file, in words for the GM."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import peewee


class CampaignError(Exception):
    """A campaign file cannot be opened, read or written. The message names the cause."""


class UnreadableRecord(CampaignError):
    """One record is damaged. It stays in the file untouched."""


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    """Turns a database fault into a CampaignError."""
    try:
        yield
    except (peewee.PeeweeException, sqlite3.Error, OSError) as error:
        # A full disk surfaces as "cannot rollback", with the cause further down the chain.
        cause: BaseException = error
        while isinstance(cause.__context__, peewee.PeeweeException | sqlite3.Error):
            cause = cause.__context__
        raise CampaignError(f"Could not {doing} {path}: {cause}.") from error
