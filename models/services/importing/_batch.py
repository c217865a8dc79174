"""Reading files and folders for an import. No campaign is touched."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from models.exchange import limits
from models.exchange.bases import Age
from models.exchange.drafts import CampaignData, Draft, Skipped
from models.exchange.formats import Reading
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.words import printable
from models.services.importing._bulk import in_bulk
from models.store.database import is_campaign

SUFFIXES = (".xml", ".json", ".db", ".jsonl", ".csv", ".tsv", ".txt", ".xlsx")
"""Of the files that are tried in a folder. A file that is named is read whatever its suffix."""

PortraitFilter = Callable[[bytes, bool], bytes]
"""Takes an image and whether it may be scaled; returns what to store, or raises Refusal."""


class ReadDraft(NamedTuple):
    draft: Draft
    file: str
    format: str
    reading: int  # tells apart two files of one name
    path: Path | None  # None for content that is in no file
    age: Age


class Progress(NamedTuple):
    file: str
    done: float  # of all the files, from 0 to 1


def _png_or_jpeg(image: bytes, _may_scale: bool) -> bytes:
    """The portrait filter of a program that cannot decode pictures."""
    if not image.startswith((b"\x89PNG", b"\xff\xd8")):
        raise Refusal("It is neither a PNG nor a JPEG picture.")
    return image


class Batch:
    """All that was read from some files, and what could not be. `portraits` vets each image."""

    def __init__(self, portraits: PortraitFilter = _png_or_jpeg) -> None:
        self._found: list[ReadDraft] = []
        self._campaign_data: list[CampaignData] = []
        self.skipped: list[Skipped] = []
        self.barren: list[Path] = []
        """The files and folders in which nothing could be read."""
        self._portraits = portraits

    def __len__(self) -> int:
        """How many characters, parties and campaigns have been read."""
        return len(self._found) + len(self._campaign_data)

    @property
    def characters(self) -> list[tuple[Character, bytes]]:
        """Each as their file has them, with their portrait or no bytes."""
        drafts = (found.draft for found in self._found)
        return [(d.record, d.portrait) for d in drafts if isinstance(d.record, Character)]

    @property
    def is_copy(self) -> bool:
        """Whether it is nothing but Medbay's own characters, which can be pasted unseen."""
        own = all(found.draft.is_exact for found in self._found)
        return own and not self.skipped and 0 < len(self) == len(self.characters)

    @in_bulk()
    def read(self, sources: Iterable[str | os.PathLike[str]]) -> None:
        """Reads these files, and the files in these folders."""
        for _ in self.steps(sources):
            pass

    def steps(self, sources: Iterable[str | os.PathLike[str]]) -> Iterator[Progress]:
        """Reads a record at each step, so that the caller can show progress and stop."""
        listed = {source: self._files_in(source) for source in map(Path, sources)}
        total, done = sum(map(len, listed.values())), 0
        for source, files in listed.items():
            before = len(self)
            for path in files:
                name = printable(path.name if path == source else str(path.relative_to(source)))
                yield Progress(name, done / total)
                for part in self._read_file(path, name):
                    yield Progress(name, (done + part) / total)
                done += 1
            if before == len(self):
                self.barren.append(source)

    def read_bytes(self, data: bytes, name: str) -> None:
        """Reads content that is in no file. The report calls it by `name`."""
        for _ in self._read(lambda: data, name, None):
            pass

    def _files_in(self, source: Path) -> list[Path]:
        if not source.is_dir():
            return [source]
        files: list[Path] = []
        try:
            for path in _walk(source):
                files.append(path)
                limits.check_count(len(files), limits.MOST_FILES, "files")
            if not files:
                raise Refusal(f"The folder has no files that end in {', '.join(SUFFIXES)}.")
        except (Refusal, OSError) as error:
            self.skipped.append(Skipped(printable(source.name or str(source)), "", _why(error)))
            return []
        return files

    def _read_file(self, path: Path, name: str) -> Iterator[float]:
        def content() -> bytes:
            if is_campaign(path):
                raise Refusal("It is a campaign. Open it, or export it as JSON.")
            limits.check_size(path.stat().st_size)
            with path.open("rb") as file:
                return file.read(limits.MOST_BYTES + 1)  # a pipe states no size

        return self._read(content, name, path)

    def _read(self, content: Callable[[], bytes], name: str, path: Path | None) -> Iterator[float]:
        try:
            reading = Reading(content(), name)
            where, on_disk = (path.resolve(), path.stat().st_mtime) if path else (None, 0.0)
        except (Refusal, OSError) as error:
            self.skipped.append(Skipped(name, "", _why(error)))
            return
        first = len(self._found)
        for number, each in enumerate(reading, 1):
            if isinstance(each, Draft):
                draft = self._with_portrait(each)
                age = Age(draft.saved, on_disk)
                self._found.append(ReadDraft(draft, name, reading.format.key, first, where, age))
            elif isinstance(each, CampaignData):
                self._campaign_data.append(each)
            else:
                self.skipped.append(each)
            yield number / len(reading)

    def _with_portrait(self, draft: Draft) -> Draft:
        if not draft.portrait:
            return draft
        try:
            return replace(draft, portrait=self._portraits(draft.portrait, not draft.is_exact))
        except Refusal as refusal:
            warning = f"The portrait is left out. {refusal}"
            return replace(draft, portrait=b"", warnings=(*draft.warnings, warning))


def _walk(top: Path) -> Iterator[Path]:
    """Passes over hidden files and Office's lock files, and follows no links to folders."""

    def fail(error: OSError) -> None:
        raise error

    for folder, folders, names in os.walk(top, onerror=fail):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names)):
            wanted = path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~$"))
            if wanted and path.is_file():
                yield path


def _why(error: Exception) -> str:
    return f"{error.strerror}." if isinstance(error, OSError) and error.strerror else str(error)
