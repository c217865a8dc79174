"""The commands for import, export, copy and paste."""

from functools import partial

from PySide6.QtGui import QKeySequence

from desktop.kit.desk import Desk
from desktop.kit.window_parts import WindowParts


def install(parts: WindowParts) -> None:
    desk, add, keys = parts.desk, parts.menus.add, QKeySequence.StandardKey
    add("exchange", "&Import…", partial(_import_files, desk), "Ctrl+I")
    add("exchange", "Import a &folder…", partial(_import_folder, desk))
    add("exchange", "D&ata sets…", partial(ask_for_data_sets, desk))
    add("exchange", "&Export…", partial(_export, desk), "Ctrl+Shift+E")
    # An editor that has the focus claims these keys first.
    add("clipboard", "&Copy characters", partial(_copy, desk), keys.Copy)
    add("clipboard", "&Paste characters", partial(_paste, desk), keys.Paste)


def ask_for_data_sets(desk: Desk) -> None:
    from desktop.features.exchange.data_sets_dialog import DataSetsDialog

    DataSetsDialog.ask(desk)


def _import_files(desk: Desk) -> None:
    from desktop.features.exchange.commands import ask_for_files

    ask_for_files(desk)


def _import_folder(desk: Desk) -> None:
    from desktop.features.exchange.commands import ask_for_folder

    ask_for_folder(desk)


def _export(desk: Desk) -> None:
    from desktop.features.exchange.export_dialog import ExportDialog

    ExportDialog.ask(desk)


def _copy(desk: Desk) -> None:
    from desktop.features.exchange.commands import copy

    copy(desk)


def _paste(desk: Desk) -> None:
    from desktop.features.exchange.commands import paste

    paste(desk)
