"""Force powers and signature abilities, listed in words or by their boxes' keys."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from models.exchange._text import squashed
from models.exchange.star_wars._keys import POWER_KEYS
from models.rules.star_wars.sheet import Power, Talent
from models.rules.values import MAX_RATING

_LISTED = re.compile(r"(?i)(force power|signature ability)(?:: ?| [-–] | \()([^()]+)\)?")
_BOX = re.compile(r"(.+?)(BASIC(?:POWER)?|CONTROL|DURATION|RANGE|MAGNITUDE|STRENGTH|MASTERY)\d*")


def powers_apart(talents: Iterable[Talent]) -> tuple[tuple[Talent, ...], tuple[Power, ...]]:
    """Stat blocks list `Force Power: Move` among the talents."""
    others: list[Talent] = []
    powers: dict[str, Power] = {}
    for each in talents:
        if listed := _LISTED.fullmatch(each.name):
            power = Power(listed[2], each.note, description=each.description)
            signature = listed[1].casefold().startswith("signature")
            powers.setdefault(squashed(power.name), replace(power, signature=signature))
        else:
            others.append(each)
    return tuple(others), tuple(powers.values())


def power_name(key: str) -> str:
    return POWER_KEYS.get(key.upper(), key.title())


def power_key(box_key: str) -> str:
    parts = _BOX.fullmatch(box_key.upper())
    return parts[1] if parts else box_key


def box(key: str, rank: int = 1) -> Talent:
    """`MOVERANGE` is Range."""
    parts = _BOX.fullmatch(key.upper())
    return Talent(parts[2].title() if parts else key, rank, key=key)


def total_boxes(boxes: Iterable[Talent]) -> tuple[Talent, ...]:
    """A box that is bought twice has rank 2. Two of one name may differ, as Control does."""
    ranks = Counter(boxes)
    return tuple(replace(each, rank=min(MAX_RATING, each.rank * n)) for each, n in ranks.items())


def powers_of_boxes(boxes: Iterable[tuple[str, int]]) -> list[Power]:
    """From each box's key, which starts with its power's, and its rank."""
    upgrades: dict[str, list[Talent]] = {}
    for key, rank in boxes:
        parts = _BOX.fullmatch(key.upper())
        bought = upgrades.setdefault(power_key(key), [])
        if parts and not parts[2].startswith("BASIC"):
            bought.append(box(key, rank))
    return [
        Power(power_name(key), upgrades=total_boxes(ups), key=key) for key, ups in upgrades.items()
    ]
