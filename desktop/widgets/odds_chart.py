"""A few exact chances, as labelled bars."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.painting.text import RIGHT, paint_text, smoothly
from desktop.widgets.basics import GRID, em
from models.rules.words import percent


class OddsBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chances: Sequence[tuple[str, Fraction]] = ()
        self.setMinimumWidth(em(10))

    def show_chances(self, chances: Sequence[tuple[str, Fraction]]) -> None:
        self.chances = chances
        self.setAccessibleName(", ".join(f"{name} {percent(odds)}" for name, odds in chances))
        self.setFixedHeight(em(1) * len(chances))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, metrics = theme.colours(), em(1), self.fontMetrics()
        names = max((metrics.horizontalAdvance(name) for name, _ in self.chances), default=0) + GRID
        figure = metrics.horizontalAdvance(">99.9%") + GRID
        with QPainter(self) as painter, smoothly(painter):
            for number, (name, odds) in enumerate(self.chances):
                strip = QRectF(0, number * line, self.width(), line)
                paint_text(painter, strip, name, colours.muted)
                paint_text(painter, strip, percent(odds), colours.text, RIGHT, bold=True)
                bar = strip.adjusted(names, line * 0.3, -figure, -line * 0.3)
                painter.fillRect(bar, colours.line)
                bar.setWidth(bar.width() * float(odds))
                painter.fillRect(bar, colours.accent)
