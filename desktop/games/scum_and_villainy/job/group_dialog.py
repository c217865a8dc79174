"""A group action: everyone rolls, and the leader pays for the failures."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent

from desktop.games.scum_and_villainy.controls.choices import (
    clock_choice,
    effect_buttons,
    position_buttons,
    set_up_buttons,
    show_row,
)
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.dice.entry import DiceEntry
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    as_tip,
    button,
    column,
    form,
    grid,
    is_enter,
    panel,
    row,
    tick,
)
from desktop.kit.controls.picker import Picker
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities.offers import Applied, Company, Offer
from models.rules.scum_and_villainy.action_roll import PUSH_STRESS, Attempt, Edge
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.harm import penalties_by_row
from models.rules.scum_and_villainy.job.stakes import facts_of
from models.rules.scum_and_villainy.perks import Change, Cost, Moment
from models.rules.scum_and_villainy.sheet import ACTIONS, ATTRIBUTES, HARM_SLOTS, Sheet
from models.services.scum_and_villainy import rolls, teamwork
from models.services.scum_and_villainy.crew import company_of

_LONGEST_NAME = 20
_LARGEST_GROUP = 12


class _Member:
    """One line of the roll call."""

    def __init__(self, desk: Desk, sheet: Sheet) -> None:
        self.sheet, name = sheet, sheet.name
        self.joins = tick(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…", True)
        self.push, self.gambit = tick("Push"), tick("Gambit")
        self.push.setToolTip(f"+1d, for {PUSH_STRESS} stress")
        penalties = penalties_by_row(sheet).values()
        self.harm = tick("Harm", checked=bool(penalties))
        self.harm.setEnabled(bool(penalties))
        self.harm.setToolTip(as_tip(", ".join(penalties) or "No harm hinders them."))
        ticks = {"joins": self.joins, "pushes": self.push, "spends a gambit": self.gambit}
        for words, box in (ticks | {"is hindered by harm": self.harm}).items():
            box.setAccessibleName(f"{name} {words}")
        self.abilities = OfferTicks()
        self.dice = DiceEntry(desk, in_line=f"{name}'s dice")

    def attempt(self, shared: Attempt) -> Attempt:
        return replace(
            shared,
            harm_rows=frozenset(HARM_SLOTS if self.harm.isChecked() else ()),
            edge=Edge.PUSH if self.push.isChecked() else None,
            gambit=self.gambit.isChecked(),
            using=shared.using | self.abilities.using,
        )


class GroupDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str, leader: str = "") -> None:
        crew = desk.campaign.party(crew_id, Crew)
        sheets = [each for each in desk.campaign.members(crew_id, Sheet) if each.in_play]
        if not 2 <= len(sheets) <= _LARGEST_GROUP:
            raise Refusal(f"A group action takes a crew of 2 to {_LARGEST_GROUP} in play.")
        super().__init__(desk, "A group action", "Apply")
        self.members = {sheet.id: _Member(desk, sheet) for sheet in sheets}
        self.leader = Choice("Leader", ((sheet.name, sheet.id) for sheet in sheets))
        self.leader.choose(leader or next(iter(desk.selection), None))
        best = max(ACTIONS, key=self.members[self.leader.value].sheet.actions.rating)
        self.action = Picker({each: each for each in ACTIONS}, best, list(ATTRIBUTES))
        self.position, self.effect = position_buttons(crew), effect_buttons()
        self.follows = set_up_buttons()
        self.clock, self.leading = clock_choice(crew), OfferTicks()
        self.of_the_crew = OfferTicks()
        options = form(
            ("Leader", self.leader),
            ("Position", self.position),
            ("Effect", self.effect),
            ("Set-up", self.follows),
            ("Clock", self.clock),
        )
        show_row(options, self.follows, crew.job and crew.job.set_up)
        show_row(options, self.clock, self.clock.count() > 1)
        lines = grid(down=2)
        lines.setColumnStretch(0, 1)
        for number, each in enumerate(self.members.values()):
            for place, part in enumerate(
                (each.joins, each.push, each.gambit, each.harm, each.dice)
            ):
                lines.addWidget(part, 2 * number, place)
            lines.addWidget(each.abilities, 2 * number + 1, 1, 1, 4)
        everyone = row(STRETCH, button("Roll all", self._roll_missing))
        top = row(
            panel("", self.action),
            panel("", options, self.leading, self.of_the_crew, STRETCH, everyone),
        )
        self.lay_out(top, panel("", column(lines)), width=42)
        self.action.buttons[best].setFocus()
        self.accepted.connect(partial(follow_up, desk, sheets))

    @property
    def _group(self) -> dict[str, _Member]:
        return {who: each for who, each in self.members.items() if each.joins.isChecked()}

    @property
    def _shared(self) -> Attempt:
        return Attempt(
            self.action.value,
            self.position.value,
            self.effect.value,
            follows=self.follows.value,
            clock=self.clock.value,
            using=self.of_the_crew.using,
        )

    def prepare(self) -> None:
        company = company_of(self.campaign, self.members[self.leader.value].sheet)
        common = Company(crew=company.crew, own=company.own).offers(
            Moment.ACTION, *facts_of(self._shared)
        )
        self.of_the_crew.show_offers(filter(_needs_no_system, common), company.own)
        shared = {offer.label for offer in common}
        for who, each in self.members.items():
            leads, company = who == self.leader.value, company_of(self.campaign, each.sheet)
            if leads:
                each.joins.setChecked(True)
                self.leading.show_offers(
                    company.offers(Moment.LEADING, self.action.value), company.own
                )
            for part in (each.push, each.gambit, each.abilities, each.dice):
                part.setEnabled(each.joins.isChecked())
            offers = company.offers(Moment.ACTION, *facts_of(each.attempt(self._shared)))
            own = (o for o in offers if _needs_no_system(o) and o.label not in shared)
            each.abilities.show_offers(own, company.own)
            each.dice.show_check(rolls.action_check(self.campaign, who, each.attempt(self._shared)))

    def waiting_for(self) -> str:
        missing = (each for each in self._group.values() if each.dice.waiting_for())
        return next((f"{each.sheet.name}: {each.dice.waiting_for()}" for each in missing), "")

    def perform(self, overrule: bool) -> None:
        teamwork.group_action(
            self.campaign,
            self.leader.value,
            {who: each.attempt(self._shared) for who, each in self._group.items()},
            dice={who: each.dice.faces for who, each in self._group.items()},
            using=self.leading.using,
            overrule=overrule,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (is_enter(event) and self._roll_missing()):
            super().keyPressEvent(event)

    def _roll_missing(self) -> bool:
        rolled = [each.dice.roll_missing() for each in self._group.values()]
        return any(rolled)


def _needs_no_system(offer: Offer) -> bool:
    """What works on a ship's system needs the dialog of one roller, which asks for the system."""
    applied = Applied((offer,))
    return not (applied.price(Cost.DAMAGE) or applied.total(Change.BOOST))
