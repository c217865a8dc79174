"""A plain roll of any narrative dice, a d10 or a d100."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.dice.entry import SYMBOLS, PoolView, SymbolEntry, pool_chances
from desktop.games.star_wars.dice.number_die import NumberDie
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    Number,
    captioned,
    column,
    holder,
    label,
    row,
)
from desktop.kit.controls.odds_chart import Chances, OddsRow
from desktop.kit.desk import Desk
from desktop.kit.game_ui import DialogPart
from models.rules.star_wars.dice import Die, Pool
from models.rules.star_wars.odds import chance_of
from models.services.star_wars.checks import record_roll
from models.services.star_wars.number_dice import record_die

_AT_FIRST = {Die.ABILITY: 2, Die.DIFFICULTY: 2}


class Roller(DialogPart):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._campaign = desk.campaign
        self.counts = [Number(die.name.capitalize(), _AT_FIRST.get(die, 0), high=12) for die in Die]
        self.purpose = QLineEdit(placeholderText="What the roll decides")
        self.dice = PoolView()
        self.odds = OddsRow()
        self.entry = SymbolEntry(desk, (*SYMBOLS, "light", "dark"))
        self.kind = Choice("Dice", (("Narrative dice", 0), ("d10", 10), ("d100", 100)))
        self.number = NumberDie("Roll", desk.campaign, 100)
        counts = row(*map(captioned, self.counts), STRETCH)
        self._narrative = holder(column(counts, self.dice, self.odds, self.entry))
        self._numbered = holder(self.number.beside_roll_button())
        top = row(self.kind, label("For", "muted"), self.purpose)
        top.setStretchFactor(self.purpose, 1)
        self.purpose.setAccessibleName("For")
        self.kind.setMinimumContentsLength(12)
        self.kind.currentIndexChanged.connect(lambda: self.number.setValue(0))
        self.setLayout(column(top, self._narrative, self._numbered, STRETCH, margin=GRID))
        self.setFocusProxy(self.entry)

    def waiting_for(self) -> str:
        if self.kind.value:
            return "" if self.number.shown else "Roll, or type what the die shows."
        return self.entry.waiting_for()

    def perform(self) -> None:
        self._narrative.setHidden(bool(sides := self.kind.value))
        self._numbered.setHidden(not sides)
        if sides:
            self.number.setMaximum(sides)
            record_die(self._campaign, sides, self.number.shown, self.purpose.text())
            return
        pool = Pool(*(count.value() for count in self.counts))
        self.dice.show_pool(pool)
        self.entry.show_pool(pool)
        self.odds.show_chances(_chances(pool))
        record_roll(self._campaign, pool, self.entry.symbols, self.purpose.text())


def _chances(pool: Pool) -> Chances:
    pips = [(f"A {side} pip", chance_of(side, pool)) for side in ("light", "dark") if pool.force]
    only_force = pool.force and pool == Pool(force=pool.force)
    return pips if only_force else [*pool_chances(pool), *pips]
