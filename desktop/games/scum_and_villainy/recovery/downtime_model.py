"""A crew's downtime as a table: a row for each member."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from desktop.kit import theme
from desktop.kit.controls.basics import as_tip
from desktop.kit.editors.binding import Binding
from desktop.kit.item_models import Index
from desktop.kit.item_models.rows import sync_rows
from models.rules.scum_and_villainy.character.stress import stress_boxes
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.downtime import EXTRA_ACTIVITY_CRED, activities_left
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.scum_and_villainy.sheet import Sheet

COLUMNS = ("Name", "Harm", "Healing", "Stress", "Cred", "Activities left", "Done")

_Role = Qt.ItemDataRole


class DowntimeModel(QAbstractTableModel):
    def __init__(self, crew: Binding[Crew]) -> None:
        super().__init__(crew)
        self.ids: list[str] = []
        self._crew, self._campaign = crew, crew.desk.campaign
        self._sheets: dict[str, Sheet] = {}
        crew.watch(self._catch_up)

    def sheet_at(self, index: Index) -> Sheet | None:
        return self._sheets[self.ids[index.row()]] if index.isValid() else None

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        titled = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return COLUMNS[section] if titled else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not (sheet := self.sheet_at(index)):
            return None
        if role == _Role.DisplayRole:
            return self._cells(sheet)[index.column()]
        if role == _Role.ToolTipRole:
            return as_tip(self._cells(sheet)[index.column()])
        if role == _Role.ForegroundRole and COLUMNS[index.column()] == "Harm":
            return theme.colours().of(SCUM_AND_VILLAINY.health(sheet).urgency)
        return None

    def _cells(self, sheet: Sheet) -> tuple[str, ...]:
        crew = self._crew.value
        left = activities_left(sheet, crew, self._campaign.state(State))
        remaining = f"{left} free" if left else f"{EXTRA_ACTIVITY_CRED} cred each"
        return (
            sheet.name,
            SCUM_AND_VILLAINY.health(sheet).words,
            str(sheet.healing) if sheet.harm else "",
            f"{sheet.stress} of {stress_boxes(sheet, crew)}",
            str(sheet.cred),
            remaining if crew.in_downtime and sheet.in_play else "–",
            ", ".join(map(str, sheet.activities)) if crew.in_downtime else "",
        )

    def _catch_up(self, crew: Crew) -> None:
        members = {sheet.id: sheet for sheet in self._campaign.members(crew.id, Sheet)}
        # Views still read the rows that are about to leave.
        self._sheets |= members
        sync_rows(self, QModelIndex(), self.ids, list(members))
        self._sheets = members
        if self.ids:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, len(COLUMNS) - 1))
