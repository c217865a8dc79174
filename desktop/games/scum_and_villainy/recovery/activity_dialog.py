"""What the dialogs of downtime activities share: the roll, and who pays."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QWidget

from desktop.games.scum_and_villainy.dice.roll_dialog import RollDialog
from desktop.games.scum_and_villainy.ship.downtime_dialogs import BeginDowntimeDialog
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    Part,
    button,
    column,
    form,
    holder,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.activities import Effort, action_term, downtime_check
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.dice import Band, Check, Term
from models.rules.scum_and_villainy.downtime import (
    EXTRA_ACTIVITY_CRED,
    activities_left,
    granted_by,
    spared_by,
)
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import ACTIONS, Activity, Sheet
from models.rules.words import counted
from models.services.scum_and_villainy import downtime
from models.services.scum_and_villainy.crew import company_of, crew_of


class ActivityDialog(RollDialog):
    """A subclass builds its own inputs, lays them out, and defines `perform`."""

    activity: Activity
    best_result = Band.CRITICAL  # cred buys no more than this
    needs_die = False

    def __init__(self, desk: Desk, who: str, title: str = "", verb: str = "Apply") -> None:
        name = desk.campaign.character(who).name
        super().__init__(
            desk, who, title or f"{self.activity}: {name}", verb, needs_die=self.needs_die
        )
        self._rolls = False  # settled before each rehearsal, in which the sheet reads otherwise
        self.contact = tick("A contact helps")
        self.raises = Number("Cred to raise the result", 0, 0, Band.CRITICAL)
        self.from_ship = Number("Cred from the ship")
        self.purse = label(role="muted", wrap=True)
        self._raising = holder(row(label("Raise the result", "muted"), self.raises, spacing=4))
        self._sharing = holder(row(label("Ship's share", "muted"), self.from_ship, spacing=4))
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
            self.abilities.using,
        )

    @property
    def ticks(self) -> int:
        """What the result marks on a clock, after any cred. It is 0 until the dice are known."""
        band = self.dice.band if self._rolls else None
        more = self.abilities.applied.total(Change.SEGMENTS)
        return 0 if band is None else max(0, band.raised(self.raises.value()).ticks + more)

    def facts(self) -> list[str] | None:
        """What abilities may depend on, beside the activity; None if they have no say."""
        return []

    def own_cost(self) -> int:
        """In cred, on top of what any activity costs."""
        return 0

    def base_dice(self) -> Sequence[Term]:
        """What is rolled, before a contact and the modifier, if anything is."""
        return ()

    def check(self) -> Check | None:
        base = self.base_dice()
        return (
            downtime_check(self.sheet, base, self.effort, self.abilities.applied) if base else None
        )

    def needs_dice(self) -> bool:
        return self._rolls

    def cred_panel(self, *more: Part) -> QWidget:
        return panel("Cred", self.purse, row(self._raising, self._sharing, STRETCH), *more, STRETCH)

    def lay_out_activity(
        self, *fields: tuple[str, QWidget | QLayout], stakes: Sequence[Part] = ()
    ) -> None:
        """`stakes` say what the roll will bring. An activity with no roll has none."""
        own = form(*fields)
        if stakes:
            bonuses = row(self.contact, STRETCH, label("Modifier", "muted"), self.modifier)
            left = column(own, panel("Roll", bonuses, self.abilities, self.dice, STRETCH))
            self.lay_out_halves(left, column(panel("At stake", *stakes), self.cred_panel()), 38)
        else:
            self.lay_out(own, self.abilities, self.cred_panel(), width=25)
        first = fields[0][1] if fields else None
        (first if isinstance(first, QWidget) else self.dice).setFocus()

    def prepare(self) -> None:
        crew, company, known = self.crew, company_of(self.campaign, self.sheet), self.facts()
        if known is not None:
            offers = company.offers(Moment.ACTIVITY, str(self.activity), *known)
            self.abilities.show_offers(offers, company.own)
        granted = granted_by(self.sheet, company.mates, self.abilities.applied)
        self.purse.setText(_purse(self.sheet, crew, self.campaign.state(State), granted))
        waits = crew is not None and not crew.in_downtime
        self.begin.setVisible(waits)
        (self.begin if waits and not self.overrule.isChecked() else self.apply).setDefault(True)
        check = self.check()
        self._rolls = check is not None
        if check:
            self.dice.show_check(check)
        band = self.dice.band if check else None
        self._raising.setVisible(self._rolls)
        self.raises.setMaximum(0 if band is None else max(0, self.best_result - band))
        self.raises.setEnabled(self.raises.maximum() > 0)
        if band is not None and (steps := self.raises.value()):
            self.dice.read_as(f"{band.raised(steps)}, raised")
        self._share_cost(crew, granted=bool(granted))

    def _share_cost(self, crew: Crew | None, *, granted: bool) -> None:
        """The box shows what the ship must pay, until the GM puts more on it."""
        box, extra = self.from_ship, self.own_cost() + self.raises.value()
        payment = downtime.activity_payment(
            self.campaign, self.who, extra_cred=extra, granted=granted
        )
        chosen = box.value() if box.value() > box.minimum() else 0
        box.setRange(payment.ship, min(sum(payment), crew.cred if crew else 0))
        if box.value() != (share := max(chosen, payment.ship)):
            box.setValue(share)
        box.setEnabled(box.maximum() > box.minimum())
        self._sharing.setVisible(crew is not None)

    def _begin_downtime(self) -> None:
        if crew := self.crew:
            self.dice.setFocus()
            if spared_by(crew):
                BeginDowntimeDialog.ask(self.desk, crew.id)
            else:
                self.desk.run(lambda: downtime.begin_downtime(self.campaign, crew.id))


class ActionActivityDialog(ActivityDialog):
    """For an activity that rolls one of `rolled_with`. The best of them is offered first."""

    rolled_with: Sequence[str] = ACTIONS

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        rating = self.sheet.actions.rating
        ranked = sorted(self.rolled_with, key=rating, reverse=True)
        self.action = Choice("Action", ((f"{each} ({rating(each)}d)", each) for each in ranked))

    def base_dice(self) -> list[Term]:
        return [action_term(self.sheet, self.action.value)]

    def facts(self) -> list[str]:
        return [self.action.value]


def _purse(sheet: Sheet, crew: Crew | None, state: State, granted: str) -> str:
    left = activities_left(sheet, crew, state)
    free = f"{counted(left, 'free activity', 'free activities')} left"
    price = free if left else f"No free activity is left: this one costs {EXTRA_ACTIVITY_CRED} cred"
    price = f"{granted} makes this one free" if granted else price
    ship = f"; the ship has {crew.cred}" if crew else ""
    return f"{price}.\nThey have {sheet.cred} cred{ship}."
