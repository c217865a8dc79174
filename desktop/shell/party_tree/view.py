"""The list of parties and characters at the left, with its search box."""

from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QWidget,
)

from desktop.kit import theme
from desktop.kit.controls.basics import GRID, button, column, em, has_keys, is_enter, label, row
from desktop.kit.controls.search_box import SearchBox
from desktop.kit.desk import Desk
from desktop.kit.item_models import Index
from desktop.kit.painting.text import RIGHT, paint_block, paint_focus, paint_text
from desktop.shell import roster_menus
from desktop.shell.party_tree.model import MOST_MATCHES, PartyTreeModel
from models.rules.game import Urgency
from models.services import Changes

_MARKS = {Urgency.WELL: "", Urgency.HURT: "!", Urgency.GRAVE: "!!", Urgency.AWAY: "out"}
# Qt lays out every open row after each change, so long lists stay shut until they are wanted.
_MOST_ROWS_OPENED = 60


class RosterPanel(QWidget):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "side")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.tree = PartyTree(desk, self)
        self.search = SearchBox("Search", "Search by name, species, type or playbook")
        self.search.textChanged.connect(self._find)
        self.search.returnPressed.connect(self._go_to_match)
        adders = row(spacing=0)
        for text, add in (
            ("Character", roster_menus.new_character),
            ("Party", roster_menus.new_party),
        ):
            adder = button(text, partial(add, desk), flat=True)
            adder.setIcon(theme.icon("add"))
            adder.setAccessibleName(f"New {text.lower()}")
            adders.addWidget(adder)
        self.tally = label(role="muted", wrap=True)
        self.tally.hide()
        self.setLayout(column(self.search, self.tally, self.tree, adders, margin=GRID))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.tree.go_to_first()
        else:
            super().keyPressEvent(event)

    def begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _go_to_match(self) -> None:
        if self.search.text().strip():
            self.tree.go_to_first()

    def _find(self, text: str) -> None:
        self.tree.search(text)
        found = self.tree.rows.matches
        self.tally.setText(f"The first {MOST_MATCHES} of {found}" if found else "Nobody matches.")
        self.tally.setVisible(bool(text.strip()) and not 0 < found <= MOST_MATCHES)


