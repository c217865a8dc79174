"""The narrative dice. Each has its own shape and mark, so none is told by colour alone."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from desktop.kit.painting.colours import PAPER, Colours
from desktop.kit.painting.text import smoothly
from desktop.kit.painting.tracks import Track
from models.rules.star_wars import stats
from models.rules.star_wars.dice import Die, Pool
from models.rules.star_wars.sheet import Kind, Sheet

_SQUARE, _DIAMOND, _HEXAGON = (4, 45, 1.12), (4, 0, 1.0), (6, 30, 1.0)  # corners, turn, size
_LOOKS = {
    Die.PROFICIENCY: (_HEXAGON, "#f4c928"),
    Die.ABILITY: (_DIAMOND, "#4cb85a"),
    Die.BOOST: (_SQUARE, "#9fd8f2"),
    Die.CHALLENGE: (_HEXAGON, "#c22b2b"),
    Die.DIFFICULTY: (_DIAMOND, "#6d3fa8"),
    Die.SETBACK: (_SQUARE, "#1c1c1c"),
    Die.FORCE: (_HEXAGON, "#ffffff"),
}
_AGAINST = frozenset({Die.CHALLENGE, Die.DIFFICULTY, Die.SETBACK})
_PITCH = 1.04  # of a die's width


def _paint_die(painter: QPainter, rect: QRectF, die: Die, colours: Colours) -> None:
    """Dice against the roller are dark, with a bar. On paper the rest are white or grey."""
    (corners, turn, size), colour = _LOOKS[die]
    centre, radius = rect.center(), (min(rect.width(), rect.height()) / 2 - 0.5) * size
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    outline = QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * radius for a in angles])
    on_paper = colours is PAPER
    with smoothly(painter):
        painter.setPen(QPen(colours.text if on_paper else colours.muted, radius / 10))
        paper_fill = colours.muted if die in _AGAINST else colours.card
        paper_fill = colours.line if die is Die.PROFICIENCY else paper_fill
        painter.setBrush(paper_fill if on_paper else QColor(colour))
        painter.drawPolygon(outline)
        if die in _AGAINST:
            painter.setPen(QPen(Qt.GlobalColor.white, radius / 5))
            painter.drawLine(
                QLineF(centre - QPointF(radius / 3, 0), centre + QPointF(radius / 3, 0))
            )
        elif die is Die.FORCE:
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawEllipse(centre, radius / 4, radius / 4)


def paint_pool(painter: QPainter, rect: QRectF, pool: Pool, colours: Colours) -> float:
    """From the left, smaller where there are many. Returns the width used."""
    dice = list(pool)
    side = min(rect.height(), rect.width() / max(1, len(dice)) / _PITCH)
    for number, die in enumerate(dice):
        place = QRectF(rect.left() + number * side * _PITCH, rect.top(), side, rect.height())
        _paint_die(painter, place, die, colours)
    return len(dice) * side * _PITCH


def wound_track(sheet: Sheet) -> Track:
    group = stats.wound_threshold_each(sheet) if sheet.kind is Kind.MINION else 0
    return Track(sheet.wounds, stats.wound_threshold(sheet), group=group)


def strain_track(sheet: Sheet) -> Track:
    return Track(sheet.strain, stats.strain_threshold(sheet))
