"""Writing a file whole, or leaving the earlier one as it was."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

CAMPAIGN_FILES = "Medbay campaigns (*.medbay)"


def save_file(path: Path, data: bytes) -> None:
    file = QSaveFile(str(path))
    written = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data)
    if not (written and file.commit()):
        raise OSError(f"Could not write {path}: {file.errorString()}.")
