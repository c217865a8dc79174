"""A list on a sheet, edited in place, with a line to add to it."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QAbstractItemModel, QEvent, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from desktop.kit.commands import Command
from desktop.kit.controls.basics import Choice, Number, button, column, em, row, suggesting
from desktop.kit.controls.completing import completing
from desktop.kit.controls.dragging import drag_selection
from desktop.kit.controls.maybe_number import MaybeNumber
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, path_of
from desktop.kit.editors.entries_model import Column, EntriesModel
from desktop.kit.editors.giving import add_give_menu
from desktop.kit.item_models import Index
from desktop.kit.item_models.drags import Belonging
from desktop.kit.menus import fill_menu, popup_menu
from models.rules.records import Record

_R = TypeVar("_R", bound=Record)
_PADDING = 6  # of QTableView::item in style.qss


class EditingTable(QTableView):
    """As tall as its rows, so that a sheet scrolls as one page. An open editor saves on leaving."""

    deleting = Signal()

    def __init__(self, desk: Desk, model: QAbstractItemModel) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        model.setParent(self)
        self.setModel(model)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(em(1.3))
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        for changed in (model.modelReset, model.dataChanged):
            changed.connect(self.fit)
        # Queued: a stretched column announces its new width before it has it.
        self.horizontalHeader().sectionResized.connect(self.fit, Qt.ConnectionType.QueuedConnection)
        desk.finishing_edits.connect(self._finish_edit)

    def fit(self) -> None:
        """Long text wraps, and its row grows."""
        header, least = self.horizontalHeader(), self.verticalHeader().defaultSectionSize()
        for number in range(self.model().rowCount()):
            self.setRowHeight(number, max(least, self.sizeHintForRow(number)))
        rows = self.verticalHeader().length()
        self.setFixedHeight(
            rows and rows + (header.sizeHint().height() if not header.isHidden() else 0)
        )

    def event(self, event: QEvent) -> bool:
        """F2 edits the entry here, where elsewhere it renames the character."""
        wanted = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F2
        if wanted and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self.deleting.emit()
        else:
            super().keyPressEvent(event)
            if self.state() == QAbstractItemView.State.EditingState:
                event.accept()  # the letter that opened the editor is no command for the window

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag_selection(self, actions)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.clearSelection()

    def _finish_edit(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)


class EntriesEditor(QWidget):
    def __init__(
        self,
        binding: Binding[_R],
        field: Callable[[_R], tuple[Any, ...]],
        columns: Sequence[Column],
        make: Callable[[str], object],
        *,
        noun: str,
        suggestions: Iterable[str] = (),
        givable: bool = False,
        commands: Callable[[int], Sequence[Command]] = lambda _: (),
        renamed: Callable[[Any], object] = lambda entry: entry,
    ) -> None:
        """`make` turns a typed name into an entry. `commands` are for a row's menu."""
        super().__init__()
        self._binding, self._field, self._make = binding, path_of(field), make
        self._givable, self._commands = givable, commands
        self.model = EntriesModel(binding, field, columns, givable=givable, renamed=renamed)
        self.table = EditingTable(binding.desk, self.model)
        self.table.setAccessibleName(self._field.replace("_", " ").capitalize())
        self.table.setItemDelegate(_Editors(self.model))
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setDragEnabled(givable)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.deleting.connect(self._remove_current)
        header = self.table.horizontalHeader()
        header.setVisible(len(columns) > 1)
        for number, each in enumerate(columns):
            wide, modes = each.stretch or len(columns) == 1, QHeaderView.ResizeMode
            header.setSectionResizeMode(number, modes.Stretch if wide else modes.ResizeToContents)
        self.table.fit()

        self.adder = completing(suggesting(f"Add {noun}", suggestions))
        self.adder.setCurrentIndex(-1)
        # One Enter on a completion sends several signals, and Qt sets the text between them.
        adding = QTimer(self, singleShot=True, interval=0)
        adding.timeout.connect(self._add)
        if line := self.adder.lineEdit():
            line.setPlaceholderText(f"Add {noun}…")
            line.returnPressed.connect(adding.start)
        self.adder.activated.connect(lambda: adding.start())
        remove = button("Remove", self._remove_current, flat=True)
        remove.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        remove.hide()
        selection = self.table.selectionModel()
        selection.selectionChanged.connect(lambda: remove.setVisible(selection.hasSelection()))
        self.model.modelReset.connect(remove.hide)
        self.setLayout(column(self.table, row(self.adder, remove), spacing=4))

    def _add(self) -> None:
        if name := self.adder.currentText().strip():
            self.adder.setCurrentIndex(-1)
            self.adder.clearEditText()
            self.model.append(self._make(name))

    def _remove_current(self) -> None:
        if self.table.currentIndex().isValid():
            self.model.delete(self.table.currentIndex().row())

    def _show_menu(self, point: QPoint) -> None:
        index = self.table.indexAt(point)
        if (number := (index if index.isValid() else self.table.currentIndex()).row()) < 0:
            return
        desk, menu = self._binding.desk, popup_menu(self)
        fill_menu(menu, desk, self._commands(number))
        if self._givable:
            add_give_menu(menu, desk, Belonging(self._binding.value.id, self._field, number))
        fill_menu(menu, desk, [Command("Remove", partial(self.model.delete, number), "Del")])
        menu.popup(self.table.viewport().mapToGlobal(point))


class _Editors(QStyledItemDelegate):
    def __init__(self, model: EntriesModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Qt wraps the text without the style sheet's padding, which can lose its last line."""
        padded = QStyleOptionViewItem(option)
        padded.rect = option.rect.adjusted(0, 0, -_PADDING, 0)
        return super().sizeHint(padded, index)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        spec, value = self._model.columns[index.column()], self._model.value_at(index)
        editor: QWidget
        if isinstance(value, Enum):
            editor = Choice(spec.title, ((str(each), each) for each in type(value)))
        elif value is None:
            editor = MaybeNumber(spec.title, low=spec.minimum, high=spec.maximum)
        elif isinstance(value, int):
            editor = Number(spec.title, value, min(value, spec.minimum), max(value, spec.maximum))
        elif spec.choices:
            editor = completing(suggesting(spec.title, spec.choices))
        else:
            return super().createEditor(parent, option, index)
        editor.setParent(parent)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if not isinstance(editor, MaybeNumber):
            super().setEditorData(editor, index)
        if isinstance(editor, Choice) and (line := editor.lineEdit()):
            line.selectAll()  # as in any other cell, typing replaces the text

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, MaybeNumber):
            editor.interpretText()
            model.setData(index, editor.figure)
        else:
            super().setModelData(editor, model, index)
