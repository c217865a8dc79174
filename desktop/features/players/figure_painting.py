"""The cards of the players' window. It is dark in either theme, as a room's screen should be."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen

from desktop.kit.painting.clock import paint_clock
from desktop.kit.painting.colours import DARK
from desktop.kit.painting.portrait import paint_portrait
from desktop.kit.painting.text import CENTRE, LEFT, RIGHT, paint_text, styled
from desktop.kit.painting.tracks import Track, paint_track
from models.rules.game import Urgency
from models.rules.players_window import Figure, Gauge

COLOURS = DARK._replace(outline=DARK.muted)  # thin lines fade across a room
TEXT = 34
GAP = 16

_NAME, _LINE = 56, 44
_INJURY_SCALE = 0.95
_PORTRAIT = 150
_ROOM_FOR_A_PORTRAIT = 760


def paint_figure(painter: QPainter, rect: QRectF, figure: Figure, portrait: QImage | None) -> None:
    paint_panel(painter, rect, ring=COLOURS.accent if figure.acting else None)
    inside = rect.adjusted(1.25 * GAP, GAP / 2, -1.25 * GAP, -GAP / 2)
    if rect.width() >= _ROOM_FOR_A_PORTRAIT:
        side = min(_PORTRAIT, inside.height() - GAP)
        face = QRectF(inside.left(), inside.center().y() - side / 2, side, side)
        paint_portrait(painter, face, portrait, figure.name, COLOURS)
        inside.setLeft(face.right() + 1.5 * GAP)
    room = int((inside.height() - _NAME) // _LINE)
    injuries = ", ".join(figure.injuries)
    wanted = _lines_for(painter, injuries, inside.width())
    lines = min(len(figure.gauges) + wanted, room)
    inside.setTop(inside.center().y() - (_NAME + lines * _LINE) / 2)
    _paint_name(painter, QRectF(inside.left(), inside.top(), inside.width(), _NAME), figure, 1.3)
    line = QRectF(inside.left(), inside.top() + _NAME, inside.width(), _LINE)
    if figure.healing and lines > 1:
        face = QRectF(line.right() - 2 * _LINE, line.top(), 2 * _LINE, 2 * _LINE)
        paint_clock(
            painter, face, figure.healing.filled, figure.healing.size, COLOURS, figures=False
        )
        line.setRight(face.left() - GAP)
    # On a low card the gauges share a line, which leaves one for the injuries.
    if figure.gauges and lines < len(figure.gauges) + bool(injuries):
        _paint_figures(painter, line, figure)
        taken = 1
    else:
        for number, gauge in enumerate(figure.gauges):
            fill = COLOURS.accent if number else COLOURS.warning
            _paint_gauge(painter, line.translated(0, number * _LINE), gauge, fill)
        taken = len(figure.gauges)
    line.translate(0, taken * _LINE)
    if taken > 1:  # below the healing clock
        line.setRight(inside.right())
    if lines - taken > 1:
        line.setHeight(2 * _LINE)
        paint_wrapped(painter, line, injuries, COLOURS.danger, scale=_INJURY_SCALE)
    elif lines > taken:
        paint_text(painter, line, injuries, COLOURS.danger, scale=_INJURY_SCALE)


def stranger_height(figure: Figure) -> float:
    return 62 + (_LINE - 6 if figure.gauges else 0)


def paint_stranger(painter: QPainter, rect: QRectF, figure: Figure) -> None:
    paint_panel(painter, rect, ring=COLOURS.warning if figure.acting else None)
    line = QRectF(rect.left() + GAP, rect.top(), rect.width() - 2 * GAP, _NAME)
    _paint_name(painter, line, figure, 1)
    if figure.gauges:
        _paint_figures(painter, line.translated(0, _LINE - 6), figure)


def paint_panel(
    painter: QPainter, rect: QRectF, *, fill: QColor = COLOURS.card, ring: QColor | None = None
) -> None:
    painter.setPen(QPen(ring, 6) if ring else QPen(COLOURS.line, 2))
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, 14, 14)


def paint_more(painter: QPainter, rect: QRectF, count: int) -> None:
    paint_text(painter, rect, f"and {count} more", COLOURS.muted, CENTRE, scale=0.9)


def paint_wrapped(
    painter: QPainter, rect: QRectF, text: str, ink: QColor, *, scale: float = 1, bold: bool = False
) -> None:
    """On two lines at most."""
    base = painter.font()
    metrics = QFontMetricsF(font := styled(base, scale, bold=bold))
    words = metrics.elidedText(
        " ".join(text.split()), Qt.TextElideMode.ElideRight, 1.8 * rect.width()
    )
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(rect, LEFT | Qt.TextFlag.TextWordWrap, words)
    painter.setFont(base)


def _lines_for(painter: QPainter, injuries: str, width: float) -> int:
    length = QFontMetricsF(styled(painter.font(), _INJURY_SCALE)).horizontalAdvance(injuries)
    return min(2, math.ceil(length / width))


def _paint_name(painter: QPainter, line: QRectF, figure: Figure, scale: float) -> None:
    health = figure.health
    used = paint_text(
        painter, line, health.words, COLOURS.of(health.urgency), RIGHT, scale=0.9, bold=True
    )
    ink = COLOURS.muted if health.urgency is Urgency.AWAY else COLOURS.text
    paint_text(
        painter, line.adjusted(0, 0, -used - GAP, 0), figure.name, ink, scale=scale, bold=True
    )


def _paint_gauge(painter: QPainter, line: QRectF, gauge: Gauge, fill: QColor) -> None:
    ink = COLOURS.danger if gauge.value > gauge.threshold else COLOURS.text
    paint_text(painter, line, gauge.name, COLOURS.muted, scale=0.9)
    paint_text(painter, line, f"{gauge.value}/{gauge.threshold}", ink, RIGHT, bold=True)
    boxes = line.adjusted(3.5 * TEXT, 5, -2.9 * TEXT, -5)
    paint_track(painter, boxes, Track(gauge.value, gauge.threshold), COLOURS, fill)


def _paint_figures(painter: QPainter, line: QRectF, figure: Figure) -> None:
    words = "    ".join(f"{each.name} {each.value}/{each.threshold}" for each in figure.gauges)
    paint_text(painter, line, words, COLOURS.text, scale=0.9)
