"""A list on a sheet (talents, gear, friends) as a table that is edited in place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, QObject, Qt

from desktop.kit import theme
from desktop.kit.controls.basics import as_tip
from desktop.kit.controls.maybe_number import UNKNOWN
from desktop.kit.editors.binding import Binding, path_of
from desktop.kit.item_models import Index, drags
from models.rules.records import Record
from models.rules.values import MAX_RATING

_R = TypeVar("_R", bound=Record)
_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag


@dataclass(frozen=True)
class Column:
    """The value's type picks the editor. With no `field`, the entries are plain strings.

    A value of None is a number that is not known.
    """

    title: str
    field: str = ""
    choices: Sequence[str] = ()  # offered, and others may be typed
    minimum: int = 0
    maximum: int = MAX_RATING
    stretch: bool = False
    show: Callable[[Any], str] | None = None  # a read-only column, worked out from the entry
    tip: Callable[[Any], str] | None = None  # rich text, in place of the cell's own words
    unknown: Callable[[Any], bool] | None = None  # whether the entry's blank means "not known"


class EntriesModel(QAbstractTableModel):
    def __init__(
        self,
        binding: Binding[_R],
        field: Callable[[_R], tuple[Any, ...]],
        columns: Sequence[Column],
        *,
        givable: bool = False,
        renamed: Callable[[Any], object] = lambda entry: entry,
        parent: QObject | None = None,
    ) -> None:
        """`givable` entries can be dragged to another character. `renamed` may fill one in."""
        super().__init__(parent)
        self.columns = columns
        self.entries: tuple[Any, ...] = ()
        self._binding, self._field, self._givable = binding, field, givable
        self._renamed = renamed
        binding.watch(lambda _: self._catch_up())

    def append(self, entry: object) -> bool:
        return self._binding.set(self._field, (*self.entries, entry))

    def put(self, row: int, entry: object) -> bool:
        return self._binding.set(
            self._field, (*self.entries[:row], entry, *self.entries[row + 1 :])
        )

    def delete(self, row: int) -> bool:
        return self._binding.set(self._field, self.entries[:row] + self.entries[row + 1 :])

    def value_at(self, index: Index) -> Any:
        entry, column = self.entries[index.row()], self.columns[index.column()]
        if column.show:
            return column.show(entry)
        return getattr(entry, column.field) if column.field else entry

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        titled = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self.columns[section].title if titled else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return _Flag.NoItemFlags
        flags = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable
        if self._givable:
            flags |= _Flag.ItemIsDragEnabled
        if self.columns[index.column()].show:
            return flags
        ticked = isinstance(self.value_at(index), bool)
        return flags | (_Flag.ItemIsUserCheckable if ticked else _Flag.ItemIsEditable)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        value, entry, column = (
            self.value_at(index),
            self.entries[index.row()],
            self.columns[index.column()],
        )
        if role == _Role.ToolTipRole and column.tip and (tip := column.tip(entry)):
            return tip
        if value is None or (not value and column.unknown and column.unknown(entry)):
            if role == _Role.DisplayRole:
                return UNKNOWN
            if role == _Role.ForegroundRole and column.unknown:
                return theme.colours().warning
        if isinstance(value, bool):
            state = Qt.CheckState.Checked if value else Qt.CheckState.Unchecked
            return state if role == _Role.CheckStateRole else None
        if role in (_Role.DisplayRole, _Role.EditRole):
            return str(value) if isinstance(value, Enum) else value
        if role == _Role.ToolTipRole and isinstance(value, str) and value:
            return as_tip(value)
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if not index.isValid() or role not in (_Role.EditRole, _Role.CheckStateRole):
            return False
        if role == _Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
        entry, field = self.entries[index.row()], self.columns[index.column()].field
        if (was := self.value_at(index)) is not None and value is not None:
            value = type(was)(value)
        if field == "name":
            return bool(value.strip()) and (
                value == was or self.put(index.row(), self._renamed(replace(entry, name=value)))
            )
        return self.put(index.row(), replace(entry, **{field: value}) if field else value)

    def mimeTypes(self) -> list[str]:
        return [drags.BELONGING]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return drags.pack_belonging(
            drags.Belonging(self._binding.value.id, path_of(self._field), indexes[0].row())
        )

    def _catch_up(self) -> None:
        entries = self._binding.get(self._field)
        if entries == self.entries:
            return
        if len(entries) == len(self.entries):
            self.entries = entries
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(entries) - 1, len(self.columns) - 1)
            )
        else:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()
