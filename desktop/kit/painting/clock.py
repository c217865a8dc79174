"""A clock of any number of segments."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import CENTRE, paint_text, smoothly

_HUB = 0.56  # of the radius
_WIDEST_GAP = 5.0  # degrees


def paint_clock(
    painter: QPainter,
    rect: QRectF,
    filled: int,
    size: int,
    colours: Colours,
    preview: int = 0,
    *,
    figures: bool = True,
) -> None:
    """`preview` further segments are drawn pale and dashed: the ticks that a roll would add."""
    face = _face(rect)
    hub = _scaled(face, _HUB)
    pale = QColor(colours.accent)
    pale.setAlphaF(0.3)
    span = 360 / size
    gap = min(_WIDEST_GAP, span / 5) if size > 1 else 0
    with smoothly(painter):
        for segment in range(size):
            start, sweep = 90 - segment * span - gap / 2, gap - span
            path = QPainterPath()
            path.arcMoveTo(face, start)
            path.arcTo(face, start, sweep)
            path.arcTo(hub, start + sweep, -sweep)
            path.closeSubpath()
            if segment < filled:
                painter.setPen(QPen(colours.accent, 1))
                painter.setBrush(colours.accent)
            elif segment < filled + preview:
                painter.setPen(QPen(colours.accent, 1.2, Qt.PenStyle.DashLine))
                painter.setBrush(pale)
            else:
                painter.setPen(QPen(colours.outline, 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPath(path)
        if not figures:
            return
        text = f"{min(size, filled + preview)}/{size}"
        scale = min(1.5, hub.width() * 0.8 / painter.fontMetrics().horizontalAdvance(text))
        paint_text(painter, face, text, colours.text, CENTRE, scale=scale, bold=True)


def segment_at(rect: QRectF, point: QPointF, size: int) -> int | None:
    """Counted from 0, clockwise from the top."""
    face = _face(rect)
    offset = point - face.center()
    if not _HUB / 2 <= math.hypot(offset.x(), offset.y()) / (face.width() / 2) <= 1.05:
        return None
    return int(math.atan2(offset.x(), -offset.y()) % math.tau / math.tau * size) % size


def _face(rect: QRectF) -> QRectF:
    side = min(rect.width(), rect.height()) - 2
    face = QRectF(0, 0, side, side)
    face.moveCenter(rect.center())
    return face


def _scaled(rect: QRectF, factor: float) -> QRectF:
    inset = rect.width() * (1 - factor) / 2
    return rect.adjusted(inset, inset, -inset, -inset)
