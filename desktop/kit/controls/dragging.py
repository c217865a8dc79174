"""Drags that show a name beside the pointer. Qt's picture of the rows would hide the target."""

from PySide6.QtCore import QMimeData, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QDrag, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from desktop.kit import theme
from desktop.kit.controls.basics import GRID, em
from desktop.kit.painting.pictures import blank_picture
from desktop.kit.painting.text import CENTRE, paint_text
from models.rules.words import counted

_WIDEST = 14  # lines of text


def drag_selection(view: QAbstractItemView, actions: Qt.DropAction) -> None:
    model, movable = view.model(), Qt.ItemFlag.ItemIsDragEnabled
    if indexes := [each for each in view.selectedIndexes() if each.flags() & movable]:
        first, *others = sorted(each for each in indexes if each.column() == 0)
        words = str(first.data()) + (f" and {counted(len(others), 'other')}" if others else "")
        drag(view, model.mimeData(indexes), words, actions)


def drag(source: QWidget, mime: QMimeData, words: str, actions: Qt.DropAction) -> None:
    dragged = QDrag(source)
    dragged.setMimeData(mime)
    dragged.setPixmap(_tag(words, source.devicePixelRatio()))
    dragged.setHotSpot(QPoint(-em(1), -em(0.8)))
    dragged.exec(actions, Qt.DropAction.MoveAction)


def _tag(words: str, ratio: float) -> QPixmap:
    metrics = QFontMetrics(QApplication.font())
    words = metrics.elidedText(words, Qt.TextElideMode.ElideMiddle, em(_WIDEST))
    size = QSize(metrics.horizontalAdvance(words) + 2 * GRID, em(1.3))
    tag = blank_picture(size, ratio, theme.colours().accent)
    with QPainter(tag) as painter:
        area = QRectF(0, 0, size.width(), size.height())
        paint_text(painter, area, words, theme.colours().on_accent, CENTRE)
    return tag
