"""Progress clocks that are ticked and added in place."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QSizePolicy, QWidget

from desktop.kit.commands import Command
from desktop.kit.controls.basics import button, column, em, grid, holder, label, row
from desktop.kit.controls.gauges import ClockWidget
from desktop.kit.desk import Desk
from desktop.kit.menus import fill_menu
from models.rules.records import ProgressClock

Clocks = tuple[ProgressClock, ...]

_SIZES = (4, 6, 8, 10, 12)
_TILE = 8.5  # lines of text, at least


class _Face(ClockWidget):
    def _part_at(self, point: QPointF) -> int | None:
        """A click on the figures in the middle marks the next segment."""
        part = super()._part_at(point)
        return self.filled if part is None and self.filled < self.segments else part


class ClockTiles(QWidget):
    """`save` takes all the clocks after an edit; `mark`, if given, a click's place and value."""

    def __init__(
        self,
        desk: Desk,
        save: Callable[[Clocks], object],
        mark: Callable[[int, int], object] | None = None,
    ) -> None:
        super().__init__()
        self._desk, self._save, self._mark = desk, save, mark or self._fill
        self._clocks: Clocks = ()
        self._tiles: list[QWidget] = []
        self.faces: list[ClockWidget] = []
        self._across = 1
        self._grid = grid(down=4)
        self.setLayout(self._grid)

    def show_clocks(self, clocks: Clocks) -> None:
        old, self._clocks = self._clocks, clocks
        if [(c.name, c.secret) for c in old] != [(c.name, c.secret) for c in clocks]:
            self._rebuild()
        for face, clock in zip(self.faces, clocks, strict=True):
            face.show_clock(clock.filled, clock.size)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (across := max(1, event.size().width() // em(_TILE))) != self._across:
            self._across = across
            self._arrange()

    def _fill(self, place: int, filled: int) -> None:
        clocks = self._clocks
        self._save((*clocks[:place], replace(clocks[place], filled=filled), *clocks[place + 1 :]))

    def _rebuild(self) -> None:
        for tile in self._tiles:
            tile.hide()
            tile.deleteLater()
        self.faces = [_Face(clock.name, lines=3) for clock in self._clocks]
        self._tiles = [self._tile(place) for place in range(len(self._clocks))]
        self._arrange()

    def _arrange(self) -> None:
        for number in range(max(self._grid.columnCount(), self._across)):
            self._grid.setColumnStretch(number, int(number < self._across))
        for place, tile in enumerate(self._tiles):
            self._grid.addWidget(tile, *divmod(place, self._across))

    def _tile(self, place: int) -> QWidget:
        clock, face = self._clocks[place], self.faces[place]
        face.requested.connect(lambda filled: self._desk.run(partial(self._mark, place, filled)))
        words = label(clock.name + (" (secret)" if clock.secret else ""), wrap=True)
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        tile = holder(row(face, words, spacing=4))
        tile.setToolTip("Click to mark it. Right-click to resize, reveal, hide or remove it.")
        tile.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tile.customContextMenuRequested.connect(partial(self._show_menu, place))
        return tile

    def _show_menu(self, place: int, point: QPoint) -> None:
        clocks, clock = self._clocks, self._clocks[place]

        def becoming(words: str, *new: ProgressClock) -> Command:
            return Command(
                words, partial(self._save, (*clocks[:place], *new, *clocks[place + 1 :]))
            )

        secrecy = "Show it to the players" if clock.secret else "Keep it secret"
        resized = (replace(clock, size=n, filled=min(n, clock.filled)) for n in _SIZES)
        commands = [
            becoming(secrecy, replace(clock, secret=not clock.secret)),
            *(becoming(f"{new.size} segments", new) for new in resized if new.size != clock.size),
            becoming("Remove"),
        ]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_menu(menu, self._desk, commands)
        menu.popup(self._tiles[place].mapToGlobal(point))


class ClockAdder(QWidget):
    """A name, and a button for each size. Enter takes the first size."""

    def __init__(self, desk: Desk, add: Callable[[str, int], object], sizes: Sequence[int]) -> None:
        super().__init__()
        self._desk, self._add = desk, add
        self.name = QLineEdit(placeholderText="New clock…")
        self.name.setAccessibleName("Name of a new clock")
        self.name.returnPressed.connect(partial(self._begin, sizes[0]))
        choices = [button(str(size), partial(self._begin, size), flat=True) for size in sizes]
        for size, each in zip(sizes, choices, strict=True):
            each.setToolTip(f"Add it, with {size} segments")
            each.setAccessibleName(f"Add a clock of {size}")
        self.setLayout(column(row(self.name, *choices, spacing=0)))

    def _begin(self, size: int) -> None:
        if not self.name.text().strip():
            self.name.setFocus()
        elif self._desk.run(partial(self._add, self.name.text(), size)):
            self.name.clear()
