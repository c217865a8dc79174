"""The buttons at the head of a page."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from desktop.kit.commands import Command
from desktop.kit.controls.basics import GRID, as_tip, button, row
from desktop.kit.desk import Desk
from desktop.kit.menus import menu_button, trigger

_ALWAYS_SHOWN = 3
_GAP = GRID // 2


class CommandBar(QWidget):
    """A button for each command that asks for one, and a menu of them all."""

    def __init__(self, desk: Desk, fill: Callable[[QMenu, Desk], None]) -> None:
        super().__init__()
        self._desk = desk
        self._commands: list[Command] = []
        self._buttons: list[QPushButton] = []
        self._more = menu_button("More", lambda menu: fill(menu, desk))
        self._row = row(self._more, spacing=_GAP)
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)

    def show_commands(self, commands: Sequence[Command]) -> None:
        old, self._commands = self._commands, [each for each in commands if each.button]
        if [each.look for each in old] == [each.look for each in self._commands]:
            return
        for stale in self._buttons:
            # Or Qt would pass the focus to the search. Behind a dialog, `hasFocus` is false.
            if self.window().focusWidget() is stale:
                self.setFocus()
            stale.hide()
            stale.deleteLater()
        self._buttons = []
        for number, command in enumerate(self._commands):
            new = button(command.caption, partial(self._run, number), primary=command.urgent)
            new.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
            new.setEnabled(not command.blocked)
            new.setToolTip(as_tip(command.hint))
            self._row.insertWidget(number, new)
            self._buttons.append(new)
        self._give_way()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._size_with(len(self._buttons))

    def minimumSizeHint(self) -> QSize:
        return self._size_with(_ALWAYS_SHOWN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._give_way()

    def _give_way(self) -> None:
        """In a narrow window the last buttons give way. Their commands are still in the menu."""
        for number, each in enumerate(self._buttons, 1):
            fits = self._size_with(number).width() <= self.width()
            each.setVisible(fits or number <= _ALWAYS_SHOWN)

    def _size_with(self, buttons: int) -> QSize:
        sizes = [each.sizeHint() for each in (*self._buttons[:buttons], self._more)]
        width = sum(each.width() + _GAP for each in sizes) - _GAP
        return QSize(width, max(each.height() for each in sizes))

    def _run(self, number: int) -> None:
        trigger(self._desk, self._commands[number])
