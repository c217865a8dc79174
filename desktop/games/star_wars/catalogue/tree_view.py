"""A specialization or a Force power, drawn as boxes and links."""

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetricsF,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QToolTip, QWidget

from desktop.games.star_wars.catalogue import describing
from desktop.kit import theme
from desktop.kit.controls.basics import GRID, em, is_enter
from desktop.kit.painting.text import RIGHT, paint_focus, paint_text, smoothly, styled
from models.rules.star_wars.catalogue import EMPTY, Catalogue
from models.rules.star_wars.catalogue_entries import Box, TreeEntry
from models.rules.star_wars.character import boxes, trees
from models.rules.star_wars.sheet import Cell, Sheet

_COLUMNS = 4
_HEIGHT = 2.7  # of a box, in lines of text
_GAP = GRID + 2
_STEPS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class TreeView(QWidget):
    """With a sheet it shows what is bought and what is within reach. The arrow keys move in it."""

    chosen = Signal(Box)
    """By a click, Enter or Space."""
    menu_wanted = Signal(Box, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.tree: TreeEntry | None = None
        self.current: Box | None = None
        self._catalogue = EMPTY
        self._sheet: Sheet | None = None
        self._hovered: Box | None = None
        self.setAccessibleName("Tree")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumWidth(em(18))
        self.setFixedHeight(0)

    def show_tree(
        self, tree: TreeEntry | None, catalogue: Catalogue, sheet: Sheet | None = None
    ) -> None:
        if tree != self.tree:
            self.current = next(iter(tree.boxes), None) if tree else None
        self.tree, self._catalogue, self._sheet = tree, catalogue, sheet
        rows = max((box.cell.row + 1 for box in tree.boxes), default=0) if tree else 0
        self.setFixedHeight(rows and rows * (em(_HEIGHT) + _GAP) - _GAP + 2)
        self.update()

    def rect_of(self, cell: Cell, span: int = 1) -> QRectF:
        pitch = (self.width() - 2 + _GAP) / _COLUMNS
        top = 1 + cell.row * (em(_HEIGHT) + _GAP)
        return QRectF(1 + cell.column * pitch, top, span * pitch - _GAP, em(_HEIGHT))

    def corner_of(self, box: Box) -> QPoint:
        """On the screen, for a menu."""
        return self.mapToGlobal(self.rect_of(box.cell).bottomLeft().toPoint())

    def tip_for(self, box: Box) -> str:
        assert self.tree
        content = trees.content(self.tree, box, self._catalogue)
        does = describing.applied(content)
        return describing.tip(
            content, content.name, more=[does and f"Medbay applies: {does}.", self._state(box)]
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (tree := self.tree):
            return
        owned = boxes.bought(self._sheet, tree) if self._sheet else frozenset()
        colours = theme.colours()
        with QPainter(self) as painter, smoothly(painter):
            for ends in tree.links:
                held = [(box := trees.box_at(tree, end)) and box.cell in owned for end in ends]
                painter.setPen(QPen(colours.accent if any(held) else colours.outline, 4))
                painter.drawLine(QLineF(*(self.rect_of(end).center() for end in ends)))
            for box in tree.boxes:
                self._paint_box(painter, tree, box, owned=box.cell in owned)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (box := self._box_at(event.position())) != self._hovered:
            self._hovered = box
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (box := self._box_at(event.position())):
            self.current = box
            self.chosen.emit(box)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if box := self._box_at(QPointF(event.pos())) if by_mouse else self.current:
            self.menu_wanted.emit(box, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tree, box = self.tree, self.current
        if tree and box and (step := _STEPS.get(Qt.Key(event.key()))):
            across = box.span if step[1] > 0 else step[1]
            row, column = box.cell.row + step[0], box.cell.column + across
            self.current = trees.box_at(tree, Cell(row, column)) or box
            self.setAccessibleDescription(self._name(self.current))
            self.update()
        elif box and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            self.chosen.emit(box)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            box = self._box_at(QPointF(event.pos()))
            area = self.rect_of(box.cell, box.span).toRect() if box else self.rect()
            QToolTip.showText(event.globalPos(), self.tip_for(box) if box else "", self, area)
            return True
        return super().event(event)

    def _paint_box(self, painter: QPainter, tree: TreeEntry, box: Box, *, owned: bool) -> None:
        colours, sheet, rect = theme.colours(), self._sheet, self.rect_of(box.cell, box.span)
        offered = bool(sheet and not owned and boxes.is_within_reach(sheet, tree, box))
        lit = offered and box == self._hovered
        painter.setPen(QPen(colours.accent, 1.5) if owned or offered else QPen(colours.outline, 1))
        painter.setBrush(colours.accent if owned else colours.tint if lit else colours.card)
        painter.drawRoundedRect(rect, 5, 5)
        ink = (
            colours.on_accent if owned else colours.text if offered or not sheet else colours.muted
        )
        inside = rect.adjusted(5, 2, -5, -1)
        painter.save()
        painter.setPen(ink)
        name, font = self._name(box), styled(painter.font(), 0.88, bold=owned)
        needed = QFontMetricsF(font).boundingRect(inside, Qt.TextFlag.TextWordWrap, name)
        fits = needed.width() <= inside.width() and needed.height() < em(1.9)
        painter.setFont(font if fits else styled(font, 0.75, bold=owned))
        painter.drawText(inside, Qt.TextFlag.TextWordWrap, name)
        painter.restore()
        cost = boxes.cost(sheet, tree, box, self._catalogue) if sheet else box.cost
        mark = "bought" if owned else f"{cost} xp" if cost else "free"
        foot = QRectF(inside.left(), inside.bottom() - em(0.8), inside.width(), em(0.8))
        paint_text(
            painter, foot, mark, colours.accent if offered else ink, RIGHT, scale=0.8, bold=offered
        )
        if self.hasFocus() and box == self.current:
            paint_focus(painter, rect.adjusted(2, 2, -2, -2), ink)

    def _name(self, box: Box) -> str:
        return trees.content(self.tree, box, self._catalogue).name if self.tree else ""

    def _state(self, box: Box) -> str:
        sheet, tree = self._sheet, self.tree
        if not (sheet and tree):
            return f"{box.cost} xp."
        if box.cell in boxes.bought(sheet, tree):
            return "Bought."
        limits = boxes.limits(sheet, tree, box, self._catalogue)
        cost = boxes.cost(sheet, tree, box, self._catalogue)
        return limits[0].reason if limits else f"A click buys it for {cost} xp."

    def _box_at(self, point: QPointF) -> Box | None:
        shown = self.tree.boxes if self.tree else ()
        return next(
            (box for box in shown if self.rect_of(box.cell, box.span).contains(point)), None
        )
