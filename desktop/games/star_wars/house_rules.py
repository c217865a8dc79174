"""The rulings that a table may switch."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.fight.own_spends_dialog import OwnSpendsDialog
from desktop.kit.controls.basics import STRETCH, button, column, label, row
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import bind_state
from models.rules.star_wars.state import State

_SWITCHES = {
    "cap_difficulty": "Difficulty stops at five dice",
    "critical_on_every_hit_while_down": "Every hit over the wound threshold inflicts a critical",
    "one_attempt_per_critical": "One attempt a week on each critical, whoever rolls",
    "critical_uses_wound_check": "Treating a critical uses the encounter's check for wounds",
}


class HouseRulesPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        state = bind_state(desk, self, State)
        switches = (
            state.flag(attrgetter(f"house_rules.{name}"), text) for name, text in _SWITCHES.items()
        )
        week = state.number(lambda s: s.house_rules.week_length, low=1)
        dock = state.number(lambda s: s.house_rules.dock_price, high=99_999)
        numbers = (
            row(label("A week has"), week, label("days"), STRETCH),
            row(label("A dock asks"), dock, label("credits a hull point"), STRETCH),
        )
        own = button("Spends of your own…", partial(OwnSpendsDialog.ask, desk))
        own.setToolTip("Further things that Advantage, Triumph, Threat and Despair can buy")
        self.setLayout(column(*switches, *numbers, row(own, STRETCH)))
