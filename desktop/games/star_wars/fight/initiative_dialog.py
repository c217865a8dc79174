"""Initiative for several characters at once, rolled or typed."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.dice.entry import PoolView
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    Number,
    as_tip,
    button,
    em,
    grid,
    label,
    row,
    scrolling,
)
from desktop.kit.controls.odds_chart import OddsRow
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.chances import Distribution
from models.rules.star_wars.checks import Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight.initiative import INITIATIVE_SKILLS, slot_for
from models.rules.star_wars.fight.odds import chances_of_first_slot
from models.rules.star_wars.odds import chance_to_pass, gains
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Slot
from models.services.star_wars import encounter
from models.services.star_wars.checks import roll_pool

_BLANK = -1
_TALLEST = 16  # lines of text


class _InitiativeRow:
    def __init__(self, desk: Desk, sheet: Sheet) -> None:
        self._campaign, self.who = desk.campaign, sheet.id
        self._rolled: Symbols | None = None
        self.skill = Choice(f"{sheet.name}: skill", ((each, each) for each in INITIATIVE_SKILLS))
        self.dice, self.odds = PoolView(1.2), OddsRow()
        self.odds.setMinimumWidth(em(13.5))
        self.success = Number(f"{sheet.name}: Successes", _BLANK, _BLANK)
        self.success.setSpecialValueText(" ")
        self.advantage = Number(f"{sheet.name}: Advantage")
        self.roll_button = button("Roll", self.roll, flat=True)
        self.roll_button.setAccessibleName(f"Roll for {sheet.name}")
        name = label(sheet.name, "strong", wrap=True)
        self.cells: list[QWidget] = [
            name,
            self.skill,
            self.dice,
            self.odds,
            self.success,
            self.advantage,
            self.roll_button,
        ]

    @property
    def symbols(self) -> Symbols | None:
        """None while the row is empty."""
        if self.success.value() == _BLANK and not self.advantage.value():
            return None
        return Symbols(max(0, self.success.value()), self.advantage.value())

    @property
    def check(self) -> Check:
        return encounter.initiative_check(self._campaign, self.who, self.skill.value)

    def slots(self, combatant: Combatant) -> Distribution[Slot]:
        """The slots that they may bring: only one, once their result is in."""
        check = self.check
        if entered := self.symbols:
            return Distribution({slot_for(combatant, entered + check.free): 1})
        return gains(check.pool, check.free, advantage=True).map(partial(slot_for, combatant))

    def show_odds(self, first: Fraction) -> None:
        check = self.check
        success = chance_to_pass(check.pool, check.free)
        self.odds.show_chances([("A Success", success), ("First slot", first)])

    def show_pool(self) -> None:
        """A roll that Medbay made for the other skill is made again; a typed one is the GM's."""
        check = self.check
        stale = self._rolled is not None and self._rolled == self.symbols
        stale = stale and check.pool != self.dice.pool
        self.dice.show_pool(check.pool)
        self.dice.setToolTip(as_tip(check.explain()))
        if stale:
            self.roll()

    def roll(self) -> None:
        faces = roll_pool(self._campaign, self.dice.pool)
        self._rolled = Symbols(max(0, faces.net_success), max(0, faces.net_advantage))
        self.success.setValue(self._rolled.success)
        self.advantage.setValue(self._rolled.advantage)


class InitiativeDialog(ActionDialog):
    """Medbay rolls for the NPCs at once. The players' rows wait for their dice."""

    def __init__(self, desk: Desk, ids: Sequence[str]) -> None:
        super().__init__(desk, "Initiative", "Set initiative")
        sheets = [desk.campaign.character(who, Sheet) for who in ids]
        self.rows = [_InitiativeRow(desk, sheet) for sheet in sheets]
        table = grid(down=2)
        for place, caption in ((4, "Success"), (5, "Advantage")):
            table.addWidget(label(caption, "caption"), 0, place)
        for number, (line, sheet) in enumerate(zip(self.rows, sheets, strict=True), 1):
            line.skill.setFixedWidth(em(5.5))
            for place, cell in enumerate(line.cells):
                table.addWidget(cell, number, place)
            line.show_pool()
            if sheet.kind is not Kind.PC:
                line.roll()
        table.setColumnStretch(0, 3)
        table.setColumnStretch(2, 2)
        area = scrolling(table)
        area.setFixedHeight(min(table.sizeHint().height() + GRID, em(_TALLEST)))
        hint = "Cool for those who were ready, Vigilance for the rest. A Triumph is a Success."
        self.roll_rest = button("Roll the rest", self._roll_rest)
        self.lay_out(label(hint, "muted"), area, row(self.roll_rest, STRETCH), width=46)
        if empty := next((line for line in self.rows if line.symbols is None), None):
            empty.success.setFocus()
        else:
            self.apply.setFocus()

    def prepare(self) -> None:
        for line in self.rows:
            line.show_pool()
        self._show_odds()
        self.roll_rest.setEnabled(any(line.symbols is None for line in self.rows))

    def waiting_for(self) -> str:
        entered = any(line.symbols for line in self.rows)
        return "" if entered else "Type each result, or roll. A row left empty is skipped."

    def perform(self, overrule: bool) -> None:
        with self.campaign.action("Roll initiative"):
            for line in self.rows:
                if roll := line.symbols:
                    encounter.roll_initiative(self.campaign, line.who, roll, skill=line.skill.value)

    def order_tabs(self) -> None:
        """Tab runs down the results, which are called out one after another."""
        results = (box for line in self.rows for box in (line.success, line.advantage))
        others = (each for line in self.rows for each in (line.skill, line.roll_button))
        stops: list[QWidget] = [*results, self.roll_rest, *others]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)

    def _show_odds(self) -> None:
        now, rolling = encounter.tracker(self.campaign), {line.who for line in self.rows}
        kept = [Distribution({s: 1}) for s in now.encounter.slots if s.roller_id not in rolling]
        new = [line.slots(now.combatant(line.who)) for line in self.rows]
        for line, first in zip(
            self.rows, chances_of_first_slot(kept + new)[len(kept) :], strict=True
        ):
            line.show_odds(first)

    def _roll_rest(self) -> None:
        for line in [line for line in self.rows if line.symbols is None]:
            line.roll()
        self.apply.setFocus()
