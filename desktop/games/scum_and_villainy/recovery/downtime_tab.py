"""The downtime board: who has activities left, and the eight things to spend them on."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QPushButton,
    QTableView,
    QWidget,
)

from desktop.games.scum_and_villainy.recovery.activities import take_activity
from desktop.games.scum_and_villainy.recovery.downtime_model import DowntimeModel
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    button,
    column,
    em,
    grid,
    is_enter,
    label,
    panel,
    row,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.dialogs.fitting import is_short
from desktop.kit.editors.binding import bind_party
from desktop.kit.menus import trigger
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.downtime import (
    EXTRA_ACTIVITY_CRED,
    free_activities,
    spared_by,
)
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.rules.words import counted, does
from models.services.scum_and_villainy.crew import crew_of

_PURPOSES = {
    Activity.RECOVER: "Tick the healing clock",
    Activity.INDULGE_VICE: "Clear stress",
    Activity.TRAIN: "Mark xp",
    Activity.PROJECT: "Tick a clock",
    Activity.ACQUIRE_ASSET: "Roll crew quality",
    Activity.CRAFT: "Roll Rig or Hack",
    Activity.REPAIR: "Mend a ship system",
    Activity.LAY_LOW: "Lose heat and wanted",
}
_ACROSS = 4


class DowntimeTab(QWidget):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        super().__init__()
        self._desk = desk
        crew = bind_party(desk, self, crew_id, Crew)
        self.status = label(wrap=True)
        self.spared = crew.flag(lambda c: c.spared_by_war, "")
        self.members = DowntimeModel(crew)
        self.table = _table(self.members)
        self._whose = label(role="strong", wrap=True)
        self.activities = _ActivityButtons(desk)
        self.activities.chosen.connect(partial(trigger, desk))
        heading = row(self.status, self.spared)
        heading.setStretch(0, 1)
        choices = panel("", self._whose, self.activities)
        self.setLayout(column(panel("", heading, self.table), choices, STRETCH))
        crew.watch(self._show)
        self.table.selectionModel().currentRowChanged.connect(self._tell_desk)
        desk.selection_changed.connect(self._follow_desk)

    def _show(self, crew: Crew) -> None:
        free = free_activities(crew, self._desk.campaign.state(State))
        each = f"{counted(free, 'free activity', 'free activities')} each"
        state = "is in downtime:" if crew.in_downtime else "is not in downtime, which will give"
        war = ", at war" if crew.at_war and not crew.spared_by_war else ""
        self.status.setText(
            f"{does(crew.name, state)} {each}{war}, "
            f"then {EXTRA_ACTIVITY_CRED} cred for each further one."
        )
        self.spared.setText(f"{' or '.join(spared_by(crew))} applies")
        self.spared.setVisible(crew.in_downtime and bool(spared_by(crew)))
        self._follow_desk()

    def _tell_desk(self) -> None:
        if self.isVisible() and self.table.hasFocus():
            sheet = self.members.sheet_at(self.table.currentIndex())
            self._desk.select([sheet.id] if sheet else [])
        self._show_member()

    def _follow_desk(self) -> None:
        ids, current = self.members.ids, max(0, self.table.currentIndex().row())
        selected = (ids.index(each) for each in self._desk.selection[:1] if each in ids)
        self.table.selectRow(next(selected, current))
        self._show_member()

    def _show_member(self) -> None:
        sheet = self.members.sheet_at(self.table.currentIndex())
        self._whose.setText(f"An activity for {sheet.name}" if sheet else "Nobody is in the crew.")
        self.activities.show_for(sheet)


class _ActivityButtons(QWidget):
    chosen = Signal(Command)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._who = desk, ""
        self._buttons: dict[Activity, QPushButton] = {}
        self._captions = {activity: label(role="caption") for activity in _PURPOSES}
        cells = grid()
        for number, activity in enumerate(_PURPOSES):
            self._buttons[activity] = button(activity.label, partial(self._choose, activity))
            cell = column(self._buttons[activity], self._captions[activity], spacing=0)
            if is_short(self):  # the crew's table needs the room
                self._captions[activity].hide()
            cells.addLayout(cell, *divmod(number, _ACROSS))
            cells.setColumnStretch(number % _ACROSS, 1)
        self.setLayout(cells)

    def show_for(self, sheet: Sheet | None) -> None:
        self._who = sheet.id if sheet else ""
        needless = _needless(sheet, crew_of(self._desk.campaign, sheet)) if sheet else {}
        for activity, each in self._buttons.items():
            each.setEnabled(sheet is not None and activity not in needless)
            each.setToolTip(needless.get(activity, _PURPOSES[activity]))
            self._captions[activity].setText(each.toolTip())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter works on the activity that has the focus, however it came by that."""
        focused = (each for each in self._buttons.values() if each.hasFocus())
        if is_enter(event) and (chosen := next(focused, None)):
            chosen.click()
        else:
            super().keyPressEvent(event)

    def _choose(self, activity: Activity) -> None:
        begin = partial(take_activity, self._desk, self._who, activity)
        self.chosen.emit(Command(activity.label, begin))


class ActivityChooser(Dialog):
    """The same eight, away from the board."""

    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"An activity for {sheet.name}")
        activities = _ActivityButtons(desk)
        activities.show_for(sheet)
        activities.chosen.connect(self._begin)
        title = label(self.windowTitle(), "title", wrap=True)
        close = row(STRETCH, button("Cancel", self.reject))
        self.setLayout(column(title, activities, close, margin=2 * GRID))

    def _begin(self, command: Command) -> None:
        self.accept()
        trigger(self.desk, command)


def _needless(sheet: Sheet, crew: Crew | None) -> dict[Activity, str]:
    """The activities that have nothing to work on, and why."""
    reasons = {}
    if not sheet.harm:
        reasons[Activity.RECOVER] = "No harm to heal"
    if not (crew and any(system.damage or system.dead for system in crew.systems.values())):
        reasons[Activity.REPAIR] = "No damage to mend"
    if not (crew and any(system.heat or system.wanted for system in crew.star_systems)):
        reasons[Activity.LAY_LOW] = "No heat to lose"
    return reasons


def _table(members: DowntimeModel) -> QTableView:
    table = QTableView(showGrid=False, wordWrap=False)
    table.setTabKeyNavigation(False)
    table.setSizeAdjustPolicy(QAbstractItemView.SizeAdjustPolicy.AdjustToContents)
    table.setAccessibleName("Downtime board")
    table.setModel(members)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(em(1.45))
    header = table.horizontalHeader()
    header.setHighlightSections(False)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    for number, lines in enumerate((8, 5, 3.2, 3.2, 2.2, 5)):
        header.resizeSection(number, em(lines))
    header.setStretchLastSection(True)
    return table
