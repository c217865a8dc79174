"""What the dialogs that roll dice share."""

from PySide6.QtGui import QKeyEvent

from desktop.desk import Desk
from desktop.dialogs.base import ActionDialog
from desktop.games.scum_and_villainy import opening
from desktop.games.scum_and_villainy.dice_entry import DiceEntry
from desktop.widgets.basics import is_enter
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy.crew import crewmates


class RollDialog(ActionDialog):
    """Enter rolls wherever the focus is. Afterwards it asks what the roll has left open."""

    def __init__(self, desk: Desk, who: str, title: str, verb: str) -> None:
        super().__init__(desk, title, verb)
        self.who = who
        self.dice = DiceEntry(desk)
        self._before = crewmates(self.campaign, self.sheet)
        self.accepted.connect(self._follow_up)

    @property
    def sheet(self) -> Sheet:
        return self.campaign.character(self.who, Sheet)

    def needs_dice(self) -> bool:
        return True

    def waiting_for(self) -> str:
        return self.dice.waiting_for() if self.needs_dice() else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.needs_dice() and is_enter(event) and not self.dice.faces:
            self.dice.roll()
        elif self.needs_dice() and event.text().isdecimal():
            self.dice.setFocus()
            self.dice.typed.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _follow_up(self) -> None:
        """One question at a time; any other waits as a button on its card."""
        for old in sorted(self._before, key=lambda sheet: sheet.id != self.who):
            new = self.campaign.character(old.id, Sheet)
            if new.catastrophe is not None and new.catastrophe != old.catastrophe:
                opening.decide_fate(self.desk, new.id)
                return
            if len(new.traumas) > len(old.traumas):
                opening.name_trauma(self.desk, new.id)
                return
