"""The party board: a view of cards, which are clicked, opened and dragged."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QListView, QToolTip

from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import as_tip, em, is_enter, reserve_scroll_bar
from desktop.kit.desk import Desk
from desktop.kit.item_models import Index, drags
from desktop.kit.menus import trigger
from desktop.kit.painting.text import CENTRE
from desktop.shell import roster_menus
from desktop.shell.board.cards import CARD_HEIGHT, CARD_WIDTH, CardDelegate
from desktop.shell.board.model import BoardModel

_EMPTY = (
    "Nobody is here yet.\n"
    "Add a character with Ctrl+N, drag one in from the list, or drop files here to import them."
)


class Board(QListView):
    def __init__(self, desk: Desk, party_id: str | None) -> None:
        super().__init__(flow=QListView.Flow.LeftToRight, isWrapping=True, uniformItemSizes=True)
        self._desk = desk
        self.members = BoardModel(desk, party_id, self)
        self.cards = CardDelegate(desk, self, self.members)
        self._drop_mark: QRectF | None = None
        self._pressed: QRectF | None = None
        self._following = False
        # Rows that leave and come back during a move must not change the desk's selection.
        # Connected first, to come ahead of the selection model.
        self.members.rowsAboutToBeRemoved.connect(self._pause)
        self.setModel(self.members)
        self.setItemDelegate(self.cards)
        self.setProperty("role", "board")
        self.setAccessibleName("Party board")
        self.setResizeMode(QListView.ResizeMode.Adjust)
        reserve_scroll_bar(self)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(em(1.5))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDefaultDropAction(Qt.DropAction.MoveAction)
        self.setDropIndicatorShown(False)
        self.setMouseTracking(True)
        self.selectionModel().selectionChanged.connect(self._tell_desk)
        desk.selection_changed.connect(self._follow_desk)
        desk.changed.connect(self._follow_desk)
        self._follow_desk()

    def button_at(self, point: QPoint) -> tuple[QRectF, Command] | None:
        if not (index := self.indexAt(point)).isValid():
            return None
        cell = self.visualRect(index)
        buttons = (*self.cards.buttons(cell, index), *self.cards.spots(cell, index))
        return next((each for each in buttons if each[0].contains(point)), None)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """A list would lay out and repaint every card, though none ever changes its size."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = event.size().width() - 2  # of the viewport
        self.cards.size = QSize(width // max(1, width // em(CARD_WIDTH)), em(CARD_HEIGHT))
        self.setGridSize(self.cards.size)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.members.ids and not self._drop_mark:
            return  # the first call of `viewport` has PySide load every widget class
        with QPainter(self.viewport()) as painter:
            if self._drop_mark:
                painter.fillRect(self._drop_mark, theme.colours().accent)
            if not self.members.ids:
                painter.setPen(theme.colours().muted)
                painter.drawText(self.viewport().rect(), CENTRE, _EMPTY)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            found = self.button_at(event.pos())
            tip = found[1].hint if found else ""
            if not tip and (index := self.indexAt(event.pos())).isValid():
                tip = self.cards.mark_tip(self.visualRect(index), index, event.pos())
            QToolTip.showText(event.globalPos(), as_tip(tip), self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        found = self.button_at(event.position().toPoint())
        self._pressed = found[0] if found and event.button() == Qt.MouseButton.LeftButton else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = self.button_at(event.position().toPoint())
        if (hovered := found[0] if found else None) != self.cards.hovered:
            self.cards.hovered = hovered
            self.viewport().update()
        if not self._pressed:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, None
        if (found := self.button_at(event.position().toPoint())) and found[0] == pressed:
            trigger(self._desk, found[1])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self.button_at(event.position().toPoint()):
            self._open(self.indexAt(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._open(self.currentIndex())
        elif not roster_menus.take_key(self._desk, event):
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        roster_menus.show_menu(self._desk, event.globalPos())

    def startDrag(self, actions: Qt.DropAction) -> None:
        from desktop.kit.controls.dragging import drag_selection

        drag_selection(self, actions)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # scrolls at the edges
        row, card, mark = self._drop_target(event)
        accepted = self.members.canDropMimeData(event.mimeData(), event.dropAction(), row, 0, card)
        event.setAccepted(accepted)
        self._mark_drop(mark if accepted else None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._mark_drop(None)

    def dropEvent(self, event: QDropEvent) -> None:
        row, card, _ = self._drop_target(event)
        self._mark_drop(None)
        self.stopAutoScroll()
        self.setState(QAbstractItemView.State.NoState)
        event.setAccepted(
            self.members.dropMimeData(event.mimeData(), event.dropAction(), row, 0, card)
        )

    def _drop_target(self, event: QDropEvent) -> tuple[int, QModelIndex, QRectF]:
        """The row to insert at, or the card that takes the drop, and the mark that shows it."""
        under = self.indexAt(event.position().toPoint())
        index = under if under.isValid() else self.members.index(len(self.members.ids) - 1)
        cell = QRectF(self.visualRect(index)).adjusted(0, 6, 0, -6)
        taken = under.isValid() and self.members.offer(event.mimeData(), under)
        if taken or event.mimeData().hasFormat(drags.BELONGING):
            return -1, under, QRectF(cell.left() + 12, cell.bottom() - 2, cell.width() - 24, 4)
        after = not under.isValid() or event.position().x() > cell.center().x()
        edge = cell.right() - 2 if after else max(0, cell.left() - 2)
        return index.row() + after, QModelIndex(), QRectF(edge, cell.top(), 4, cell.height())

    def _mark_drop(self, mark: QRectF | None) -> None:
        self._drop_mark = mark
        self.viewport().update()

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self._desk.show_sheet(self.members.ids[index.row()])

    def _pause(self) -> None:
        self._following = True

    def _selected_ids(self) -> list[str]:
        return [self.members.ids[row] for row in sorted(i.row() for i in self.selectedIndexes())]

    def _tell_desk(self) -> None:
        if not self._following:
            self._desk.select(self._selected_ids())

    def _follow_desk(self) -> None:
        wanted = set(self._desk.selection)
        if wanted != set(self._selected_ids()):
            self._following = True
            selection, flags = QItemSelection(), QItemSelectionModel.SelectionFlag
            for row, member in enumerate(self.members.ids):
                if member in wanted:
                    selection.select(self.members.index(row), self.members.index(row))
            self.selectionModel().select(selection, flags.ClearAndSelect)
            if not selection.isEmpty():
                self.selectionModel().setCurrentIndex(selection.indexes()[-1], flags.NoUpdate)
        self._following = False
