"""Plain text in a rectangle, and the ring that shows the keyboard's place."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

_MOST_FITTED = 2000
# Measuring a line takes longer than drawing it, and a window draws the same few again and again.
_FITTED: dict[tuple[object, ...], tuple[QFont, str, float]] = {}


def styled(font: QFont, scale: float = 1.0, *, bold: bool = False) -> QFont:
    new = QFont(font)
    if font.pixelSize() > 0:
        new.setPixelSize(max(1, round(font.pixelSize() * scale)))
    else:
        new.setPointSizeF(font.pointSizeF() * scale)
    new.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return new


@contextmanager
def smoothly(painter: QPainter) -> Iterator[None]:
    """Antialiases, and leaves the painter as it was."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    try:
        yield
    finally:
        painter.restore()


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
    *,
    scale: float = 1.0,
    bold: bool = False,
) -> float:
    """One line, cut short with an ellipsis where it must be. Returns the width used."""
    base, device = painter.font(), painter.device()
    key = base.key(), device.logicalDpiY(), scale, bold, text, rect.width()
    if key not in _FITTED:
        if len(_FITTED) >= _MOST_FITTED:
            _FITTED.clear()
        metrics = QFontMetricsF(font := styled(base, scale, bold=bold), device)
        line = " ".join(text.splitlines())
        line = metrics.elidedText(line, Qt.TextElideMode.ElideRight, rect.width())
        _FITTED[key] = font, line, metrics.horizontalAdvance(line)
    font, line, width = _FITTED[key]
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, _unclipped(align), line)
    painter.setFont(base)
    return width


def paint_block(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """For the first paint: `fillRect` would have PySide build the names of 170 gradients."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRect(rect)


def paint_focus(painter: QPainter, rect: QRectF, colour: QColor, radius: float = 4) -> None:
    with smoothly(painter):
        painter.setPen(QPen(colour, 1, Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


@cache
def _unclipped(align: Qt.AlignmentFlag) -> int:
    return int(align | Qt.TextFlag.TextDontClip)
