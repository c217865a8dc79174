"""Backups, copies and upkeep of the file."""

from functools import partial

from desktop.features.backups import commands
from desktop.features.backups.watch import FileWatch
from desktop.kit.window_parts import WindowParts


def install(parts: WindowParts) -> None:
    desk, add = parts.desk, partial(parts.menus.add, "backups")
    add("&Save a copy…", partial(commands.save_copy, desk), "Ctrl+Shift+S")
    add("Restore a &backup…", desk.host.ask_to_restore)
    add("Chec&k the campaign…", partial(commands.check, desk))
    add("Drop old &undo history…", partial(commands.compact, desk))
    FileWatch(parts.window, desk)
