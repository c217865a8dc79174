"""A group action: everyone rolls, and the leader pays for the failures."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from desktop.games.scum_and_villainy.controls.choices import (
    clock_choice,
    effect_buttons,
    position_buttons,
    set_up_buttons,
    show_row,
    system_choice,
)
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.dice.entry import DiceLine
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.games.scum_and_villainy.dice.roll_dialog import DiceDialog
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    as_tip,
    button,
    form,
    grid,
    panel,
    row,
    tick,
)
from desktop.kit.controls.picker import Picker
from desktop.kit.desk import Desk
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.action_roll import PUSH_STRESS, Attempt, Edge
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.harm import penalties_by_row
from models.rules.scum_and_villainy.job.stakes import offers_for
from models.rules.scum_and_villainy.perks import Moment
from models.rules.scum_and_villainy.sheet import ACTIONS, ATTRIBUTES, HARM_SLOTS, Sheet
from models.services.scum_and_villainy import teamwork
from models.services.scum_and_villainy.crew import company_of
from models.services.scum_and_villainy.rolls import action_check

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
        if not penalties:
            self.harm.hide()
        self.harm.setToolTip(as_tip(", ".join(penalties)))
        ticks = {"joins": self.joins, "pushes": self.push, "spends a gambit": self.gambit}
        for words, box in (ticks | {"is hindered by harm": self.harm}).items():
            box.setAccessibleName(f"{name} {words}")
        self.abilities, self.system = OfferTicks(), system_choice(f"{name}'s system")
        self.dice = DiceLine(desk, f"{name}'s dice")

    def attempt(self, shared: Attempt) -> Attempt:
        return replace(
            shared,
            harm_rows=frozenset(HARM_SLOTS if self.harm.isChecked() else ()),
            edge=Edge.PUSH if self.push.isChecked() else None,
            gambit=self.gambit.isChecked(),
            using=shared.using | self.abilities.using,
            system=self.system.value,
        )

    def show_offers(self, company: Company, shared: Attempt, common: Collection[str]) -> None:
        """Those that are `common` to the crew have one tick for everyone, elsewhere."""
        offers = offers_for(company, self.attempt(shared))
        self.abilities.show_offers((o for o in offers if o.label not in common), company.own)
        self.system.setVisible(self.abilities.applied.needs_a_system)
        for part in (self.push, self.gambit, self.abilities, self.system, self.dice):
            part.setEnabled(self.joins.isChecked())


class GroupDialog(DiceDialog):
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
            lines.addLayout(row(each.abilities, each.system, STRETCH), 2 * number + 1, 1, 1, 4)
        everyone = row(STRETCH, button("Roll all", self.roll_missing))
        top = row(
            panel("", self.action, STRETCH),
            panel("", options, self.leading, self.of_the_crew, STRETCH, everyone),
        )
        self.lay_out(top, panel("", lines), width=42)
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
        leader = self.members[self.leader.value]
        leader.joins.setChecked(True)
        company = company_of(self.campaign, leader.sheet)
        self.leading.show_offers(company.offers(Moment.LEADING, self.action.value), company.own)
        common = offers_for(Company(crew=company.crew, own=company.own), self._shared)
        self.of_the_crew.show_offers(common, company.own)
        shared, labels = self._shared, {offer.label for offer in common}
        for who, each in self.members.items():
            each.show_offers(company_of(self.campaign, each.sheet), shared, labels)
            each.dice.show_check(action_check(self.campaign, who, each.attempt(shared)))

    def rolls(self) -> list[DiceLine]:
        return [each.dice for each in self._group.values()]

    def perform(self, overrule: bool) -> None:
        teamwork.group_action(
            self.campaign,
            self.leader.value,
            {who: each.attempt(self._shared) for who, each in self._group.items()},
            dice={who: each.dice.faces for who, each in self._group.items()},
            using=self.leading.using,
            overrule=overrule,
        )
