"""The beginning and end of downtime."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.controls.roll_call import roll_call
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.kit.controls.basics import (
    STRETCH,
    column,
    label,
    panel,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.downtime import activities_left, spared_by
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.scum_and_villainy.vice import craving
from models.rules.words import counted, listed
from models.services.scum_and_villainy import downtime

_NAMED_AT_MOST = 8


class BeginDowntimeDialog(ActionDialog):
    """A crew at war that has an ability which may spare it is asked whether that applies."""

    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"Downtime for {crew.name}", "Begin downtime")
        self._crew_id = crew_id
        self.spared = tick(f"{' or '.join(spared_by(crew))} applies: no activity is lost")
        war = label("The crew is at war, which costs it free activities.")
        self.lay_out(war, self.spared)
        war.setVisible(crew.at_war)
        self.spared.setVisible(bool(spared_by(crew)))

    def perform(self, overrule: bool) -> None:
        downtime.begin_downtime(self.campaign, self._crew_id, spared_by_war=self.spared.isChecked())


class EndDowntimeDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"End downtime for {crew.name}", "End downtime")
        self._crew_id = crew_id
        members, state = self.campaign.members(crew_id, Sheet), self.campaign.state(State)
        idle = [s.name for s in members if s.in_play and activities_left(s, crew, state)]
        names = listed(idle) if len(idle) <= _NAMED_AT_MOST else counted(len(idle), "character")
        left = f"Free activities are left to {names}." if idle else "No free activity is left."
        self.cravings = Cravings(self, crew)
        self.lay_out(label(left, "muted", wrap=True), self.cravings)

    def perform(self, overrule: bool) -> None:
        downtime.end_downtime(self.campaign, self._crew_id, skipped_vice=self.cravings.ticked)


class Cravings(QWidget):
    """Those who would take stress for a vice that they skipped. Hidden when there are none."""

    def __init__(self, dialog: ActionDialog, crew: Crew) -> None:
        super().__init__()
        members = dialog.campaign.members(crew.id, Sheet) if crew.in_downtime else []
        sheets = list(filter(craving, members))
        dialog.accepted.connect(partial(follow_up, dialog.desk, sheets))
        self._ticks = {s.id: tick(f"takes {craving(s)} stress", checked=True) for s in sheets}
        for sheet in sheets:
            self._ticks[sheet.id].setAccessibleName(f"{sheet.name} takes stress")
        lines = roll_call((sheet.name, [self._ticks[sheet.id]]) for sheet in sheets)
        self.setLayout(column(panel("Went without their vice", lines, STRETCH)))
        if not sheets:
            self.hide()

    @property
    def ticked(self) -> list[str]:
        return [who for who, box in self._ticks.items() if box.isChecked()]
