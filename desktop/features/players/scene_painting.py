"""A scene, laid out for a room: lengths are in the pixels of a screen 1,080 high."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from desktop.features.players.figure_painting import (
    COLOURS,
    GAP,
    TEXT,
    paint_figure,
    paint_more,
    paint_panel,
    paint_stranger,
    paint_wrapped,
    stranger_height,
)
from desktop.kit.painting.clock import paint_clock
from desktop.kit.painting.text import CENTRE, RIGHT, paint_text, smoothly
from models.rules.game import Urgency
from models.rules.players_window import Figure, Place, Scene
from models.rules.records import ProgressClock

Portraits = Mapping[str, QImage | None]

_WIDTH, _HEIGHT = 1920, 1080
_MARGIN = 48  # a television may crop its edges
_HEAD, _ORDER, _ROLL, _CLOCK = 84, 68, 116, 112
_OTHERS_WIDTH, _USUAL_WIDTH = 560, 770
_LOWEST_CARD, _USUAL_CARD, _TALLEST_CARD = 132, 216, 330
_SMALLEST_SCALE = 0.82
_NARROWEST_CARD, _NARROWEST_PLACE, _NARROWEST_CLOCK = 560, 104, 420


def paint_scene(painter: QPainter, rect: QRectF, scene: Scene, portraits: Portraits) -> None:
    painter.fillRect(rect, COLOURS.window)
    scale = min(rect.width() / _WIDTH, rect.height() / _HEIGHT)
    room = QRectF(0, 0, rect.width() / scale, rect.height() / scale)
    room.adjust(_MARGIN, _MARGIN - 12, -_MARGIN, 12 - _MARGIN)
    with smoothly(painter):
        painter.scale(scale, scale)
        font = painter.font()
        font.setPixelSize(TEXT)
        painter.setFont(font)
        _paint_head(painter, _cut_top(room, _HEAD), scene)
        if scene.order:
            _paint_order(painter, _cut_top(room, _ORDER), scene)
        if scene.roll:
            _paint_roll(painter, _cut_bottom(room, _ROLL), scene.roll)
        if scene.clocks:
            across = int(room.width() // _NARROWEST_CLOCK)
            rows = 1 if scene.order or len(scene.clocks) <= across else 2
            _paint_clocks(painter, _cut_bottom(room, rows * _CLOCK), scene.clocks, across, rows)
        if scene.others:
            column = room.adjusted(room.width() - _OTHERS_WIDTH, 0, 0, 0)
            room.setRight(column.left() - 2 * GAP)
            _paint_others(painter, column, scene.others)
        _paint_party(painter, room, scene.party, portraits)


def _cut_top(room: QRectF, height: float) -> QRectF:
    band = QRectF(room.left(), room.top(), room.width(), height)
    room.setTop(band.bottom() + GAP)
    return band


def _cut_bottom(room: QRectF, height: float) -> QRectF:
    band = QRectF(room.left(), room.bottom() - height, room.width(), height)
    room.setBottom(band.top() - GAP)
    return band


def _paint_head(painter: QPainter, rect: QRectF, scene: Scene) -> None:
    for name, count in reversed(scene.pools):
        used = paint_text(painter, rect, str(count), COLOURS.accent, RIGHT, scale=2, bold=True)
        rect.setRight(rect.right() - used - GAP)
        rect.setRight(
            rect.right() - paint_text(painter, rect, name, COLOURS.muted, RIGHT) - 3 * GAP
        )
    acting = next((each.name for each in (*scene.party, *scene.others) if each.acting), "")
    title, ink = (f"{acting}'s turn", COLOURS.accent) if acting else (scene.title, COLOURS.text)
    used = paint_text(painter, rect, title, ink, scale=1.8, bold=True)
    moment = f"Round {scene.round}" if scene.round else scene.moment
    paint_text(painter, rect.adjusted(used + 2 * GAP, 10, 0, 0), moment, COLOURS.muted, scale=1.1)


def _paint_order(painter: QPainter, rect: QRectF, scene: Scene) -> None:
    """A long order moves along, to keep the present turn in view."""
    most = int(rect.width() // _NARROWEST_PLACE) - 1
    now = next((n for n, each in enumerate(scene.order) if each.current or not each.spent), 0)
    first = max(0, min(now - 1, len(scene.order) - most))
    places = scene.order[first : first + most]
    # A slot that is taken has a name to show, and one that is open only its side.
    shares = [3 if each.current else 2 if each.spent else 1 for each in places]
    unit, left = min(1.4 * _NARROWEST_PLACE, (rect.width() + GAP / 2) / sum(shares)), rect.left()
    for place, share in zip(places, shares, strict=True):
        _paint_place(
            painter, QRectF(left, rect.top(), share * unit - GAP / 2, rect.height()), place
        )
        left += share * unit


def _paint_place(painter: QPainter, rect: QRectF, place: Place) -> None:
    side = COLOURS.accent if place.ours else COLOURS.warning
    painter.setPen(COLOURS.line if place.spent else side)
    painter.setBrush(side if place.current else COLOURS.window if place.spent else COLOURS.card)
    painter.drawRoundedRect(rect, 12, 12)
    ink = COLOURS.on_accent if place.current else COLOURS.muted if place.spent else side
    bold = place.current or not place.spent
    paint_text(painter, rect.adjusted(4, 0, -4, 0), place.name, ink, CENTRE, scale=0.9, bold=bold)


def _paint_roll(painter: QPainter, rect: QRectF, roll: str) -> None:
    paint_panel(painter, rect, fill=COLOURS.tint)
    inside = rect.adjusted(2 * GAP, 4, -2 * GAP, -4)
    paint_wrapped(painter, inside, roll, COLOURS.text, scale=1.15, bold=True)


def _paint_clocks(
    painter: QPainter, rect: QRectF, clocks: Sequence[ProgressClock], across: int, rows: int
) -> None:
    across = min(across + 1, math.ceil(len(clocks) / rows)) if len(clocks) > across else across
    shown = clocks if len(clocks) <= across * rows else clocks[: across * rows - 1]
    width = rect.width() / across
    for number in range(min(len(clocks), across * rows)):
        down, along = divmod(number, across)
        cell = QRectF(rect.left() + along * width, rect.top() + down * _CLOCK, width - GAP, _CLOCK)
        if number == len(shown):
            paint_more(painter, cell, len(clocks) - len(shown))
            return
        face = QRectF(cell.left(), cell.top() + 4, _CLOCK - 8, _CLOCK - 8)
        paint_clock(painter, face, shown[number].filled, shown[number].size, COLOURS, figures=False)
        paint_wrapped(painter, cell.adjusted(_CLOCK + 8, 0, 0, 0), shown[number].name, COLOURS.text)


def _paint_others(painter: QPainter, rect: QRectF, others: Sequence[Figure]) -> None:
    """Where there are too many, those who are down give way, and whoever acts never does."""
    kept = sorted(others, key=lambda each: (not each.acting, each.health.urgency is Urgency.AWAY))
    while kept and sum(map(stranger_height, kept)) > rect.height() - (
        TEXT if len(kept) < len(others) else 0
    ):
        kept.pop()
    top, more = rect.top(), len(others) - len(kept)
    for figure in others:
        if figure in kept:
            kept.remove(figure)
            height = stranger_height(figure)
            paint_stranger(painter, QRectF(rect.left(), top, rect.width(), height - 6), figure)
            top += height
    if more:
        paint_more(painter, QRectF(rect.left(), top, rect.width(), TEXT), more)


def _paint_party(
    painter: QPainter, rect: QRectF, party: Sequence[Figure], portraits: Portraits
) -> None:
    most_across = max(1, int(rect.width() // _NARROWEST_CARD))
    most_down = max(1, int((rect.height() + GAP) // _LOWEST_CARD))
    roomy = 2 * max(1, int(rect.height() // _USUAL_CARD))
    across = min(2 if len(party) <= roomy else 3, most_across)
    down = max(1, min(most_down, math.ceil(len(party) / across)))
    width = (rect.width() + GAP) / across
    height = min(_TALLEST_CARD + GAP, (rect.height() + GAP) / down)
    shown = party if len(party) <= across * down else party[: across * down - 1]
    for number in range(min(len(party), across * down)):
        row, along = divmod(number, across)
        cell = QRectF(
            rect.left() + along * width, rect.top() + row * height, width - GAP, height - GAP
        )
        if number == len(shown):
            paint_more(painter, cell, len(party) - len(shown))
        else:
            _paint_card(painter, cell, shown[number], portraits.get(shown[number].portrait))


def _paint_card(painter: QPainter, cell: QRectF, figure: Figure, portrait: QImage | None) -> None:
    """It grows with room to spare, and shrinks a little before it gives up its boxes."""
    widest = max(1, cell.width() / _USUAL_WIDTH)
    scale = max(_SMALLEST_SCALE, min(cell.height() / _USUAL_CARD, widest))
    with smoothly(painter):
        painter.translate(cell.topLeft())
        painter.scale(scale, scale)
        paint_figure(
            painter, QRectF(0, 0, cell.width() / scale, cell.height() / scale), figure, portrait
        )
