"""Writing a file whole, or leaving the earlier one as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from models.rules.words import printable
from models.services import is_campaign


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """For writing bit by bit. The file is replaced on leaving, unless that is by an exception.

    Not QSaveFile, which calls a full disk an unknown error and cannot spell every file's name.
    """
    failed = f"Could not write {printable(str(path))}"
    if is_campaign(path):
        raise OSError(f"{failed}: it is a campaign. Choose another name.")
    try:
        if path.exists() and not path.is_file():  # a device or a pipe, which must not be replaced
            with path.open("wb") as file:
                yield file
        else:
            with _draft_of(path.resolve()) as file:
                yield file
    except OSError as error:
        raise OSError(f"{failed}: {error.strerror or error}.") from error


def save_file(path: Path, data: bytes) -> None:
    with saving(path) as file:
        file.write(data)


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError("the file is read-only")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
