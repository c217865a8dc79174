"""Drawing the journal's lines."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication, QListView, QStyledItemDelegate, QStyleOptionViewItem

from desktop.kit import theme
from desktop.kit.controls.basics import GRID, em
from desktop.kit.item_models import Index
from desktop.kit.painting.pictures import Pictures, blank_picture
from desktop.kit.painting.text import paint_block, paint_text
from desktop.shell.journal.model import JournalModel

_MOST_PICTURES = 60
_TALLEST_PICTURE = 300  # pixels; a note may run to pages


class LinePainter(QStyledItemDelegate):
    """Wraps each line, and heads it with the time where that differs from the line above."""

    def __init__(self, view: QListView, model: JournalModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self._with_encounters, self._width = True, 0
        self._pictures = Pictures(_MOST_PICTURES)
        self._measure(0, len(model.lines))
        model.rowsInserted.connect(lambda _, first, last: self._measure(first, last + 1))

    def follow(self, *, with_encounters: bool) -> None:
        """Measures the lines again if the view's width or the headings have changed."""
        wanted = with_encounters, self._view.maximumViewportSize().width()
        if wanted != (self._with_encounters, self._width):
            self._with_encounters, self._width = wanted
            self._measure(0, len(self._model.lines))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Every action moves all the lines up, so each is kept as a picture."""
        line, rect = self._model.lines[row := index.row()], option.rect
        focused = self._view.hasFocus() and self._view.currentIndex() == index
        if rect.height() > _TALLEST_PICTURE:
            self._paint_line(painter, rect, row, focused=focused)
            return
        size, ratio, colours = rect.size(), self._view.devicePixelRatio(), theme.colours()

        def make() -> QPixmap:
            picture = blank_picture(size, ratio, colours.card)
            with QPainter(picture) as inner:
                self._paint_line(inner, QRect(QPoint(), size), row, focused=focused)
            return picture

        shows = line, focused, size, ratio, colours, self._with_encounters
        painter.drawPixmap(rect.topLeft(), self._pictures.of(line.entry.id, shows, make))

    def _paint_line(self, painter: QPainter, rect: QRect, row: int, *, focused: bool) -> None:
        line, colours = self._model.lines[row], theme.colours()
        area, time = QRectF(rect.adjusted(0, 0, 0, 2 - GRID)), line.entry.time
        if self._is_headed(row):
            heading = f"{time} · Encounter {time.encounter}" if self._with_encounters else str(time)
            top = QRectF(area.left(), area.top(), area.width(), em(1.2))
            paint_text(painter, top, heading, colours.muted, scale=0.9, bold=True)
            area.setTop(top.bottom())
        if focused:
            paint_block(painter, area, colours.tint)
        if line.entry.note:
            mark = QRectF(area.left(), area.top() + 2, 3, area.height() - 4)
            paint_block(painter, mark, colours.accent)
            area.setLeft(area.left() + GRID)
        painter.setPen(colours.muted if line.entry.bookkeeping else colours.text)
        _wrapped(line.text, int(area.width()))[0].draw(painter, area.topLeft())

    def _measure(self, first: int, last: int) -> None:
        for row, line in enumerate(self._model.lines[first : last + 1], first):
            width = self._width - (GRID if line.entry.note else 0)
            height = _wrapped(line.text, width)[1] if self._width else 0  # until the panel is shown
            height += GRID - 2 + (em(1.2) if self._is_headed(row) else 0)
            self._model.item(row).setSizeHint(QSize(self._width, height))

    def _is_headed(self, row: int) -> bool:
        if not row:
            return True
        above, time = self._model.lines[row - 1].entry.time, self._model.lines[row].entry.time
        if self._with_encounters:
            return above != time
        return (above.day, above.hour) != (time.day, time.hour)


@lru_cache(maxsize=1024)
def _wrapped(text: str, width: int) -> tuple[QTextLayout, int]:
    """With its height. A word wider than the panel, such as a link, is broken too."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), QApplication.font())
    layout.setTextOption(option)
    layout.setCacheEnabled(True)  # or its letters would be shaped again at each repaint
    layout.beginLayout()
    height = 0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height))
        height += round(line.height())
    layout.endLayout()
    return layout, height
