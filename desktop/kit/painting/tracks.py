"""Tracks that count up, and draw what overflows their threshold."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import smoothly

_NARROWEST_BOX = 4.0
_WIDEST_BOX = 1.25  # of the height


class Track(NamedTuple):
    value: int
    threshold: int
    spare: int = 0  # empty boxes past the threshold, to click or pencil in
    after: int | None = None  # previews a change
    group: int = 0  # a mark after every so many boxes, as for minions

    @property
    def length(self) -> int:
        return max(1, self.threshold + self.spare, self.value, self.after or 0)


def paint_track(
    painter: QPainter, rect: QRectF, track: Track, colours: Colours, fill: QColor | None = None
) -> None:
    """Boxes where they fit, a bar where they do not."""
    fill = fill or colours.accent
    pitch = _pitch(rect, track)
    low, high = sorted((track.value, track.value if track.after is None else track.after))
    if pitch >= _NARROWEST_BOX:
        edges, gap = list(range(track.length + 1)), min(3.0, pitch / 4)
    else:
        edges, gap = sorted({0, low, high, track.threshold, track.length}), 0.0
    with smoothly(painter):
        for start, end in pairwise(edges):
            width = (end - start) * pitch - gap
            box = QRectF(rect.left() + start * pitch + gap / 2, rect.top(), width, rect.height())
            over = start >= track.threshold
            ink = QColor(colours.danger if over else fill)
            painter.setPen(QPen(ink if start < high else colours.outline, 1))
            if over and start >= high:
                painter.setPen(QPen(colours.outline, 1, Qt.PenStyle.DotLine))
            ink.setAlphaF(1 if start < low else 0.25 if start < high else 0)
            painter.setBrush(ink)
            painter.drawRoundedRect(box.adjusted(0.5, 2, -0.5, -2), 2, 2)
        marks = [track.threshold] if track.length > track.threshold else []
        if track.group and track.group * pitch >= _NARROWEST_BOX:
            marks += range(track.group, track.threshold, track.group)
        painter.setPen(QPen(colours.text, 1.5))
        for mark in marks:
            x = rect.left() + mark * pitch
            painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()))


def box_at(rect: QRectF, x: float, track: Track) -> int | None:
    """Counted from 0."""
    box = int((x - rect.left()) // _pitch(rect, track))
    return box if 0 <= box < track.length else None


def _pitch(rect: QRectF, track: Track) -> float:
    return min(rect.width() / track.length, rect.height() * _WIDEST_BOX)
