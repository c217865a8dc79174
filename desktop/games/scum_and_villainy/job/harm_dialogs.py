"""Taking harm, and resisting it or any other consequence."""

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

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
from models.rules.scum_and_villainy.character.stress import stress_boxes
from models.rules.scum_and_villainy.harm import FATAL, penalty
from models.rules.scum_and_villainy.job.resistance import ARMOR_NAMES, resistance_cost
from models.rules.scum_and_villainy.odds import trauma_chance
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, HARM_SLOTS, Sheet
from models.rules.words import percent
from models.services.scum_and_villainy import rolls
from models.services.scum_and_villainy.crew import crew_of
from models.services.scum_and_villainy.rolls import Resistance


class _ResistanceDialog(RollDialog):
    def __init__(self, desk: Desk, who: str, title: str, verb: str, attribute: str) -> None:
        super().__init__(desk, who, title, verb)
        dice = self.sheet.actions.attribute
        self.attribute = Choice("Attribute", ((f"{a} ({dice(a)}d)", a) for a in ATTRIBUTES))
        self.attribute.choose(attribute)
        self.risk = label(wrap=True)

    @property
    def resistance(self) -> Resistance:
        return Resistance(self.attribute.value, self.modifier.value(), self.dice.faces)

    def prepare(self) -> None:
        sheet, dice = self.sheet, self.dice
        dice.show_check(rolls.resistance_check(self.campaign, self.who, self.resistance))
        crew = crew_of(self.campaign, sheet)
        marked = f"{sheet.stress} of {stress_boxes(sheet, crew)}"
        chance = percent(trauma_chance(sheet, crew, dice.pool))
        self.risk.setText(f"With {marked} stress, the chance of a trauma is {chance}.")
        if dice.faces:
            cost = resistance_cost(dice.pool, dice.faces)
            dice.read_as(f"{cost} stress" if cost >= 0 else "critical")


class HarmDialog(_ResistanceDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"Harm {sheet.name}", "Harm", "Prowess")
        costs = {row: penalty(sheet, row) or "no penalty" for row in HARM_SLOTS} | {FATAL: "fatal"}
        self.level = Picker({n: f"{n}: {cost}" for n, cost in costs.items()}, 1)
        self.description = QLineEdit(placeholderText="A burn, a broken arm…")
        self.armor = {
            box: tick(name.capitalize() + (" (used)" if box in sheet.armor_used else ""))
            for box, name in ARMOR_NAMES.items()
        }
        self.resist = tick("Resist, at a cost in stress")
        self.levels = Number("Levels resisted", 1, 1, FATAL)
        amounts = row(self.levels, 8, label("Modifier", "muted"), self.modifier, STRETCH)
        options = form(("With", self.attribute), ("Levels off", amounts))
        harm = form(("Level", self.level), ("Injury", self.description))
        armor = panel("Armor: each box takes off a level", row(*self.armor.values(), STRETCH))
        present = panel("Harm so far", label(harm_lines(sheet)), STRETCH)
        resistance = panel("Resistance", self.resist, options, self.dice, self.risk, STRETCH)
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
            overrule=overrule,
        )


class ResistDialog(_ResistanceDialog):
    """For consequences other than harm."""

    def __init__(self, desk: Desk, who: str, attribute: str = "Prowess") -> None:
        name = desk.campaign.character(who).name
        super().__init__(desk, who, f"{name} resists", "Resist", attribute)
        cost = label("It costs 6 stress, less the die. A critical clears 1.", "muted", wrap=True)
        options = form(("With", self.attribute), ("Modifier", self.modifier))
        self.lay_out(cost, options, panel("Roll", self.dice, self.risk), width=25)
        self.dice.setFocus()

    def perform(self, overrule: bool) -> None:
        rolls.resist(self.campaign, self.who, self.resistance, overrule=overrule)
