"""Verified copies of a campaign, each with a label beside it that says what it holds."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from os import fsdecode, fsencode, fsync
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

import msgspec

from models.rules.values import Keyed
from models.store.database import connect, copy_database, open_database
from models.store.errors import explained
from models.store.store import Store
from models.store.verification import unreadable_records
from models.upgrades import current_format

_NEWEST_KEPT = 6
_PERIODS_KEPT: tuple[tuple[int, Callable[[datetime], object]], ...] = (
    (7, datetime.date),
    (5, lambda moment: moment.isocalendar()[:2]),
    (24, lambda moment: (moment.year, moment.month)),
)
_ABANDONED_AFTER_SECONDS = 3600


class Occasion(Keyed):
    ROUTINE = "routine"
    MIGRATION = "migration", "before an upgrade"
    COMPACTION = "compaction", "before dropping history"
    REPLACED = "replaced", "when the file was replaced"


# Format 1 wrote the label where the key now stands.
_OCCASIONS = {word: each for each in Occasion for word in (each.value, each.label)}


class Contents(msgspec.Struct, frozen=True):
    characters: int
    parties: tuple[str, ...]
    last_step: str
    last_played: str  # the game time of the journal's newest entry
    unreadable: int
    revision: int
    lineage: int
    format: int = 1


class Backup(msgspec.Struct, frozen=True):
    file: Path
    source: Path
    taken: datetime
    occasion: Occasion
    contents: Contents
    number: int = 0  # rises with each backup of its file, whatever the clock says; 0 in format 1
    settled: bool = False  # the GM knows that the campaign has gone another way


class _Label(msgspec.Struct, frozen=True):
    source: str  # percent-encoded, since a path need not be valid text
    taken: datetime
    occasion: str
    contents: Contents
    number: int = 0
    settled: bool = False


class BackupFolder:
    """The backups of every campaign. They are filed by path, which even a ruined file has."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def backups(self, source: Path | None = None) -> list[Backup]:
        """Newest first: those of one file, or all, file by file."""
        drawers = [self._drawer(source)] if source else self._folder.glob("*")
        lists = []
        for drawer in drawers:
            found = filter(None, map(_read_label, drawer.glob("*.json")))
            lists.append(sorted(found, key=lambda each: (each.number, each.taken), reverse=True))
        lists = sorted(filter(None, lists), key=lambda each: each[0].taken, reverse=True)
        return [backup for each in lists for backup in each]

    def back_up(self, source: Path, occasion: Occasion = Occasion.ROUTINE) -> Backup | None:
        """None where there is such a backup already. Any thread may call it."""
        with closing(open_database(source)) as database, explained("back up", source):
            (revision,) = database.execute_sql("SELECT revision FROM history_cursor").fetchone()
            earlier = self.backups(source)
            same = {each.occasion for each in earlier if each.contents.revision == revision}
            if occasion in same or (same and occasion is Occasion.ROUTINE):
                return None
            backup = self.file_away(source, occasion, partial(copy_database, database))
        if occasion is Occasion.ROUTINE:
            self._thin(backup, earlier)
        return backup

    def file_away(
        self, source: Path, occasion: Occasion, write: Callable[[Path], object]
    ) -> Backup:
        """Keeps the campaign that `write` puts at a new path as the newest backup of `source`."""
        taken = datetime.now(UTC)
        number = 1 + max((each.number for each in self.backups(source)), default=0)
        file = self._drawer(source) / f"{number:05} {taken:%Y-%m-%d %H%M%S %f}.medbay"
        with explained("keep a backup in", file.parent):
            file.parent.mkdir(parents=True, exist_ok=True)
            try:
                write(file)
                contents = _read_contents(file)
                backup = Backup(file, source.resolve(), taken, occasion, contents, number)
                write_label(backup)
            except BaseException:
                file.unlink(missing_ok=True)
                raise
        return backup

    def _thin(self, new: Backup, earlier: Sequence[Backup]) -> None:
        """Only backups that the new one descends from: any other holds play that it lacks."""
        if new.contents.format != current_format():
            return
        with closing(Store(new.file, connect(new.file))) as store:
            ancestors = store.descends_from(each.contents.revision for each in earlier)
        routine = [new] + [
            each
            for each in earlier
            if each.occasion is Occasion.ROUTINE and each.contents.revision in ancestors
        ]
        kept = places_kept([each.taken for each in routine])
        with suppress(OSError):  # the next backup tries again
            for place, each in enumerate(routine):
                if place not in kept:
                    each.file.unlink()
                    each.file.with_suffix(".json").unlink()
            for draft in new.file.parent.glob("*.part"):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    draft.unlink()

    def _drawer(self, source: Path) -> Path:
        source = source.resolve()
        return self._folder / f"{source.stem[:40]} {sha256(fsencode(source)).hexdigest()[:12]}"


def places_kept(newest_first: Sequence[datetime]) -> set[int]:
    """The places of those to keep. Only periods that have a backup count, so a pause thins none."""
    kept = set(range(_NEWEST_KEPT))
    for count, period_of in _PERIODS_KEPT:
        newest: dict[object, int] = {}
        for place, moment in enumerate(newest_first):
            newest.setdefault(period_of(moment.astimezone()), place)
        kept.update(list(newest.values())[:count])
    return kept


def write_label(backup: Backup) -> None:
    label = _Label(
        source=quote_from_bytes(fsencode(backup.source)),
        taken=backup.taken,
        occasion=backup.occasion.value,
        contents=backup.contents,
        number=backup.number,
        settled=backup.settled,
    )
    draft = backup.file.with_suffix(".part")
    with draft.open("wb") as file:
        file.write(msgspec.json.encode(label))
        file.flush()
        fsync(file.fileno())
    draft.replace(backup.file.with_suffix(".json"))


def _read_label(path: Path) -> Backup | None:
    file = path.with_suffix(".medbay")
    try:
        label = msgspec.json.decode(path.read_bytes(), type=_Label)
        occasion = _OCCASIONS[label.occasion]
    except (msgspec.MsgspecError, KeyError, OSError, ValueError):
        return None
    source = Path(fsdecode(unquote_to_bytes(label.source))).resolve()
    backup = Backup(
        file, source, label.taken, occasion, label.contents, label.number, label.settled
    )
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
        version = database.pragma("user_version")
        current = version == current_format()
        tokens = database.execute_sql("SELECT revision, lineage FROM history_cursor").fetchone()
        return Contents(
            characters=len(column("SELECT id FROM character")),
            parties=tuple(column("SELECT name FROM party ORDER BY position")),
            last_step="".join(step),
            last_played="".join(played),
            unreadable=len(unreadable_records(Store(file, database))) if current else 0,
            revision=tokens[0],
            lineage=tokens[1],
            format=version,
        )
