"""A number on a sheet or in a table, as a row of boxes."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QAbstractItemModel, QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop.kit import theme
from desktop.kit.controls.basics import GRID, Number, em
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.editors.binding import Binding
from desktop.kit.item_models import Index
from desktop.kit.painting.tracks import Track, box_at, paint_track
from models.rules.records import Record

_R = TypeVar("_R", bound=Record)


def bound_track(
    record: Binding[_R],
    field: Callable[[_R], int],
    name: str,
    boxes: Callable[[], int],
    colour: str = "accent",
) -> TrackWidget:
    """`boxes` is asked at every change, so upgrades and house rules reach it at once."""
    track = TrackWidget(name, colour=colour)
    track.requested.connect(partial(record.set, field))
    record.watch(lambda _: track.show_track(Track(record.get(field), boxes())))
    return track


class TrackColumn(QStyledItemDelegate):
    """A table's column of tracks. Neither a click nor a typed number goes past the last box."""

    def __init__(self, table: QWidget, name: str, boxes: Callable[[], int], colour: str) -> None:
        super().__init__(table)
        self._name, self._boxes, self._colour = name, boxes, colour

    def displayText(self, value: object, locale: object) -> str:
        return ""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(0.65 * min(self._boxes(), 10)) + GRID, em(1.3))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        colours, track = theme.colours(), Track(index.data(), self._boxes())
        paint_track(painter, _area(option.rect), track, colours, getattr(colours, self._colour))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = Number(self._name, high=max(index.data(), self._boxes()))
        editor.setParent(parent)
        return editor

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if not isinstance(event, QMouseEvent) or event.button() != Qt.MouseButton.LeftButton:
            return False
        marked = index.data()
        box = box_at(_area(option.rect), event.position().x(), Track(marked, self._boxes()))
        if box is not None and event.type() != QEvent.Type.MouseButtonRelease:
            model.setData(index, box if box + 1 == marked else box + 1)
        # A press goes on to select the cell; a double click must not open the editor.
        return box is not None and event.type() == QEvent.Type.MouseButtonDblClick


def _area(cell: QRect) -> QRectF:
    return QRectF(cell).adjusted(2, em(0.2), -GRID + 2, -em(0.2))
