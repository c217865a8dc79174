"""A plan's chances over time, as lines."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import CENTRE, RIGHT, paint_text, smoothly, styled
from models.rules.plans import PatientPlan
from models.rules.words import percent

_SMALL = 0.85


def paint_forecast(painter: QPainter, rect: QRectF, plan: PatientPlan, colours: Colours) -> None:
    """The moment aimed at is shaded, and the legend gives its figures."""
    metrics = QFontMetricsF(styled(painter.font(), _SMALL), painter.device())
    line, axis = metrics.height(), metrics.horizontalAdvance("100% ")
    plot = rect.adjusted(axis, 1.7 * line, 0, -1.3 * line)
    step = plot.width() / len(plan.moments)

    def place(moment: int, chance: float) -> QPointF:
        return QPointF(plot.left() + (moment + 0.5) * step, plot.bottom() - chance * plot.height())

    with smoothly(painter):
        aimed = QRectF(plot.left() + plan.deadline * step, plot.top(), step, plot.height())
        painter.fillRect(aimed, colours.tint)
        for chance in (0, 0.5, 1):
            height = place(0, chance).y()
            painter.fillRect(QRectF(plot.left(), height, plot.width(), 1), colours.line)
            beside = QRectF(rect.left() - line, height - line / 2, axis + line * 0.8, line)
            paint_text(painter, beside, f"{chance:.0%}", colours.muted, RIGHT, scale=_SMALL)

        # Where names would collide some are dropped, but never the deadline's.
        widest = max(map(metrics.horizontalAdvance, plan.moments)) + line / 3
        stride = ceil(widest / step)
        for moment in range(plan.deadline % stride, len(plan.moments), stride):
            left = min(place(moment, 0).x() - widest / 2, rect.right() - widest)
            below = QRectF(left, rect.bottom() - line, widest, line)
            paint_text(painter, below, plan.moments[moment], colours.muted, CENTRE, scale=_SMALL)

        legend = QRectF(plot.left(), rect.top(), plot.width(), line)
        for number, curve in enumerate(plan.curves):
            main = number == len(plan.curves) - 1
            colour = colours.accent if main else colours.warning
            points = [place(moment, float(odds)) for moment, odds in enumerate(curve.chances)]
            _paint_curve(painter, points, colour, line, solid=main)
            key = [QPointF(legend.left() + x * line, legend.center().y()) for x in (0.2, 1.2)]
            _paint_curve(painter, key, colour, line, solid=main)
            legend.setLeft(legend.left() + 1.7 * line)
            words = f"{curve.name} {percent(curve.chances[plan.deadline])}"
            used = paint_text(painter, legend, words, colours.text, scale=_SMALL, bold=True)
            legend.setLeft(legend.left() + used + line)


def _paint_curve(
    painter: QPainter, points: list[QPointF], colour: QColor, line: float, *, solid: bool
) -> None:
    """Solid with dots, or dashed with rings, so that colour is not the only difference."""
    painter.setPen(QPen(colour, line / 9, Qt.PenStyle.SolidLine if solid else Qt.PenStyle.DotLine))
    painter.drawPolyline(points)
    painter.setPen(QPen(colour, line / 14))
    painter.setBrush(colour if solid else Qt.BrushStyle.NoBrush)
    radius = line / 8 if solid else line / 4.5
    for point in points:
        painter.drawEllipse(point, radius, radius)
