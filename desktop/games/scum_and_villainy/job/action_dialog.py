"""The action roll."""

from desktop.games.scum_and_villainy.dice.roll_dialog import RollDialog
from desktop.games.scum_and_villainy.job.attempt_inputs import AttemptInputs
from desktop.kit.controls.basics import STRETCH, button, column, label, panel, row
from desktop.kit.controls.picker import Picker
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.action_roll import Attempt, Purpose
from models.rules.scum_and_villainy.job.stakes import Stakes, tell_dice, tell_result
from models.rules.scum_and_villainy.sheet import ACTIONS, ATTRIBUTES, Sheet
from models.services.scum_and_villainy import rolls
from models.services.scum_and_villainy.crew import crew_of


class ActionRollDialog(RollDialog):
    def __init__(
        self, desk: Desk, who: str, action: str = "", purpose: Purpose = Purpose.ACT
    ) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"{sheet.name} acts", "Apply")
        ratings = {each: f"{each}  {sheet.actions.rating(each)}" for each in ACTIONS}
        chosen = action or max(ACTIONS, key=sheet.actions.rating)
        self.action = Picker(ratings, chosen, list(ATTRIBUTES))
        self.inputs = AttemptInputs(self.modifier, crew_of(self.campaign, sheet))
        self.inputs.purpose.choose(purpose)
        self.stakes = label(role="strong")
        self.at_once = button("Roll and apply", self._roll_and_apply)

        roll = panel("", self.dice, row(self.at_once, STRETCH, self.stakes), STRETCH)
        self.lay_out_halves(column(panel("", self.action), roll), self.inputs, 42, (4, 5))
        (self.dice if action else self.action.buttons[chosen]).setFocus()

    @property
    def attempt(self) -> Attempt:
        return self.inputs.attempt(self.action.value)

    def prepare(self) -> None:
        self.inputs.show_roller(self.campaign, self.sheet, self.action.value)
        stakes = self._weigh()
        self.dice.show_check(stakes.check)
        self.stakes.setText(f"{stakes.position.capitalize()}, {stakes.effect} effect")
        self.at_once.setEnabled(not self.dice.typed.text().strip())

    def perform(self, overrule: bool) -> None:
        rolls.roll_action(
            self.campaign,
            self.who,
            self.attempt,
            self.inputs.helper.value,
            dice=self.dice.faces,
            overrule=overrule,
        )

    def _roll_and_apply(self) -> None:
        """At a limit the dice stay on show, and the dialog stays open."""
        self.dice.roll_missing()
        if (faces := self.dice.faces) is not None:
            stakes = self._weigh()
            result = tell_result(stakes, stakes.band(faces))
            self.desk.said.emit(f"{tell_dice(self.sheet, stakes, faces)}: {result}.")
        self.accept()

    def _weigh(self) -> Stakes:
        return rolls.action_stakes(self.campaign, self.who, self.attempt, self.inputs.helper.value)
