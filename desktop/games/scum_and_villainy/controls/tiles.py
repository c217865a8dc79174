"""Widgets in as many equal columns as the width allows."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import GRID, em, grid


class Tiles(QWidget):
    def __init__(self, least_width: float, *, down: int = GRID) -> None:
        """`least_width` is a tile's, in lines of text."""
        super().__init__()
        self._least_width, self._across = em(least_width), 1
        self.tiles: list[QWidget] = []
        self._grid = grid(down=down)
        self.setLayout(self._grid)

    def show_tiles(self, tiles: Iterable[QWidget]) -> None:
        """Those that were on show, and are not among these, are deleted."""
        old, self.tiles = self.tiles, list(tiles)
        for each in set(old) - set(self.tiles):
            each.hide()
            each.deleteLater()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (across := max(1, event.size().width() // self._least_width)) != self._across:
            self._across = across
            self._arrange()

    def minimumSizeHint(self) -> QSize:
        """That of one column, or there would be no way back from several."""
        least = super().minimumSizeHint()
        return QSize(min(least.width(), self._least_width), least.height())

    def _arrange(self) -> None:
        for number in range(max(self._grid.columnCount(), self._across)):
            self._grid.setColumnStretch(number, int(number < self._across))
        for place, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(place, self._across))
