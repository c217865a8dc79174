"""Resisting the harm or the heat of an entanglement."""

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.dice.entry import DiceLine
from desktop.games.scum_and_villainy.dice.roll_dialog import one_line
from desktop.kit.controls.basics import STRETCH, Choice, as_label, column, row, tick
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, Sheet
from models.services.scum_and_villainy.rolls import Resistance, resistance_check


class ResistLine(QWidget):
    """A tick, and under it the roll. It is hidden until it is offered to someone."""

    def __init__(self, desk: Desk, consequence: str) -> None:
        super().__init__()
        self._campaign, self._consequence = desk.campaign, consequence
        self.resists = tick("")
        self.attribute = Choice("Attribute", ((each, each) for each in ATTRIBUTES))
        self.attribute.choose("Resolve")
        self.dice = DiceLine(desk, "Resistance", needs_die=True)
        self._roll = self.dice.with_roll_button()
        self.setLayout(column(row(self.resists, STRETCH, self.attribute), self._roll, spacing=2))
        self.hide()

    @property
    def resistance(self) -> Resistance | None:
        wanted = self.resists.isChecked() and not self.isHidden()
        return Resistance(self.attribute.value, dice=self.dice.faces) if wanted else None

    def offer(self, sheet: Sheet | None, attribute: str = "") -> None:
        """With an `attribute`, there is no choice of one."""
        self.setVisible(sheet is not None)
        if sheet is None:
            return
        words = f"{one_line(sheet.name)} resists the {self._consequence}"
        self.resists.setText(as_label(words))
        self.dice.typed.setAccessibleName(f"{sheet.name}'s dice against the {self._consequence}")
        if attribute:
            self.attribute.choose(attribute)
        self.attribute.setVisible(self.resists.isChecked() and not attribute)
        self._roll.setVisible(self.resists.isChecked())
        if how := self.resistance:
            self.dice.show_check(resistance_check(self._campaign, sheet.id, how))
