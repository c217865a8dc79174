"""The values in force: a sheet's base values with every modifier applied."""

from collections.abc import Iterator
from typing import NamedTuple

from models.rules.star_wars.critical_table import result_named
from models.rules.star_wars.dice import Pool, skill_pool
from models.rules.star_wars.features import built_in
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.skills import CHARACTERISTICS, SKILLS
from models.rules.words import same_name

_HIGHEST_GROUP_RANK = 5


class Bonus(NamedTuple):
    source: str
    amount: int


def bonuses(sheet: Sheet, effect: Effect, *situation: str) -> list[Bonus]:
    """What each talent, item, injury and condition adds to `effect` in this situation."""
    found = []
    for source, modifiers, times in _sources(sheet):
        amount = sum(each.amount for each in modifiers if each.applies(effect, situation))
        if amount and times:
            found.append(Bonus(source, amount * times))
    return found


def total(sheet: Sheet, effect: Effect, *situation: str) -> int:
    return sum(bonus.amount for bonus in bonuses(sheet, effect, *situation))


def characteristic(sheet: Sheet, name: str) -> int:
    base = sheet.characteristics.rating(name)
    return max(min(base, 1), base + total(sheet, Effect.CHARACTERISTIC, name))


def custom_skills(sheet: Sheet) -> list[str]:
    """The skills of the GM's own, in the order that they were added."""
    standard = {skill.casefold() for skill in SKILLS}
    return [own.name for own in sheet.skills if own.name.strip().casefold() not in standard]


def skill_names(sheet: Sheet) -> list[str]:
    return [*SKILLS, *custom_skills(sheet)]


def skill_spelling(sheet: Sheet, skill: str) -> str:
    """As the sheet has it, however a weapon or a file capitalised it."""
    if skill in SKILLS:
        return skill
    return next((name for name in skill_names(sheet) if same_name(name, skill)), skill)


def skill_characteristic(sheet: Sheet, skill: str) -> str:
    """A skill of the GM's own uses Intellect until it is given a characteristic."""
    chosen = sheet.skill(skill).characteristic
    if chosen in CHARACTERISTICS:
        return chosen
    return SKILLS.get(skill_spelling(sheet, skill), "Intellect")


def skill_rank(sheet: Sheet, skill: str) -> int:
    own = sheet.skill(skill)
    if sheet.kind is not Kind.MINION:
        return own.rank
    return min(_HIGHEST_GROUP_RANK, max(0, standing(sheet) - 1)) if own.group else 0


def skill_dice(sheet: Sheet, skill: str) -> Pool:
    """The green and yellow dice of a skill."""
    rating = characteristic(sheet, skill_characteristic(sheet, skill))
    return skill_pool(rating, skill_rank(sheet, skill))


def soak(sheet: Sheet) -> int:
    return max(0, sheet.soak + total(sheet, Effect.SOAK))


def wound_threshold_each(sheet: Sheet) -> int:
    return max(0, sheet.wound_threshold + total(sheet, Effect.WOUND_THRESHOLD))


def wound_threshold(sheet: Sheet) -> int:
    """For minions, that of the whole group."""
    return wound_threshold_each(sheet) * (sheet.count if sheet.kind is Kind.MINION else 1)


def wound_cap(sheet: Sheet) -> int:
    """Twice the threshold, and always enough to pass it."""
    return max(1, 2 * wound_threshold(sheet))


def strain_threshold(sheet: Sheet) -> int:
    return max(0, sheet.strain_threshold + total(sheet, Effect.STRAIN_THRESHOLD))


def standing(sheet: Sheet) -> int:
    """How many of a minion group are still up: one drops on passing each multiple."""
    if sheet.wounds > wound_threshold(sheet):
        return 0
    return sheet.count - max(0, sheet.wounds - 1) // max(1, wound_threshold_each(sheet))


def wounds_to_drop_next(sheet: Sheet) -> int:
    return (sheet.count - standing(sheet) + 1) * wound_threshold_each(sheet) + 1 - sheet.wounds


def is_incapacitated(sheet: Sheet) -> bool:
    strained = sheet.has_strain_track and sheet.strain > strain_threshold(sheet)
    return sheet.dead or strained or sheet.wounds > wound_threshold(sheet)


def _sources(sheet: Sheet) -> Iterator[tuple[str, tuple[Modifier, ...], int]]:
    yield sheet.species, built_in(sheet.species), 1
    for talent in sheet.talents:
        yield talent.name, built_in(talent.name) + talent.modifiers, talent.rank
    # Two medpacs help no more than one.
    carried: dict[str, tuple[str, tuple[Modifier, ...]]] = {}
    for gear in sheet.gear:
        if gear.stock:
            name, known = carried.get(key := gear.name.strip().casefold(), (gear.name, ()))
            own = built_in(gear.name) + gear.modifiers
            carried[key] = name, known + tuple(each for each in own if each not in known)
    for name, modifiers in carried.values():
        yield name, modifiers, 1
    for condition in sheet.conditions:
        yield condition.name, condition.modifiers, 1
    for critical in (*sheet.criticals, *sheet.lasting_injuries):
        if critical.active and (result := result_named(critical.name)):
            drain = Modifier(Effect.CHARACTERISTIC, -1, (critical.detail,))
            yield critical.name, (drain,) if result.drains_characteristic else result.modifiers, 1
