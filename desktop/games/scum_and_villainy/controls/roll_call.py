"""A line of inputs for each member of a crew."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import em, grid, holder, label, scrolling

_LINES_SHOWN = 7


def roll_call(lines: Iterable[tuple[str, Sequence[QWidget]]]) -> QWidget:
    """Each line is a name and its inputs. A large crew scrolls."""
    cells = grid(down=4)
    cells.setColumnStretch(0, 1)
    for down, (name, inputs) in enumerate(lines):
        for across, widget in enumerate((label(name, wrap=True), *inputs)):
            cells.addWidget(widget, down, across)
    if cells.rowCount() <= _LINES_SHOWN:
        return holder(cells)
    area = scrolling(cells)
    area.setFixedHeight(em(1.6 * _LINES_SHOWN))
    return area
