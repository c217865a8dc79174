"""A tick box for each of some skills."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.kit.controls.basics import GRID, column, grid, label, tick

_ACROSS = 4


class SkillTicks(QWidget):
    edited = Signal()

    def __init__(self, title: str, skills: Iterable[str], ticked: Collection[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.caption = label(title, "caption")
        self.boxes: dict[str, QCheckBox] = {name: tick(name, name in ticked) for name in skills}
        cells, down = grid(GRID, 0), -(-len(self.boxes) // _ACROSS)
        for number, box in enumerate(self.boxes.values()):
            cells.addWidget(box, number % down, number // down)
            box.toggled.connect(self.edited)
        for across in range(_ACROSS):
            cells.setColumnStretch(across, 1)
        self.setLayout(column(self.caption, cells, spacing=2))

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.boxes.items() if box.isChecked())
