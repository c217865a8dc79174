"""Small parts in this game's manner."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QCheckBox,
    QLayout,
    QScrollArea,
    QWidget,
)

from desktop.kit.controls.basics import scrolling
from desktop.kit.controls.maybe_number import MaybeNumber
from desktop.kit.controls.some_of import SomeOf
from desktop.kit.editors.binding import Binding
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Vehicle

_R = TypeVar("_R", Sheet, Vehicle)


def is_on(box: QCheckBox) -> bool:
    """A tick that is no longer on offer does not count."""
    return box.isChecked() and not box.isHidden()


def scrolling_on_a_panel(layout: QLayout) -> QScrollArea:
    """The panel's colour shows through it."""
    area = scrolling(layout)
    for part in area.findChildren(QWidget):
        part.setAutoFillBackground(False)
    return area


def blast_victims() -> SomeOf:
    """Hidden until Blast is bought. It then needs an answer, so it looks like a button."""
    victims = SomeOf("Caught in the blast")
    victims.button.setFlat(False)
    victims.button.setStyleSheet("text-align: left")
    victims.hide()
    return victims


def bind_figure(
    record: Binding[_R], box: MaybeNumber, field: Callable[[_R], int | None]
) -> MaybeNumber:
    """For a figure that may be blank."""

    def show(_: object) -> None:
        if box.figure != (figure := record.get(field)):
            with QSignalBlocker(box):
                box.figure = figure

    box.setKeyboardTracking(False)
    record.watch(show)
    box.valueChanged.connect(lambda: show(record.set(field, box.figure)))
    record.desk.finishing_edits.connect(box.interpretText)
    return box
