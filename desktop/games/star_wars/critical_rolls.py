"""The dice of the criticals that one hit inflicts, rolled in advance and open to typing over."""

from collections.abc import Iterator, Sequence
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.desk import Desk
from desktop.widgets.basics import STRETCH, Number, button, column, holder, label, row
from models.rules.star_wars.critical_table import OF_A_LIMB, result_named
from models.rules.star_wars.sheet import Critical
from models.services.star_wars.attacks import CriticalDice


class CriticalRoll(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        dice = desk.campaign.dice
        self.d100 = Number("d100", dice.randint(1, 100), 1, 100)
        self.d100.setToolTip("Medbay's roll. Type over it to use the table's dice.")
        self.d10 = Number("d10 for the characteristic", dice.randint(1, 10), 1, 10)
        self.d10.setToolTip(self.d10.accessibleName())
        self.limb = QLineEdit(placeholderText="Limb")
        self.limb.setAccessibleName("Limb")
        self.name = label(role="strong")
        again = button("Reroll", lambda: self.d100.setValue(dice.randint(1, 100)), flat=True)
        self._d10 = holder(row(label("d10", "muted"), self.d10))
        first = row(label("d100", "muted"), self.d100, again, STRETCH, self._d10)
        self.setLayout(column(first, row(self.name, self.limb), spacing=2))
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
        self.rolls: list[CriticalRoll] = []
        self._column = column(spacing=4)
        self.setLayout(self._column)

    def draw(self) -> Iterator[CriticalDice]:
        for number in count():
            if number == len(self.rolls):
                self._add_roll()
            roll = self.rolls[number]
            roll.show()  # now, for the service may refuse these dice
            yield CriticalDice(roll.d100.value(), roll.d10.value(), roll.limb.text().strip())

    def show_injuries(self, injuries: Sequence[Critical]) -> None:
        for number, roll in enumerate(self.rolls):
            roll.setVisible(number < len(injuries))
            roll.show_injury(injuries[number] if number < len(injuries) else None)

    def _add_roll(self) -> None:
        new = CriticalRoll(self._desk)
        for signal in (new.d100.valueChanged, new.d10.valueChanged, new.limb.textChanged):
            signal.connect(self.edited)
        self._column.addWidget(new)
        self.rolls.append(new)
