"""The files of an import: one that is named, or those in a folder or a zip."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from models.exchange import limits
from models.exchange.catalogue import archives
from models.exchange.formats import why_nothing_in
from models.rules.refusal import Refusal
from models.rules.words import printable
from models.store.database import is_campaign

SUFFIXES = (".xml", ".json", ".db", ".jsonl", ".csv", ".tsv", ".txt", ".xlsx")
"""Of the files that are tried in a folder. A file that is named is read whatever its suffix."""


class File(NamedTuple):
    name: str  # for messages
    place: PurePath
    content: Callable[[], bytes]
    on_disk: Path | None  # None in a zip


def files_in(source: Path, keep_open: ExitStack) -> list[File]:
    """Raises Refusal or OSError for a source that cannot be listed."""
    if source.is_dir():
        found = []
        for path in _walk(source):
            found.append(_on_disk(path, str(path.relative_to(source))))
            limits.check_count(len(found), limits.MOST_FILES, "files")
    elif not (source.is_file() and is_campaign(source)) and archives.is_archive(source):
        archive = keep_open.enter_context(archives.opened(source))
        found = [
            File(printable(str(path)), path, partial(archives.content, archive, member), None)
            for path, member in archives.members(archive, SUFFIXES)
        ]
    else:
        return [_on_disk(source, source.name)]
    if not found:
        holder = "folder" if source.is_dir() else "zip"
        none = f"The {holder} has no files that end in {', '.join(SUFFIXES)}."
        raise Refusal((why_nothing_in(source) if source.is_dir() else "") or none)
    return found


def _on_disk(path: Path, name: str) -> File:
    def content() -> bytes:
        if is_campaign(path):
            raise Refusal("It is a campaign. Open it, or export it as JSON.")
        limits.check_size(path.stat().st_size)
        with path.open("rb") as file:
            return file.read(limits.MOST_BYTES + 1)  # a pipe states no size

    return File(printable(name), path.absolute(), content, path)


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
