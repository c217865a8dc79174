"""Building the pool of any check, with the reason for each die."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.character import encumbrance
from models.rules.star_wars.dice import FORMIDABLE, Pool, Symbols, difficulty_name, skill_pool
from models.rules.star_wars.injuries.critical_table import WINDED, suffers
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import Value
from models.rules.words import counted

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
_DOWNGRADES = {
    Effect.UPGRADE: "ability downgrade",
    Effect.DIFFICULTY_UPGRADE: "difficulty downgrade",
}
_BURDENED = ("Brawn", "Agility")


class Term(NamedTuple):
    """Something that shapes a pool, and why."""

    effect: Effect
    amount: int
    reason: str
    is_base: bool = False  # the task's own difficulty, which has a name

    def __str__(self) -> str:
        if self.is_base:
            return f"{difficulty_name(self.amount)}: {self.reason}"
        if self.amount < 0 and self.effect in _DOWNGRADES:
            return f"{counted(-self.amount, _DOWNGRADES[self.effect])}: {self.reason}"
        amount = "" if self.effect is Effect.NO_BOOST else f"{self.amount:+} "
        return f"{amount}{self.effect}: {self.reason}"


class Adjustments(Value, frozen=True):
    """What the table adds to a check. A negative number of upgrades is a downgrade."""

    boost: int = 0
    setback: int = 0
    difficulty: int = 0
    upgrades: int = 0
    difficulty_upgrades: int = 0
    ease: bool = False  # spends strain through a talent
    destiny: bool = False  # the roller's side spends a point to upgrade the skill
    opposing_destiny: bool = False  # the other side spends one to upgrade the difficulty
    force: int = 0  # Force dice
    other_pips: int = 0  # pips of the side that is not theirs, which they use at a cost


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
    adjustments: Adjustments = Adjustments()  # some are paid for as the check is made
    is_theirs: bool = True  # a guided shot's is not, and leaves what waits on their next check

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


def strain_limits(sheet: Sheet) -> list[Limit]:
    """What keeps them from spending strain by choice."""
    if not suffers(sheet, WINDED):
        return []
    winded = f"{sheet.name} is {WINDED} and cannot choose to spend strain."
    return [Limit(winded, "This lifts when the encounter ends.")]


def opposition(opponent: Sheet, skill: str) -> list[Term]:
    """Their own dice for the skill, green turned purple and yellow red."""
    dice, whose = stats.skill_dice(opponent, skill), f"{opponent.name}'s {skill}"
    terms = [Term(Effect.DIFFICULTY, dice.ability + dice.proficiency, whose, is_base=True)]
    if dice.proficiency:
        terms.append(Term(Effect.DIFFICULTY_UPGRADE, dice.proficiency, whose))
    return terms


def build_check(
    sheet: Sheet,
    skill: str,
    terms: Iterable[Term] = (),
    *,
    occasions: tuple[str, ...] = (),
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
    limits: Iterable[Limit] = (),
    helper: Sheet | None = None,
) -> Check:
    """`terms` are the task's own; the sheet's talents, gear and injuries are added to them."""
    skill = stats.skill_spelling(sheet, skill)
    characteristic = stats.skill_characteristic(sheet, skill)
    dice, basis, assistance = _own_dice(sheet, skill, helper)
    all_terms = [*terms, *assistance, *table_terms(adjustments)]
    for effect in _ON_THE_POOL:
        found = stats.bonuses(sheet, effect, skill, characteristic, *occasions)
        all_terms += [Term(effect, bonus.amount, bonus.source) for bonus in found]
    if characteristic in _BURDENED and (burden := encumbrance.setback(sheet)):
        all_terms.append(Term(Effect.SETBACK, burden, "encumbered"))

    limits, strain_cost = [*limits, *_force_limits(sheet, adjustments)], 0
    is_hard = _net(all_terms, Effect.DIFFICULTY) > 1
    if adjustments.ease and is_hard and (talent := ease_source(sheet, skill)):
        all_terms.append(Term(Effect.DIFFICULTY, -1, f"{talent}, for {EASE_STRAIN} strain"))
        strain_cost = EASE_STRAIN
    if strain_cost or adjustments.other_pips:
        limits += strain_limits(sheet)
    excess = _net(all_terms, Effect.DIFFICULTY) - FORMIDABLE
    if house_rules.cap_difficulty and excess > 0:
        all_terms.append(Term(Effect.DIFFICULTY, -excess, "house rule: five dice at most"))
    check = assemble(skill, basis, dice, all_terms)
    return replace(check, strain_cost=strain_cost, limits=tuple(limits), adjustments=adjustments)


def assemble(skill: str, basis: str, dice: Pool, terms: Sequence[Term]) -> Check:
    """The check that these green and yellow dice make with these terms and no others."""
    added = Pool(
        difficulty=_net(terms, Effect.DIFFICULTY),
        boost=0 if _net(terms, Effect.NO_BOOST) else _net(terms, Effect.BOOST),
        setback=_net(terms, Effect.SETBACK),
        force=_net(terms, Effect.FORCE_DICE),
    )
    up, down = _grades(terms, Effect.UPGRADE)
    pool = (dice + added).upgrade_ability(up).downgrade_ability(down)
    up, down = _grades(terms, Effect.DIFFICULTY_UPGRADE)
    return Check(
        skill=skill,
        basis=basis,
        pool=pool.upgrade_difficulty(up).downgrade_difficulty(down),
        difficulty=added.difficulty,
        terms=tuple(terms),
        free=Symbols(**{effect.lower(): _net(terms, effect) for effect in _FREE_SYMBOLS}),
        advantage_on_pass=_net(terms, Effect.ADVANTAGE_ON_PASS),
    )


def _net(terms: Iterable[Term], effect: Effect) -> int:
    return max(0, sum(term.amount for term in terms if term.effect is effect))


def _grades(terms: Iterable[Term], effect: Effect) -> tuple[int, int]:
    """Upgrades and downgrades. They do not cancel: all the upgrades come first."""
    amounts = [term.amount for term in terms if term.effect is effect]
    return sum(n for n in amounts if n > 0), -sum(n for n in amounts if n < 0)


def _own_dice(sheet: Sheet, skill: str, helper: Sheet | None) -> tuple[Pool, str, list[Term]]:
    """A helper lends a better characteristic or a better rank, and failing that a Boost."""
    name = stats.skill_characteristic(sheet, skill)
    rating, rank = stats.characteristic(sheet, name), stats.skill_rank(sheet, skill)
    own = skill_pool(rating, rank), f"{name} {rating}, {skill} {rank}"
    if not helper:
        return *own, []
    lent_rating, lent_rank = stats.characteristic(helper, name), stats.skill_rank(helper, skill)
    loans = []
    if lent_rating > rating and rank:
        basis = f"{helper.name}'s {name} {lent_rating}, {skill} {rank}"
        loans.append((skill_pool(lent_rating, rank), basis))
    if lent_rank > rank:
        basis = f"{name} {rating}, {helper.name}'s {skill} {lent_rank}"
        loans.append((skill_pool(rating, lent_rank), basis))
    if not loans:
        return *own, [Term(Effect.BOOST, 1, f"{helper.name} helps")]
    return *max(loans, key=lambda loan: (len(list(loan[0])), loan[0].proficiency)), []


def _force_limits(sheet: Sheet, adjustments: Adjustments) -> list[Limit]:
    if min(adjustments.force, adjustments.other_pips) < 0:
        raise Refusal("Force dice and pips cannot be negative.")
    if not adjustments.force or adjustments.force <= (free := stats.force_dice(sheet)):
        return []
    short = f"{sheet.name} has {counted(free, 'Force die', 'Force dice')} to roll."
    return [Limit(short, "This lifts when they release committed dice, or their rating rises.")]


def table_terms(adjustments: Adjustments) -> list[Term]:
    call, destiny = "the GM's call", "a Destiny Point"
    terms = [
        Term(Effect.DIFFICULTY, adjustments.difficulty, call),
        Term(Effect.BOOST, adjustments.boost, call),
        Term(Effect.SETBACK, adjustments.setback, call),
        Term(Effect.UPGRADE, adjustments.upgrades, call),
        Term(Effect.DIFFICULTY_UPGRADE, adjustments.difficulty_upgrades, call),
        Term(Effect.UPGRADE, int(adjustments.destiny), destiny),
        Term(Effect.DIFFICULTY_UPGRADE, int(adjustments.opposing_destiny), destiny),
        Term(Effect.FORCE_DICE, adjustments.force, "the Force"),
    ]
    return [term for term in terms if term.amount]
