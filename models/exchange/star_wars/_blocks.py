"""Parts of a sheet that several formats lay out alike."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from models.exchange._node import Node
from models.exchange._text import some_of, squashed
from models.exchange.star_wars._keys import CHARACTERISTIC_KEYS
from models.exchange.star_wars._powers import powers_apart
from models.rules.refusal import Refusal
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Characteristics, Power, Talent, Weapon

_DEFENSES = {"melee_defense": Effect.MELEE_DEFENSE, "ranged_defense": Effect.RANGED_DEFENSE}
_SILHOUETTE = re.compile(r"(?i)silhouette:? ?\(?(\d\d?)\)?\.?")


def characteristics(block: Node) -> Characteristics:
    """From an object such as `{"Brawn": 3}`."""
    found = {n: block.first(n, key).vital_number() for key, n in CHARACTERISTIC_KEYS.items()}
    if all(rating is None for rating in found.values()):
        raise Refusal("It has no characteristics.")
    return complete_characteristics(found, block.warnings)


def complete_characteristics(
    found: Mapping[str, int | None], warnings: list[str]
) -> Characteristics:
    ratings = {name: rating for name, rating in found.items() if rating is not None}
    if missing := [name.title() for name in CHARACTERISTIC_KEYS.values() if name not in ratings]:
        warnings.append(f"The file lacks {some_of(missing)}; 2 is assumed.")
    return Characteristics(**ratings)


def stated_soak(soak: int | None, warnings: list[str]) -> int:
    if soak is None:
        warnings.append("The file gives no soak; it is 0.")
    return soak or 0


def weapon_defense(weapons: Iterable[Weapon]) -> dict[str, int]:
    """What the best weapon in hand adds to each field of defense."""
    held = [each.qualities for each in weapons if each.qualities and each.wielded and each.carried]
    return {
        field: max((qualities.total(each, effect) for each in held), default=0)
        for field, effect in _DEFENSES.items()
    }


def own_defense(melee: int, ranged: int, weapons: Iterable[Weapon]) -> dict[str, int]:
    """From totals that hold what the weapons in hand give, which a sheet adds by itself.

    A total that is lower than the weapon's rating cannot hold it, and stays.
    """
    given = weapon_defense(weapons)
    totals = zip(_DEFENSES, (melee, ranged), strict=True)
    return {f: total - given[f] if total >= given[f] else total for f, total in totals}


def listed_as_talents(listed: Iterable[Talent], powers: Sequence[Power] = ()) -> dict[str, Any]:
    """A sheet's fields from a stat block's talents, among which stand its powers and its size."""
    talents, more = powers_apart(listed)
    fields: dict[str, Any] = {}
    kept = []
    for each in talents:
        if size := _SILHOUETTE.match(each.name):
            fields["silhouette"] = int(size[1])
        if squashed(each.name).startswith("darksideforceuser"):
            fields["dark_side"] = True
        if each.description or not _SILHOUETTE.fullmatch(each.name):
            kept.append(each)
    known = {squashed(each.name) for each in powers}
    others = (each for each in more if squashed(each.name) not in known)
    return fields | {"talents": tuple(kept), "powers": (*powers, *others)}
