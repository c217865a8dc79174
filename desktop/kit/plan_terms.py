"""A game's part of the planner: what the GM can tell it, and the dialogs behind its steps."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.kit.controls.basics import GRID, Number, as_label, give_menu, grid, label
from desktop.kit.desk import Desk

_MOST_LISTED = 20


class TermsPanel(QWidget):
    edited = Signal()

    def __init__(self, desk: Desk, party_id: str | None) -> None:
        super().__init__()
        self.desk, self.party_id = desk, party_id

    def lay_out(self, *inputs: QWidget) -> None:
        """In a row, each under its accessible name."""
        cells = grid(2 * GRID, 0)
        for place, each in enumerate(inputs):
            cells.addWidget(label(each.accessibleName(), "caption"), 0, place)
            cells.addWidget(each, 1, place)
        cells.setColumnStretch(len(inputs), 1)
        self.setLayout(cells)

    def terms(self) -> dict[str, object]:
        """Fields of the game's `Terms`."""
        raise NotImplementedError

    def caption(self, task: object) -> str:
        """The words on a step's button."""
        raise NotImplementedError

    def open_task(self, task: object) -> None:
        """Opens a step's dialog, filled in."""
        raise NotImplementedError

    def catch_up(self, who: str | None) -> None:
        """Called before each plan, for one character or for all: the campaign may have changed."""


class Supply(Number):
    """Shows what the sheets hold until the GM types another number; then falls as they do."""

    def __init__(self, name: str) -> None:
        super().__init__(name, high=999)
        self._held = 0

    @property
    def amount(self) -> int | None:
        """None while it is what the sheets hold."""
        return None if self.value() == min(self._held, self.maximum()) else self.value()

    def follow(self, held: int, *, spent: int | None = None) -> None:
        """`spent` is since the last call; without it, whatever the sheets have lost."""
        spent = max(0, self._held - held) if spent is None else spent
        shown = held if self.amount is None else self.value() - spent
        self._held = held
        with QSignalBlocker(self):
            self.setValue(min(shown, self.maximum()))


class HealerPicker(QPushButton):
    """A menu with a tick for each healer whom the plan may use."""

    edited = Signal()

    def __init__(self, healers: Iterable[tuple[str, str | None]]) -> None:
        super().__init__(autoDefault=False)
        self.setAccessibleName("Healers")
        self.ticks: dict[str | None, QAction] = {}
        menu = give_menu(self)
        for name, who in list(healers)[:_MOST_LISTED]:
            tick = self.ticks[who] = menu.addAction(as_label(name))
            tick.setCheckable(True)
            tick.setChecked(True)
            tick.toggled.connect(self._count)
        self._count()

    @property
    def without(self) -> frozenset[str | None]:
        return frozenset(who for who, tick in self.ticks.items() if not tick.isChecked())

    def _count(self) -> None:
        left_out = len(self.without)
        self.setText(f"All but {left_out}" if left_out else "Anyone")
        self.edited.emit()
