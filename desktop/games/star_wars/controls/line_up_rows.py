"""How a character's row in a line-up is drawn, and where its boxes are."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.games.star_wars.controls.line_up_model import LineUpModel
from desktop.games.star_wars.dice.painting import strain_track, wound_track
from desktop.kit import theme
from desktop.kit.controls.basics import GRID, em
from desktop.kit.item_models import Index
from desktop.kit.painting.portrait import paint_portrait
from desktop.kit.painting.text import RIGHT, paint_text, smoothly
from desktop.kit.painting.tracks import Track, paint_track
from desktop.kit.portraits import portrait_image
from models.rules.game import Urgency
from models.rules.games import health_of
from models.rules.star_wars.sheet import Sheet

_SMALL = 0.92
_FIGURES = 2.7  # lines of text
_WIDE_ENOUGH_FOR_A_PORTRAIT = 16


class Gauge(NamedTuple):
    track: Track
    is_strain: bool
    figures: QRectF
    boxes: QRectF


class RowPainter(QStyledItemDelegate):
    def __init__(self, rows: LineUpModel) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(8), self.height_of(self._rows.sheet_at(index)))

    def height_of(self, sheet: Sheet) -> int:
        return em(2 + self._gauge_lines(sheet)) + 7

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, sheet = theme.colours(), self._rows.sheet_at(index)
        entry, health = self._rows.entry(sheet), health_of(sheet)
        selected = option.state & QStyle.StateFlag.State_Selected
        frame, line = _frame(option.rect), _first_line(option.rect)
        with smoothly(painter):
            painter.setFont(option.font)
            painter.setPen(QPen(colours.accent, 2) if selected else QPen(colours.line, 1))
            painter.setBrush(colours.tint if entry.active else colours.card)
            painter.drawRoundedRect(frame, 6, 6)
            if _has_portrait(option.rect):
                picture = QRectF(frame.left() + 6, frame.center().y() - em(1), em(2), em(2))
                image = portrait_image(self._rows.campaign, sheet.portrait)
                paint_portrait(painter, picture, image, sheet.name, colours)

            for gauge in self.gauges(option.rect, sheet):
                _paint_gauge(painter, gauge)
            last = line.translated(0, (1 + self._gauge_lines(sheet)) * line.height())
            used = paint_text(painter, last, entry.alert, colours.danger, scale=_SMALL)
            last.setLeft(last.left() + used + (GRID if used else 0))
            paint_text(painter, last, entry.note, colours.muted, scale=_SMALL)

            ink = colours.muted if entry.faded else colours.accent
            used = paint_text(painter, line, entry.badge, ink, RIGHT, scale=_SMALL, bold=True)
            line.setRight(line.right() - used - GRID)
            ink = colours.muted if entry.faded else colours.text
            used = paint_text(painter, line, sheet.name, ink, bold=True)
            line.setLeft(line.left() + used + GRID)
            if health.urgency is not Urgency.WELL:
                paint_text(painter, line, health.words, colours.of(health.urgency), scale=_SMALL)

    def gauges(self, rect: QRect, sheet: Sheet) -> list[Gauge]:
        """Where they take clicks, a spare box lies past the threshold."""
        line = _first_line(rect)
        tracks = [wound_track(sheet), *([strain_track(sheet)] if sheet.has_strain_track else [])]
        stacked = self._gauge_lines(sheet) > 1
        part, found = line.translated(0, line.height()), []
        part.setWidth(line.width() / (1 if stacked else len(tracks)))
        for number, track in enumerate(tracks):
            figures = QRectF(part.topLeft(), QSizeF(em(_FIGURES), part.height()))
            boxes = part.adjusted(figures.width(), 1, -4, -1)
            track = track._replace(spare=int(self._rows.takes_clicks))
            found.append(Gauge(track, number > 0, figures, boxes))
            part.translate(*((0, part.height()) if stacked else (part.width(), 0)))
        return found

    def _gauge_lines(self, sheet: Sheet) -> int:
        """Boxes that take clicks need a line to themselves."""
        return 2 if self._rows.takes_clicks and sheet.has_strain_track else 1


def _frame(rect: QRect) -> QRectF:
    return QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5)


def _has_portrait(rect: QRect) -> bool:
    return rect.width() >= em(_WIDE_ENOUGH_FOR_A_PORTRAIT)


def _first_line(rect: QRect) -> QRectF:
    frame = _frame(rect)
    left = frame.left() + GRID + (em(2) + 6 if _has_portrait(rect) else 0)
    return QRectF(left, frame.top() + 2, frame.right() - GRID - left, em(1))


def _paint_gauge(painter: QPainter, gauge: Gauge) -> None:
    colours, track = theme.colours(), gauge.track
    ink = colours.danger if track.value > track.threshold else colours.text
    figures = f"{'S' if gauge.is_strain else 'W'} {track.value}/{track.threshold}"
    paint_text(painter, gauge.figures, figures, ink, scale=_SMALL)
    paint_track(
        painter, gauge.boxes, track, colours, colours.accent if gauge.is_strain else colours.warning
    )
