"""What the table settles before an action roll: position, pushes, help, abilities and harm."""

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.controls.choices import (
    buttons,
    clock_choice,
    effect_buttons,
    position_buttons,
    set_up_buttons,
    show_row,
    system_choice,
)
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.dice.roll_dialog import one_line
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    as_label,
    column,
    form,
    label,
    panel,
    row,
    tick,
)
from models.rules.scum_and_villainy.abilities.offers import Company, Offer
from models.rules.scum_and_villainy.action_roll import (
    HELP_STRESS,
    PUSH_STRESS,
    Attempt,
    Edge,
    Purpose,
)
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.harm import penalties_by_row
from models.rules.scum_and_villainy.job.stakes import offers_for, push_through_stress
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, Sheet
from models.services import Campaign
from models.services.scum_and_villainy.crew import company_of

_EDGES = {None: "None", Edge.PUSH: f"Push, {PUSH_STRESS} stress", Edge.BARGAIN: "Devil's bargain"}
_PURPOSES = {Purpose.ACT: "Action", Purpose.SET_UP: "Set-up", Purpose.GATHER: "Information"}


class AttemptInputs(QWidget):
    """Without `effect` it leaves out the inputs for that, as Patch has only the one result."""

    def __init__(self, modifier: Number, crew: Crew | None, *, effect: bool = True) -> None:
        super().__init__()
        self.purpose = buttons("For", _PURPOSES, Purpose.ACT)
        self.position, self.effect = position_buttons(crew), effect_buttons()
        self.follows = set_up_buttons()
        self.clock = clock_choice(crew)
        self.edge = buttons("Extra die", _EDGES, None)
        self.helper = Choice("Help")
        self.gambit = tick("Spend a gambit")
        self.push_for_effect = tick(f"Push for effect, {PUSH_STRESS} stress")
        self.abilities, self.helpers_abilities = OfferTicks(), OfferTicks()
        self.system = system_choice()
        self.harm_rows = {level: tick("", checked=True) for level in HARM_SLOTS}
        self.push_through = tick("")
        self._modifier, self._has_effect = modifier, effect
        helping = row(self.helper, label("Modifier", "muted"), modifier)
        helping.setStretch(0, 1)
        options = form(
            ("For", self.purpose),
            ("Position", self.position),
            ("Effect", self.effect),
            ("Set-up", self.follows),
            ("Clock", self.clock),
            ("Extra die", self.edge),
            ("Help", column(helping, self.helpers_abilities, spacing=2)),
        )
        self._target = form(("System", self.system))
        spending = row(self.gambit, self.push_for_effect, STRETCH)
        situation = panel("", options, spending, self.abilities, self._target, STRETCH)
        self._harm = panel("Harm that bears on it", *self.harm_rows.values(), self.push_through)
        self.setLayout(column(situation, self._harm))
        show_row(options, self.follows, crew and crew.job and crew.job.set_up)
        show_row(options, self.clock, effect and self.clock.count() > 1)
        if not effect:
            show_row(options, self.purpose, False)
            show_row(options, self.effect, False)
            self.push_for_effect.hide()

    def show_roller(self, campaign: Campaign, sheet: Sheet, action: str) -> None:
        company, penalties = company_of(campaign, sheet), penalties_by_row(sheet)
        mates = [mate for mate in company.mates if mate.in_play and mate.id != sheet.id]
        helpers = [(f"{mate.name}, for {HELP_STRESS} stress", mate.id) for mate in mates]
        self.helper.offer([("Nobody", None), *helpers])
        helper = next((mate for mate in mates if mate.id == self.helper.value), None)
        self.helpers_abilities.show_offers(Company(helper).offers(Moment.HELPING), company.own)
        self.gambit.setText(f"Spend a gambit ({company.crew.gambits if company.crew else 0} left)")
        for level, each in self.harm_rows.items():
            cost = penalties.get(level, "")
            each.setText(as_label(f"{cost.capitalize()}: {_injuries(sheet, level)}"))
            each.setVisible(bool(cost))
        self.push_through.setText(f"Push through it, for {push_through_stress(sheet)} stress")
        self._harm.setVisible(bool(penalties))
        offers = offers_for(company, self.attempt(action))
        of_use = (each for each in offers if self._has_effect or not _only_effect(each))
        self.abilities.show_offers(of_use, company.own)
        show_row(self._target, self.system, self.abilities.applied.needs_a_system)

    def attempt(self, action: str) -> Attempt:
        return Attempt(
            action,
            self.position.value,
            self.effect.value,
            harm_rows=frozenset(row for row, box in self.harm_rows.items() if box.isChecked()),
            edge=self.edge.value,
            push_for_effect=self.push_for_effect.isChecked(),
            push_through_harm=self.push_through.isChecked() and not self._harm.isHidden(),
            gambit=self.gambit.isChecked(),
            modifier=self._modifier.value(),
            purpose=self.purpose.value,
            follows=self.follows.value,
            clock=self.clock.value,
            using=self.abilities.using,
            system=self.system.value,
            helper_using=self.helpers_abilities.using,
        )


def _only_effect(offer: Offer) -> bool:
    return all(perk.change is Change.EFFECT for perk in offer.perks)


def _injuries(sheet: Sheet, level: int) -> str:
    names = (each.description or "harm" for each in sheet.injuries(level) if not each.patched)
    return one_line(", ".join(names))
