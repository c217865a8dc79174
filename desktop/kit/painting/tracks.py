"""Tracks that count up, and draw what overflows their threshold."""

from itertools import groupby, pairwise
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

    def kind(box: tuple[int, int]) -> tuple[bool, float]:
        """Whether it is past the threshold, and how solid."""
        return box[0] >= track.threshold, 1 if box[0] < low else 0.25 if box[0] < high else 0

    left, top, height = rect.left() + gap / 2 + 0.5, rect.top() + 2, rect.height() - 4
    with smoothly(painter):
        for (over, solid), boxes in groupby(pairwise(edges), kind):
            ink = QColor(colours.danger if over else fill)
            line = Qt.PenStyle.DotLine if over and not solid else Qt.PenStyle.SolidLine
            painter.setPen(QPen(ink if solid else colours.outline, 1, line))
            ink.setAlphaF(solid)
            painter.setBrush(ink if solid else Qt.BrushStyle.NoBrush)
            for start, end in boxes:
                box = QRectF(left + start * pitch, top, (end - start) * pitch - gap - 1, height)
                painter.drawRoundedRect(box, 2, 2)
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
