"""Initiative for several characters at once, rolled or typed."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from desktop.games.star_wars.dice.adjustments import AdjustmentsEditor
from desktop.games.star_wars.dice.entry import PoolView
from desktop.kit.controls.basics import (
    Choice,
    Number,
    as_tip,
    button,
    em,
    grid,
    is_enter,
    label,
    row,
)
from desktop.kit.controls.odds_chart import OddsRow
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.chances import Distribution
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight.initiative import INITIATIVE_SKILLS, slot_for
from models.rules.star_wars.fight.odds import chances_of_first_slot
from models.rules.star_wars.odds import chance_to_pass, gains
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Slot
from models.services.star_wars import encounter
from models.services.star_wars.checks import roll_pool

_BLANK = -1
_MOST_TO_COMPARE = 30  # open rolls; the exact chance of the first slot costs their square


def _net(roll: Symbols) -> Symbols:
    return Symbols(max(0, roll.net_success), max(0, roll.net_advantage))


class _InitiativeRow:
    def __init__(self, desk: Desk, sheet: Sheet) -> None:
        self._campaign, self.who = desk.campaign, sheet.id
        self._checked: tuple[tuple[object, ...], Check] | None = None
        self.extras: AdjustmentsEditor | None = None  # built when it is asked for
        self._rolled: Symbols | None = None
        self.skill = Choice(f"{sheet.name}: skill", ((each, each) for each in INITIATIVE_SKILLS))
        self.dice, self.odds = PoolView(1.2), OddsRow()
        self.odds.setMinimumWidth(em(11.5))
        self.success = Number(f"{sheet.name}: Successes", _BLANK, _BLANK)
        self.success.setSpecialValueText(" ")
        self.advantage = Number(f"{sheet.name}: Advantage")
        self.roll_button = button("Roll", self.roll, flat=True)
        self.roll_button.setAccessibleName(f"Roll for {sheet.name}")
        self.adjust = button("Adjust", lambda: None, flat=True)
        self.adjust.setAccessibleName(f"Adjust for {sheet.name}")
        self.adjust.setToolTip("Boost, Setback, upgrades, Destiny and Force dice")
        name = label(sheet.name, "strong", wrap=True)
        self.cells: list[QWidget] = [
            name,
            self.skill,
            self.dice,
            self.odds,
            self.success,
            self.advantage,
            self.roll_button,
            self.adjust,
        ]

    @property
    def symbols(self) -> Symbols | None:
        """None while the row is empty."""
        if self.success.value() == _BLANK and not self.advantage.value():
            return None
        typed = Symbols(max(0, self.success.value()), self.advantage.value())
        return self._rolled if self._rolled and _net(self._rolled) == typed else typed

    @property
    def adjustments(self) -> Adjustments:
        return self.extras.adjustments if self.extras else Adjustments()

    @property
    def check(self) -> Check:
        """Built again only when it could differ, since a dialog may have hundreds of rows."""
        sheet, skill, chosen = (
            self._campaign.character(self.who),
            self.skill.value,
            self.adjustments,
        )
        if not self._checked or self._checked[0] != (sheet, skill, chosen):
            check = encounter.initiative_check(self._campaign, self.who, skill, chosen)
            self._checked = (sheet, skill, chosen), check
        return self._checked[1]

    def slots(self, combatant: Combatant) -> Distribution[Slot]:
        """The slots that they may bring: only one, once their result is in."""
        check = self.check
        if entered := self.symbols:
            return Distribution({slot_for(combatant, entered + check.free): 1})
        return gains(check.pool, check.free, advantage=True).map(partial(slot_for, combatant))

    def show_odds(self, first: Fraction | None) -> None:
        check = self.check
        success = chance_to_pass(check.pool, check.free)
        self.odds.show_chances(
            [("A Success", success), *([] if first is None else [("First slot", first)])]
        )

    def show_pool(self) -> None:
        """A roll that Medbay made for the other skill is made again; a typed one is the GM's."""
        if self.extras:
            self.extras.offer(self._campaign.character(self.who, Sheet), self.skill.value)
        check = self.check
        stale = self._rolled is not None and self._rolled == self.symbols
        stale = stale and check.pool != self.dice.pool
        self.dice.show_pool(check.pool)
        self.dice.setToolTip(as_tip(check.explain()))
        if stale:
            self.roll()

    def roll(self) -> None:
        faces = roll_pool(self._campaign, self.dice.pool)
        self._rolled = replace(_net(faces), light=faces.light, dark=faces.dark)
        self.success.setValue(self._rolled.success)
        self.advantage.setValue(self._rolled.advantage)


