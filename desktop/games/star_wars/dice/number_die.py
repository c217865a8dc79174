"""A d10 or a d100, rolled or typed in."""

from PySide6.QtWidgets import QHBoxLayout

from desktop.kit.controls.basics import STRETCH, Number, button, row
from models.services import Campaign
from models.services.star_wars.number_dice import roll_die


class NumberDie(Number):
    """Empty until it is rolled or typed."""

    def __init__(self, name: str, campaign: Campaign, sides: int) -> None:
        super().__init__(name, high=sides)
        self._campaign = campaign
        self.setSpecialValueText(" ")

    @property
    def shown(self) -> int | None:
        return self.value() or None

    def roll(self) -> None:
        self.setValue(roll_die(self._campaign, self.maximum()))
        if self.hasFocus():
            self.selectAll()  # so that the table's own die can be typed over it

    def beside_roll_button(self) -> QHBoxLayout:
        return row(self, button("Roll", self.roll), STRETCH)
