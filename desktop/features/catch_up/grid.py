"""A table that is typed through as a spreadsheet is."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from desktop.features.catch_up.model import GridModel
from desktop.kit.controls.basics import em, is_enter
from desktop.kit.dialogs.fitting import is_short
from desktop.kit.item_models import Index

_MOST_ROWS_ON_SHOW, _MOST_ON_A_SHORT_SCREEN = 10, 6
_ROW = 1.5  # lines of text
_Trigger = QAbstractItemView.EditTrigger


class GridView(QTableView):
    edited = Signal()
    passed = Signal()
    """Tab or Enter has gone past the last cell."""

    def __init__(self, cells: GridModel) -> None:
        super().__init__()
        self.cells = cells
        self.setModel(cells)
        self.setAccessibleName(cells.table.title)
        self.setItemDelegate(delegate := _AsTyped(self))
        self.setEditTriggers(
            _Trigger.AnyKeyPressed
            | _Trigger.EditKeyPressed
            | _Trigger.DoubleClicked
            | _Trigger.SelectedClicked
        )
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self._size_sections()
        cells.edited.connect(self.edited)
        delegate.entered.connect(self._next_row)

    def enter(self) -> None:
        self.setCurrentIndex(self.cells.index(0, 0))
        self.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab leaves at either end, where Qt would go round."""
        return self._step(1 if forward else -1) or QWidget.focusNextPrevChild(self, forward)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """The next cell is reached and not opened, so that it goes on showing what differs."""
        hints = QAbstractItemDelegate.EndEditHint
        super().closeEditor(editor, hints.NoHint)
        if hint in (hints.EditNextItem, hints.EditPreviousItem):
            self._step(1 if hint == hints.EditNextItem else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._next_row()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.cells.setData(self.currentIndex(), "")
        else:
            super().keyPressEvent(event)

    def _step(self, by: int) -> bool:
        across, current = self.cells.columnCount(), self.currentIndex()
        place = current.row() * across + current.column() + by
        while 0 <= place < self.cells.rowCount() * across:
            index = self.cells.index(*divmod(place, across))
            if self.cells.flags(index):
                self.setCurrentIndex(index)
                return True
            place += by
        if by > 0:
            self._leave()
        return by > 0

    def _next_row(self) -> None:
        if (row := self.currentIndex().row() + 1) < self.cells.rowCount():
            self.setCurrentIndex(self.cells.index(row, 0))
        else:
            self._leave()

    def _leave(self) -> None:
        self.clearSelection()
        self.passed.emit()

    def _size_sections(self) -> None:
        names, headings = self.verticalHeader(), self.horizontalHeader()
        names.setFixedWidth(em(6))
        names.setDefaultSectionSize(em(_ROW))
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.setMinimumSectionSize(em(2.2))
        has_lists = any(column.is_list for column in self.cells.table.columns)
        for place, column in enumerate(self.cells.table.columns):
            wide = column.is_list or not has_lists
            modes = QHeaderView.ResizeMode
            headings.setSectionResizeMode(place, modes.Stretch if wide else modes.ResizeToContents)
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.ensurePolished()
        rows = min(
            _MOST_ON_A_SHORT_SCREEN if is_short(self) else _MOST_ROWS_ON_SHOW, self.cells.rowCount()
        )
        self.setFixedHeight(headings.sizeHint().height() + rows * em(_ROW) + 2 * self.frameWidth())


class _AsTyped(QStyledItemDelegate):
    """Each key reaches the model, so the preview and Apply follow the typing."""

    entered = Signal()

    def __init__(self, view: GridView) -> None:
        super().__init__(view)
        self._columns = view.cells.table.columns

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setStyleSheet("padding: 0 2px; min-height: 0; border-radius: 0")
        editor.setProperty("was", index.data(Qt.ItemDataRole.EditRole))
        editor.setText(editor.property("was"))
        editor.textEdited.connect(lambda: self.commitData.emit(editor))
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        """A list may be longer than its cell."""
        wanted = editor.fontMetrics().horizontalAdvance(editor.property("was")) + em(2)
        is_list = self._columns[index.column()].is_list
        width = max(option.rect.width(), wanted, em(9)) if is_list else option.rect.width()
        editor.setGeometry(option.rect.x(), option.rect.y(), width, option.rect.height())

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor has its text from the start, and a refresh must not move its cursor."""

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(editor, QLineEdit) and isinstance(event, QKeyEvent):
            if is_enter(event):
                self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)
                self.entered.emit()
                return True
            if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape:
                editor.setText(editor.property("was"))
                self.commitData.emit(editor)
        return super().eventFilter(editor, event)
