"""The Recover activity, from choosing a doctor to spending cred on the result."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox

from desktop.desk import Desk
from desktop.games.scum_and_villainy.roll_dialog import RollDialog
from desktop.widgets.basics import (
    STRETCH,
    Choice,
    Number,
    button,
    column,
    form,
    label,
    panel,
    row,
    tick,
)
from desktop.widgets.gauges import ClockWidget
from desktop.widgets.odds_chart import OddsRow
from models.rules.scum_and_villainy.crew import State
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.downtime import activities_left
from models.rules.scum_and_villainy.forecast import Terms
from models.rules.scum_and_villainy.harm import name_injury
from models.rules.scum_and_villainy.odds import chance_to_clear
from models.rules.scum_and_villainy.plan_steps import tell_advice
from models.rules.scum_and_villainy.recovery import (
    Bonuses,
    cred_to_clear,
    needs_roll,
    physicker_among,
)
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import counted
from models.services.scum_and_villainy import downtime, recovery
from models.services.scum_and_villainy.crew import crew_of, crewmates
from models.services.scum_and_villainy.planning import advise_recover


class RecoverDialog(RollDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        patient = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"{patient.name} recovers", "Recover")
        crew, mates = crew_of(self.campaign, patient), crewmates(self.campaign, patient)
        self.healer = Choice("Healer", self._healers(mates))
        self.contact = QCheckBox("A contact helps")
        self.medical_bay = _bonus("Medical Bay", crew is not None and crew.has("Medical Bay"))
        self.physicker = _bonus("Physicker", physicker_among(mates) is not None)
        self.modifier = Number("Modifier", 0, -6, 6)
        self.raises = Number("Cred to raise the result", 0, 0, Band.CRITICAL)
        self.from_ship = Number("Cred from the ship")
        self.advice = label(role="good", wrap=True)
        self.chances = OddsRow()
        self.best_play = label(wrap=True)
        self.follow = button("Do that", self._follow_advice, flat=True)
        self._terms, self._advised_raises = Terms(), 0
        self.purse = label(role="muted", wrap=True)
        self.clock = ClockWidget("Healing clock", editable=False, lines=5)
        self.harm = label(wrap=True)
        self.begin = button("Begin downtime", self._begin_downtime, primary=True)
        self.limit_row.insertWidget(1, self.begin)

        bonuses = row(self.contact, self.medical_bay, self.physicker, STRETCH)
        options = form(("Healer", self.healer), ("+1d each", bonuses), ("Modifier", self.modifier))
        self._roll_panel = panel("Roll", self.dice, self.chances, STRETCH)
        spending = row(
            label("Raise the result", "muted"),
            self.raises,
            8,
            label("From the ship", "muted"),
            self.from_ship,
            STRETCH,
        )
        steps = column(panel("Treatment", options, STRETCH), self._roll_panel)
        clock = row(self.clock, self.harm)
        clock.setStretch(1, 1)
        planned = row(self.best_play, self.follow)
        planned.setStretch(0, 1)
        cred = panel("Cred", spending, self.purse, self.advice, planned, STRETCH)
        body = row(steps, column(panel("Healing clock", clock), cred))
        body.setStretch(0, 6)
        body.setStretch(1, 5)
        self.lay_out(body, width=44)
        self.dice.setFocus()

    @property
    def patient(self) -> Sheet:
        return self.sheet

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

    def prepare(self) -> None:
        patient = self.patient
        crew = crew_of(self.campaign, patient)
        self.begin.setVisible(crew is not None and not crew.in_downtime)
        self.dice.show_check(
            recovery.recover_check(self.campaign, self.who, self.healer.value, self.bonuses)
        )
        self._roll_panel.setVisible(needs_roll(patient))
        band = self.dice.band if needs_roll(patient) else None
        self.raises.setMaximum(0 if band is None else Band.CRITICAL - band)
        self.raises.setEnabled(self.raises.maximum() > 0)
        cost = sum(
            downtime.activity_payment(self.campaign, self.who, extra_cred=self.raises.value())
        )
        self.from_ship.setMaximum(min(cost, crew.cred if crew else 0))
        self.from_ship.setEnabled(self.from_ship.maximum() > 0)

        left = activities_left(patient, crew, self.campaign.state(State))
        free = (
            f"{counted(left, 'free activity', 'free activities')} left"
            if left
            else "This activity costs 1 cred"
        )
        ship = f", and the ship {crew.cred}" if crew else ""
        self.purse.setText(f"{free}. {patient.name} has {patient.cred} cred{ship}.")
        activity = cost - self.raises.value()
        self._show_chances(patient, patient.cred + (crew.cred if crew else 0) - activity)
        self._advise(patient, band)
        self._show_best_play(band)
        ticks = 0 if band is None else band.raised(self.raises.value()).ticks
        self.clock.show_clock(patient.healing.filled, patient.healing.size, ticks)
        self.harm.setText("\n".join(map(name_injury, patient.harm)))

    def needs_dice(self) -> bool:
        return self._roll_panel.isVisibleTo(self)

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

    def _show_chances(self, patient: Sheet, spare_cred: int) -> None:
        """As rolled, and with each further cred that is to hand and would help."""
        chances = [("Clears all harm", chance_to_clear(patient, self.dice.pool))]
        for cred in range(1, min(spare_cred, Band.CRITICAL) + 1):
            if (odds := chance_to_clear(patient, self.dice.pool, cred)) > chances[-1][1]:
                chances.append((f"With {cred} cred", odds))
        self.chances.show_chances(chances[:3])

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

    def _begin_downtime(self) -> None:
        if crew := crew_of(self.campaign, self.patient):
            self.desk.run(lambda: downtime.begin_downtime(self.campaign, crew.id))
        self.dice.setFocus()


def _bonus(name: str, available: bool) -> QCheckBox:
    box = tick(name, available)
    box.setEnabled(available)
    box.setToolTip("" if available else f"The crew has no {name}.")
    return box
