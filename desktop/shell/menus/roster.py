"""The Character and Party menus, and the shortcuts of their commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from desktop.kit.menus import fill_menu, refill_on_opening, trigger
from desktop.shell import roster_menus
from desktop.shell.main_window import MainWindow


def install(window: MainWindow) -> None:
    desk = window.desk

    def shortcut(text: str, keys: str, run: Callable[[Desk], object]) -> QAction:
        action = QAction(text, window)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: trigger(desk, Command(text, partial(run, desk))))
        window.addAction(action)
        return action

    new_character = shortcut("&New character…", "Ctrl+N", roster_menus.new_character)
    new_party = shortcut("&New party…", "Ctrl+Shift+N", roster_menus.new_party)
    shortcut("Rename", "F2", roster_menus.rename)
    shortcut("Duplicate", "Ctrl+D", roster_menus.duplicate)
    shortcut("Move earlier", "Alt+Up", partial(roster_menus.nudge, step=-1))
    shortcut("Move later", "Alt+Down", partial(roster_menus.nudge, step=1))

    def fill_character(menu: QMenu) -> None:
        menu.addAction(new_character)
        fill_menu(menu, desk, roster_menus.new_possession(desk))
        menu.addSeparator()
        roster_menus.fill_character_menu(menu, desk)

    def fill_party(menu: QMenu) -> None:
        menu.addAction(new_party)
        menu.addSeparator()
        roster_menus.fill_party_menu(menu, desk)

    for title, fill in (("Character", fill_character), ("Party", fill_party)):
        # macOS hides a menu that starts empty.
        window.menus.menu(title).addAction(new_character if title == "Character" else new_party)
        refill_on_opening(window.menus.menu(title), fill)
    window.menus.add("find", "&Find a character", window.roster.begin_search, "Ctrl+F")
