"""The dice of the criticals that one hit inflicts, rolled in advance and open to typing over."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from desktop.games.star_wars.parts import scrolling_on_a_panel
from desktop.kit.controls.basics import (
    STRETCH,
    Number,
    button,
    column,
    em,
    holder,
    label,
    row,
)
from desktop.kit.controls.odds_chart import Chances, OddsRow
from desktop.kit.desk import Desk
from models.rules.chances import Distribution
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.healing.odds import critical_results
from models.rules.star_wars.injuries.critical_table import (
    DEAD,
    OF_A_LIMB,
    CriticalResult,
    result_named,
)
from models.rules.star_wars.sheet import Critical, Sheet
from models.rules.star_wars.stats import Bonus
from models.services import Campaign
from models.services.star_wars.attacks import CriticalDice

_SEVERITIES = range(1, 5)
_TALLEST = 7.5  # lines of text


def severity_chances(results: Distribution[CriticalResult]) -> Chances:
    severities = results.map(lambda result: result.severity).chances()
    chances = [(difficulty_name(n), severities.get(n, Fraction())) for n in _SEVERITIES]
    return [*chances, ("Death", results.chance(lambda result: result is DEAD))]


class _CriticalRoll(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        dice = desk.campaign.dice
        self.d100 = Number("d100", dice.randint(1, 100), 1, 100)
        self.d100.setToolTip("Medbay's roll. Type over it to use the table's dice.")
        self.d10 = Number("d10 for the characteristic", dice.randint(1, 10), 1, 10)
        self.d10.setToolTip(self.d10.accessibleName())
        self.limb = QLineEdit(placeholderText="Limb")
        self.limb.setMaximumWidth(em(5))
        self.limb.setAccessibleName("Limb")
        self.name, self.victim = label(role="strong"), label(role="muted")
        self.victim.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.odds = OddsRow()
        again = button("Reroll", lambda: self.d100.setValue(dice.randint(1, 100)), flat=True)
        self._d10 = holder(row(label("d10", "muted"), self.d10))
        rolled = label("d100", "muted"), self.d100, again, self.name, self._d10, self.limb
        line = row(*rolled, self.victim, spacing=4)
        line.setStretchFactor(self.victim, 1)
        self.setLayout(column(line, self.odds, spacing=2))
        self.show_injury(None)

    def show_injury(self, critical: Critical | None) -> None:
        result = result_named(critical.name) if critical else None
        self.name.setText(result.name if result else "")
        self._d10.setVisible(result is not None and result.drains_characteristic)
        self.limb.setVisible(result is not None and result.name in OF_A_LIMB)
        if self.limb.isHidden():
            self.limb.clear()


class CriticalRolls(QWidget):
    """Shows as many rolls as the last rehearsal drew."""

    edited = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._drawn: list[tuple[str, int]] = []  # whose injury each is, and its place on their list
        self.rolls: list[_CriticalRoll] = []
        self._column = column(STRETCH)
        self._area = scrolling_on_a_panel(self._column)
        self.setLayout(column(self._area))

    def rewind(self) -> None:
        self._drawn = []

    def draw(self, target: Sheet, bonuses: Sequence[Bonus]) -> CriticalDice:
        if len(self._drawn) == len(self.rolls):
            self._add_roll()
        roll = self.rolls[len(self._drawn)]
        self._drawn.append((target.id, len(target.criticals)))
        roll.victim.setText(target.name)
        # A d100 spans four of the five outcomes at most, and there is room for no more.
        chances = severity_chances(critical_results(target, extra=bonuses))
        roll.odds.show_chances([(name, odds) for name, odds in chances if odds])
        roll.show()  # now, for the service may refuse these dice
        self._fit()
        return CriticalDice(roll.d100.value(), roll.d10.value(), roll.limb.text().strip())

    def show_results(self, campaign: Campaign) -> None:
        """While the campaign reads as it will after the rolls that were drawn."""
        self.show_injuries([campaign.character(who, Sheet).criticals[n] for who, n in self._drawn])

    def show_injuries(self, injuries: Sequence[Critical]) -> None:
        for number, roll in enumerate(self.rolls):
            roll.setVisible(number < len(injuries))
            roll.show_injury(injuries[number] if number < len(injuries) else None)
        self._fit()

    def _fit(self) -> None:
        shown = (roll for roll in self.rolls if not roll.isHidden())
        height = sum(roll.sizeHint().height() + self._column.spacing() for roll in shown)
        self._area.setFixedHeight(min(height, em(_TALLEST)))

    def _add_roll(self) -> None:
        new = _CriticalRoll(self._desk)
        for signal in (new.d100.valueChanged, new.d10.valueChanged, new.limb.textChanged):
            signal.connect(self.edited)
        self._column.insertWidget(len(self.rolls), new)
        self.rolls.append(new)
