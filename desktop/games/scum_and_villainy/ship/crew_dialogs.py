"""The crew's round: its ship, a job, the heat that follows, and downtime."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.games.scum_and_villainy.controls.roll_call import roll_call
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    column,
    form,
    label,
    panel,
    row,
    suggesting,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.downtime import activities_left, spared_by
from models.rules.scum_and_villainy.sheet import Load, Sheet
from models.rules.scum_and_villainy.ships import SHIPS, ship_named
from models.rules.scum_and_villainy.vice import craving
from models.rules.words import counted, listed
from models.services.scum_and_villainy import downtime, jobs
from models.services.scum_and_villainy.crew import maxima

_NAMED_AT_MOST = 8


class ShipDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"A ship for {crew.name}", "Choose")
        self._crew_id = crew_id
        self.ship = Choice("Ship", ((ship.name, ship) for ship in SHIPS))
        self.ship.choose(ship_named(crew.ship))
        self.ability = Choice("Crew ability")
        self._start = label(role="muted", wrap=True)
        self.lay_out(form(("Ship", self.ship), ("Crew ability", self.ability)), self._start)

    def prepare(self) -> None:
        ship = self.ship.value
        self.ability.offer([*((each, each) for each in ship.abilities), ("None yet", "")])
        ratings = listed(f"{system} {rating}" for system, rating in ship.ratings.items())
        gambits = counted(ship.gambits, "gambit")
        self._start.setText(f"The systems start at {ratings}, with {gambits} a job.")

    def perform(self, overrule: bool) -> None:
        jobs.choose_ship(self.campaign, self._crew_id, self.ship.value.name, self.ability.value)


class JobDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"A job for {crew.name}", "Start")
        self._crew_id = crew_id
        self.name = QLineEdit(placeholderText="For the journal")
        most = maxima(self.campaign)
        going = [sheet for sheet in self.campaign.members(crew_id, Sheet) if sheet.in_play]
        loads = [(f"{load.capitalize()} ({most.load(load)})", load) for load in Load]
        self.loads = {sheet.id: Choice(f"{sheet.name}'s load", loads) for sheet in going}
        for sheet in going:
            self.loads[sheet.id].choose(sheet.load)
        self.cravings = _Cravings(self, crew)
        self.lay_out(
            form(("Job", self.name)),
            row(
                panel("Load", roll_call((s.name, [self.loads[s.id]]) for s in going)), self.cravings
            ),
            label("Armor boxes are cleared, and gear is unticked.", "muted", wrap=True),
            width=36 if self.cravings.ticked else 25,
        )

    def perform(self, overrule: bool) -> None:
        loads = {who: choice.value for who, choice in self.loads.items()}
        name, skipped = self.name.text().strip(), self.cravings.ticked
        jobs.start_job(self.campaign, self._crew_id, name, loads, skipped_vice=skipped)


class HeatDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"Heat for {crew.name}", "Take heat")
        self._crew_id = crew_id
        self.amount = Number("Heat", 2, low=1)
        self.where = suggesting("Star system", (system.name for system in crew.star_systems))
        if crew.location:
            self.where.setCurrentText(crew.location)
        self.lay_out(form(("Heat", self.amount), ("Star system", self.where)))

    def perform(self, overrule: bool) -> None:
        where = self.where.currentText().strip()
        jobs.take_heat(self.campaign, self._crew_id, where, self.amount.value())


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
        self.cravings = _Cravings(self, crew)
        self.lay_out(label(left, "muted", wrap=True), self.cravings)

    def perform(self, overrule: bool) -> None:
        downtime.end_downtime(self.campaign, self._crew_id, skipped_vice=self.cravings.ticked)


class _Cravings(QWidget):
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
