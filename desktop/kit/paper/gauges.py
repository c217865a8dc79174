"""Tracks, clocks, dots and tick boxes, large enough for a pencil."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from desktop.kit.painting.clock import paint_clock
from desktop.kit.painting.colours import PAPER
from desktop.kit.painting.text import CENTRE, paint_text
from desktop.kit.painting.tracks import Track, paint_track
from desktop.kit.paper.blocks import Block, Drawing, Later, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.parts import OUTLINE, inset, section
from desktop.kit.paper.text import BODY, STRONG, Style, Text, width_of
from models.rules.records import ProgressClock

BOX = 19

_MOST_ROWS = 4
_SQUEEZE = 0.72
_NUMBERED_EVERY = 5
_CLOCK = 52
_TICK = QPen(PAPER.text, 1.8, c=Qt.PenCapStyle.RoundCap)


def track(whole: Track, pitch: float = BOX, *, numbered: bool = False) -> Block:
    """Rows of boxes that stay on one page. Spare boxes only fill out the last row."""

    def build(width: float) -> Block:
        needed = max(1, whole.threshold, whole.value)
        # Slightly narrower boxes are better than a second row for the last few.
        step = width / needed if _SQUEEZE * pitch <= width / needed < pitch else pitch
        across = max(1, int(width / step + 1e-6))
        if 0 < whole.group <= across < whole.threshold:
            across -= across % whole.group
        rows = math.ceil(needed / across)
        if rows > _MOST_ROWS or (rows > 1 and whole.group > across):
            bar = whole._replace(spare=0)
            return Drawing(pitch, lambda painter, rect: paint_track(painter, rect, bar, PAPER))
        length = min(whole.length, rows * across)

        def paint(painter: QPainter, rect: QRectF) -> None:
            for row, first in enumerate(range(0, length, across)):
                count = min(across, length - first)
                value, threshold = (min(count, max(0, end - first)) for end in whole[:2])
                place = QRectF(rect.left(), rect.top() + row * pitch, count * step, pitch)
                part = Track(value, threshold, count - threshold, group=whole.group)
                paint_track(painter, place, part, PAPER)
            for number in range(_NUMBERED_EVERY, length + 1, _NUMBERED_EVERY) if numbered else ():
                down, along = divmod(number - 1, across)
                box = QRectF(rect.left() + along * step, rect.top() + down * pitch, step, pitch)
                ink = PAPER.on_accent if number <= whole.value else PAPER.outline
                paint_text(painter, box, str(number), ink, CENTRE, scale=0.66)

        return Drawing(rows * pitch, paint)

    return Later(build)


def boxes(filled: int, total: int, pitch: float = BOX) -> Block:
    return track(Track(filled, total), pitch)


def labelled(name: str, gauge: Block, width: float, style: Style = BODY) -> Block:
    """`width` is the name's."""
    return Row([Text(name, style), gauge], (width, FILL), gap=4)


def dots(filled: int, total: int, pitch: float = 15) -> Block:
    """A rating. One too high for its dots is written as a number."""
    if filled > total:
        return Text(str(filled), STRONG)

    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.setPen(OUTLINE)
        radius = pitch * 0.34
        for number in range(total):
            if number in (0, filled):
                painter.setBrush(PAPER.text if number < filled else Qt.BrushStyle.NoBrush)
            centre = QPointF(rect.left() + (number + 0.5) * pitch, rect.center().y())
            painter.drawEllipse(centre, radius, radius)

    return Drawing(BODY.pitch, paint)


def tick_box(ticked: bool) -> Block:
    def paint(painter: QPainter, rect: QRectF) -> None:
        box = QRectF(rect.left() + 2, rect.top() + 3, 13, 13)
        painter.setPen(OUTLINE)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 2, 2)
        if ticked:
            painter.setPen(_TICK)
            corners = ((3, 7), (5.5, 10), (10.5, 3))
            painter.drawPolyline([box.topLeft() + QPointF(x, y) for x, y in corners])

    return Drawing(BODY.pitch, paint)


def ticked(name: str, is_ticked: bool, style: Style = BODY) -> Block:
    return Row([tick_box(is_ticked), Text(name, style)], (BOX, FILL), gap=2)


def clock(filled: int, size: int, side: float = _CLOCK) -> Block:
    def paint(painter: QPainter, rect: QRectF) -> None:
        paint_clock(painter, rect, filled, size, PAPER, figures=False)

    return Drawing(side, paint)


def clocks_section(clocks: Sequence[ProgressClock], owner: str = "") -> Block | None:
    def name(each: ProgressClock, width: float) -> Block:
        lines = 1 if width_of(each.name, BODY) < width else 2
        return Padded(Text(each.name), above=(_CLOCK - lines * BODY.pitch) / 2)

    def build(width: float) -> Block:
        across = max(1, int(width // 230))
        cells: list[Block | None] = [
            Row([clock(each.filled, each.size), Later(partial(name, each))], (_CLOCK, FILL))
            for each in clocks
        ]
        cells += [None] * (-len(cells) % across)
        return Stack([Row(cells[n : n + across]) for n in range(0, len(cells), across)], 4)

    return section("Clocks", inset(Later(build)), note=owner) if clocks else None
