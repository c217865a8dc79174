"""Building the pool of any check, with the reason for each die."""

from collections.abc import Iterable
from typing import NamedTuple

from models.rules.refusal import Limit
from models.rules.star_wars import stats
from models.rules.star_wars.dice import FORMIDABLE, Pool, Symbols, difficulty_name
from models.rules.star_wars.injuries.critical_table import WINDED, suffers
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import Value

EASE_STRAIN = 2

_FREE_SYMBOLS = (Effect.SUCCESS, Effect.ADVANTAGE, Effect.FAILURE, Effect.THREAT)
_ON_THE_POOL = (
    Effect.DIFFICULTY,
    Effect.BOOST,
    Effect.SETBACK,
    Effect.NO_BOOST,
    Effect.UPGRADE,
    Effect.DIFFICULTY_UPGRADE,
    *_FREE_SYMBOLS,
    Effect.ADVANTAGE_ON_PASS,
)


class Term(NamedTuple):
    """Something that shapes a pool, and why."""

    effect: Effect
    amount: int
    reason: str
    is_base: bool = False  # the task's own difficulty, which has a name

    def __str__(self) -> str:
        if self.is_base:
            return f"{difficulty_name(self.amount)}: {self.reason}"
        amount = "" if self.effect is Effect.NO_BOOST else f"{self.amount:+} "
        return f"{amount}{self.effect}: {self.reason}"


class Adjustments(Value, frozen=True):
    """What the table adds to a check. `ease` spends strain through a talent."""

    boost: int = 0
    setback: int = 0
    difficulty: int = 0
    upgrades: int = 0
    difficulty_upgrades: int = 0
    ease: bool = False


class Check(Value, frozen=True):
    """What to roll, and the limits that stand in the way."""

    skill: str
    basis: str  # the characteristic and rank behind the green and yellow dice
    pool: Pool
    difficulty: int  # before upgrades
    terms: tuple[Term, ...]
    free: Symbols = Symbols()  # added to whatever the dice show
    strain_cost: int = 0
    limits: tuple[Limit, ...] = ()
    advantage_on_pass: int = 0

    def total(self, roll: Symbols) -> Symbols:
        """What the dice show, with all that the check adds."""
        roll += self.free
        return roll + Symbols(advantage=self.advantage_on_pass) if roll.passed else roll

    def explain(self) -> str:
        """`Intellect 4, Mechanics 2; Average: 8 wounds of 12; +1 difficulty: no tool kit.`"""
        return "; ".join([self.basis, *map(str, self.terms)]) + "."

    def describe(self, roll: Symbols) -> str:
        """`Mechanics YYGPP: 2 Successes`, for the journal."""
        return f"{self.skill} {self.pool}: {self.total(roll)}"


def ease_source(sheet: Sheet, skill: str) -> str | None:
    """The talent with which they may pay strain for an easier check of this skill."""
    return next((bonus.source for bonus in stats.bonuses(sheet, Effect.EASE, skill)), None)


def build_check(
    sheet: Sheet,
    skill: str,
    terms: Iterable[Term] = (),
    *,
    occasions: tuple[str, ...] = (),
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
    limits: Iterable[Limit] = (),
) -> Check:
    """`terms` are the task's own; the sheet's talents, gear and injuries are added to them."""
    skill = stats.skill_spelling(sheet, skill)
    characteristic = stats.skill_characteristic(sheet, skill)
    all_terms = [*terms, *_table_terms(adjustments)]
    for effect in _ON_THE_POOL:
        found = stats.bonuses(sheet, effect, skill, characteristic, *occasions)
        all_terms += [Term(effect, bonus.amount, bonus.source) for bonus in found]

    def net(effect: Effect) -> int:
        return max(0, sum(term.amount for term in all_terms if term.effect is effect))

    limits, strain_cost = list(limits), 0
    if adjustments.ease and net(Effect.DIFFICULTY) > 1 and (talent := ease_source(sheet, skill)):
        all_terms.append(Term(Effect.DIFFICULTY, -1, f"{talent}, for {EASE_STRAIN} strain"))
        strain_cost = EASE_STRAIN
        if suffers(sheet, WINDED):
            winded = f"{sheet.name} is {WINDED} and cannot choose to spend strain."
            limits.append(Limit(winded, "This lifts when the encounter ends."))
    if house_rules.cap_difficulty and net(Effect.DIFFICULTY) > FORMIDABLE:
        excess = net(Effect.DIFFICULTY) - FORMIDABLE
        all_terms.append(Term(Effect.DIFFICULTY, -excess, "house rule: five dice at most"))

    added = Pool(
        difficulty=net(Effect.DIFFICULTY),
        boost=0 if net(Effect.NO_BOOST) else net(Effect.BOOST),
        setback=net(Effect.SETBACK),
    )
    pool = (stats.skill_dice(sheet, skill) + added).upgrade_ability(net(Effect.UPGRADE))
    rating, rank = stats.characteristic(sheet, characteristic), stats.skill_rank(sheet, skill)
    return Check(
        skill=skill,
        basis=f"{characteristic} {rating}, {skill} {rank}",
        pool=pool.upgrade_difficulty(net(Effect.DIFFICULTY_UPGRADE)),
        difficulty=added.difficulty,
        terms=tuple(all_terms),
        free=Symbols(**{effect.lower(): net(effect) for effect in _FREE_SYMBOLS}),
        strain_cost=strain_cost,
        limits=tuple(limits),
        advantage_on_pass=net(Effect.ADVANTAGE_ON_PASS),
    )


def _table_terms(adjustments: Adjustments) -> list[Term]:
    amounts = {
        Effect.DIFFICULTY: adjustments.difficulty,
        Effect.BOOST: adjustments.boost,
        Effect.SETBACK: adjustments.setback,
        Effect.UPGRADE: adjustments.upgrades,
        Effect.DIFFICULTY_UPGRADE: adjustments.difficulty_upgrades,
    }
    return [Term(effect, amount, "the GM's call") for effect, amount in amounts.items() if amount]
