"""Opening and creating the file."""

from pathlib import Path

from peewee import SqliteDatabase

from models.rules.records import Chronicle
from models.store.documents import record_row
from models.store.errors import CampaignError, explained
from models.store.tables import APPLICATION_ID, FILE_VERSION, TABLES, CampaignRow, CursorRow


def create_database(path: Path, chronicle: Chronicle) -> SqliteDatabase:
    row = record_row(chronicle)
    if path.exists():
        raise CampaignError(f"{path} already exists.")
    with explained("create", path):
        path.touch(exist_ok=False)
        database = _connect(path)
        with database.bind_ctx(TABLES), database.atomic():
            database.create_tables(TABLES)
            database.pragma("application_id", APPLICATION_ID)
            database.pragma("user_version", FILE_VERSION)
            CampaignRow.insert(row).execute()
            CursorRow.insert(step=0).execute()
    return database


def open_database(path: Path) -> SqliteDatabase:
    if not path.is_file():
        raise CampaignError(f"There is no campaign at {path}.")
    database = _connect(path)
    try:
        with explained("open", path):
            if database.pragma("application_id") != APPLICATION_ID:
                raise CampaignError(f"{path} is not a Medbay campaign.")
            if database.pragma("user_version") > FILE_VERSION:
                raise CampaignError(f"{path} was saved by a newer Medbay.")
    except CampaignError:
        database.close()
        raise
    return database


def _connect(path: Path) -> SqliteDatabase:
    # The default rollback journal, not WAL: GMs copy the file while it is open.
    database = SqliteDatabase(str(path), pragmas={"synchronous": "full"})
    database.register_function(str.casefold, "casefold", 1)
    return database
