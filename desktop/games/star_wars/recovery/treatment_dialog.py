"""Repairing a droid, or treating an organic: the check, the doses and the tank."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox

from desktop.games.star_wars.controls.health import BeforeAndAfter, HandChoice, describe_hand
from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.fight.damage_dialogs import ask_due_criticals
from desktop.games.star_wars.recovery.remedies_panel import DosePanel, TankPanel
from desktop.games.star_wars.recovery.spends_panel import SpendsPanel
from desktop.games.star_wars.recovery.treatment_odds import TreatmentOdds
from desktop.kit.controls.basics import STRETCH, Choice, form, panel, row
from desktop.kit.desk import Desk
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.healing.odds import after_treatment
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.treatment import carries_kit
from models.services.star_wars import treatment
from models.services.star_wars.encounter import on_the_scene


class TreatmentDialog(CheckDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        self.patient = desk.campaign.character(who, Sheet)
        remedies = remedies_for(self.patient)
        verb = remedies.verb.capitalize()
        super().__init__(desk, f"{verb} {self.patient.name}", verb)
        self.cancel.setText("Close")
        self.target = Choice("For", self._targets())
        if self.patient.criticals and not self.patient.wounds:
            self.target.choose(0)
        self.healer = HandChoice("Healer")
        self._has_kit: bool | None = None  # until the GM says, it goes by who carries one
        company = {sheet.id for sheet in treatment.companions(self.campaign, who)}
        self._strangers = [
            (s.name, s.id) for s in on_the_scene(self.campaign) if s.id not in company
        ]
        self.kit = QCheckBox(f"Has a {remedies.kit}")
        self.kit.toggled.connect(self._take_kit_as_said)
        self.odds = TreatmentOdds()
        self.spends = SpendsPanel()
        self.tracks = BeforeAndAfter()
        self.doses = DosePanel(desk, who)
        self.tank = TankPanel(desk, who)

        options = form(
            ("Mechanic" if remedies.droid else "Medic", row(self.healer, self.kit)),
            ("For", self.target),
        )
        roll = panel(
            f"{remedies.skill} check",
            options,
            self.extras,
            4,
            self.check,
            self.odds,
            self.spends,
            STRETCH,
        )
        self.lay_out_beside(roll, panel("", self.tracks), self.doses, self.tank)
        self.accepted.connect(lambda: ask_due_criticals(desk, [who]))

    @property
    def care(self) -> treatment.Treatment:
        return treatment.Treatment(
            self.patient.id,
            self.healer.value,
            self.target.value,
            self.kit.isChecked(),
            self.extras.adjustments,
        )

    def fill_in(self, healer: str, critical: int | None, *, has_kit: bool) -> None:
        """As a plan's step asks."""
        self.target.choose(critical)
        self.healer.choose(healer)
        self.kit.setChecked(has_kit)

    def prepare(self) -> None:
        self.patient = self.campaign.character(self.patient.id, Sheet)
        self.target.offer(self._targets())
        self.healer.rank(self.target.value, self._healers())
        care = treatment.Treatment(self.patient.id, self.healer.value)
        healer = treatment.equipped_healer(self.campaign, care)
        if self._has_kit is None:
            with QSignalBlocker(self.kit):
                self.kit.setChecked(carries_kit(self.patient, healer))
        self.extras.offer(healer, remedies_for(self.patient).skill)
        check, critical = treatment.treatment_check(self.campaign, self.care), self.target.value
        self.check.show_check(check)
        after = after_treatment(self.patient, healer, check, self.campaign.now, critical)
        self.odds.show_odds(self.patient, after, for_wounds=critical is None)
        # Once the dice are known, what they may be spent on takes the odds' place.
        self.odds.setVisible(not self.check.is_rolled)
        self.spends.show_roll(self.patient, self.check.total, for_wounds=critical is None)
        self.tracks.show_sheets(self.patient)

    def perform(self, overrule: bool) -> None:
        roll, spends = self.check.entry.symbols, self.spends.spends
        treatment.treat(self.campaign, self.care, roll, spends, overrule=overrule)

    def show_result(self) -> None:
        self.tracks.show_sheets(self.patient, self.campaign.character(self.patient.id, Sheet))

    def _take_kit_as_said(self, has_kit: bool) -> None:
        self._has_kit = has_kit

    def _targets(self) -> list[tuple[str, int | None]]:
        injuries = (
            (f"Critical: {name_critical(critical)} ({difficulty_name(critical.severity)})", number)
            for number, critical in enumerate(self.patient.criticals)
        )
        return [("Wounds", None), *injuries]

    def _healers(self) -> list[tuple[str, str]]:
        """The party with their chances, best first, then anyone else who is there."""
        who, critical = self.patient.id, self.target.value

        def describe(healer: Sheet) -> str:
            care = treatment.Treatment(who, healer.id, critical, self._has_kit)
            day = treatment.tried_this_week(self.campaign, care)
            return describe_hand(
                healer,
                treatment.treatment_check(self.campaign, care),
                "themself" if healer.id == who else "",
                f"tried on day {day}" if day else "",
            )

        party = treatment.healers(self.campaign, who, critical, has_kit=self._has_kit)
        return [*((describe(healer), healer.id) for healer in party), *self._strangers]
