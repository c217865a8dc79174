"""The dice and symbols in a description, drawn as shapes."""

import html
import math
from functools import cache

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QPolygonF

from desktop.games.star_wars.dice.painting import paint_pool
from desktop.kit import theme
from desktop.kit.controls.basics import em
from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import smoothly
from models.rules.star_wars.character.descriptions import DIE_CODES, pieces
from models.rules.star_wars.dice import Pool

_BURST = (8, 1.0, 0.45)  # points, and the reach of their tips and of the gaps between
_THORN = (3, 1.0, 0.28)
_STARS = {"SUCCESS": _BURST, "TRIUMPH": _BURST, "FAILURE": _THORN, "DESPAIR": _THORN}
_RINGED = ("TRIUMPH", "DESPAIR")
_ARROW = ((0, -0.95), (0.95, 0.8), (0, 0.3), (-0.95, 0.8))
_SHARPNESS = 3  # pixels of the picture for each one on the screen


def paint_code(painter: QPainter, rect: QRectF, code: str, colours: Colours) -> None:
    """One of `descriptions.CODES`, in a square."""
    if code in DIE_CODES:
        paint_pool(painter, rect, Pool(**{code.lower(): 1}), colours)
        return
    with smoothly(painter):
        painter.translate(rect.center())
        radius = min(rect.width(), rect.height()) / 2
        painter.scale(radius, radius)
        painter.setPen(QPen(colours.text, 0.16))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if code in _RINGED or code in ("FORCEPOINT", "LIGHT", "DARK"):
            size = 0.9 if code in _RINGED else 0.65
            painter.drawEllipse(QPointF(), size, size)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.text)
        _paint_mark(painter, code, colours)


def as_html(text: str) -> str:
    """Users' text stays text, but for its codes, which become pictures."""
    side, ink = em(0.8), theme.colours().text.name()
    return "".join(
        html.escape(words).replace("\n", "<br>")
        + (
            f"<img src='{_picture(code, side, ink)}' alt='{code.capitalize()}' "
            f"width={side} height={side} style='vertical-align:middle'>"
            if code
            else ""
        )
        for words, code in pieces(text)
    )


def _paint_mark(painter: QPainter, code: str, colours: Colours) -> None:
    if code in _STARS:
        points, tip, gap = _STARS[code]
        scale = 0.8 if code in _RINGED else 1.0
        reaches = [scale * (gap if n % 2 else tip) for n in range(2 * points)]
        painter.drawPolygon(_around(reaches))
    elif code == "ADVANTAGE":
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _ARROW]))
    elif code == "THREAT":
        painter.drawPolygon(_around([0.95] * 6))
        painter.setBrush(colours.card)
        painter.drawPolygon(_around([0.7, 0.25] * 6))
    elif code in ("DARK", "FORCEPOINT"):
        sixteenths = 16 * (360 if code == "DARK" else 180)
        painter.drawPie(QRectF(-0.65, -0.65, 1.3, 1.3), 16 * 90, sixteenths)


def _around(reaches: list[float]) -> QPolygonF:
    turns = (2 * math.pi * n / len(reaches) for n in range(len(reaches)))
    return QPolygonF(
        [QPointF(math.sin(a), math.cos(a)) * r for a, r in zip(turns, reaches, strict=True)]
    )


@cache
def _picture(code: str, side: int, _ink: str) -> str:
    """`_ink` keeps the two themes' pictures apart."""
    image = QImage(side * _SHARPNESS, side * _SHARPNESS, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_code(painter, QRectF(image.rect()).adjusted(2, 2, -2, -2), code, theme.colours())
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]
    return f"data:image/png;base64,{bytes(file.data().toBase64().data()).decode()}"
