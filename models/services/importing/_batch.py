"""Reading files and folders for an import. No campaign is touched."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from models.exchange.bases import Age
from models.exchange.catalogue.reader import DataSetReader, Taken
from models.exchange.drafts import CampaignData, Draft, FurtherRecords, Skipped
from models.exchange.formats import Reading, why_nothing_in
from models.rules.possessions import Possession
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.star_wars.catalogue_entries import AnyEntry, DataSet
from models.rules.words import counted, printable
from models.services.importing._bulk import in_bulk
from models.services.importing._files import File, files_in

_PARSING = 0.4  # the share of a data file's time that goes before its records are read
_NO_USE = "It belongs to a data set, and by itself holds no characters and no entries."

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
        self._further: list[tuple[str, FurtherRecords]] = []
        self.data_sets: list[DataSet] = []
        """Those that an import would install, for all campaigns."""
        self.skipped: list[Skipped] = []
        self.barren: list[Path] = []
        """The files and folders in which nothing could be read."""
        self._portraits = portraits

    def __len__(self) -> int:
        """How many records, campaigns and data sets have been read."""
        return (
            len(self._found) + len(self._campaign_data) + len(self._further) + len(self.data_sets)
        )

    @property
    def characters(self) -> list[tuple[Character, bytes]]:
        """Each as their file has them, with their portrait or no bytes."""
        drafts = (found.draft for found in self._found)
        return [(d.record, d.portrait) for d in drafts if isinstance(d.record, Character)]

    @property
    def possessions(self) -> list[Possession]:
        """Each as its file has it."""
        records = (found.draft.record for found in self._found)
        return [each for each in records if isinstance(each, Possession)]

    @property
    def is_copy(self) -> bool:
        """Whether it is nothing but Medbay's own characters and possessions, to paste unseen."""
        own = all(found.draft.is_exact for found in self._found)
        return (
            own
            and not self.skipped
            and 0 < len(self) == len(self.characters) + len(self.possessions)
        )

    @in_bulk()
    def read(self, sources: Iterable[str | os.PathLike[str]]) -> None:
        """Reads these files, and the files in these folders and zips."""
        for _ in self.steps(sources):
            pass

    def steps(self, sources: Iterable[str | os.PathLike[str]]) -> Iterator[Progress]:
        """Reads a record at each step, so that the caller can show progress and stop."""
        with ExitStack() as zips:
            listed = {source: self._files_in(source, zips) for source in map(Path, sources)}
            total, done = sum(map(len, listed.values())), 0
            # Files that are named one by one make one data set between them.
            named = [s for s, files in listed.items() if [f.on_disk for f in files] == [s]]
            groups = [[source] for source in listed if source not in named] + [named]
            for group in groups:
                files = [(source, file) for source in group for file in listed[source]]
                for name, part in self._read_together(group, files):
                    yield Progress(name, (done + part * len(files)) / total)
                done += len(files)

    def read_bytes(self, data: bytes, name: str) -> None:
        """Reads content that is in no file. The report calls it by `name`."""
        for _ in self._read(data, name, None):
            pass

    def _files_in(self, source: Path, zips: ExitStack) -> list[File]:
        try:
            files = files_in(source, zips)
        except (Refusal, OSError) as error:
            self.skipped.append(Skipped(printable(source.name or str(source)), "", _why(error)))
            return []
        if source.is_dir() and (reason := why_nothing_in(source)):
            self.skipped.append(Skipped(printable(source.name), "its packs", reason))
        return files

    def _read_together(
        self, sources: list[Path], files: list[tuple[Path, File]]
    ) -> Iterator[tuple[str, float]]:
        """Yields the file at hand, and how far these have come. A folder may hold NPCs and data."""
        reader, done = DataSetReader(), 0.0
        fruitful: set[Path] = set()
        kept: dict[Taken, list[tuple[Path, File]]] = {taken: [] for taken in Taken}
        for source, file in files:
            yield file.name, done / len(files)
            try:
                data = file.content()
            except (Refusal, OSError) as error:
                self.skipped.append(Skipped(file.name, "", _why(error)))
                done += 1
                continue
            kept[taken := reader.take(file.place, file.name, data)].append((source, file))
            if taken is not Taken.NO:
                done += _PARSING
                continue
            before = len(self)
            for part in self._read(data, file.name, file.on_disk):
                yield file.name, (done + part) / len(files)
            if len(self) > before:
                fruitful.add(source)
            done += 1
        for part in reader.steps():
            yield "the data set", (done + part * (len(files) - done)) / len(files)
        self.skipped += reader.skipped
        if entries := reader.entries:
            givers = list(dict.fromkeys(source for source, _ in kept[Taken.ENTRIES]))
            self.data_sets.append(_data_set(givers, entries))
            fruitful.update(givers, (source for source, _ in kept[Taken.COMPANION]))
        else:
            self.skipped += [Skipped(file.name, "", _NO_USE) for _, file in kept[Taken.COMPANION]]
        self.barren += [source for source in sources if source not in fruitful]

    def _read(self, data: bytes, name: str, path: Path | None) -> Iterator[float]:
        try:
            reading = Reading(data, name)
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
            elif isinstance(each, FurtherRecords):
                self._further.append((name, each))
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


def _data_set(sources: list[Path], entries: tuple[AnyEntry, ...]) -> DataSet:
    first, *others = paths = [source.resolve() for source in sources]
    name = first.stem if first.suffix.lower() == ".zip" else first.name or str(first)
    name += f" and {counted(len(others), 'other file')}" if others else ""
    where = "; ".join(map(str, paths))
    return DataSet(name=printable(name).strip() or "Data", source=printable(where), entries=entries)


def _why(error: Exception) -> str:
    return f"{error.strerror}." if isinstance(error, OSError) and error.strerror else str(error)
