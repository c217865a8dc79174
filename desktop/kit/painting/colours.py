"""The colours of the two themes and of paper. Every text colour has a contrast of 4.5:1."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from models.rules.game import Urgency


class Colours(NamedTuple):
    window: QColor
    card: QColor
    tint: QColor  # behind what is selected
    line: QColor  # between things
    outline: QColor  # around controls and empty boxes
    muted: QColor
    text: QColor
    accent: QColor
    on_accent: QColor
    warning: QColor
    danger: QColor

    def of(self, urgency: Urgency) -> QColor:
        return {Urgency.HURT: self.warning, Urgency.GRAVE: self.danger}.get(urgency, self.muted)


def _colours(names: str) -> Colours:
    return Colours(*(QColor(f"#{name}") for name in names.split()))


# fmt: off
#                 window card   tint   line   outline muted text   accent on     warning danger
LIGHT = _colours("eff2f5 ffffff dff0f3 d9dfe5 8793a0 55616e 1b2530 0b6b7d ffffff a65200 b31d3a")
DARK = _colours(" 14181d 1e242b 1b3a42 323b45 6b7885 a3afbb e8edf2 58c7d8 06222a f0b35a ff8f87")
PAPER = _colours("ffffff ffffff f0f0f0 bbbbbb 555555 444444 000000 555555 ffffff 444444 000000")
# fmt: on
