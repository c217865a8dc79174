"""Verified copies of a campaign, each with a label beside it that says what it holds."""

import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256
from os import fsdecode, fsencode
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

import msgspec
from peewee import SqliteDatabase

from models.store.database import connect, copy_database, open_database
from models.store.errors import explained
from models.store.migrations import current_version
from models.store.store import Store
from models.store.verification import unreadable_records

_NEWEST_KEPT = 6
_PERIODS_KEPT: tuple[tuple[int, Callable[[datetime], object]], ...] = (
    (7, datetime.date),
    (5, lambda moment: moment.isocalendar()[:2]),
    (24, lambda moment: (moment.year, moment.month)),
)
_ABANDONED_AFTER_SECONDS = 3600


class Occasion(StrEnum):
    ROUTINE = "routine"
    MIGRATION = "before an upgrade"
    COMPACTION = "before dropping history"


class Contents(msgspec.Struct, frozen=True):
    characters: int
    parties: tuple[str, ...]
    last_step: str
    last_played: str  # the game time of the journal's newest entry
    unreadable: int
    revision: int
    lineage: int


class Backup(msgspec.Struct, frozen=True):
    file: Path
    source: Path
    taken: datetime
    occasion: Occasion
    contents: Contents


class _Label(msgspec.Struct, frozen=True):
    source: str  # percent-encoded, since a path need not be valid text
    taken: datetime
    occasion: Occasion
    contents: Contents


class Shelf:
    """The backups of every campaign. They are filed by path, which even a ruined file has."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def backups(self, source: Path | None = None) -> list[Backup]:
        """Newest first: those of one file, or all."""
        labels = self._drawer(source).glob("*.json") if source else self._folder.glob("*/*.json")
        found = filter(None, map(_read_label, labels))
        return sorted(found, key=lambda backup: backup.taken, reverse=True)

    def back_up(self, source: Path, occasion: Occasion = Occasion.ROUTINE) -> Backup | None:
        """None where there is such a backup already. Any thread may call it."""
        with closing(open_database(source)) as database, explained("back up", source):
            (revision,) = database.execute_sql("SELECT revision FROM history_cursor").fetchone()
            earlier = self.backups(source)
            same = {each.occasion for each in earlier if each.contents.revision == revision}
            if occasion in same or (same and occasion is Occasion.ROUTINE):
                return None
            backup = self._write(database, source, occasion)
        self._thin(backup, earlier)
        return backup

    def _write(self, database: SqliteDatabase, source: Path, occasion: Occasion) -> Backup:
        taken = datetime.now(UTC)
        file = self._drawer(source) / f"{taken:%Y-%m-%d %H%M%S %f}.medbay"
        with explained("keep a backup in", file.parent):
            file.parent.mkdir(parents=True, exist_ok=True)
            copy_database(database, file)
            try:
                contents = _read_contents(file)
                label = _Label(quote_from_bytes(fsencode(source)), taken, occasion, contents)
                file.with_suffix(".json").write_bytes(msgspec.json.encode(label))
            except BaseException:
                file.unlink()
                raise
        return Backup(file, source.resolve(), taken, occasion, contents)

    def _thin(self, new: Backup, earlier: Iterable[Backup]) -> None:
        # An earlier campaign that had this path keeps its backups.
        rivals = [each for each in earlier if each.contents.lineage == new.contents.lineage]
        routine = [each for each in rivals if each.occasion is Occasion.ROUTINE]
        kept = moments_kept(each.taken for each in (new, *routine))
        with suppress(OSError):  # the next backup tries again
            for each in routine:
                if each.taken not in kept:
                    each.file.unlink()
                    each.file.with_suffix(".json").unlink()
            for draft in new.file.parent.glob("*.part"):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    draft.unlink()

    def _drawer(self, source: Path) -> Path:
        source = source.resolve()
        return self._folder / f"{source.stem[:40]} {sha256(fsencode(source)).hexdigest()[:12]}"


def moments_kept(moments: Iterable[datetime]) -> set[datetime]:
    """Only days, weeks and months that have a backup count, so a long pause thins nothing."""
    newest_first = sorted(moments, reverse=True)
    kept = set(newest_first[:_NEWEST_KEPT])
    for count, period_of in _PERIODS_KEPT:
        newest: dict[object, datetime] = {}
        for moment in newest_first:
            newest.setdefault(period_of(moment.astimezone()), moment)
        kept.update(list(newest.values())[:count])
    return kept


def _read_label(path: Path) -> Backup | None:
    file = path.with_suffix(".medbay")
    try:
        label = msgspec.json.decode(path.read_bytes(), type=_Label)
    except (msgspec.MsgspecError, OSError, ValueError):
        return None
    source = Path(fsdecode(unquote_to_bytes(label.source))).resolve()
    backup = Backup(file, source, label.taken, label.occasion, label.contents)
    return backup if file.is_file() else None


def _read_contents(file: Path) -> Contents:
    """In plain SQL, because the backup before a migration is of an earlier format."""
    with closing(connect(file)) as database:

        def column(query: str) -> list[str]:
            return [str(value) for (value,) in database.execute_sql(query)]

        step = column("SELECT name FROM history WHERE id = (SELECT step FROM history_cursor)")
        played = column(
            "SELECT printf('Game session %d, day %d', session, day) FROM journal "
            "ORDER BY id DESC LIMIT 1"
        )
        current = database.pragma("user_version") == current_version()
        tokens = database.execute_sql("SELECT revision, lineage FROM history_cursor").fetchone()
        return Contents(
            characters=len(column("SELECT id FROM character")),
            parties=tuple(column("SELECT name FROM party ORDER BY position")),
            last_step="".join(step),
            last_played="".join(played),
            unreadable=len(unreadable_records(Store(file, database))) if current else 0,
            revision=tokens[0],
            lineage=tokens[1],
        )
