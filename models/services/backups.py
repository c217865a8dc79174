"""Backups in the user's data folder, and the way back from one."""

from contextlib import closing
from os import PathLike
from pathlib import Path

from models.services.folders import data_folder
from models.store.backups import Backup, Contents, Occasion, Shelf
from models.store.database import copy_database, open_database

__all__ = ["Backup", "Contents", "Occasion", "back_up", "list_backups", "restore"]


def back_up(path: str | PathLike[str], occasion: Occasion = Occasion.ROUTINE) -> Backup | None:
    """Makes a verified backup and thins the older ones; None where nothing has changed.

    The campaign may be open and in use, and any thread may call this.
    """
    return _shelf().back_up(Path(path).absolute(), occasion)


def list_backups(path: str | PathLike[str] | None = None) -> list[Backup]:
    """Newest first: those of one campaign file, which need not exist any more, or all."""
    return _shelf().backups(Path(path) if path else None)


def restore(backup: Backup, path: str | PathLike[str]) -> None:
    """Writes the backup to a new file. It never replaces one."""
    with closing(open_database(backup.file)) as database:
        copy_database(database, Path(path).absolute())


def _shelf() -> Shelf:
    return Shelf(data_folder() / "backups")
