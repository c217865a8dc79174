"""Exact chances as small charts: labelled bars, and the spread of a number."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.kit import theme
from desktop.kit.controls.basics import GRID, as_tip, em
from desktop.kit.painting.text import CENTRE, RIGHT, paint_text, smoothly
from models.rules.chances import Distribution
from models.rules.plans import about
from models.rules.words import percent

Chances = Sequence[tuple[str, Fraction]]


class OddsBars(QWidget):
    """A line for each chance."""

    def __init__(self) -> None:
        super().__init__()
        self.chances: Chances = ()
        self.setMinimumWidth(em(10))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_chances(self, chances: Chances) -> None:
        self.chances = chances
        self.setAccessibleName(", ".join(f"{name} {percent(odds)}" for name, odds in chances))
        self.setFixedHeight(self._height())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, smoothly(painter):
            self._paint(painter)

    def _height(self) -> int:
        return em(1) * len(self.chances)

    def _paint(self, painter: QPainter) -> None:
        colours, line, metrics = theme.colours(), em(1), self.fontMetrics()
        names = max((metrics.horizontalAdvance(name) for name, _ in self.chances), default=0) + GRID
        figure = metrics.horizontalAdvance(">99.9%") + GRID
        for number, (name, odds) in enumerate(self.chances):
            strip = QRectF(0, number * line, self.width(), line)
            paint_text(painter, strip, name, colours.muted)
            paint_text(painter, strip, percent(odds), colours.text, RIGHT, bold=True)
            _paint_bar(painter, strip.adjusted(names, line * 0.3, -figure, -line * 0.3), odds)


class OddsRow(OddsBars):
    """The chances side by side, for a dialog with no height to spare."""

    def _height(self) -> int:
        return em(1.35)

    def _paint(self, painter: QPainter) -> None:
        colours, metrics, gap = theme.colours(), self.fontMetrics(), 1.5 * GRID
        needs = [metrics.horizontalAdvance(f"{name} >99.9%") + gap for name, _ in self.chances]
        if max(needs, default=0) * len(needs) <= self.width() + gap:
            needs = [1.0] * len(needs)  # bars of one length are to one scale
        left = 0.0
        for (name, odds), need in zip(self.chances, needs, strict=True):
            width = (self.width() + gap) * need / sum(needs)
            cell = QRectF(left, 0, width - gap, em(1))
            used = paint_text(painter, cell, percent(odds), colours.text, RIGHT, bold=True)
            paint_text(painter, cell.adjusted(0, 0, -used, 0), name, colours.muted)
            _paint_bar(painter, QRectF(left, em(1), cell.width(), em(0.25)), odds)
            left += width


class SpreadChart(QWidget):
    """How likely each amount is, as columns. The last takes in all that would not fit."""

    _MOST_COLUMNS = 10

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self.columns: Chances = ()
        self.mean = Fraction()
        self.setFixedHeight(em(3.2))
        self.setMinimumWidth(em(8))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_spread(self, spread: Distribution[int]) -> None:
        """Amounts are zero or more."""
        most = max(spread.weights)
        last = min(most, self._MOST_COLUMNS - 1)
        chances = spread.map(lambda amount: min(amount, last)).chances()
        self.columns = [
            (f"{amount}{'+' if amount == last < most else ''}", chances.get(amount, Fraction()))
            for amount in range(last + 1)
        ]
        self.mean = spread.mean(int)
        figures = [f"{amount}: {percent(odds)}" for amount, odds in self.columns]
        self.setAccessibleName(f"{self._title}. {', '.join(figures)}")
        self.setToolTip(as_tip("\n".join([self._title, *figures])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.columns:
            return
        colours, line = theme.colours(), em(1)
        width = min(em(2), self.width() / len(self.columns))
        floor, tallest = self.height() - em(0.8), max(odds for _, odds in self.columns)
        with QPainter(self) as painter, smoothly(painter):
            heading = QRectF(0, 0, self.width(), line)
            used = paint_text(painter, heading, f"{self._title}, mean", colours.muted)
            heading.setLeft(used + GRID / 2)
            paint_text(painter, heading, about(self.mean), colours.text, bold=True)
            painter.fillRect(QRectF(0, floor, width * len(self.columns), 1), colours.line)
            for number, (amount, odds) in enumerate(self.columns):
                height = (floor - line - 2) * float(odds / tallest)
                left = number * width
                painter.fillRect(
                    QRectF(left + 1, floor - height, width - 2, height), colours.accent
                )
                below = QRectF(left, floor, width, em(0.8))
                paint_text(painter, below, amount, colours.muted, CENTRE, scale=0.8)


def _paint_bar(painter: QPainter, bar: QRectF, odds: Fraction) -> None:
    painter.fillRect(bar, theme.colours().line)
    bar.setWidth(bar.width() * float(odds))
    painter.fillRect(bar, theme.colours().accent)
