"""Starting a job: the plan, its detail, the loads and the engagement roll."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.scum_and_villainy.controls.choices import buttons
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.controls.roll_call import roll_call
from desktop.games.scum_and_villainy.dice.entry import DiceEntry
from desktop.games.scum_and_villainy.dice.roll_dialog import DiceDialog
from desktop.games.scum_and_villainy.ship.downtime_dialogs import Cravings
from desktop.kit.controls.basics import STRETCH, Number, column, form, label, panel, row, tick
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.crew import Approach, Crew
from models.rules.scum_and_villainy.job.armor import load_allowed
from models.rules.scum_and_villainy.job.jobs import DETAILS, OPENINGS, QUESTIONS
from models.rules.scum_and_villainy.perks import Moment
from models.rules.scum_and_villainy.sheet import Load
from models.services.scum_and_villainy import jobs
from models.services.scum_and_villainy.crew import maxima, whole_crew
from models.services.scum_and_villainy.jobs import Engagement

_ASKED = {
    "daring": ("Plan is", "Bold", "Complex"),
    "spot": ("Aims at", "Weak spot", "Strong spot"),
    "company": ("Involved", "Friends", "Rivals"),
    "tier": ("Their tier", "Lower", "Higher"),
}


class JobDialog(DiceDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"A job for {crew.name}", "Start")
        self._crew_id, self._company = crew_id, whole_crew(self.campaign, crew)
        self.name = QLineEdit(placeholderText="What the table calls it")
        self.plan = buttons("Plan", {each: each.label for each in Approach}, Approach.ASSAULT)
        self.detail = QLineEdit()
        self.detail.setAccessibleName("Detail")
        most, going = maxima(self.campaign), [s for s in self._company.mates if s.in_play]
        self.loads = {
            sheet.id: buttons(
                f"{sheet.name}'s load",
                {n: f"{n.capitalize()} {load_allowed(sheet, crew, most, n)}" for n in Load},
                sheet.load,
            )
            for sheet in going
        }
        self.cravings = Cravings(self, crew)
        self.engages = tick("Make the engagement roll", checked=True)
        self.answers = {
            key: buttons(asked, {1: f"{good} +1", 0: "Neither", -1: f"{bad} −1"}, 0)
            for key, (asked, good, bad) in _ASKED.items()
        }
        self.modifier = Number("Modifier", 0, -6, 6)
        self.abilities, self.dice = OfferTicks(), DiceEntry(desk)

        loads = panel("Load", roll_call((s.name, [self.loads[s.id]]) for s in going), STRETCH)
        questions = form(*((_ASKED[key][0], self.answers[key]) for key in QUESTIONS))
        heading = row(self.engages, STRETCH, label("Modifier", "muted"), self.modifier)
        engagement = panel("", heading, questions, self.abilities, self.dice, STRETCH)
        plan = panel("", form(("Job", self.name)), self.plan, self.detail)
        self.lay_out_halves(column(plan, self.cravings, loads), engagement, 43, (1, 1))
        self.name.setFocus()

    @property
    def engagement(self) -> Engagement:
        return Engagement(
            **{key: each.value for key, each in self.answers.items()},
            modifier=self.modifier.value(),
            using=self.abilities.using,
            dice=self.dice.faces,
        )

    def prepare(self) -> None:
        plan, company = self.plan.value, self._company
        self.detail.setPlaceholderText(f"{DETAILS[plan]}…")
        for part in (*self.answers.values(), self.modifier, self.abilities, self.dice):
            part.setEnabled(self.engages.isChecked())
        self.abilities.show_offers(company.offers(Moment.ENGAGEMENT, str(plan)), company.own)
        self.dice.show_check(
            jobs.engagement_check(self.campaign, self._crew_id, self.engagement, plan)
        )
        if (band := self.dice.band) is not None:
            self.dice.read_as(str(OPENINGS[band]).partition(",")[0])

    def rolls(self) -> list[DiceEntry]:
        return [self.dice] if self.engages.isChecked() else []

    def perform(self, overrule: bool) -> None:
        jobs.start_job(
            self.campaign,
            self._crew_id,
            self.name.text().strip(),
            {who: each.value for who, each in self.loads.items()},
            skipped_vice=self.cravings.ticked,
            plan=self.plan.value,
            detail=self.detail.text().strip(),
            engagement=self.engagement if self.engages.isChecked() else None,
        )
