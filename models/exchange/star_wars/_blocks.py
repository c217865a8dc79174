"""Parts of a sheet that several formats lay out alike."""

from collections.abc import Iterable, Mapping

from models.exchange._node import Node
from models.exchange._text import some_of
from models.exchange.star_wars._keys import CHARACTERISTIC_KEYS
from models.rules.refusal import Refusal
from models.rules.star_wars.sheet import Characteristics, Weapon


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


def own_defense(melee: int, ranged: int, weapons: Iterable[Weapon]) -> dict[str, int]:
    """From totals that hold what the weapons in hand give, which a sheet adds by itself.

    A total that is lower than the weapon's rating cannot hold it, and stays.
    """
    qualities = [each for weapon in weapons for each in weapon.qualities]

    def without(total: int, quality: str) -> int:
        given = max((max(1, each.rating) for each in qualities if each.name == quality), default=0)
        return total - given if total >= given else total

    return {
        "melee_defense": without(melee, "Defensive"),
        "ranged_defense": without(ranged, "Deflection"),
    }
