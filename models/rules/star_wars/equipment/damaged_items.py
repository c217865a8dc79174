"""What damage to a weapon or a tool does to the checks that use it."""

from collections.abc import Iterable

from models.rules.star_wars.character.features import built_in
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Armor, Gear, ItemDamage, Weapon

LEVELS = tuple(ItemDamage)
"""From undamaged to destroyed."""
PENALTIES = {ItemDamage.MINOR: Effect.SETBACK, ItemDamage.MODERATE: Effect.DIFFICULTY}


def is_usable(item: Weapon | Armor | Gear) -> bool:
    return item.stock > 0 and item.damaged not in (ItemDamage.MAJOR, ItemDamage.DESTROYED)


def worsened(level: ItemDamage, steps: int) -> ItemDamage:
    return LEVELS[min(len(LEVELS) - 1, LEVELS.index(level) + steps)]


def describe_damage(item: Weapon | Armor | Gear) -> str:
    return f"{item.name}, {item.damaged} damage" if item.damaged in PENALTIES else item.name


def gear_modifiers(gear: Iterable[Gear]) -> list[tuple[str, tuple[Modifier, ...]]]:
    """Two medpacs help no more than one, and the less damaged is the one in use."""
    alike: dict[str, list[Gear]] = {}
    for item in filter(is_usable, gear):
        alike.setdefault(item.rule_name.strip().casefold(), []).append(item)
    found = []
    for items in alike.values():
        in_use = min(items, key=lambda item: LEVELS.index(item.damaged))
        modifiers = built_in(in_use.rule_name)
        for item in items:
            modifiers += tuple(each for each in item.modifiers if each not in modifiers)
        uses = tuple(dict.fromkeys(when for each in modifiers for when in each.when))
        if uses and in_use.damaged in PENALTIES:
            modifiers += (Modifier(PENALTIES[in_use.damaged], 1, uses),)
        found.append((describe_damage(in_use), modifiers))
    return found
