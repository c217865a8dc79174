"""Progress clocks that are ticked and added in place."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from desktop.games.scum_and_villainy.controls.tiles import Tiles
from desktop.kit.commands import Command
from desktop.kit.controls.basics import button, column, holder, label, row
from desktop.kit.controls.gauges import ClockWidget
from desktop.kit.desk import Desk
from desktop.kit.menus import pop_up
from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.job.clocks import Clocks

_SIZES = (4, 6, 8, 10, 12)
_TILE = 8.5  # lines of text, at least


class _Face(ClockWidget):
    def _part_at(self, point: QPointF) -> int | None:
        """A click on the figures in the middle marks the next segment."""
        part = super()._part_at(point)
        return self.filled if part is None and self.filled < self.segments else part


class ClockTiles(Tiles):
    """`save` takes all the clocks after an edit; `mark`, if given, a click's place and value."""

    def __init__(
        self,
        desk: Desk,
        save: Callable[[Clocks], object],
        mark: Callable[[int, int], object] | None = None,
    ) -> None:
        super().__init__(_TILE, down=4)
        self._desk, self._save, self._mark = desk, save, mark or self._fill
        self._clocks: Clocks = ()
        self.faces: list[ClockWidget] = []

    def show_clocks(self, clocks: Clocks) -> None:
        old, self._clocks = self._clocks, clocks
        if [(c.name, c.secret) for c in old] != [(c.name, c.secret) for c in clocks]:
            self.faces = [_Face(clock.name, lines=3) for clock in clocks]
            self.show_tiles(map(self._tile, range(len(clocks))))
        for face, clock in zip(self.faces, clocks, strict=True):
            face.show_clock(clock.filled, clock.size)

    def _fill(self, place: int, filled: int) -> None:
        clocks = self._clocks
        self._save((*clocks[:place], replace(clocks[place], filled=filled), *clocks[place + 1 :]))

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
        pop_up(self.tiles[place], point, self._desk, commands)


class ClockAdder(QWidget):
    """A name, and a button for each size. Enter takes the first of `sizes`."""

    def __init__(self, desk: Desk, add: Callable[[str, int], object], sizes: Sequence[int]) -> None:
        super().__init__()
        self._desk, self._add = desk, add
        self.name = QLineEdit(placeholderText="New clock…")
        self.name.setAccessibleName("Name of a new clock")
        self.name.returnPressed.connect(partial(self._begin, sizes[0]))
        choices = {n: button(str(n), partial(self._begin, n), flat=True) for n in sorted(sizes)}
        for size, each in choices.items():
            each.setToolTip(f"Add it, with {size} segments")
            each.setAccessibleName(f"Add a clock of {size}")
        self.setLayout(column(row(self.name, *choices.values(), spacing=0)))

    def _begin(self, size: int) -> None:
        if not self.name.text().strip():
            self.name.setFocus()
        elif self._desk.run(partial(self._add, self.name.text(), size)):
            self.name.clear()
