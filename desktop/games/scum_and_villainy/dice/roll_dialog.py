"""What the dialogs that roll dice share."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.dice.entry import DiceEntry
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.kit.controls.basics import Number, Part, is_enter, row, shortened
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy.crew import crewmates

_LONGEST_LINE = 11  # lines of text


class Roll(Protocol):
    typed: QLineEdit

    def roll_missing(self) -> bool: ...

    def waiting_for(self) -> str: ...


class DiceDialog(ActionDialog):
    """Wherever the focus is, a digit is a die, and Enter makes the rolls that have none."""

    def rolls(self) -> Sequence[Roll]:
        """Those that the inputs call for now."""
        raise NotImplementedError

    def waiting_for(self) -> str:
        return next(filter(None, (each.waiting_for() for each in self.rolls())), "")

    def roll_missing(self) -> bool:
        """Returns whether there was anything to roll."""
        rolled = False
        for each in self.rolls():
            with QSignalBlocker(each.typed):  # one rehearsal for all, and not one for each
                rolled |= each.roll_missing()
        if rolled:
            self.refresh()
        return rolled

    def lay_out_halves(
        self, left: Part, right: Part, width: float, shares: tuple[int, int] = (6, 5)
    ) -> None:
        body = row(left, right)
        body.setStretch(0, shares[0])
        body.setStretch(1, shares[1])
        self.lay_out(body, width=width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and (boxes := [each.typed for each in self.rolls()]):
            box = next((each for each in boxes if not each.text()), boxes[0])
            box.setFocus()
            box.insert(event.text())
        elif not (is_enter(event) and self.roll_missing()):
            super().keyPressEvent(event)


class RollDialog(DiceDialog):
    """One character's roll. Afterwards it asks what the roll has left open."""

    def __init__(
        self, desk: Desk, who: str, title: str, verb: str, *, needs_die: bool = False
    ) -> None:
        super().__init__(desk, title, verb)
        self.who = who
        self.dice = DiceEntry(desk, needs_die=needs_die)
        self.abilities = OfferTicks()
        self.modifier = Number("Modifier", 0, -6, 6)
        before = sorted(crewmates(self.campaign, self.sheet), key=lambda mate: mate.id != who)
        self.accepted.connect(partial(follow_up, desk, before))

    @property
    def sheet(self) -> Sheet:
        return self.campaign.character(self.who, Sheet)

    def needs_dice(self) -> bool:
        return True

    def rolls(self) -> list[DiceEntry]:
        return [self.dice] if self.needs_dice() else []


def harm_lines(sheet: Sheet) -> str:
    """A line for each injury, worst first."""
    worst_first = sorted(sheet.harm, key=lambda injury: -injury.level)
    lines = (f"{each.level}  {one_line(each.description or 'Harm')}" for each in worst_first)
    return "\n".join(lines) or "No harm"


def one_line(text: str) -> str:
    return shortened(text, _LONGEST_LINE)
