"""Small parts that the activities' dialogs share."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout

from desktop.kit.controls.basics import (
    label,
    row,
)
from desktop.kit.controls.gauges import ClockWidget
from models.rules.scum_and_villainy.dice import Band


def name_segments() -> str:
    return f"{by_result(band.ticks for band in Band)} segments"


def by_result(numbers: Iterable[int]) -> str:
    return "{}, {}, {} or {}".format(*numbers)


def beside(clock: ClockWidget, words: str) -> QLayout:
    layout = row(clock, label(words, wrap=True))
    layout.setStretch(1, 1)
    return layout
