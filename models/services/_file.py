"""Opening a campaign's file, and what is done when another copy takes its place."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from models.services.folders import data_folder
from models.store.database import open_database
from models.store.errors import CampaignError, explained
from models.store.store import Store
from models.upgrades import current_format

# Backups and migrations are imported on use, since most starts need neither.
if TYPE_CHECKING:
    from models.store.backups import BackupFolder


def backup_folder() -> "BackupFolder":
    from models.store.backups import BackupFolder

    return BackupFolder(data_folder() / "backups")


def open_store(file: Path) -> Store:
    """A file of an earlier format is backed up, and then upgraded."""
    database = open_database(file)
    with ExitStack() as on_failure, explained("upgrade", file):
        on_failure.callback(database.close)
        if database.pragma("user_version") < current_format():
            from models.store.backups import Occasion
            from models.store.migrations import migrate

            backup_folder().back_up(file, Occasion.MIGRATION)
            migrate(database)
        store = Store(file, database)
        on_failure.pop_all()
    return store


def reopen(old: Store) -> Store:
    """The file as it now is. Where that does not follow from `old`, the play of `old` is kept."""
    new = open_store(old.path)
    try:
        if not new.descends_from([old.revision]):
            _rescue(old, new)
    except BaseException:
        new.close()
        raise
    old.close()
    return new


def close_store(store: Store) -> None:
    """The last chance to keep the play of a file that was replaced a moment ago."""
    with suppress(CampaignError, OSError):
        if store.writes and not _is_kept(store):
            _rescue(store, None)
    store.writes.clear()
    store.close()


def _is_kept(store: Store) -> bool:
    try:
        if store.is_in_place and not store.is_current():
            reopen(store).close()
    except CampaignError:
        return False
    return store.is_in_place


def _rescue(lost: Store, replacement: Store | None) -> None:
    from models.store.rescue import rescue

    rescue(backup_folder(), lost, replacement)
