"""Six-sided dice."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import smoothly

# Places on a grid of three by three.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def paint_d6(
    painter: QPainter, rect: QRectF, face: int | None, colours: Colours, *, kept: bool = False
) -> None:
    """With no face, a die that has yet to be rolled."""
    side = rect.width()
    with smoothly(painter):
        style = Qt.PenStyle.SolidLine if face else Qt.PenStyle.DashLine
        painter.setPen(QPen(colours.accent if kept else colours.outline, 1.2, style))
        painter.setBrush(colours.accent if kept else colours.card)
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), side / 6, side / 6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.on_accent if kept else colours.text)
        for down, across in (divmod(place, 3) for place in _PIPS.get(face or 0, ())):
            offset = QPointF(across - 1, down - 1) * side * 0.24
            painter.drawEllipse(rect.center() + offset, side / 12, side / 12)
