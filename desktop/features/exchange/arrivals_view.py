"""The preview's table, with drop-down lists in its Status and Party cells."""

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from desktop.features.exchange.arrivals_model import ArrivalsModel, Part
from desktop.kit.controls.basics import Choice, em
from desktop.kit.item_models import Index

_WIDEST = {Part.NAME: 12, Part.TYPE: 9, Part.KEY_NUMBERS: 18, Part.PARTY: 8}  # in lines of text
_WITH_LISTS = {Part.STATUS: "Status of this character", Part.PARTY: "Party of this character"}
_ROWS_MEASURED = 50


class ArrivalsView(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName("Characters to import")
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(em(1.4))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        self.rows = ArrivalsModel(self)
        self.setModel(self.rows)
        picker = _Picker(self)
        for part in _WITH_LISTS:
            self.setItemDelegateForColumn(part, picker)
        self.clicked.connect(self._open_list)

    def fit_columns(self) -> None:
        for part in list(Part)[:-1]:
            self.resizeColumnToContents(part)
            fitted = min(self.columnWidth(part) + em(0.5), em(_WIDEST.get(part, 7)))
            self.setColumnWidth(part, max(fitted, em(6) if part in _WITH_LISTS else 0))

    def _open_list(self, index: QModelIndex) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)


class _Picker(QStyledItemDelegate):
    def __init__(self, view: ArrivalsView) -> None:
        super().__init__(view)
        self._rows = view.rows

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """An arrow tells the cells that have a list."""
        super().initStyleOption(option, index)
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            option.text += "  ▾"

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        def chosen() -> None:
            self.commitData.emit(choice)
            self.closeEditor.emit(choice)

        choice = Choice(_WITH_LISTS[Part(index.column())], self._rows.choices(index))
        choice.setParent(parent)
        choice.view().setMinimumWidth(min(choice.view().sizeHintForColumn(0) + em(2), em(24)))
        choice.activated.connect(chosen)
        QTimer.singleShot(0, choice, choice.showPopup)
        return choice

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, Choice):
            editor.choose(index.data(Qt.ItemDataRole.EditRole))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, Choice):
            model.setData(index, editor.value)