class PartyTree(QTreeView):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent, headerHidden=True, uniformRowHeights=True, indentation=em(0.7))
        self._desk = desk
        self.rows = PartyTreeModel(desk)
        self._opened: dict[str | None, bool] = {}  # where the GM has chosen
        self._following = self._searching = False
        self.setModel(self.rows)
        self.setUpdateThreshold(4)  # rows; Qt would look up each of a whole party that has changed
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName("Parties and characters")
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDefaultDropAction(Qt.DropAction.MoveAction)
        # On release, not on press: a drag from here must leave its target on the stage.
        self.clicked.connect(self._go_to)
        self.doubleClicked.connect(self._open)
        self.expanded.connect(lambda index: self._remember(index, True))
        self.collapsed.connect(lambda index: self._remember(index, False))
        desk.selection_changed.connect(self._follow_desk)
        desk.navigated.connect(self._follow_desk)
        self.rows.rowsInserted.connect(self._note_new_rows)
        desk.changed.connect(self._catch_up)
        self._open_parties()
        self._follow_desk()

    def search(self, text: str) -> None:
        self._searching = bool(text.strip())
        self.rows.search(text)
        self._open_parties()
        self._follow_desk()

    def go_to_first(self) -> None:
        if (first := self.rows.index(0, 0, self.rows.index(0, 0))).isValid():
            self.setCurrentIndex(first)
            self.setFocus()
            self._go_to(first)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._open(self.currentIndex())
        elif not roster_menus.take_key(self._desk, event):
            before = self.currentIndex(), self.selectedIndexes()
            super().keyPressEvent(event)
            if before != (self.currentIndex(), self.selectedIndexes()):
                self._go_to(self.currentIndex())

    def startDrag(self, actions: Qt.DropAction) -> None:
        from desktop.kit.controls.dragging import drag_selection

        drag_selection(self, actions)
        self._follow_desk()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        # A press that was no click has highlighted a row which the keys would not act on.
        if not self._desk.selection or self._highlighted() != self._desk.selection:
            self._follow_desk()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if not (index := self.indexAt(event.pos()) if by_mouse else self.currentIndex()).isValid():
            return
        self._go_to(index)
        roster_menus.show_menu(self._desk, event.globalPos())

    def _highlighted(self) -> tuple[str, ...]:
        return tuple(filter(None, map(self.rows.member_at, self.selectedIndexes())))

    def _go_to(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        desk, party_id = self._desk, self.rows.party_at(index)
        chosen = self._highlighted()
        self._following = True
        if desk.sheet_id and len(chosen) == 1:
            desk.show_sheet(chosen[0], desk.tab)
        elif desk.sheet_id or party_id != desk.party_id:
            desk.show_party(party_id)
        desk.select(chosen)
        self._following = False

    def _open(self, index: QModelIndex) -> None:
        if member_id := self.rows.member_at(index):
            self._desk.show_sheet(member_id)

    def _remember(self, index: QModelIndex, opened: bool) -> None:
        if not self._searching:
            self._opened[self.rows.party_at(index)] = opened

    def _catch_up(self, changes: Changes) -> None:
        if self._has_new_rows:
            self._open_parties()
        if changes.roster or changes.records:
            self._follow_desk()

    def _note_new_rows(self) -> None:
        self._has_new_rows = True

    def _open_parties(self) -> None:
        self._has_new_rows = False
        room, chosen = _MOST_ROWS_OPENED, dict(self._opened)
        for number in range(self.rows.rowCount()):
            index = self.rows.index(number, 0)
            size = self.rows.rowCount(index)
            wanted = self._searching or chosen.get(self.rows.party_at(index))
            opened = size <= room if wanted is None else wanted
            room -= size if opened else 0
            self.setExpanded(index, opened)
        self._opened = chosen

    def _follow_desk(self) -> None:
        if self._following:
            return
        indexes = [self.rows.member_index(each) for each in self._desk.selection]
        indexes = [index for index in indexes if self.isExpanded(index.parent())]
        indexes = indexes or [self.rows.party_index(self._desk.party_id)]
        selection = QItemSelection()
        for index in indexes:
            selection.select(index, index)
        flags = QItemSelectionModel.SelectionFlag
        # A fight selects from several parties in turn, and the list must not leap after each.
        last = indexes[-1]  # not valid where a search leaves the party out
        self.setAutoScroll(last.isValid() and self.rows.party_at(last) == self._desk.party_id)
        self.selectionModel().setCurrentIndex(last, flags.NoUpdate)
        self.setAutoScroll(True)
        self.selectionModel().select(selection, flags.ClearAndSelect)


class _RowPainter(QStyledItemDelegate):
    """A party shows its head count, and a character a mark for their state."""

    def __init__(self, tree: PartyTree) -> None:
        super().__init__(tree)
        self._tree, self._rows = tree, tree.rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(4), em(1.3))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, health = theme.colours(), self._rows.health_at(index)
        if self._tree.selectionModel().isSelected(index):
            paint_block(painter, QRectF(option.rect), colours.tint)
        if has_keys(self._tree, index):
            paint_focus(painter, QRectF(option.rect), colours.accent)
        painter.setFont(option.font)
        area = QRectF(option.rect).adjusted(4, 0, -4, 0)
        mark = _MARKS[health.urgency] if health else str(self._rows.rowCount(index))
        ink = colours.of(health.urgency) if health else colours.muted
        used = paint_text(painter, area, mark, ink, RIGHT, bold=health is not None)
        name = self._rows.data(index)
        if icon := self._rows.icon_at(index):
            icon.paint(painter, QRectF(area.left(), area.top(), em(0.9), area.height()).toRect())
            area.setLeft(area.left() + em(1.1))
        paint_text(painter, area.adjusted(0, 0, -used - 4, 0), name, colours.text, bold=not health)
