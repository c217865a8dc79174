"""The faction turn: those that you choose roll their tier towards their goals."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox

from desktop.games.scum_and_villainy.dice.entry import DiceLine
from desktop.games.scum_and_villainy.dice.roll_dialog import DiceDialog
from desktop.kit.controls.basics import STRETCH, button, grid, label, panel, row, tick
from desktop.kit.desk import Desk
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.dice import Check, Term
from models.rules.scum_and_villainy.faction_turn import goal_clock
from models.rules.scum_and_villainy.sector import FactionSheet
from models.services.scum_and_villainy.factions import take_faction_turn


class FactionTurnDialog(DiceDialog):
    def __init__(self, desk: Desk) -> None:
        driven = [each for each in desk.campaign.records(FactionSheet) if each.goal.strip()]
        if not driven:
            raise Refusal("No faction has a goal. Give one a goal on the Factions tab.")
        super().__init__(desk, "The factions' turn", "Apply")
        self.acts: dict[str, QCheckBox] = {}
        self.dice: dict[str, DiceLine] = {}
        cells = grid(down=2)
        cells.setColumnStretch(1, 1)
        for down, each in enumerate(sorted(driven, key=lambda faction: faction.name.casefold())):
            acts = self.acts[each.name] = tick("", checked=True)
            acts.setAccessibleName(f"{each.name} acts")
            dice = self.dice[each.name] = DiceLine(desk, f"The dice of {each.name}")
            dice.show_check(Check((Term(each.tier, "its tier"),)))
            acts.toggled.connect(dice.setEnabled)
            progress = f" ({clock.filled} of {clock.size})" if (clock := goal_clock(each)) else ""
            for across, part in enumerate(
                (acts, label(f"{each.name}: {each.goal}{progress}", wrap=True), dice)
            ):
                cells.addWidget(part, down, across)
        hint = label("A result marks 1, 2, 3 or 5 segments. A full clock raises the tier.", "muted")
        everyone = tick("Every faction", checked=True)
        everyone.toggled.connect(self._tick_all)
        top = row(everyone, STRETCH, button("Roll all", self.roll_missing))
        self.lay_out(top, panel("", cells), hint, width=38)

    @property
    def _acting(self) -> dict[str, DiceLine]:
        return {name: dice for name, dice in self.dice.items() if self.acts[name].isChecked()}

    def rolls(self) -> list[DiceLine]:
        return list(self._acting.values())

    def waiting_for(self) -> str:
        return super().waiting_for() if self._acting else "Choose the factions that act."

    def perform(self, overrule: bool) -> None:
        take_faction_turn(self.campaign, {name: each.faces for name, each in self._acting.items()})

    def _tick_all(self, acting: bool) -> None:
        for name, acts in self.acts.items():
            with QSignalBlocker(acts):
                acts.setChecked(acting)
            self.dice[name].setEnabled(acting)
