"""The Recover activity, from choosing a doctor to spending cred on the result."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from desktop.games.scum_and_villainy.dice.roll_dialog import harm_lines
from desktop.games.scum_and_villainy.recovery.activity_dialog import ActivityDialog
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    button,
    column,
    form,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.controls.gauges import ClockWidget
from desktop.kit.controls.odds_chart import OddsRow
from desktop.kit.desk import Desk
from models.rules.plans import about
from models.rules.scum_and_villainy.advice import tell_advice
from models.rules.scum_and_villainy.crew import State
from models.rules.scum_and_villainy.dice import Band, Check
from models.rules.scum_and_villainy.downtime import activity_cost
from models.rules.scum_and_villainy.odds import chance_to_clear, mean_recovers
from models.rules.scum_and_villainy.plan_terms import Terms
from models.rules.scum_and_villainy.recovery import (
    Bonuses,
    cred_to_clear,
    needs_roll,
    physicker_among,
)
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.services.scum_and_villainy import recovery
from models.services.scum_and_villainy.crew import crewmates
from models.services.scum_and_villainy.planning import advise_recover


class RecoverDialog(ActivityDialog):
    activity = Activity.RECOVER

    def __init__(self, desk: Desk, who: str) -> None:
        patient = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"{patient.name} recovers", "Recover")
        crew, mates = self.crew, crewmates(self.campaign, patient)
        self.healer = Choice("Healer", self._healers(mates))
        self.medical_bay = _bonus("Medical Bay", crew is not None and crew.has("Medical Bay"))
        self.physicker = _bonus("Physicker", physicker_among(mates) is not None)
        self.advice = label(role="good", wrap=True)
        self.chances = OddsRow()
        self.best_play = label(wrap=True)
        self.follow = button("Do that", self._follow_advice, flat=True)
        self._terms, self._advised_raises = Terms(), 0
        self.clock = ClockWidget("Healing clock", editable=False, lines=5)
        self.harm = label()  # its lines are shortened already
        self.outlook = label(role="muted", wrap=True)

        bonuses = row(self.contact, self.medical_bay, self.physicker, STRETCH)
        self._options = form(
            ("Healer", self.healer), ("+1d each", bonuses), ("Modifier", self.modifier)
        )
        self._roll_panel = panel("Roll", self.dice, self.chances, STRETCH)
        clock = row(self.clock, column(STRETCH, self.harm, self.outlook, STRETCH, spacing=2))
        clock.setStretch(1, 1)
        planned = row(self.best_play, self.follow)
        planned.setStretch(0, 1)
        left = column(panel("Treatment", self._options, STRETCH), self._roll_panel)
        right = column(panel("Healing clock", clock), self.cred_panel(self.advice, planned))
        for half in (left, right):
            half.setStretch(1, 1)  # so that the dice stay put as advice comes and goes
        self.lay_out_halves(left, right, 44)
        (self.dice if self.needs_dice() else self.healer).setFocus()

    @property
    def bonuses(self) -> Bonuses:
        ticks = (self.contact, self.medical_bay, self.physicker)
        contact, medical_bay, physicker = (each.isChecked() for each in ticks)
        return Bonuses(contact, medical_bay, physicker, self.modifier.value())

    def fill_in(self, healer: str | None, terms: Terms) -> None:
        """As a plan's step asks. Advice then keeps to that plan's budget and aim."""
        self._terms, bonuses = terms, terms.bonuses
        self.contact.setChecked(bonuses.contact)
        self.medical_bay.setChecked(bonuses.medical_bay and self.medical_bay.isEnabled())
        self.physicker.setChecked(bonuses.physicker and self.physicker.isEnabled())
        self.modifier.setValue(bonuses.modifier)
        self.healer.choose(healer)
        self.refresh()

    def facts(self) -> None:
        return None

    def check(self) -> Check | None:
        if not needs_roll(self.sheet):
            return None
        return recovery.recover_check(self.campaign, self.who, self.healer.value, self.bonuses)

    def prepare(self) -> None:
        super().prepare()
        patient, rolls = self.sheet, self.needs_dice()
        self._roll_panel.setVisible(rolls)
        for line in (1, 2):  # the bonuses and the modifier
            self._options.setRowVisible(line, rolls)
        band = self.dice.band if rolls else None
        self.clock.show_clock(patient.healing.filled, patient.healing.size, self.ticks)
        self.harm.setText(harm_lines(patient))
        self._show_chances(patient)
        self._advise(patient, band)
        self._show_best_play(band)

    def perform(self, overrule: bool) -> None:
        recovery.recover(
            self.campaign,
            self.who,
            self.healer.value,
            self.bonuses,
            dice=self.dice.faces,
            raises=self.raises.value(),
            from_ship=self.from_ship.value(),
            overrule=overrule,
        )

    def _advise(self, patient: Sheet, band: Band | None) -> None:
        needed = None if band is None else cred_to_clear(patient, band)
        if needed is None:
            self.advice.clear()
        elif (more := needed - self.raises.value()) > 0:
            self.advice.setText(f"{'One' if more == 1 else more} more cred would clear all harm.")
        else:
            self.advice.setText("This clears all harm.")
        self.advice.setVisible(needed is not None)

    def _show_chances(self, patient: Sheet) -> None:
        """As rolled, and with each further cred that is to hand and would help."""
        crew = self.crew
        held = patient.cred + (crew.cred if crew else 0)
        spare_cred = held - activity_cost(patient, crew, self.campaign.state(State))
        chances = [("Clears all harm", chance_to_clear(patient, self.dice.pool))]
        for cred in range(1, min(spare_cred, Band.CRITICAL) + 1):
            if (odds := chance_to_clear(patient, self.dice.pool, cred)) > chances[-1][1]:
                chances.append((f"With {cred} cred", odds))
        self.chances.show_chances(chances[:3])
        mean = about(mean_recovers(patient, self.dice.pool))
        self.outlook.setText(
            f"With no cred, {mean} Recovers on average."
            if self.needs_dice()
            else ("Level 1 harm clears with no roll." if patient.harm else "")
        )

    def _show_best_play(self, band: Band | None) -> None:
        advice, terms = None, replace(self._terms, bonuses=self.bonuses)
        if band is not None:
            advice = advise_recover(self.campaign, self.who, self.healer.value, band, terms)
        if advice and advice.clears and not advice.raises:
            advice = None
        self.best_play.setText(tell_advice(advice, terms) if advice else "")
        self.best_play.setVisible(advice is not None)
        self._advised_raises = advice.raises if advice else self.raises.value()
        self.follow.setVisible(self._advised_raises != self.raises.value())

    def _follow_advice(self) -> None:
        self.raises.setValue(self._advised_raises)
        self.apply.setFocus()

    def _healers(self, mates: list[Sheet]) -> list[tuple[str, str | None]]:
        """The largest pool first; treating oneself costs stress, so it loses a tie."""
        names: dict[str | None, str] = {mate.id: mate.name for mate in mates if mate.in_play}
        names = {None: "A hired doctor", **names, self.who: "Themself, for 1 stress"}
        pools = {each: recovery.recover_check(self.campaign, self.who, each).pool for each in names}
        order = sorted(names, key=lambda each: (-pools[each], each == self.who))
        return [(f"{names[each]} ({pools[each]}d)", each) for each in order]


def _bonus(name: str, available: bool) -> QCheckBox:
    box = tick(name, available)
    box.setEnabled(available)
    box.setToolTip("" if available else f"The crew has no {name}.")
    return box
