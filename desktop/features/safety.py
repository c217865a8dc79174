"""Backups, copies and upkeep of the file."""

from functools import partial

from desktop.main_window import MainWindow
from desktop.safety import commands
from desktop.safety.watch import FileWatch


def install(window: MainWindow) -> None:
    add = partial(window.menus.add, "safety")
    add("&Save a copy…", partial(commands.save_copy, window), "Ctrl+Shift+S")
    add("Restore a &backup…", lambda: window.launcher.ask_to_restore(window.desk.campaign.path))
    add("Chec&k the campaign…", partial(commands.check, window))
    add("&Drop old undo history…", partial(commands.compact, window.desk))
    FileWatch(window)
