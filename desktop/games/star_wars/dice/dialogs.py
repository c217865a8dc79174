"""What the dialogs that roll dice have in common."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from desktop.games.star_wars.dice.adjustments import AdjustmentsEditor
from desktop.games.star_wars.dice.entry import CheckPanel
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.kit.controls.basics import STRETCH, column, em, holder, is_enter, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog

_WIDTH = 43.5  # lines of text, which the smallest screen has room for
_HEIGHT_WITH_SPENDS = 30
_SIDE = 14


class RollingDialog(ActionDialog):
    """Wherever the keyboard is, the first Enter rolls and the second confirms."""

    def roll(self) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.waiting_for():
            self.roll()
        else:
            super().keyPressEvent(event)


class CheckDialog(RollingDialog):
    """One check, with the dice that the table adds to it."""

    def __init__(self, desk: Desk, title: str, verb: str) -> None:
        super().__init__(desk, title, verb)
        self.extras = AdjustmentsEditor(desk)
        self.check = CheckPanel(desk)

    def roll(self) -> None:
        if self.check.check and self.check.isVisible():
            self.check.entry.roll()

    def waiting_for(self) -> str:
        return self.check.entry.waiting_for()

    def lay_out_beside(self, dice: QWidget, *results: QWidget) -> None:
        """What a roll brings stands beside the dice, where a short screen still shows it."""
        self._results = column(*results, STRETCH)
        side = holder(self._results)
        side.setFixedWidth(em(_SIDE))
        self._both = row(dice, side)
        self.lay_out(self._both, width=_WIDTH)
        self.check.setFocus()

    def leave_room_to_spend(self, spends: SpendPanel) -> None:
        """So that a roll does not make the dialog grow, and move what is under the pointer."""
        spends.keep_place()
        self._results.setStretch(self._results.count() - 1, 0)
        self._results.setStretchFactor(spends, 1)
        if isinstance(body := self._both.parent(), QBoxLayout):
            body.setStretchFactor(self._both, 1)
        self.resize(em(_WIDTH), em(_HEIGHT_WITH_SPENDS))
