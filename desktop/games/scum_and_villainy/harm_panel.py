"""The harm tracker and the healing clock, as they stand on the sheet."""

from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QWidget

from desktop.games.scum_and_villainy.harm_model import PENALTY, HarmModel
from desktop.widgets.basics import em, row
from desktop.widgets.binding import Binding
from desktop.widgets.entries import EditingTable
from desktop.widgets.gauges import ClockWidget
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import recovery


class HarmTracker(EditingTable):
    def __init__(self, sheet: Binding[Sheet]) -> None:
        super().__init__(sheet.desk, HarmModel(sheet))
        self.setAccessibleName("Harm tracker")
        self.setShowGrid(True)
        self.setEditTriggers(self.editTriggers() | QAbstractItemView.EditTrigger.SelectedClicked)
        self.setSpan(0, 0, 1, PENALTY)
        self.verticalHeader().show()
        self.verticalHeader().setDefaultSectionSize(em(1.5))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(PENALTY, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PENALTY, em(4.2))
        self.deleting.connect(lambda: self.model().setData(self.currentIndex(), ""))
        self.fit()


class HarmPanel(QWidget):
    def __init__(self, sheet: Binding[Sheet]) -> None:
        super().__init__()
        desk, who = sheet.desk, sheet.value.id
        self.tracker = HarmTracker(sheet)
        self.clock = ClockWidget("Healing clock", lines=4.5)
        self.clock.setToolTip("The healing clock. Filling it heals all harm.")
        self.clock.requested.connect(
            lambda filled: desk.run(lambda: recovery.set_healing_clock(desk.campaign, who, filled))
        )
        sheet.watch(lambda now: self.clock.show_clock(now.healing.filled, now.healing.size))
        self.setLayout(row(self.tracker, self.clock))
