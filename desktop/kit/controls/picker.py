"""A few choices, all on show, so that each is one click away."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from desktop.kit.controls.basics import grid, label

_T = TypeVar("_T")


class Picker(QWidget, Generic[_T]):
    """The arrow keys move among the buttons."""

    def __init__(self, texts: Mapping[_T, str], chosen: _T, headings: Sequence[str] = ()) -> None:
        """With `headings` the buttons fill a column under each; without, one row."""
        super().__init__()
        self._values = list(texts)
        self._group = QButtonGroup(self)
        self.buttons: dict[_T, QPushButton] = {}
        cells, rows = grid(across=4, down=4), len(texts) // len(headings or texts)
        for across, heading in enumerate(headings):
            cells.addWidget(label(heading.upper(), "heading"), 0, across)
        for number, (value, text) in enumerate(texts.items()):
            each = self.buttons[value] = QPushButton(text, autoDefault=False)
            each.setCheckable(True)
            each.setChecked(value == chosen)
            self._group.addButton(each, number)
            across, down = divmod(number, rows)
            cells.addWidget(each, down + bool(headings), across)
            cells.setColumnStretch(across, 1)
        self.setLayout(cells)

    @property
    def value(self) -> _T:
        return self._values[self._group.checkedId()]

    def choose(self, value: _T) -> None:
        self.buttons[value].setChecked(True)
        self.buttons[value].setFocus()
