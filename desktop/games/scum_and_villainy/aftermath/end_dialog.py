"""The end of a job, from the payoff to downtime, as one step."""

from functools import partial

from msgspec.structs import replace

from desktop.games.scum_and_villainy.aftermath.entanglement_step import EntanglementStep
from desktop.games.scum_and_villainy.aftermath.steps import (
    DebtStep,
    HeatStep,
    PayoffStep,
    StatusStep,
    UpkeepStep,
)
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.games.scum_and_villainy.dice.roll_dialog import DiceDialog, Roll
from desktop.kit.controls.basics import STRETCH, column, tick
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.downtime import spared_by
from models.rules.scum_and_villainy.job.heat import star_system
from models.rules.scum_and_villainy.perks import Moment
from models.services.scum_and_villainy import aftermath, giving, ship
from models.services.scum_and_villainy.aftermath import Aftermath
from models.services.scum_and_villainy.crew import maxima, whole_crew


class EndJobDialog(DiceDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        job = crew.job.name if crew.job else ""
        super().__init__(desk, f"The job ends: {job}" if job else "The job ends", "Begin downtime")
        self._crew, most, company = crew, maxima(self.campaign), whole_crew(self.campaign, crew)
        members = [sheet for sheet in company.mates if sheet.in_play]
        self.abilities = OfferTicks()
        self.payoff, self.status = PayoffStep(crew, members, most), StatusStep(desk)
        self.upkeep, self.heat = UpkeepStep(desk, crew), HeatStep(crew, self.abilities)
        self.entanglement, self.debt = EntanglementStep(desk, crew), DebtStep(desk, crew, most)
        self.abilities.show_offers(company.offers(Moment.JOB_END), company.own)
        self.spared = tick("")
        left = column(self.payoff, self.status, self.upkeep, self.debt, self.spared, STRETCH)
        right = column(self.heat, self.entanglement, STRETCH)
        self.lay_out_halves(left, right, 43, (1, 1))
        self.payoff.cred.setFocus()
        self.accepted.connect(partial(follow_up, desk, members))

    @property
    def aftermath(self) -> Aftermath:
        helped = self.status.helped.currentText().strip()
        crossed = self.status.crossed.currentText().strip()
        settled = not self.entanglement.waiting_for()
        harms = ((who, line.resistance) for who, line in self.entanglement.harms.items())
        return Aftermath(
            payoff=self.payoff.cred.value(),
            shares={who: box.value() for who, box in self.payoff.shares.items()},
            helped=[helped] if helped else [],
            crossed={crossed: self.status.steps.value} if crossed else {},
            skip_upkeep=self.upkeep.rolls,
            upkeep_dice=self.upkeep.dice.faces,
            upkeep_system=self.upkeep.system.value,
            where=self.heat.where.currentText(),
            heat=self.heat.heat,
            entanglement_dice=self.entanglement.dice if self.entanglement.found else None,
            way=self.entanglement.way if settled else None,
            subject=self.entanglement.named if settled else "",
            resisting_harm={who: how for who, how in harms if how},
            resisting_heat=self.entanglement.heat.resistance,
            debt_dice=self.debt.dice.faces,
            spared_by_war=self.spared.isChecked() and not self.spared.isHidden(),
            using=self.abilities.using,
        )

    def prepare(self) -> None:
        crew_id = self._crew.id
        self.upkeep.prepare()
        self.debt.prepare()
        so_far = replace(self.aftermath, way=None)
        cred = aftermath.payoff_of(self.campaign, crew_id, so_far)
        self.payoff.share_out(cred, 0 if self.upkeep.rolls else self.upkeep.due)
        after, taken = self._crew, aftermath.heat_of(self.campaign, crew_id, so_far)
        try:
            with self.campaign.rehearsal():
                aftermath.take_the_heat(self.campaign, crew_id, so_far)
                after = self.campaign.party(crew_id, Crew)
                taken = aftermath.heat_of(self.campaign, crew_id, so_far)  # a war may have begun
        finally:  # heat with no star system is refused, and the later steps must still show
            self._show_heat(after, taken)

    def rolls(self) -> list[Roll]:
        return [
            *([self.upkeep.dice] if self.upkeep.rolls else []),
            self.entanglement,
            *self.entanglement.resistance_dice,
            *([self.debt.dice] if self.debt.rolls else []),
        ]

    def perform(self, overrule: bool) -> None:
        aftermath.end_job(self.campaign, self._crew.id, self.aftermath, overrule=overrule)

    def _show_heat(self, after: Crew, taken: int) -> None:
        here = star_system(after, after.location) if after.location.strip() else None
        war = ", with 1 for the war" if after.at_war else ""
        state = (
            f": {here.heat} of {maxima(self.campaign).heat}, wanted {here.wanted}" if here else ""
        )
        self.heat.result.setText(f"{taken} heat{war}{state}.")
        self.entanglement.prepare(here.wanted if here else 0)
        self.spared.setText(f"{' or '.join(spared_by(after))} applies: war costs no activity")
        self.spared.setVisible(bool(spared_by(after)))


class UpkeepDialog(DiceDialog):
    """The same step by itself, for a downtime that no job led to."""

    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"Upkeep for {crew.name}", "Apply")
        self._crew_id = crew_id
        self.upkeep = UpkeepStep(desk, replace(crew, upkeep_settled=False), "Upkeep")
        self.lay_out(self.upkeep, width=24)

    def prepare(self) -> None:
        self.upkeep.prepare()

    def rolls(self) -> list[Roll]:
        return [self.upkeep.dice] if self.upkeep.rolls else []

    def perform(self, overrule: bool) -> None:
        step = self.upkeep
        if step.rolls:
            system, dice = step.system.value, step.dice.faces
            ship.skip_upkeep(self.campaign, self._crew_id, system, dice=dice, overrule=overrule)
        else:
            giving.pay_upkeep(self.campaign, self._crew_id, overrule=overrule)
