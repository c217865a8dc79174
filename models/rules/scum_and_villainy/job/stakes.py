"""An attempt, once harm, help and abilities have had their say; and what its result brings."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.abilities.costs import cost_limits
from models.rules.scum_and_villainy.abilities.offers import Applied, Company, Offer
from models.rules.scum_and_villainy.action_roll import (
    PUSH_STRESS,
    Attempt,
    Edge,
    Effect,
    Position,
    Purpose,
    SetUp,
)
from models.rules.scum_and_villainy.character.stress import is_retired
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import (
    Band,
    Check,
    Dice,
    Term,
    band_of,
    describe_roll,
    extra_dice,
)
from models.rules.scum_and_villainy.harm import PENALTIES, absence_limits, penalties_by_row
from models.rules.scum_and_villainy.perks import Change, Cost, Moment
from models.rules.scum_and_villainy.sheet import Sheet, attribute_of
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import does

SEGMENTS = dict(zip(Effect, (0, 1, 2, 3, 5), strict=True))

_LESS_EFFECT, _FEWER_DICE, _NEEDS_HELP = PENALTIES.values()
_WORST_FIRST = (Position.DESPERATE, Position.RISKY, Position.CONTROLLED)
_RESULTS = {
    Band.BAD: "it goes badly",
    Band.PARTIAL: "success with a consequence, at {} effect",
    Band.FULL: "success, at {} effect",
    Band.CRITICAL: "a critical success, at {} effect",
}
_PURPOSES = {Purpose.ACT: "", Purpose.SET_UP: " to set up", Purpose.GATHER: " for information"}
_DETAIL = ("nothing", "part of the answer", "a good answer", "the whole answer", "all, and more")


class Stakes(NamedTuple):
    attempt: Attempt
    action: str
    position: Position
    effect: Effect
    stress: int
    check: Check
    applied: Applied
    helping: Applied  # what the helper pays with

    @property
    def xp(self) -> int:
        return max(0, (self.position is Position.DESPERATE) + self.applied.total(Change.XP))

    def band(self, faces: Dice) -> Band:
        least = Band.PARTIAL if self.applied.behind(Change.AT_LEAST_PARTIAL) else Band.BAD
        return max(least, band_of(self.check.pool, faces))

    def effect_on(self, band: Band) -> Effect:
        """A critical adds a level."""
        return bounded(self.effect + (band is Band.CRITICAL))

    def segments(self, band: Band) -> int:
        """What it marks on a clock."""
        marked = SEGMENTS[self.effect_on(band)] if band > Band.BAD else 0
        return max(0, marked + self.applied.total(Change.SEGMENTS)) if marked else 0

    def earns_a_gambit(self, band: Band) -> bool:
        if band < Band.FULL:
            return False
        if self.applied.behind(Change.EARNS_GAMBITS):
            return self.position is not Position.CONTROLLED
        spent = self.attempt.gambit or self.applied.price(Cost.GAMBIT)
        return self.position is Position.RISKY and not spent


def bounded(level: int) -> Effect:
    return Effect(max(Effect.NO, min(Effect.EXTREME, level)))


def facts_of(attempt: Attempt) -> list[str]:
    """What an ability may depend on."""
    true = {
        facts.PUSH: _pushes(attempt) > 0,
        facts.PUSH_FOR_A_DIE: attempt.edge is Edge.PUSH,
        facts.PUSH_THROUGH_HARM: attempt.push_through_harm,
        facts.GAMBIT: attempt.gambit,
        facts.GATHERING: attempt.purpose is Purpose.GATHER,
    }
    position = _improved(attempt.position, attempt.follows is SetUp.POSITION)
    named = (attempt.action, attribute_of(attempt.action), position)
    return [*named, *(fact for fact, holds in true.items() if holds)]


def offers_for(company: Company, attempt: Attempt) -> list[Offer]:
    """What only spares stress is left out, while the attempt costs none."""
    offers = company.offers(Moment.ACTION, *facts_of(attempt))
    used = Applied(tuple(offer for offer in offers if offer.label in attempt.using))
    stressful = _pushes(attempt) or used.price(Cost.STRESS)
    return [offer for offer in offers if stressful or not offer.only_pays]


def weigh(
    company: Company,
    sheet: Sheet,
    helper: Sheet | None,
    attempt: Attempt,
    *,
    in_a_group: bool = False,
) -> Stakes:
    """A group is the help that the badly hurt need, though it adds no die."""
    if helper and helper.id == sheet.id:
        raise Refusal(f"{sheet.name} cannot help themself.")
    known = facts_of(attempt)
    own = company.applied(Moment.ACTION, *known, using=attempt.using)
    helpers = Company(helper, own=company.own)
    lent = helpers.applied(Moment.HELPING, *known)
    chosen = helpers.applied(Moment.HELPING, *known, using=attempt.helper_using).offers
    helping = Applied(tuple(offer for offer in chosen if not offer.automatic))
    gambits = int(attempt.gambit) + helping.price(Cost.GAMBIT)
    applied, suffered = Applied(own.offers + lent.offers), _suffered(sheet, attempt)
    action = "Doctor" if applied.behind(Change.ROLL_DOCTOR) else attempt.action
    terms = [Term(sheet.actions.rating(action), action)]
    if _FEWER_DICE in suffered:
        terms.append(Term(-1, "harm"))
    if attempt.edge:
        terms.append(Term(1, f"a {attempt.edge}"))
    if helper:
        terms.append(Term(1, f"{helper.name}'s help"))
    if attempt.gambit:
        terms.append(Term(1, "a gambit"))
    terms += [*applied.dice(), *extra_dice(modifier=attempt.modifier)]
    limits = (
        *_limits(
            sheet,
            helper,
            company.crew,
            helpless=_NEEDS_HELP in suffered and not (helper or in_a_group),
        ),
        *cost_limits(sheet, company.crew, applied, gambits=gambits),
    )
    more = attempt.push_for_effect + (attempt.follows is SetUp.EFFECT)
    steps = (attempt.follows is SetUp.POSITION) + applied.total(Change.POSITION)
    return Stakes(
        attempt=attempt,
        action=action,
        position=_improved(attempt.position, steps),
        effect=bounded(
            attempt.effect + more + applied.total(Change.EFFECT) - (_LESS_EFFECT in suffered)
        ),
        stress=applied.stress(PUSH_STRESS * _pushes(attempt)),
        check=Check(tuple(terms), limits),
        applied=applied,
        helping=helping,
    )


def push_through_stress(sheet: Sheet) -> int:
    return Company(sheet).applied(Moment.ACTION, facts.PUSH_THROUGH_HARM).stress(PUSH_STRESS)


def tell_dice(sheet: Sheet, stakes: Stakes, faces: Dice) -> str:
    """`Vex rolls a risky Scrap (2d: 5, 2)`."""
    bargain = ", on a devil's bargain" if stakes.attempt.edge is Edge.BARGAIN else ""
    rolls = f"rolls a {stakes.position} {stakes.action}{_PURPOSES[stakes.attempt.purpose]}{bargain}"
    return f"{sheet.name} {rolls} ({describe_roll(stakes.check.pool, faces)})"


def tell_result(stakes: Stakes, band: Band) -> str:
    effect, purpose = stakes.effect_on(band), stakes.attempt.purpose
    result = _RESULTS[band].format(effect)
    if band is Band.BAD or purpose is Purpose.ACT:
        return result
    if purpose is Purpose.GATHER:
        return f"{result}, which learns {_DETAIL[effect]}"
    return f"{result}; those who follow gain effect or position"


def gain_gambits(crew: Crew, count: int) -> Outcome[Crew]:
    after = replace(crew, gambits=max(0, min(MAX_RATING, crew.gambits + count)))
    gained = "a gambit" if count == 1 else f"{count} gambits"
    line = f"{does(crew.name, 'earns')} {gained} ({after.gambits} in all)."
    return Outcome(after, (line,) if count else ())


def note_action(crew: Crew, attempt: Attempt, band: Band) -> Crew:
    """The opening position is used up, and a set-up stands until the next one is rolled."""
    if not (job := crew.job):
        return crew
    set_up = band > Band.BAD if attempt.purpose is Purpose.SET_UP else job.set_up
    return replace(crew, job=replace(job, acted=True, set_up=set_up))


def _pushes(attempt: Attempt) -> int:
    return (attempt.edge is Edge.PUSH) + attempt.push_for_effect + attempt.push_through_harm


def _improved(position: Position, steps: int) -> Position:
    return _WORST_FIRST[max(0, min(len(_WORST_FIRST) - 1, _WORST_FIRST.index(position) + steps))]


def _suffered(sheet: Sheet, attempt: Attempt) -> list[str]:
    if attempt.push_through_harm:
        return []
    return [words for row, words in penalties_by_row(sheet).items() if row in attempt.harm_rows]


def _limits(
    sheet: Sheet, helper: Sheet | None, crew: Crew | None, *, helpless: bool
) -> Iterator[Limit]:
    for each in filter(None, (sheet, helper)):
        yield from absence_limits(each)
        if is_retired(each, crew):
            yield Limit(f"{each.name} has retired, with their last trauma.", "This does not lift.")
    if helpless:
        yield Limit(
            f"{sheet.name} is too hurt to act alone.",
            "This lifts with help, or a push through the harm.",
        )
