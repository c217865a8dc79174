"""Indulging a vice, and the cost of overdoing it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from desktop.games.scum_and_villainy.controls.choices import star_system_choice
from desktop.games.scum_and_villainy.recovery.activity_dialog import ActivityDialog
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    column,
    holder,
    label,
    row,
)
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy import vice
from models.rules.scum_and_villainy.dice import Band, KeptDie, Term
from models.rules.scum_and_villainy.odds import overindulgence_chance
from models.rules.scum_and_villainy.perks import Change
from models.rules.scum_and_villainy.sheet import Activity
from models.rules.scum_and_villainy.vice import HEDONIST_SHIFT, Overindulgence
from models.rules.words import percent
from models.services.scum_and_villainy import activities


class ViceDialog(ActivityDialog):
    activity = Activity.INDULGE_VICE
    needs_die = True
    best_result = Band.FULL  # the die counts here, and a critical is still a 6

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        sheet, crew = self.sheet, self.crew
        self.shift = Number("Hedonist's shift", 0, -HEDONIST_SHIFT, HEDONIST_SHIFT)
        alone = (Overindulgence.STASH, Overindulgence.LOST)
        offered = [each for each in Overindulgence if crew or each in alone]
        choices = [("Their player chooses…", None), *((str(each), each) for each in offered)]
        self.consequence = Choice("Consequence", choices)
        self.where = star_system_choice(crew)
        self._overdone = holder(
            column(label("They overindulge:", "warning"), self.consequence, self.where, spacing=4)
        )
        habit = ", from ".join(filter(None, (sheet.vice, sheet.purveyor)))
        self.risk = label(wrap=True)
        fields: list[tuple[str, QWidget | QLayout]] = (
            [("Vice", label(habit, wrap=True))] if habit else []
        )
        self._shifting = holder(row(label("Shift the result", "muted"), self.shift, STRETCH))
        self.lay_out_activity(*fields, stakes=[self.risk, self._shifting, self._overdone])
        self.dice.setFocus()

    def base_dice(self) -> list[Term]:
        return [vice.vice_term(self.sheet)]

    def prepare(self) -> None:
        super().prepare()
        applied = self.abilities.applied
        self._shifting.setVisible(bool(applied.total(Change.SHIFT)))
        if self._shifting.isHidden():
            self.shift.setValue(0)
        faces, raises, shift = self.dice.faces, self.raises.value(), self.shift.value()
        cleared = 0 if faces is None else vice.relief(self.dice.pool, faces, raises, shift)
        chance = percent(overindulgence_chance(self.sheet, self.dice.pool, shift, applied))
        self.risk.setText(
            "The die is the stress cleared. "
            f"With {self.sheet.stress} stress, the chance to overindulge is {chance}."
        )
        if faces is not None:
            self.dice.read_as(f"clears {cleared + applied.total(Change.RELIEF)}")
        overdone = faces is not None and vice.overindulges(self.sheet, cleared, applied)
        self._overdone.setVisible(overdone and not applied.total(Change.SHARED_EXCESS))
        self.where.setVisible(self.consequence.value is Overindulgence.BIG_TALK)

    def waiting_for(self) -> str:
        undecided = self._overdone.isVisibleTo(self) and self.consequence.value is None
        return super().waiting_for() or ("Choose the consequence." if undecided else "")

    def perform(self, overrule: bool) -> None:
        # Until the dice are known, rehearse the least of rolls, so that no limit comes by chance.
        faces = self.dice.faces
        effort = replace(self.effort, dice=KeptDie(1) if faces is None else faces)
        activities.indulge_vice(
            self.campaign,
            self.who,
            effort,
            shift=self.shift.value(),
            consequence=self.consequence.value,
            where=self.where.currentText().strip(),
            overrule=overrule,
        )