class InitiativeDialog(ActionDialog):
    """Medbay rolls for the NPCs at once. The players' rows wait for their dice."""

    def __init__(self, desk: Desk, ids: Sequence[str]) -> None:
        super().__init__(desk, "Initiative", "Set initiative")
        sheets = [desk.campaign.character(who, Sheet) for who in ids]
        self.rows = [_InitiativeRow(desk, sheet) for sheet in sheets]
        self._table = table = grid(down=2)
        for place, caption in ((4, "Success"), (5, "Advantage")):
            table.addWidget(label(caption, "caption"), 0, place)
        for number, (line, sheet) in enumerate(zip(self.rows, sheets, strict=True), 1):
            line.skill.setFixedWidth(em(5.5))
            for place, cell in enumerate(line.cells):
                table.addWidget(cell, 2 * number, place)
            line.adjust.clicked.connect(partial(self._adjust, line, 2 * number + 1))
            line.show_pool()
            if sheet.kind is not Kind.PC:
                line.roll()
        table.setColumnStretch(0, 3)
        table.setColumnStretch(2, 2)
        hint = "Cool for those who were ready, Vigilance for the rest. A Triumph is a Success."
        self._rolling = False
        self.roll_rest = button("Roll the rest", self._roll_rest)
        head = row(label(hint, "muted", wrap=True), self.roll_rest)
        head.setStretch(0, 1)
        self.lay_out(head, table, width=43.5)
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
        checks = [
            encounter.Initiative(line.who, roll, line.skill.value, line.adjustments)
            for line in self.rows
            if (roll := line.symbols)
        ]
        encounter.roll_initiatives(self.campaign, checks)

    def refresh(self) -> None:
        if not self._rolling:
            super().refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """As with any other roll, the first Enter rolls and the second confirms."""
        if is_enter(event) and self.roll_rest.isEnabled():
            self._roll_rest()
        else:
            super().keyPressEvent(event)

    def order_tabs(self) -> None:
        """Tab runs down the results, which are called out one after another."""
        results = (box for line in self.rows for box in (line.success, line.advantage))
        others = (
            each for line in self.rows for each in (line.skill, line.roll_button, line.adjust)
        )
        stops: list[QWidget] = [*results, self.roll_rest, *others]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)

    def _adjust(self, line: _InitiativeRow, place: int) -> None:
        if line.extras:
            return
        line.extras = AdjustmentsEditor(self.desk)
        line.adjust.setEnabled(False)
        self._table.addWidget(line.extras, place, 0, 1, len(line.cells))
        for number in line.extras.findChildren(QSpinBox):
            number.valueChanged.connect(self.refresh)
        for box in line.extras.findChildren(QCheckBox):
            box.toggled.connect(self.refresh)
        self.refresh()
        line.extras.show()
        line.extras.boost.setFocus()

    def _show_odds(self) -> None:
        firsts: Sequence[Fraction | None] = [None] * len(self.rows)
        if self.rows and sum(line.symbols is None for line in self.rows) <= _MOST_TO_COMPARE:
            fight = encounter.fight_of(self.campaign, self.rows[0].who)
            now, rolling = encounter.tracker(self.campaign, fight), {line.who for line in self.rows}
            known = {each.id: each for each in now.encounter.combatants}
            kept = [Distribution({s: 1}) for s in now.encounter.slots if s.roller_id not in rolling]
            new = [line.slots(known.get(line.who) or now.combatant(line.who)) for line in self.rows]
            firsts = chances_of_first_slot(kept + new)[len(kept) :]
        for line, first in zip(self.rows, firsts, strict=True):
            line.show_odds(first)

    def _roll_rest(self) -> None:
        """One rehearsal follows them all."""
        self._rolling = True
        for line in [line for line in self.rows if line.symbols is None]:
            line.roll()
        self._rolling = False
        self.refresh()
        self.apply.setFocus()
