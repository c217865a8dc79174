"""New, Open, recent files and Quit."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from desktop.kit import settings
from desktop.kit.controls.basics import as_label
from desktop.shell.main_window import MainWindow


def install(window: MainWindow) -> None:
    launcher = window.launcher

    def list_recent(menu: QMenu) -> None:
        for path, name in settings.recent_names().items():
            action = menu.addAction(as_label(name), partial(launcher.open, path))
            action.setStatusTip(str(path))
        menu.addSeparator()
        menu.addAction("The example campaign", launcher.open_example)

    menus = window.menus
    menus.add("open", "&New campaign…", launcher.ask_to_create)
    menus.add("open", "&Open…", launcher.ask_to_open, QKeySequence.StandardKey.Open)
    menus.add_submenu("open", "Open &recent", list_recent)
    menus.add("quit", "&Close campaign", launcher.show_welcome)
    menus.add("quit", "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
