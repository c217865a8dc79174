"""The numbers that a table may change."""

from operator import attrgetter

from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import GRID, STRETCH, column, grid, label, row
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import bind_state
from models.rules.scum_and_villainy.crew import State

_ACTIVITIES = {"free_activities": "Free activities", "free_activities_at_war": "When at war"}
_MAXIMA = {
    "action": "Dots in an action",
    "action_at_creation": "Dots at creation",
    "playbook_xp": "Playbook xp",
    "attribute_xp": "Attribute xp",
    "crew_xp": "Crew xp",
    "light_load": "Light load",
    "normal_load": "Normal load",
    "heavy_load": "Heavy load",
    "cred": "Cred in hand",
    "stash": "Stash",
    "ship_cred": "Ship's cred",
    "vault_cred": "With a Vault",
    "debt": "Debt",
    "crew_quality": "Crew quality",
    "heat": "Heat",
    "wanted": "Wanted",
    "wanted_clock": "Wanted clock",
    "debt_clock": "Debt clock",
}
_DOWN = 5


class HouseRulesPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        state = bind_state(desk, self, State)
        fields = [(text, state.number(attrgetter(name))) for name, text in _ACTIVITIES.items()]
        fields += [
            (text, state.number(attrgetter(f"maxima.{name}"), 1)) for name, text in _MAXIMA.items()
        ]
        numbers = grid(across=2 * GRID, down=4)
        for place, (text, box) in enumerate(fields):
            across, down = divmod(place, _DOWN)
            box.setAccessibleName(text)
            numbers.addLayout(row(label(text, "muted"), STRETCH, box, spacing=4), down, across)
        elsewhere = (
            "Each is the most that is allowed. Stress, trauma and healing are sized on a sheet's "
            "Background tab, and systems on the Ship tab."
        )
        self.setLayout(column(numbers, label(elsewhere, "caption", wrap=True)))
