"""A plain roll of any narrative dice."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.dice.entry import SYMBOLS, PoolView, SymbolEntry, pool_chances
from desktop.kit.controls.basics import GRID, STRETCH, Number, captioned, column, form, row
from desktop.kit.controls.odds_chart import Chances, OddsRow
from desktop.kit.desk import Desk
from desktop.kit.game_ui import DialogPart
from models.rules.star_wars.dice import Die, Pool
from models.rules.star_wars.odds import chance_of
from models.services.star_wars.checks import record_roll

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
        counts = map(captioned, self.counts)
        parts = (
            row(*counts, STRETCH),
            form(("For", self.purpose)),
            self.dice,
            self.odds,
            self.entry,
        )
        self.setLayout(column(*parts, STRETCH, margin=GRID))
        self.setFocusProxy(self.entry)

    def waiting_for(self) -> str:
        return self.entry.waiting_for()

    def perform(self) -> None:
        pool = Pool(*(count.value() for count in self.counts))
        self.dice.show_pool(pool)
        self.entry.show_pool(pool)
        self.odds.show_chances(_chances(pool))
        record_roll(self._campaign, pool, self.entry.symbols, self.purpose.text())


def _chances(pool: Pool) -> Chances:
    pips = [(f"A {side} pip", chance_of(side, pool)) for side in ("light", "dark") if pool.force]
    only_force = pool.force and pool == Pool(force=pool.force)
    return pips if only_force else [*pool_chances(pool), *pips]
