"""The harm tracker as a table: rows 3, 2 and 1, their slots, and each row's penalty."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QApplication

from desktop.kit import theme
from desktop.kit.controls.basics import as_tip
from desktop.kit.editors.binding import Binding
from desktop.kit.item_models import Index
from desktop.kit.painting.text import styled
from models.rules.scum_and_villainy.harm import penalties_by_row, penalty
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, Sheet
from models.services.scum_and_villainy import harm

LEVELS = (3, 2, 1)
PENALTY = max(HARM_SLOTS.values())  # the column after the slots

_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag


class HarmModel(QAbstractTableModel):
    """Typing in a free slot is new harm. Retyping corrects it, and clearing it removes it."""

    def __init__(self, sheet: Binding[Sheet]) -> None:
        super().__init__()
        self._sheet, self._desk = sheet, sheet.desk
        self._shown = sheet.value
        sheet.watch(self._catch_up)

    def injury_at(self, index: Index) -> int | None:
        """Its place in the sheet's `harm`."""
        level = LEVELS[index.row()]
        places = [place for place, injury in enumerate(self._shown.harm) if injury.level == level]
        return places[index.column()] if index.column() < len(places) else None

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(LEVELS)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else PENALTY + 1

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        shown = orientation == Qt.Orientation.Vertical and role == _Role.DisplayRole
        return str(LEVELS[section]) if shown else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or index.column() >= HARM_SLOTS[LEVELS[index.row()]]:
            return _Flag.NoItemFlags
        return _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsEditable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if index.column() == PENALTY:
            return self._penalty(LEVELS[index.row()], role)
        place = self.injury_at(index)
        injury = None if place is None else self._shown.harm[place]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return (injury.description or "Harm") if injury else ""
        if role == _Role.ToolTipRole:
            return as_tip(injury.description if injury else "Type here to give harm of this level.")
        if role == _Role.AccessibleDescriptionRole:
            return f"Level {LEVELS[index.row()]} harm"
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if role != _Role.EditRole or not self.flags(index) or value == self.data(index):
            return False
        desk, who, text = self._desk, self._shown.id, str(value).strip()
        place, level = self.injury_at(index), LEVELS[index.row()]
        if place is not None and text:
            return desk.run(lambda: harm.describe_harm(desk.campaign, who, place, text))
        if place is not None:
            return desk.run(lambda: harm.remove_harm(desk.campaign, who, place))
        if text:
            desk.run_limited(
                lambda overrule: harm.take_harm(desk.campaign, who, level, text, overrule=overrule)
            )
        return bool(text)

    def _penalty(self, level: int, role: int) -> Any:
        injuries = self._shown.injuries(level)
        patched = bool(injuries) and all(injury.patched for injury in injuries)
        in_force = level in penalties_by_row(self._shown)
        if role == _Role.DisplayRole:
            return "patched" if patched else penalty(self._shown, level) or "none"
        if role == _Role.FontRole:
            return styled(QApplication.font(), bold=in_force)
        if role == _Role.ForegroundRole:
            return theme.colours().danger if in_force else theme.colours().muted
        return None

    def _catch_up(self, sheet: Sheet) -> None:
        if sheet != self._shown:
            self._shown = sheet
            self.dataChanged.emit(self.index(0, 0), self.index(len(LEVELS) - 1, PENALTY))
