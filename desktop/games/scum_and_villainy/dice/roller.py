"""A plain roll of six-sided dice: fortune, engagement, or anything else."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.scum_and_villainy.dice.entry import DiceEntry
from desktop.kit.controls.basics import GRID, STRETCH, Number, column, form
from desktop.kit.desk import Desk
from desktop.kit.game_ui import DialogPart
from models.rules.scum_and_villainy.dice import Check, Term
from models.services.scum_and_villainy.dice import record_roll


class Roller(DialogPart):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._campaign = desk.campaign
        self.pool = Number("Dice", 2, 0, 12)
        self.purpose = QLineEdit(placeholderText="Fortune, engagement…")
        self.dice = DiceEntry(desk)
        self.dice.reasons.hide()
        options = form(("Dice", self.pool), ("For", self.purpose))
        self.setLayout(column(options, self.dice, STRETCH, margin=GRID))
        self.setFocusProxy(self.dice)

    def waiting_for(self) -> str:
        return self.dice.waiting_for()

    def perform(self) -> None:
        self.dice.show_check(Check((Term(self.pool.value(), "the dice chosen"),)))
        record_roll(self._campaign, self.dice.pool, self.dice.faces, self.purpose.text())
