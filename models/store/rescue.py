"""Keeping the play of an open campaign whose file has been replaced."""

from contextlib import closing
from functools import partial
from pathlib import Path

from models.store.backups import BackupFolder, Occasion
from models.store.database import connect, copy_database, open_database
from models.store.store import Store, Write


def rescue(backup_folder: BackupFolder, lost: Store, replacement: Store | None) -> None:
    """Files a backup of the campaign as `lost` last wrote it, unless there is one.

    A file that was moved aside can still be read. One that was overwritten is rebuilt: the latest
    writes are made again on a backup, or on the older copy that took its place.
    """
    starts = {each.contents.revision: each.file for each in backup_folder.backups(lost.path)}
    if lost.revision in starts:
        return
    if not lost.is_in_place:
        backup_folder.file_away(lost.path, Occasion.REPLACED, lost.copy_to)
        return
    if replacement:
        starts[replacement.revision] = replacement.path
    writes = list(lost.writes)
    for place in reversed(range(len(writes))):
        if start := starts.get(writes[place].revision):
            backup_folder.file_away(
                lost.path, Occasion.REPLACED, partial(_rebuild, start, writes[place:])
            )
            return


def _rebuild(start: Path, writes: list[Write], file: Path) -> None:
    with closing(open_database(start)) as database:
        copy_database(database, file)
    database = connect(file)
    with closing(Store(file, database)) as copy, database.atomic():
        for each in writes:
            each.repeat(copy)
