"""Taking harm, and resisting it or any other consequence."""

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit

from desktop.games.scum_and_villainy.controls.choices import buttons, show_row
from desktop.games.scum_and_villainy.dice.roll_dialog import RollDialog, harm_lines
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    column,
    form,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.controls.picker import Picker
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.character.stress import stress_boxes
from models.rules.scum_and_villainy.harm import FATAL, penalty
from models.rules.scum_and_villainy.job.armor import ARMOR_NAMES, uses_left
from models.rules.scum_and_villainy.job.resistance import resistance_cost
from models.rules.scum_and_villainy.odds import trauma_chance
from models.rules.scum_and_villainy.perks import Moment
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, HARM_SLOTS, Armor, Sheet
from models.rules.words import listed, percent
from models.services.scum_and_villainy import rolls
from models.services.scum_and_villainy.crew import company_of, crew_of
from models.services.scum_and_villainy.rolls import Resistance


class _ResistanceDialog(RollDialog):
    def __init__(self, desk: Desk, who: str, title: str, verb: str, attribute: str) -> None:
        super().__init__(desk, who, title, verb, needs_die=True)
        dice = self.sheet.actions.attribute
        self.attribute = Choice("Attribute", ((f"{a} ({dice(a)}d)", a) for a in ATTRIBUTES))
        self.attribute.choose(attribute)
        self.risk = label(wrap=True)
        self.company = company_of(self.campaign, self.sheet)
        mates = [(m.name, m.id) for m in self.company.mates if m.in_play and m.id != who]
        self.protecting = Choice("Protecting", [("Nobody", ""), *mates])

    @property
    def resistance(self) -> Resistance:
        return Resistance(
            self.attribute.value,
            self.modifier.value(),
            self.dice.faces,
            using=self.abilities.using,
            protecting=self.protecting.value,
        )

    def prepare(self) -> None:
        sheet, dice, company = self.sheet, self.dice, self.company
        known = [self.attribute.value, *([facts.PROTECTING] if self.protecting.value else [])]
        self.abilities.show_offers(company.offers(Moment.RESISTANCE, *known), company.own)
        dice.show_check(rolls.resistance_check(self.campaign, self.who, self.resistance))
        crew = crew_of(self.campaign, sheet)
        marked = f"{sheet.stress} of {stress_boxes(sheet, crew)}"
        chance = percent(trauma_chance(sheet, crew, dice.pool, self.abilities.applied))
        self.risk.setText(f"With {marked} stress, the chance of a trauma is {chance}.")
        if (faces := dice.faces) is not None:
            cost = resistance_cost(dice.pool, faces, self.abilities.applied)
            dice.read_as(f"{cost} stress" if cost >= 0 else "critical")


class HarmDialog(_ResistanceDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"Harm {sheet.name}", "Harm", "Prowess")
        costs = {row: penalty(sheet, row) or "no penalty" for row in HARM_SLOTS} | {FATAL: "fatal"}
        self.level = Picker({n: f"{n}: {cost}" for n, cost in costs.items()}, 1)
        self.description = QLineEdit(placeholderText="A burn, a broken arm…")
        self.armor = {box: tick(_armor_caption(self.company, sheet, box)) for box in Armor}
        self.resist = tick("Resist, at a cost in stress")
        self.levels = Number("Levels resisted", 1, 1, FATAL)
        amounts = row(self.levels, 8, label("Modifier", "muted"), self.modifier, STRETCH)
        options = form(("With", self.attribute), ("Levels off", amounts))
        harm = form(
            ("Level", self.level), ("Injury", self.description), ("Protecting", self.protecting)
        )
        show_row(harm, self.protecting, self.protecting.count() > 1)
        armor = panel(
            "Armor: each box takes off a level",
            row(*self.armor.values(), STRETCH),
            *_special_uses(self.company),
        )
        present = panel("Harm so far", label(harm_lines(sheet)), STRETCH)
        resistance = panel(
            "Resistance", self.resist, options, self.abilities, self.dice, self.risk, STRETCH
        )
        self.lay_out_halves(column(panel("New harm", harm), armor, present), resistance, 44)
        self.level.choose(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On the level's buttons, a digit chooses the level and a letter begins the injury."""
        levels, typed = {str(level): level for level in self.level.buttons}, event.text()
        on_levels = self.focusWidget() in self.level.buttons.values()
        if on_levels and typed in levels:
            self.level.choose(levels[typed])
        elif on_levels and typed.isalpha():
            self.description.setFocus()
            self.description.insert(typed)
        else:
            super().keyPressEvent(event)

    def needs_dice(self) -> bool:
        return self.resist.isChecked()

    def prepare(self) -> None:
        self.dice.setEnabled(self.needs_dice())
        self.abilities.setEnabled(self.needs_dice())
        super().prepare()

    def perform(self, overrule: bool) -> None:
        resisting = replace(self.resistance, levels=self.levels.value())
        rolls.face_harm(
            self.campaign,
            self.who,
            self.level.value,
            self.description.text().strip(),
            armor=[box for box, mark in self.armor.items() if mark.isChecked()],
            resisting=resisting if self.needs_dice() else None,
            protecting=self.protecting.value,
            overrule=overrule,
        )


class ResistDialog(_ResistanceDialog):
    """For consequences other than harm."""

    def __init__(self, desk: Desk, who: str, attribute: str = "Prowess") -> None:
        name = desk.campaign.character(who).name
        super().__init__(desk, who, f"{name} resists", "Resist", attribute)
        cost = label("It costs 6 stress, less the die. A critical clears 1.", "muted", wrap=True)
        boxes: dict[Armor | None, str] = {
            box: _armor_caption(self.company, self.sheet, box) for box in Armor
        }
        self.armor = buttons("By", {None: "A roll", **boxes}, None)
        options = form(
            ("With", self.attribute), ("Modifier", self.modifier), ("Protecting", self.protecting)
        )
        show_row(options, self.protecting, self.protecting.count() > 1)
        self._roll = panel("", options, self.abilities, self.dice, cost, self.risk)
        self.lay_out(self.armor, *_special_uses(self.company), self._roll, width=25)
        self.dice.setFocus()

    def needs_dice(self) -> bool:
        return self.armor.value is None

    def prepare(self) -> None:
        self._roll.setEnabled(self.needs_dice())
        super().prepare()

    def perform(self, overrule: bool) -> None:
        if box := self.armor.value:
            rolls.use_armor(self.campaign, self.who, box, overrule=overrule)
        else:
            rolls.resist(self.campaign, self.who, self.resistance, overrule=overrule)


def _armor_caption(company: Company, sheet: Sheet, box: Armor) -> str:
    return ARMOR_NAMES[box].capitalize() + ("" if uses_left(company, sheet, box) else " (used)")


def _special_uses(company: Company) -> list[QLabel]:
    """What their special armor is good against, if anything."""
    uses = listed((each.label for each in company.offers(Moment.ARMOR)), "or")
    return [label(f"Special armor is for {uses}.", "caption", wrap=True)] if uses else []
