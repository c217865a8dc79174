"""Writing a file whole, or leaving the earlier one as it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from models.services import is_campaign


@contextmanager
def saving(path: Path) -> Iterator[QIODevice]:
    """For writing bit by bit. The file is replaced on leaving, unless that is by an exception."""
    if is_campaign(path):
        raise OSError(f"Could not write {path}: it is a campaign. Choose another name.")
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        try:
            yield file
        except BaseException:
            file.cancelWriting()
            file.commit()  # removes the temporary file now
            raise
        if file.commit():  # fails if any write did
            return
    raise OSError(f"Could not write {path}: {file.errorString()}.")


def save_file(path: Path, data: bytes) -> None:
    with saving(path) as file:
        write_all(file, data)


def write_all(file: QIODevice, data: bytes) -> None:
    """A disk that fills takes part of a write, which Qt counts as success. Writing on fails."""
    while data and (written := file.write(data)) > 0:
        data = data[written:]
