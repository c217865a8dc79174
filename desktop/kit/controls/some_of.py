"""A button that ticks a few characters off a list."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.kit.controls.basics import as_label, give_menu, row, shortened
from models.rules.words import listed

_WIDEST = 11  # lines of text


class SomeOf(QWidget):
    """It reads `caption` until someone is ticked, and then names them."""

    edited = Signal()

    def __init__(self, caption: str, *, only_one: bool = False) -> None:
        super().__init__()
        self.button = QPushButton(flat=True, autoDefault=False)
        self.setLayout(row(self.button))
        self._caption, self._only_one = caption, only_one
        self._names: dict[str, str] = {}
        self.chosen: tuple[str, ...] = ()
        self.button.setAccessibleName(caption)
        self._menu = give_menu(self.button)
        self._menu.aboutToShow.connect(self._fill)
        self._show()

    def offer(self, people: Iterable[tuple[str, str]]) -> None:
        """Ids and names. With none it hides, and those who are no longer there are unticked."""
        self._names = dict(people)
        self.chosen = tuple(who for who in self.chosen if who in self._names)
        self.setVisible(bool(self._names))
        self._show()

    def flip(self, who: str) -> None:
        others = () if self._only_one else tuple(each for each in self.chosen if each != who)
        self.chosen = others if who in self.chosen else (*others, who)
        self._show()
        self.edited.emit()

    def _fill(self) -> None:
        self._menu.clear()
        for who, name in self._names.items():
            entry = self._menu.addAction(as_label(name), partial(self.flip, who))
            entry.setCheckable(True)
            entry.setChecked(who in self.chosen)

    def _show(self) -> None:
        names = shortened(listed(self._names[who] for who in self.chosen), _WIDEST)
        self.button.setText(as_label(f"{self._caption}: {names}" if names else self._caption))
