"""The values that the table and a file disagree on, each with a choice of who wins."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QButtonGroup,
    QHeaderView,
    QRadioButton,
    QTableWidget,
    QTableWidgetItem,
)

from desktop.kit.controls.basics import as_label, as_tip, em
from models.services.importing import Arrival, Clash


class _Side(QRadioButton):
    """Shows as much of its value as its cell has room for."""

    def __init__(self, value: str) -> None:
        super().__init__(as_label(value))
        self._value = value
        self.setToolTip(as_tip(value))

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - em(1.5)
        shown = self.fontMetrics().elidedText(self._value, Qt.TextElideMode.ElideRight, room)
        self.setText(as_label(shown))


class ClashesView(QTableWidget):
    flipped = Signal(Arrival)

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.setAccessibleName("Clashes: choose which to keep")
        self.setHorizontalHeaderLabels(["Differs", "Keep the table's", "Take the file's"])
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(em(1.3))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setFixedHeight(em(6))
        self._shown: tuple[Arrival | None, list[str]] = (None, [])

    def show_clashes(self, arrival: Arrival | None) -> None:
        clashes = arrival.clashes if arrival else []
        if (shown := (arrival, [clash.what for clash in clashes])) == self._shown:
            return  # a flip, which its own buttons already show
        self._shown = shown
        self.setRowCount(0)
        self.setRowCount(len(clashes))
        for number, clash in enumerate(clashes):
            self.setItem(number, 0, QTableWidgetItem(clash.what[0].upper() + clash.what[1:]))
            keep, take = _Side(clash.at_table), _Side(clash.in_file)
            sides = QButtonGroup(keep)
            for column, (side, each) in enumerate((("table", keep), ("file", take)), 1):
                each.setAccessibleName(f"{clash.what}: the {side}'s")
                sides.addButton(each)
                self.setCellWidget(number, column, each)
            (take if clash.file_wins else keep).setChecked(True)
            take.toggled.connect(partial(self._flip, clash))

    def _flip(self, clash: Clash, _: bool) -> None:
        if arrival := self._shown[0]:
            arrival.flip(clash)
            self.flipped.emit(arrival)
