"""The values in force: a sheet's base values with every modifier applied."""

from functools import lru_cache
from typing import NamedTuple

from models.rules.star_wars.character.features import built_in
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.dice import Pool, skill_pool
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.damaged_items import gear_modifiers, is_usable
from models.rules.star_wars.injuries.critical_table import result_named
from models.rules.star_wars.injuries.usual_conditions import modifiers_of
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import (
    Armor,
    Condition,
    Critical,
    Gear,
    Kind,
    Sheet,
    Talent,
    Weapon,
)
from models.rules.words import agreeing, same_name

_HIGHEST_GROUP_RANK = 5
_HIGHEST_DEFENSE = 4

_Source = tuple[str, tuple[Modifier, ...], int]
"""A talent, item or the like: its name, its modifiers, and how many times they count."""


class Bonus(NamedTuple):
    source: str
    amount: int


def bonuses(sheet: Sheet, effect: Effect, *situation: str) -> list[Bonus]:
    """What each talent, item, injury and condition adds to `effect` in this situation."""
    found = []
    for source, modifiers, times in _sources(sheet):
        amount = 0
        for each in modifiers:
            if each.applies(effect, situation):
                amount += each.amount
        if amount:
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


def wielded(sheet: Sheet) -> list[Weapon]:
    """The weapons in hand that work."""
    return [each for each in sheet.weapons if each.wielded and each.carried and is_usable(each)]


def worn(sheet: Sheet) -> tuple[Armor, ...]:
    return tuple(each for each in sheet.armor if each.worn and is_usable(each))


def uncounted_armor(sheet: Sheet) -> list[Armor]:
    """What they wear that is not in their soak, since its figures are unknown."""
    return [each for each in worn(sheet) if not (each.known or each.counted)]


def defense(sheet: Sheet, *, close: bool) -> int:
    """The better of armor and cover, with the best weapon in hand and other increases added."""
    if total(sheet, Effect.NO_DEFENSE):
        return 0
    effect = Effect.MELEE_DEFENSE if close else Effect.RANGED_DEFENSE
    covers = [] if close else [cover.amount for cover in bonuses(sheet, Effect.COVER)]
    source = max([sheet.melee_defense if close else sheet.ranged_defense, *covers])
    weapon = max((qualities.total(each.qualities, effect) for each in wielded(sheet)), default=0)
    return max(0, min(_HIGHEST_DEFENSE, source + weapon + total(sheet, effect)))


def force_dice(sheet: Sheet) -> int:
    """Their Force rating, less the dice that are committed."""
    return max(0, sheet.force_rating + total(sheet, Effect.FORCE_DICE))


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


def wounds_of_the_fallen(sheet: Sheet) -> int:
    """The fewest wounds that leave as many of a minion group down. For anyone else, 0."""
    fallen = sheet.count - standing(sheet) if sheet.kind is Kind.MINION else 0
    if fallen == sheet.count:
        return sheet.wounds
    return fallen * wound_threshold_each(sheet) + 1 if fallen else 0


def is_incapacitated(sheet: Sheet) -> bool:
    strained = sheet.has_strain_track and sheet.strain > strain_threshold(sheet)
    return sheet.dead or strained or sheet.wounds > wound_threshold(sheet)


def _sources(sheet: Sheet) -> tuple[_Source, ...]:
    injuries = sheet.criticals + sheet.lasting_injuries
    talents = sheet.talents + sheet.species_abilities
    return _modifying(sheet.species, talents, sheet.gear, sheet.armor, sheet.conditions, injuries)


# One rule asks for several totals, of sheets that differ only in their wounds and strain.
@lru_cache(maxsize=128)
def _modifying(
    species: str,
    talents: tuple[Talent, ...],
    gear: tuple[Gear, ...],
    armor: tuple[Armor, ...],
    conditions: tuple[Condition, ...],
    injuries: tuple[Critical, ...],
) -> tuple[_Source, ...]:
    sources: list[_Source] = [(species, built_in(species), 1)]
    sources += [(t.name, built_in(t.rule_name) + t.modifiers, t.rank) for t in talents]
    sources += [(name, modifiers, 1) for name, modifiers in gear_modifiers(gear)]
    sources += [(each.name, each.modifiers, 1) for each in armor if each.worn and is_usable(each)]
    sources += [(each.name, modifiers_of(each), 1) for each in conditions]
    for injury in injuries:
        if injury.active and (result := result_named(injury.name)):
            drain = (Modifier(Effect.CHARACTERISTIC, -1, (injury.detail,)),)
            sources.append(
                (injury.name, drain if result.drains_characteristic else result.modifiers, 1)
            )
    return tuple(source for source in sources if source[1] and source[2])


def does(sheet: Sheet, *deeds: str) -> str:
    """`Grosk aims`, but `Stormtroopers aim`: a minion group's name may be a plural."""
    if sheet.kind is Kind.MINION:
        deeds = tuple(agreeing(sheet.name, each) for each in deeds)
    return f"{sheet.name} {' and '.join(deeds)}"
