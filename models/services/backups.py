"""Backups in the user's data folder, and the way back from one."""

from contextlib import closing
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from models.services._file import backup_folder
from models.services.campaign import Campaign
from models.store.backups import Backup, Contents, Occasion, write_label
from models.store.database import copy_database, open_database
from models.store.errors import explained

__all__ = [
    "Backup",
    "Contents",
    "Occasion",
    "back_up",
    "list_backups",
    "replaced_play",
    "restore",
    "settle",
]


def back_up(path: str | PathLike[str], occasion: Occasion = Occasion.ROUTINE) -> Backup | None:
    """Makes a verified backup and thins the older ones; None where nothing has changed.

    The campaign may be open and in use, and any thread may call this.
    """
    return backup_folder().back_up(Path(path).absolute(), occasion)


def list_backups(path: str | PathLike[str] | None = None) -> list[Backup]:
    """Lists one file's backups, newest first, or with no path every file's."""
    return backup_folder().backups(Path(path) if path else None)


def restore(backup: Backup, path: str | PathLike[str]) -> None:
    """Writes the backup to a new file. It never replaces one."""
    with closing(open_database(backup.file)) as database:
        copy_database(database, Path(path).absolute())


def replaced_play(campaign: Campaign) -> Backup | None:
    """The newest backup with play that this file lacks, because another copy took its place.

    None once the GM has settled it.
    """
    return next(iter(_parted(campaign)), None)


def settle(campaign: Campaign) -> None:
    """Notes that the GM knows of the replaced play. Its backups are kept for good all the same."""
    for backup in _parted(campaign):
        with explained("write", backup.file.parent):
            write_label(replace(backup, settled=True))


def _parted(campaign: Campaign) -> list[Backup]:
    # Format 1 kept no ancestors, so nothing can be told of its routine backups.
    known = [each for each in list_backups(campaign.path) if each.number and not each.settled]
    ancestors = campaign._store.descends_from(each.contents.revision for each in known)
    lineage = campaign._store.lineage()
    return [
        each
        for each in known
        if each.contents.revision not in ancestors
        if each.contents.lineage == lineage or each.occasion is Occasion.REPLACED
    ]
