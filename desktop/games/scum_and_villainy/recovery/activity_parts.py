"""Small parts that the activities' dialogs share."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout

from desktop.kit.controls.basics import (
    Choice,
    label,
    row,
)
from desktop.kit.controls.gauges import ClockWidget
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.sheet import Sheet


def action_choice(sheet: Sheet, actions: Iterable[str]) -> Choice:
    """The best first."""
    ranked = sorted(actions, key=sheet.actions.rating, reverse=True)
    return Choice("Action", ((f"{each} ({sheet.actions.rating(each)}d)", each) for each in ranked))


def name_segments() -> str:
    return f"{by_result(band.ticks for band in Band)} segments"


def by_result(numbers: Iterable[int]) -> str:
    return "{}, {}, {} or {}".format(*numbers)


def beside(clock: ClockWidget, words: str) -> QLayout:
    layout = row(clock, label(words, wrap=True))
    layout.setStretch(1, 1)
    return layout
