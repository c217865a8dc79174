"""The preview's table, with a list of parties in each row."""

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from desktop.exchange.arrivals_model import ArrivalsModel, Part
from desktop.item_models import Index
from desktop.widgets.basics import Choice, em

_WIDEST = {Part.NAME: 12, Part.TYPE: 9, Part.KEY_NUMBERS: 18, Part.PARTY: 8}  # in lines of text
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
        self.clicked.connect(self._edit_party)

    def show_arrivals(self, model: ArrivalsModel) -> None:
        model.setParent(self)
        self.setModel(model)
        self.setItemDelegateForColumn(Part.PARTY, _PartyPicker(model))
        for part in list(Part)[:-1]:
            self.resizeColumnToContents(part)
            fitted = min(self.columnWidth(part) + em(0.5), em(_WIDEST.get(part, 7)))
            self.setColumnWidth(part, max(fitted, em(6) * (part in (Part.STATUS, Part.PARTY))))
        self.setCurrentIndex(model.index(0, 0))

    def _edit_party(self, index: QModelIndex) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)


class _PartyPicker(QStyledItemDelegate):
    def __init__(self, model: ArrivalsModel) -> None:
        super().__init__(model)
        self._model = model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        def chosen() -> None:
            self.commitData.emit(choice)
            self.closeEditor.emit(choice)

        choice = Choice("Party of this character", self._model.homes_for(index.row()))
        choice.setParent(parent)
        choice.view().setMinimumWidth(em(12))
        choice.activated.connect(chosen)
        QTimer.singleShot(0, choice, choice.showPopup)
        return choice

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, Choice):
            editor.choose(index.data(Qt.ItemDataRole.EditRole))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, Choice):
            model.setData(index, editor.value)
