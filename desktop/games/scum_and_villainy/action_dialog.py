"""The action roll."""

from desktop.desk import Desk
from desktop.games.scum_and_villainy.picker import Picker
from desktop.games.scum_and_villainy.roll_dialog import RollDialog, shortened
from desktop.widgets.basics import (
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
from models.rules.scum_and_villainy.action_roll import (
    HELP_STRESS,
    PUSH_STRESS,
    Attempt,
    Edge,
    Effect,
    Position,
    effect_of,
    push_through_stress,
    tell_roll,
)
from models.rules.scum_and_villainy.harm import penalties_by_row
from models.rules.scum_and_villainy.sheet import ACTIONS, ATTRIBUTES, Sheet
from models.services.scum_and_villainy import rolls
from models.services.scum_and_villainy.crew import crew_of, crewmates

_EDGES = {
    "None": None,
    f"Push, for {PUSH_STRESS} stress": Edge.PUSH,
    "Devil's bargain": Edge.BARGAIN,
}


class ActionRollDialog(RollDialog):
    def __init__(self, desk: Desk, who: str, action: str = "") -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"{sheet.name} acts", "Apply")
        crew = crew_of(self.campaign, sheet)
        ratings = {each: f"{each}  {sheet.actions.rating(each)}" for each in ACTIONS}
        chosen = action or max(ACTIONS, key=sheet.actions.rating)
        self.action = Picker(ratings, chosen, list(ATTRIBUTES))
        self.position = Choice("Position", ((each.capitalize(), each) for each in Position))
        self.position.choose(Position.RISKY)
        self.effect = Choice("Effect", ((str(each).capitalize(), each) for each in Effect))
        self.effect.choose(Effect.STANDARD)
        self.edge = Choice("Extra die", _EDGES.items())
        mates = [m for m in crewmates(self.campaign, sheet) if m.in_play and m.id != who]
        helpers = [(f"{mate.name}, for {HELP_STRESS} stress", mate.id) for mate in mates]
        self.helper = Choice("Help", [("Nobody", None), *helpers])
        self.gambit = tick(f"Spend a gambit ({crew.gambits if crew else 0} left)")
        self.push_for_effect = tick(f"Push for effect, for {PUSH_STRESS} stress")
        self.harm_rows = {
            level: tick(f"{cost.capitalize()}: {_injuries(sheet, level)}", checked=True)
            for level, cost in penalties_by_row(sheet).items()
        }
        self.push_through = tick(f"Push through it, for {push_through_stress(sheet)} stress")
        self.stakes = label(role="strong")
        self.at_once = button("Roll and apply", self._roll_and_apply)

        options = form(
            ("Position", self.position),
            ("Effect", self.effect),
            ("Extra die", self.edge),
            ("Help", self.helper),
            ("Modifier", self.modifier),
        )
        situation = panel("Situation", options, self.gambit, self.push_for_effect, STRETCH)
        harm = panel("Harm that bears on it", *self.harm_rows.values(), self.push_through)
        roll = panel("Roll", self.dice, row(self.at_once, STRETCH, self.stakes), STRETCH)
        self.lay_out_halves(column(panel("", self.action), roll), column(situation, harm), 38)
        harm.setVisible(bool(self.harm_rows))
        (self.dice if action else self.action.buttons[chosen]).setFocus()

    @property
    def attempt(self) -> Attempt:
        return Attempt(
            self.action.value,
            self.position.value,
            self.effect.value,
            harm_rows=frozenset(row for row, box in self.harm_rows.items() if box.isChecked()),
            edge=self.edge.value,
            push_for_effect=self.push_for_effect.isChecked(),
            push_through_harm=self.push_through.isChecked(),
            gambit=self.gambit.isChecked(),
            modifier=self.modifier.value(),
        )

    def prepare(self) -> None:
        attempt = self.attempt
        self.dice.show_check(
            rolls.action_check(self.campaign, self.who, attempt, self.helper.value)
        )
        effect = effect_of(self.sheet, attempt)
        self.stakes.setText(f"{attempt.position.capitalize()}, {effect} effect")
        self.at_once.setEnabled(not self.dice.faces)

    def perform(self, overrule: bool) -> None:
        rolls.roll_action(
            self.campaign,
            self.who,
            self.attempt,
            self.helper.value,
            dice=self.dice.faces,
            overrule=overrule,
        )

    def _roll_and_apply(self) -> None:
        """At a limit the dice stay on show, and the dialog stays open."""
        self.dice.roll_missing()
        if faces := self.dice.faces:
            self.desk.said.emit(tell_roll(self.sheet, self.attempt, self.dice.pool, faces))
        self.accept()


def _injuries(sheet: Sheet, level: int) -> str:
    names = (each.description or "harm" for each in sheet.injuries(level) if not each.patched)
    return shortened(", ".join(names))
