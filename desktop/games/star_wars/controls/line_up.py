"""The view of a line-up. Its selection is the desk's, so a character's keys work in it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QMenu,
    QToolTip,
)

from desktop.games.star_wars.controls.line_up_model import LineUpModel
from desktop.games.star_wars.controls.line_up_rows import Gauge, RowPainter
from desktop.kit import theme
from desktop.kit.controls.basics import GRID, as_tip, em, is_enter
from desktop.kit.controls.dragging import drag_selection
from desktop.kit.item_models import Index, drags
from desktop.kit.menus import popup_menu
from desktop.kit.painting.text import CENTRE, smoothly
from desktop.kit.painting.tracks import box_at

_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
_LEFT = Qt.MouseButton.LeftButton
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class LineUp(QListView):
    space_pressed = Signal()
    delete_pressed = Signal()
    box_clicked = Signal(str, bool, int)
    """Whose, whether it is of strain, and the value asked for. Only if the model `takes_clicks`."""

    def __init__(
        self, rows: LineUpModel, name: str, empty: str, fill_menu: Callable[[QMenu], None]
    ) -> None:
        super().__init__(uniformItemSizes=not rows.takes_clicks)
        self.rows, self._desk = rows, rows.desk
        self.refusal: str | None = None
        """While a drag hovers: why it is refused, or nothing where it is welcome."""
        self._empty, self._fill_menu, self._following = empty, fill_menu, False
        rows.setParent(self)
        self.setModel(rows)
        self._painter, self._on_a_box = RowPainter(rows), False
        self.setItemDelegate(self._painter)
        self.setAccessibleName(name)
        self.setMinimumSize(em(9), em(3.5))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDefaultDropAction(Qt.DropAction.MoveAction)
        self.doubleClicked.connect(self._open)
        self.selectionModel().selectionChanged.connect(self._tell_desk)
        self._desk.selection_changed.connect(self._follow_desk)
        self._desk.changed.connect(self.refresh)
        self.refresh()

    def event(self, event: QEvent) -> bool:
        """Here Del takes a character off the list. The window's Del would delete them."""
        is_delete = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Delete
        if is_delete and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._click_box(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._click_box(event):
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._on_a_box:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._on_a_box:
            super().mouseReleaseEvent(event)
        self._on_a_box = False

    def height_of_rows(self) -> int:
        return sum(map(self._painter.height_of, self.rows.sheets.values()))

    def gauges(self, index: Index) -> list[Gauge]:
        return self._painter.gauges(self.visualRect(index), self.rows.sheet_at(index))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self.delete_pressed.emit()
        elif event.key() == Qt.Key.Key_Space:
            self.space_pressed.emit()
        elif event.text().isalpha():
            event.ignore()  # a command for the tab or the window
        elif is_enter(event):
            self._open_selected()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Arriving by Tab selects a row, which the arrows cannot do in a list of one."""
        super().focusInEvent(event)
        if event.reason() in _TABBING and self.rows.ids and not self.selectedIndexes():
            self._desk.select([self.rows.ids[max(0, self.currentIndex().row())]])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.selectedIndexes():
            menu = popup_menu(self)
            self._fill_menu(menu)
            menu.popup(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            said = self.indexAt(event.pos()).data(Qt.ItemDataRole.AccessibleDescriptionRole) or ""
            QToolTip.showText(event.globalPos(), as_tip(said.replace(" · ", "\n")), self)
            return True
        return super().viewportEvent(event)

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag_selection(self, actions)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # Let in even what is refused: only then does Qt say when it moves and leaves.
        event.setAccepted(bool(drags.member_ids(event.mimeData())))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._show_drag(self.rows.refusal(event.mimeData()))
        event.setAccepted(not self.refusal)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._show_drag(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._show_drag(None)
        mime, action = event.mimeData(), event.dropAction()
        event.setAccepted(self.rows.dropMimeData(mime, action, -1, 0, self.rootIndex()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours, area = theme.colours(), QRectF(self.viewport().rect()).adjusted(1, 1, -1, -1)
        with QPainter(self.viewport()) as painter, smoothly(painter):
            if self.refusal is not None:
                painter.setPen(QPen(colours.danger if self.refusal else colours.accent, 2))
                painter.setBrush(colours.card if self.refusal else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(area, GRID, GRID)
            if self.refusal or not self.rows.ids:
                painter.setPen(colours.danger if self.refusal else colours.muted)
                # The picture of what is dragged would hide a refusal in the middle.
                place = (_TOP if self.refusal else CENTRE) | Qt.TextFlag.TextWordWrap
                inside = area.adjusted(2 * GRID, GRID, -2 * GRID, -GRID)
                painter.drawText(inside, place, self.refusal or self._empty)

    def _click_box(self, event: QMouseEvent) -> bool:
        """A click marks up to that box, and one on the last marked box clears it."""
        point, self._on_a_box = event.position(), False
        index = self.indexAt(point.toPoint())
        if not (self.rows.takes_clicks and index.isValid() and event.button() == _LEFT):
            return False
        for gauge in self.gauges(index):
            box = box_at(gauge.boxes, point.x(), gauge.track)
            if box is not None and gauge.boxes.contains(point):
                self._on_a_box = True
                wanted = box if box + 1 == gauge.track.value else box + 1
                self.box_clicked.emit(self.rows.ids[index.row()], gauge.is_strain, wanted)
                break
        return self._on_a_box

    def _show_drag(self, refusal: str | None) -> None:
        if (refusal or "") != (self.refusal or ""):
            self._desk.said.emit(refusal or "")
        self.refusal = refusal
        self.viewport().update()

    def _open(self, index: Index) -> None:
        if index.isValid():
            self._desk.show_sheet(self.rows.ids[index.row()])

    def _open_selected(self) -> None:
        """They may be on the other list, since the keyboard stays where it was."""
        if len(self._desk.selection) == 1:
            self._desk.show_sheet(self._desk.selection[0])

    def refresh(self) -> None:
        self._following = True  # a row that leaves for another list stays selected
        self.rows.refresh()
        self._follow_desk()

    def _selected_ids(self) -> list[str]:
        return [self.rows.ids[row] for row in sorted(i.row() for i in self.selectedIndexes())]

    def _tell_desk(self) -> None:
        if not self._following:
            self._desk.select(self._selected_ids())

    def _follow_desk(self) -> None:
        wanted = [who for who in self.rows.ids if who in self._desk.selection]
        if wanted != self._selected_ids():
            self._following = True
            selection, flags = QItemSelection(), QItemSelectionModel.SelectionFlag
            for index in (self.rows.index(self.rows.ids.index(who)) for who in wanted):
                selection.select(index, index)
                self.selectionModel().setCurrentIndex(index, flags.NoUpdate)
            self.selectionModel().select(selection, flags.ClearAndSelect)
        self._following = False
