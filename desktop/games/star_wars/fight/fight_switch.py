"""A button for each fight, while there are several."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.games.star_wars.fight.names import fight_names
from desktop.kit.controls.basics import button, shortened
from desktop.kit.controls.flow import Flow
from models.services import Campaign, clock

_WIDEST = 8  # lines of text


class FightSwitch(QWidget):
    chosen = Signal(int)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._names: dict[int, str] = {}
        self._buttons: dict[int, QPushButton] = {}
        self._flow = Flow(across=4)
        self.setLayout(self._flow)

    def show_fights(self, shown: int | None) -> None:
        names = fight_names(self._campaign) if len(clock.fights(self._campaign)) > 1 else {}
        if names != self._names:
            self._names = names
            self._buttons = {fight: self._button(fight, name) for fight, name in names.items()}
            self._flow.replace_all(self._buttons.values())
        for fight, each in self._buttons.items():
            each.setChecked(fight == shown)
        self.setVisible(bool(names))

    def _button(self, fight: int, name: str) -> QPushButton:
        new = button(shortened(name, _WIDEST), partial(self.chosen.emit, fight))
        new.setCheckable(True)
        new.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return new
