"""The box of Find anything, and its list of matches."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QLineEdit, QTreeView

from desktop.kit import theme
from desktop.kit.commands import Found
from desktop.kit.controls.basics import GRID, column, em, label
from desktop.kit.dialogs.base import Dialog
from desktop.kit.item_models import Index
from desktop.shell.finder.sources import Sources
from desktop.shell.main_window import MainWindow

_HINT = "A command, a name, or words from a note or the guide"
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Matches(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.found: list[Found] = []

    def show(self, found: list[Found]) -> None:
        self.beginResetModel()
        self.found = found
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.found)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            found = self.found[index.row()]
            return found.kind if index.column() else found.name
        muted = role == Qt.ItemDataRole.ForegroundRole and index.column()
        return theme.colours().muted if muted else None


class FinderDialog(Dialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window.desk, "Find anything")
        self._sources = Sources(window)
        self.words = QLineEdit(placeholderText=_HINT)
        self.words.setAccessibleName("Find anything")
        self.words.installEventFilter(self)
        self.matches = Matches(self)
        self.list = QTreeView(uniformRowHeights=True, headerHidden=True, rootIsDecorated=False)
        self.list.setAccessibleName("Matches")
        self.list.setModel(self.matches)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, em(11))
        self._nothing = label("Nothing has those words.", "muted")
        self.setLayout(column(self.words, self._nothing, self.list, margin=GRID))
        self.resize(em(34), em(20))
        self.words.textChanged.connect(self._find)
        self.words.returnPressed.connect(self._open)
        self.list.clicked.connect(self._open)
        self._find()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self.list, event)
        return False

    def _find(self) -> None:
        self.matches.show(self._sources.find(self.words.text()))
        self.list.setCurrentIndex(self.matches.index(0, 0))
        self._nothing.setVisible(not self.matches.found)

    def _open(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            desk, found = self.desk, self.matches.found[index.row()]
            self.accept()
            desk.run(found.open)
