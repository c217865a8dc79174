"""Spending xp. Spending more than was earned draws a warning, not a refusal."""

from enum import StrEnum

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.character.features import DEDICATION
from models.rules.star_wars.character.origins import SPECIALIZATIONS, career_named
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.character.training import skill_named, with_skill
from models.rules.star_wars.sheet import Sheet, Talent
from models.rules.values import Outcome
from models.rules.words import listed, same_name

_A_RANK = 5
_OUTSIDE_CAREER_SKILL = 5
_A_SPECIALIZATION = 10
_OUTSIDE_CAREER_SPECIALIZATION = 10
_FIRST_ROW_TALENT = 5
_LAST_ROW_TALENT = 25


class Advance(StrEnum):
    SKILL = "A skill rank"
    TALENT = "A talent"
    SPECIALIZATION = "A specialization"
    DEDICATION = "A characteristic, by Dedication"
    CREATION = "A characteristic, at creation"


def xp_left(sheet: Sheet) -> int:
    return sheet.xp_earned - sheet.xp_spent


def characteristic_cost(new_rating: int) -> int:
    return 10 * new_rating


def usual_cost(sheet: Sheet, advance: Advance, name: str) -> int:
    """A talent's cost goes by its row in a tree, which Medbay does not hold."""
    match advance:
        case Advance.SKILL:
            skill = sheet.skill(name)
            return _A_RANK * (skill.rank + 1) + (0 if skill.career else _OUTSIDE_CAREER_SKILL)
        case Advance.TALENT:
            return _FIRST_ROW_TALENT
        case Advance.SPECIALIZATION:
            return _specialization_cost(sheet, name)
        case Advance.DEDICATION:
            return _LAST_ROW_TALENT
        case Advance.CREATION:
            return characteristic_cost(sheet.characteristics.rating(_characteristic(name)) + 1)


def buy(sheet: Sheet, advance: Advance, name: str, cost: int) -> Outcome[Sheet]:
    if not (name := name.strip()):
        raise Refusal("Say what the xp buys.")
    if cost < 0:
        raise Refusal("A cost cannot be negative.")
    after, bought = _GAINS[advance](sheet, name)
    after = replace(with_totals(sheet, after), xp_spent=sheet.xp_spent + cost)
    left = xp_left(after)
    balance = f"{left} left" if left >= 0 else f"{-left} overspent"
    return Outcome(after, (f"{sheet.name} spends {cost} xp on {bought} ({balance}).",))


def _specialization_cost(sheet: Sheet, name: str) -> int:
    if not sheet.specializations:
        return 0
    own = career_named(sheet.career).specializations
    outside = bool(own) and name in SPECIALIZATIONS and name not in own
    owned = len(sheet.specializations) + 1
    return _A_SPECIALIZATION * owned + (_OUTSIDE_CAREER_SPECIALIZATION if outside else 0)


def _gain_rank(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    skill = sheet.skill(name := skill_named(sheet, name))
    return with_skill(sheet, replace(skill, rank=skill.rank + 1)), f"{name} {skill.rank + 1}"


def _gain_talent(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    talents = list(sheet.talents)
    for place, own in enumerate(talents):
        if same_name(own.name, name):
            talents[place] = replace(own, rank=own.rank + 1)
            return replace(sheet, talents=tuple(talents)), f"{own.name} {own.rank + 1}"
    return replace(sheet, talents=(*talents, Talent(name))), name


def _gain_specialization(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    if any(same_name(own, name) for own in sheet.specializations):
        raise Refusal(f"{sheet.name} already has {name}.")
    return replace(sheet, specializations=(*sheet.specializations, name)), name


def _gain_dedication(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    after, raised = _raise(_gain_talent(sheet, DEDICATION)[0], name)
    return after, f"{DEDICATION}, for {raised}"


def _gain_at_creation(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    after, raised = _raise(sheet, name := _characteristic(name))
    wounds = after.wound_threshold + (name == "Brawn")
    strain = after.strain_threshold + (name == "Willpower")
    return replace(after, wound_threshold=wounds, strain_threshold=strain), raised


def _raise(sheet: Sheet, name: str) -> tuple[Sheet, str]:
    rating = sheet.characteristics.rating(name := _characteristic(name)) + 1
    ratings = replace(sheet.characteristics, **{name.lower(): rating})
    return replace(sheet, characteristics=ratings), f"{name} {rating}"


def _characteristic(name: str) -> str:
    if (spelt := name.strip().capitalize()) not in CHARACTERISTICS:
        raise Refusal(f"The characteristics are {listed(CHARACTERISTICS)}.")
    return spelt


_GAINS = {
    Advance.SKILL: _gain_rank,
    Advance.TALENT: _gain_talent,
    Advance.SPECIALIZATION: _gain_specialization,
    Advance.DEDICATION: _gain_dedication,
    Advance.CREATION: _gain_at_creation,
}
