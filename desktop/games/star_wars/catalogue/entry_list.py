"""The entries that match a search, as a list that can be dragged from."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from desktop.games.star_wars.catalogue import describing
from desktop.games.star_wars.catalogue.drags import pack_entry
from desktop.kit import theme
from desktop.kit.controls.basics import as_tip, em, reserve_scroll_bar
from desktop.kit.controls.dragging import drag
from desktop.kit.item_models import Index
from desktop.kit.item_models.drags import ENTRY
from models.rules.star_wars.catalogue_entries import AnyEntry

_Role = Qt.ItemDataRole
_TITLES = ("Name", "What it is", "Price")
_NAME, _BRIEF, _PRICE = range(len(_TITLES))
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_SHOWN = (_Role.DisplayRole, _Role.ToolTipRole)


class _Model(QAbstractTableModel):
    entries: Sequence[AnyEntry] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(_TITLES)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        titled = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return _TITLES[section] if titled else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role in _SHOWN:
            text = _text(self.entries[index.row()], index.column())
            return text if role == _Role.DisplayRole else as_tip(text)
        if role == _Role.ForegroundRole and index.column() != _NAME:
            return theme.colours().muted
        return None

    def mimeTypes(self) -> list[str]:
        return [ENTRY]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return pack_entry(self.entries[indexes[0].row()])


class EntryList(QTableView):
    moved = Signal()
    """Another entry, or none, is the current one."""

    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setDragEnabled(True)
        self.setAccessibleName("Entries")
        self._model = _Model(self)
        self.setModel(self._model)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        reserve_scroll_bar(self)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(em(1.3))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_PRICE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(_PRICE, em(3.8))
        self.selectionModel().currentRowChanged.connect(self.moved)

    @property
    def entries(self) -> Sequence[AnyEntry]:
        return self._model.entries

    @property
    def entry(self) -> AnyEntry | None:
        index = self.currentIndex()
        return self.entries[index.row()] if index.isValid() else None

    def show_entries(self, entries: Sequence[AnyEntry], current: AnyEntry | None = None) -> None:
        """The first is current, unless one has the key of `current`."""
        self._model.beginResetModel()
        self._model.entries = entries
        self._model.endResetModel()
        place = (current.section, current.key) if current else None
        rows = (n for n, e in enumerate(entries if place else ()) if (e.section, e.key) == place)
        if entries:
            self.setCurrentIndex(self._model.index(next(rows, 0), _NAME))
        else:
            self.moved.emit()

    def centre(self) -> None:
        self.scrollTo(self.currentIndex(), QAbstractItemView.ScrollHint.PositionAtCenter)

    def step(self, rows: int) -> None:
        """For the arrow keys, while a search box has the focus."""
        if 0 <= (row := self.currentIndex().row() + rows) < len(self.entries):
            self.setCurrentIndex(self._model.index(row, _NAME))

    def startDrag(self, actions: Qt.DropAction) -> None:
        if entry := self.entry:
            drag(
                self,
                pack_entry(entry),
                entry.name,
                Qt.DropAction.CopyAction | Qt.DropAction.MoveAction,
            )


def _text(entry: AnyEntry, column: int) -> str:
    if column == _PRICE:
        price = describing.price_of(entry)
        return "" if price is None else f"{price:,}"
    return entry.name if column == _NAME else describing.in_brief(entry)
