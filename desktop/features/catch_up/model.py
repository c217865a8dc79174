"""One table of the grid: what Medbay has, what was typed over it, and what would come of that."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont

from desktop.kit import theme
from desktop.kit.controls.basics import as_tip
from desktop.kit.item_models import Index
from models.rules.catch_up import Table

_Role, _Flag, _Align = Qt.ItemDataRole, Qt.ItemFlag, Qt.AlignmentFlag


class GridModel(QAbstractTableModel):
    edited = Signal()

    def __init__(self, table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self.table = table
        self.typed: dict[str, dict[str, str]] = {}
        """By row id and column, where it differs."""
        self._outcome: dict[str, dict[str, str]] = {}

    def show_outcome(self, table: Table | None) -> None:
        """A cell may change with another, as the xp to spend does with the xp earned."""
        self._outcome = {row.id: dict(row.cells) for row in table.rows} if table else {}
        last = self.index(self.rowCount() - 1, self.columnCount() - 1)
        self.dataChanged.emit(self.index(0, 0), last)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self._was(index) is None:
            return _Flag.NoItemFlags
        return _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsEditable

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            name = self.table.rows[section].name
            shown: dict[int, object] = {_Role.DisplayRole: name, _Role.ToolTipRole: as_tip(name)}
            return shown.get(role)
        column = self.table.columns[section]
        heading = "\n".join(column.name.rsplit(" ", 1))
        across = _Align.AlignLeft if column.is_list else _Align.AlignHCenter
        shown = {
            _Role.DisplayRole: heading,
            _Role.ToolTipRole: as_tip(column.hint),
            _Role.TextAlignmentRole: across | _Align.AlignBottom,
        }
        return shown.get(role)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column = self.table.rows[index.row()], self.table.columns[index.column()]
        if role == _Role.TextAlignmentRole:
            return _Align.AlignVCenter | (
                _Align.AlignLeft if column.is_list else _Align.AlignHCenter
            )
        if (was := self._was(index)) is None:
            return "–" if role == _Role.DisplayRole else None
        typed = self.typed.get(row.id, {}).get(column.name, was)
        now = self._outcome.get(row.id, {}).get(column.name, typed)
        if role == _Role.EditRole:
            return typed
        if now == was:
            whole = as_tip(was) if column.is_list else None
            return {_Role.DisplayRole.value: was, _Role.ToolTipRole.value: whole}.get(role)
        return self._changed(role, was, now, is_list=column.is_list)

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        row, column = self.table.rows[index.row()], self.table.columns[index.column()]
        cells = self.typed.get(row.id, {}) | {column.name: str(value)}
        differing = {name: text for name, text in cells.items() if text.strip() != row.cells[name]}
        self.typed[row.id] = differing
        if not differing:
            del self.typed[row.id]
        self.dataChanged.emit(index, index)
        self.edited.emit()
        return True

    def _was(self, index: Index) -> str | None:
        return self.table.rows[index.row()].cells.get(self.table.columns[index.column()].name)

    def _changed(self, role: int, was: str, now: str, *, is_list: bool) -> object:
        bold = QFont()
        bold.setWeight(QFont.Weight.DemiBold)
        shown: dict[int, object] = {
            _Role.DisplayRole: (now or "none") if is_list else f"{was} → {now}",
            _Role.ToolTipRole: as_tip(f"{was or 'none'} → {now or 'none'}"),
            _Role.FontRole: bold,
            _Role.ForegroundRole: theme.colours().accent,
        }
        return shown.get(role)
