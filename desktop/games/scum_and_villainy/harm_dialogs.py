"""Taking harm, resisting, and the questions that a catastrophe and a trauma ask."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from desktop.desk import Desk
from desktop.dialogs.base import ActionDialog
from desktop.games.scum_and_villainy.picker import Picker
from desktop.games.scum_and_villainy.roll_dialog import RollDialog
from desktop.widgets.basics import (
    STRETCH,
    Choice,
    Number,
    column,
    form,
    holder,
    label,
    panel,
    row,
    suggesting,
    tick,
)
from models.rules.scum_and_villainy.harm import FATAL, PENALTIES, Fate
from models.rules.scum_and_villainy.playbooks import TRAUMAS
from models.rules.scum_and_villainy.resistance import ARMOR_NAMES
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, Sheet
from models.services.scum_and_villainy import harm, rolls, stress
from models.services.scum_and_villainy.rolls import Resistance


class HarmDialog(RollDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"Harm {sheet.name}", "Harm")
        levels = {**PENALTIES, FATAL: "fatal"}
        self.level = Picker({n: f"{n}: {cost}" for n, cost in levels.items()}, 1)
        self.description = QLineEdit(placeholderText="Blaster burn")
        self.armor = {
            box: tick(name.capitalize() + " (used)" * (box in sheet.armor_used))
            for box, name in ARMOR_NAMES.items()
        }
        self.resist = tick("Resist, at a cost in stress")
        self.attribute = _attributes(sheet, "Prowess")
        self.levels = Number("Levels resisted", 1, 1, FATAL)
        self.modifier = Number("Modifier", 0, -6, 6)
        amounts = row(self.levels, 8, label("Modifier", "muted"), self.modifier, STRETCH)
        options = form(("With", self.attribute), ("Levels off", amounts))
        self._resisting = holder(column(options, self.dice))
        defences = row(*self.armor.values(), STRETCH)
        self.lay_out(
            form(("Level", self.level), ("Injury", self.description)),
            panel("Each takes off a level", defences, self.resist, self._resisting),
            width=25,
        )
        self.level.choose(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On the level's buttons, a digit chooses the level."""
        levels = {str(level): level for level in self.level.buttons}
        if event.text() in levels and self.focusWidget() in self.level.buttons.values():
            self.level.choose(levels[event.text()])
        else:
            super().keyPressEvent(event)

    @property
    def resistance(self) -> Resistance:
        return Resistance(
            self.attribute.value, self.modifier.value(), self.dice.faces, self.levels.value()
        )

    def needs_dice(self) -> bool:
        return self.resist.isChecked()

    def prepare(self) -> None:
        self._resisting.setVisible(self.needs_dice())
        self.dice.show_check(rolls.resistance_check(self.campaign, self.who, self.resistance))

    def perform(self, overrule: bool) -> None:
        rolls.face_harm(
            self.campaign,
            self.who,
            self.level.value,
            self.description.text().strip(),
            armor=[box for box, mark in self.armor.items() if mark.isChecked()],
            resisting=self.resistance if self.needs_dice() else None,
            overrule=overrule,
        )


class ResistDialog(RollDialog):
    """For consequences other than harm."""

    def __init__(self, desk: Desk, who: str, attribute: str = "Prowess") -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"{sheet.name} resists", "Resist")
        self.attribute = _attributes(sheet, attribute)
        self.modifier = Number("Modifier", 0, -6, 6)
        cost = label("It costs 6 stress, less the die. A critical clears 1.", "muted", wrap=True)
        options = form(("With", self.attribute), ("Modifier", self.modifier))
        self.lay_out(cost, options, panel("Roll", self.dice), width=25)
        self.dice.setFocus()

    @property
    def resistance(self) -> Resistance:
        return Resistance(self.attribute.value, self.modifier.value(), self.dice.faces)

    def prepare(self) -> None:
        self.dice.show_check(rolls.resistance_check(self.campaign, self.who, self.resistance))

    def perform(self, overrule: bool) -> None:
        rolls.resist(self.campaign, self.who, self.resistance, overrule=overrule)


class CatastropheDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"A catastrophe for {sheet.name}", "Decide")
        self._who = who
        self.cancel.setText("Decide later")
        fates = {
            Fate.LASTING_LOSS: "A lasting loss",
            Fate.DEATH: "Death",
            Fate.SPARED: "Nothing: it was resisted",
        }
        self.fate = Choice("Cost", ((text, fate) for fate, text in fates.items()))
        self.loss = QLineEdit(sheet.catastrophe or "", placeholderText="An arm, an eye…")
        question = label("The harm tracker cannot hold this. What does it cost them?", wrap=True)
        self.lay_out(question, form(("Cost", self.fate), ("Loss", self.loss)))

    def prepare(self) -> None:
        self.loss.setEnabled(self.fate.value is Fate.LASTING_LOSS)

    def perform(self, overrule: bool) -> None:
        harm.resolve_catastrophe(
            self.campaign, self._who, self.fate.value, self.loss.text().strip()
        )


class TraumaDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"A trauma for {sheet.name}", "Name it")
        self._who = who
        self.cancel.setText("Name it later")
        self.trauma = suggesting("Trauma", (each for each in TRAUMAS if each not in sheet.traumas))
        question = label("How has it changed them? Choose one, or write your own.", wrap=True)
        self.lay_out(question, self.trauma)

    def perform(self, overrule: bool) -> None:
        stress.name_trauma(self.campaign, self._who, self.trauma.currentText().strip())


def _attributes(sheet: Sheet, chosen: str) -> Choice:
    box = Choice("Attribute", ((f"{a} ({sheet.actions.attribute(a)}d)", a) for a in ATTRIBUTES))
    box.choose(chosen)
    return box
