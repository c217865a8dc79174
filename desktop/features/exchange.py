"""Import, export, copy and paste."""

from functools import partial

from PySide6.QtGui import QKeySequence

from desktop.exchange import commands
from desktop.exchange.drops import FileDrops
from desktop.main_window import MainWindow


def install(window: MainWindow) -> None:
    desk, menus, keys = window.desk, window.menus, QKeySequence.StandardKey
    menus.add("exchange", "&Import…", partial(commands.ask_for_files, desk), "Ctrl+I")
    menus.add("exchange", "Import a &folder…", partial(commands.ask_for_folder, desk))
    menus.add("exchange", "&Export…", partial(commands.ask_to_export, desk), "Ctrl+Shift+E")
    # An editor that has the focus claims these keys first.
    menus.add("clipboard", "&Copy characters", partial(commands.copy, desk), keys.Copy)
    menus.add("clipboard", "&Paste characters", partial(commands.paste, desk), keys.Paste)
    FileDrops(window)
