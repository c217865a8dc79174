"""Import, export, copy and paste."""

from functools import partial

from PySide6.QtGui import QKeySequence

from desktop.exchange.drops import FileDrops
from desktop.lazy import lazy
from desktop.main_window import MainWindow

_ASK_FOR_FILES = lazy("desktop.exchange.commands", "ask_for_files")
_ASK_FOR_FOLDER = lazy("desktop.exchange.commands", "ask_for_folder")
_ASK_TO_EXPORT = lazy("desktop.exchange.export_dialog", "ExportDialog.ask")
_COPY = lazy("desktop.exchange.commands", "copy")
_PASTE = lazy("desktop.exchange.commands", "paste")


def install(window: MainWindow) -> None:
    desk, menus, keys = window.desk, window.menus, QKeySequence.StandardKey
    menus.add("exchange", "&Import…", partial(_ASK_FOR_FILES, desk), "Ctrl+I")
    menus.add("exchange", "Import a &folder…", partial(_ASK_FOR_FOLDER, desk))
    menus.add("exchange", "&Export…", partial(_ASK_TO_EXPORT, desk), "Ctrl+Shift+E")
    # An editor that has the focus claims these keys first.
    menus.add("clipboard", "&Copy characters", partial(_COPY, desk), keys.Copy)
    menus.add("clipboard", "&Paste characters", partial(_PASTE, desk), keys.Paste)
    FileDrops(window)
