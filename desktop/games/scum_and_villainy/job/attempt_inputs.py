"""What the table settles before an action roll: position, pushes, help, a gambit and harm."""

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.dice.roll_dialog import shortened
from desktop.kit.controls.basics import STRETCH, Choice, Number, as_label, column, form, panel, tick
from models.rules.scum_and_villainy.action_roll import (
    HELP_STRESS,
    PUSH_STRESS,
    Attempt,
    Edge,
    Effect,
    Position,
    push_through_stress,
)
from models.rules.scum_and_villainy.harm import penalties_by_row
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, Sheet
from models.services import Campaign
from models.services.scum_and_villainy.crew import crew_of, crewmates

_EDGES = {
    "None": None,
    f"Push, for {PUSH_STRESS} stress": Edge.PUSH,
    "Devil's bargain": Edge.BARGAIN,
}


class AttemptInputs(QWidget):
    """Without `effect` it leaves out the inputs for that, as Patch has only the one result."""

    def __init__(self, modifier: Number, *, effect: bool = True) -> None:
        super().__init__()
        self.position = Choice("Position", ((each.capitalize(), each) for each in Position))
        self.position.choose(Position.RISKY)
        self.effect = Choice("Effect", ((str(each).capitalize(), each) for each in Effect))
        self.effect.choose(Effect.STANDARD)
        self.edge = Choice("Extra die", _EDGES.items())
        self.helper = Choice("Help")
        self.gambit = tick("Spend a gambit")
        self.push_for_effect = tick(f"Push for effect, for {PUSH_STRESS} stress")
        self.harm_rows = {level: tick("", checked=True) for level in HARM_SLOTS}
        self.push_through = tick("")
        self._modifier = modifier
        options = form(
            ("Position", self.position),
            ("Effect", self.effect),
            ("Extra die", self.edge),
            ("Help", self.helper),
            ("Modifier", modifier),
        )
        situation = panel("Situation", options, self.gambit, self.push_for_effect, STRETCH)
        self._harm = panel("Harm that bears on it", *self.harm_rows.values(), self.push_through)
        self.setLayout(column(situation, self._harm))
        if not effect:
            options.setRowVisible(self.effect, False)
            self.push_for_effect.hide()

    def show_roller(self, campaign: Campaign, sheet: Sheet) -> None:
        crew, penalties = crew_of(campaign, sheet), penalties_by_row(sheet)
        mates = [
            mate for mate in crewmates(campaign, sheet) if mate.in_play and mate.id != sheet.id
        ]
        helpers = [(f"{mate.name}, for {HELP_STRESS} stress", mate.id) for mate in mates]
        self.helper.offer([("Nobody", None), *helpers])
        self.gambit.setText(f"Spend a gambit ({crew.gambits if crew else 0} left)")
        for level, each in self.harm_rows.items():
            cost = penalties.get(level, "")
            each.setText(as_label(f"{cost.capitalize()}: {_injuries(sheet, level)}"))
            each.setVisible(bool(cost))
        self.push_through.setText(f"Push through it, for {push_through_stress(sheet)} stress")
        self._harm.setVisible(bool(penalties))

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
        )


def _injuries(sheet: Sheet, level: int) -> str:
    names = (each.description or "harm" for each in sheet.injuries(level) if not each.patched)
    return shortened(", ".join(names))
