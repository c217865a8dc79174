"""Menus of commands, and the menu bar and toolbar, whose named sections the features fill."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QPushButton, QToolBar, QWidget

from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import as_label, as_tip, em, give_menu
from desktop.kit.desk import Desk

_MENUS = {
    "&File": ("open", "print", "exchange", "backups", "quit"),
    "&Edit": ("history", "clipboard", "find"),
    "&Character": (),
    "&Party": (),
    "Ca&mpaign": ("time", "play", "campaign"),
    "&View": ("panels", "players", "theme"),
    "&Help": ("help", "about"),
}
_TOOLBAR = ("history", "clock", "time", "play")


class Menus:
    def __init__(self, window: QMainWindow, desk: Desk) -> None:
        self._window = window
        self._desk = desk
        self._menus: dict[str, QMenu] = {}
        self._ends: dict[str, tuple[QWidget, QAction]] = {}
        for title, sections in _MENUS.items():
            menu = self._menus[title.replace("&", "")] = window.menuBar().addMenu(title)
            self._ends |= {section: (menu, menu.addSeparator()) for section in sections}
        self.toolbar = QToolBar("Toolbar", window, movable=False, iconSize=QSize(em(1), em(1)))
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toolbar.toggleViewAction().setVisible(False)
        window.addToolBar(self.toolbar)
        self._toolbar_ends = {section: self.toolbar.addSeparator() for section in _TOOLBAR}
        self._toolbar_ends[_TOOLBAR[-1]].setVisible(False)
        self._tools: dict[str, list[QAction]] = {section: [] for section in _TOOLBAR}
        self._narrow = False

    def menu(self, title: str) -> QMenu:
        return self._menus[title]

    def all(self) -> list[QMenu]:
        return list(self._menus.values())

    def add(
        self,
        section: str,
        text: str,
        run: Callable[[], object],
        shortcut: str | QKeySequence.StandardKey = "",
        *,
        toolbar: str = "",
        icon: str = "",
    ) -> QAction:
        """`run` goes through the desk, so a refusal is shown. `toolbar` names a section there."""

        def triggered() -> None:
            self._desk.finishing_edits.emit()
            self._desk.run(run)

        action = QAction(text, self._window)
        if isinstance(shortcut, str):
            action.setShortcut(QKeySequence(shortcut))
        else:
            action.setShortcuts(shortcut)
        action.triggered.connect(triggered)
        menu, end = self._ends[section]
        menu.insertAction(end, action)
        if toolbar:
            caption = text.replace("&", "").removesuffix("…")
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setIcon(theme.icon(icon))
            action.setIconVisibleInMenu(False)
            action.setIconText(caption)
            action.setToolTip(f"{caption} ({keys})" if keys else caption)
            self.toolbar.insertAction(self._toolbar_ends[toolbar], action)
            self._tools[toolbar].append(action)
            self.fit_toolbar(narrow=self._narrow)
        return action

    def show_on_toolbar(self, section: str, shown: bool) -> None:
        """Its commands stay in their menu either way."""
        if (end := self._toolbar_ends[section]).isVisible() != shown:
            end.setVisible(shown)
            for action in self._tools[section]:
                if shown:
                    self.toolbar.insertAction(end, action)
                else:
                    self.toolbar.removeAction(action)

    def fit_toolbar(self, *, narrow: bool) -> None:
        """In a narrow window, the plainest commands show only their icons."""
        self._narrow = narrow
        priority = QAction.Priority.LowPriority if narrow else QAction.Priority.NormalPriority
        for action in (*self._tools["history"], *self._tools["play"]):
            action.setPriority(priority)

    def add_submenu(self, section: str, title: str, fill: Callable[[QMenu], None]) -> QMenu:
        """It is filled anew each time that it opens."""
        menu, end = self._ends[section]
        submenu = QMenu(title, menu)
        refill_on_opening(submenu, fill)
        menu.insertAction(end, submenu.menuAction())
        return submenu


def refill_on_opening(menu: QMenu, fill: Callable[[QMenu], None]) -> None:
    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)


def menu_button(text: str, fill: Callable[[QMenu], None], *, flat: bool = False) -> QPushButton:
    """Its menu is filled anew each time that it opens."""
    opener = QPushButton(as_label(text), flat=flat, autoDefault=False)
    opener.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys where they were
    refill_on_opening(give_menu(opener), fill)
    return opener


def popup_menu(parent: QWidget) -> QMenu:
    """For one showing."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def pop_up(widget: QWidget, point: QPoint, desk: Desk, commands: Iterable[Command]) -> None:
    """Shows the commands at a point of the widget."""
    fill_menu(menu := popup_menu(widget), desk, commands)
    menu.popup(widget.mapToGlobal(point))


def trigger(desk: Desk, command: Command) -> None:
    """Runs a command as a button would: what is being typed is saved first."""
    if command.blocked:
        desk.said.emit(command.blocked)
    else:
        desk.finishing_edits.emit()
        desk.run(command.run)


def fill_menu(menu: QMenu, desk: Desk, commands: Iterable[Command]) -> None:
    menu.setToolTipsVisible(True)
    for command in commands:
        key = f"\t{command.key}" if command.key else ""
        action = menu.addAction(as_label(command.label) + key)
        action.setEnabled(not command.blocked)
        if command.blocked:
            action.setToolTip(as_tip(command.blocked))
            action.setStatusTip(command.blocked)
        action.triggered.connect(lambda _=False, chosen=command: trigger(desk, chosen))
