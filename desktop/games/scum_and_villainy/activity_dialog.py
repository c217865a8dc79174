"""What the dialogs of downtime activities share: the roll, and who pays."""

from PySide6.QtWidgets import QLayout, QWidget

from desktop.desk import Desk
from desktop.games.scum_and_villainy.roll_dialog import RollDialog
from desktop.widgets.basics import (
    STRETCH,
    Number,
    Part,
    button,
    column,
    form,
    label,
    panel,
    row,
    tick,
)
from models.rules.scum_and_villainy.activities import Effort, downtime_check
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.dice import Band, Term
from models.rules.scum_and_villainy.downtime import EXTRA_ACTIVITY_CRED, activities_left
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.rules.words import counted
from models.services.scum_and_villainy import downtime
from models.services.scum_and_villainy.crew import crew_of


class ActivityDialog(RollDialog):
    """A subclass builds its own inputs, calls `lay_out_activity`, and defines `perform`."""

    activity: Activity
    best_result = Band.CRITICAL  # cred buys no more than this
    own_cost = 0  # in cred, on top of what any activity costs

    def __init__(self, desk: Desk, who: str) -> None:
        name = desk.campaign.character(who).name
        super().__init__(desk, who, f"{self.activity}: {name}", "Apply")
        self.contact = tick("A contact helps")
        self.modifier = Number("Modifier", 0, -6, 6)
        self.raises = Number("Cred to raise the result", 0, 0, Band.CRITICAL)
        self.from_ship = Number("Cred from the ship")
        self.purse = label(role="muted", wrap=True)
        self.begin = button("Begin downtime", self._begin_downtime, primary=True)
        self.limit_row.insertWidget(1, self.begin)

    @property
    def crew(self) -> Crew | None:
        return crew_of(self.campaign, self.sheet)

    @property
    def effort(self) -> Effort:
        return Effort(
            self.contact.isChecked(),
            self.modifier.value(),
            self.dice.faces,
            self.raises.value(),
            self.from_ship.value(),
        )

    def base_dice(self) -> Term | None:
        """What is rolled, before a contact and the modifier; None if nothing is."""
        return None

    def needs_dice(self) -> bool:
        return self.base_dice() is not None

    def lay_out_activity(
        self, *fields: tuple[str, QWidget | QLayout], note: str = "", after: Part = 0
    ) -> None:
        """`after` is for what depends on the roll."""
        bonuses = row(self.contact, STRETCH, label("Modifier", "muted"), self.modifier)
        roll, raising = panel("Roll", bonuses, self.dice), label("Raise the result", "muted")
        share = label("From the ship", "muted")
        spending = row(raising, self.raises, share, self.from_ship, STRETCH)
        own = form(*fields)
        if note:
            own.insertRow(0, label(note, "muted", wrap=True))
        cred = panel("Cred", spending, self.purse)
        if self.needs_dice():
            body = row(column(own, roll, STRETCH), column(cred, after, STRETCH))
            body.setStretch(0, 5)
            body.setStretch(1, 4)
            self.lay_out(body, width=38)
        else:
            self.lay_out(own, roll, cred, width=25)
            for unused in (roll, raising, self.raises):
                unused.hide()
        first = fields[0][1] if fields else self.dice
        if isinstance(first, QWidget):
            first.setFocus()

    def prepare(self) -> None:
        sheet, crew = self.sheet, self.crew
        self.begin.setVisible(crew is not None and not crew.in_downtime)
        if base := self.base_dice():
            self.dice.show_check(downtime_check(sheet, base, self.effort))
        band = self.dice.band
        self.raises.setMaximum(0 if band is None else max(0, self.best_result - band))
        self.raises.setEnabled(self.raises.maximum() > 0)
        extra = self.own_cost + self.raises.value()
        cost = sum(downtime.activity_payment(self.campaign, self.who, extra_cred=extra))
        self.from_ship.setMaximum(min(cost, crew.cred if crew else 0))
        self.from_ship.setEnabled(self.from_ship.maximum() > 0)
        self.purse.setText(_purse(sheet, crew, self.campaign.state(State)))

    def _begin_downtime(self) -> None:
        if crew := self.crew:
            self.desk.run(lambda: downtime.begin_downtime(self.campaign, crew.id))


def _purse(sheet: Sheet, crew: Crew | None, state: State) -> str:
    left = activities_left(sheet, crew, state)
    free = f"{counted(left, 'free activity', 'free activities')} left"
    price = free if left else f"This activity costs {EXTRA_ACTIVITY_CRED} cred"
    ship = f", and the ship {crew.cred}" if crew else ""
    return f"{price}. {sheet.name} has {sheet.cred} cred{ship}."
