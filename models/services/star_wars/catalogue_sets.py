"""The data sets that are installed for all campaigns. `importing` reads them from files."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.catalogue_entries import DataSet
from models.services.folders import data_folder

_FOLDER = "data-sets"


class Installed(NamedTuple):
    """`problem` says why it cannot be used, if it cannot. It then has no entries."""

    data_set: DataSet
    file: Path
    problem: str = ""


def installed() -> list[Installed]:
    """In the order of installing, in which the later wins."""
    return [_read(*each) for each in _files()]


def install(data_set: DataSet, *, instead_of: str = "") -> DataSet:
    """Installs it, and returns it under the name that it got.

    It replaces the set named `instead_of`, and any from the same path or with the same entries.
    """
    present = installed()
    replaced = replaced_by(data_set, instead_of=instead_of)
    taken = {each.data_set.name for each in present if each not in replaced}
    names = (f"{data_set.name} ({number})" for number in range(2, len(taken) + 3))
    name = next(each for each in (data_set.name, *names) if each not in taken)
    number = max((int(each.file.stem) for each in present), default=0) + 1
    _write(_folder() / f"{number}.json", named := replace(data_set, name=name))
    for each in replaced:
        each.file.unlink(missing_ok=True)
    return named


def replaced_by(data_set: DataSet, *, instead_of: str = "") -> list[Installed]:
    """Those that `install` would remove."""
    return [
        each
        for each in installed()
        if each.data_set.name == instead_of
        or (data_set.source and each.data_set.source == data_set.source)
        or each.data_set.entries == data_set.entries
    ]


def remove(name: str) -> None:
    """Sheets keep their copies. Raises Refusal if no set has this name."""
    found = [each for each in installed() if each.data_set.name == name]
    if not found:
        raise Refusal(f"No data set called {name} is installed.")
    for each in found:
        each.file.unlink(missing_ok=True)


def _folder() -> Path:
    return data_folder() / _FOLDER


def _files() -> Iterator[tuple[Path, int, int]]:
    """Each with what tells whether it has changed."""
    numbered = (path for path in _folder().glob("*.json") if path.stem.isdecimal())
    for path in sorted(numbered, key=lambda path: int(path.stem)):
        with suppress(FileNotFoundError):  # another window has just removed it
            status = path.stat()
            yield path, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=64)
def _read(file: Path, *_version: int) -> Installed:
    try:
        return Installed(msgspec.json.decode(file.read_bytes(), type=DataSet), file)
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        problem = f"It cannot be read ({error}). Remove it, and install it again."
        return Installed(DataSet(name=file.name), file, problem)


def _write(file: Path, data_set: DataSet) -> None:
    """Whole or not at all."""
    file.parent.mkdir(exist_ok=True)
    with NamedTemporaryFile(dir=file.parent, suffix=".part", delete=False) as part:
        try:
            part.write(msgspec.json.encode(data_set))
            part.flush()
            os.fsync(part.fileno())
            part.close()
            Path(part.name).replace(file)
        finally:
            Path(part.name).unlink(missing_ok=True)
