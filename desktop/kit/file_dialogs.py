"""The system's file dialogs."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.kit.settings import open_settings

CAMPAIGN_FILES = "Medbay campaigns (*.medbay)"


def ask_to_open(
    parent: QWidget | None, title: str, kinds: str, chosen: Callable[[Path], object]
) -> QFileDialog:
    dialog = _dialog(parent, title, kinds, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()
    return dialog


def ask_to_open_many(
    parent: QWidget | None, title: str, kinds: str, chosen: Callable[[list[Path]], object]
) -> QFileDialog:
    """With no `kinds` it asks for a folder."""
    dialog = _dialog(parent, title, kinds, lambda _: chosen([*map(Path, dialog.selectedFiles())]))
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.ExistingFiles if kinds else modes.Directory)
    dialog.open()
    return dialog


def ask_to_save(
    parent: QWidget | None,
    title: str,
    kinds: str,
    name: str,
    chosen: Callable[[Path], object],
    *,
    replace: bool = True,
) -> QFileDialog:
    """Without `replace` it does not offer to overwrite, and the caller refuses an existing file."""
    dialog = _dialog(parent, title, kinds, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replace)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(re.sub(r'[<>:"/\\|?*]', "-", name))
    dialog.open()
    return dialog


def _dialog(
    parent: QWidget | None, title: str, kinds: str, chosen: Callable[[Path], object]
) -> QFileDialog:
    def selected() -> None:
        path = Path(dialog.selectedFiles()[0])
        open_settings().setValue("folder", str(path.parent))
        chosen(path)

    dialog = QFileDialog(parent, title, str(_first_folder()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(selected)
    return dialog


def _first_folder() -> Path:
    """Qt would take a folder that is gone, such as one on a USB stick, for a file's name."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    for folder in (Path(str(open_settings().value("folder", documents))), Path(documents)):
        with suppress(OSError):
            if folder.is_dir():
                return folder
    return Path.home()
