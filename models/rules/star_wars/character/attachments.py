"""What an attachment's mods do to the figures of a weapon or armor."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from models.rules.star_wars.sheet import Armor, Gear, Mod, Quality, Weapon
from models.rules.values import MAX_RATING

_I = TypeVar("_I", bound=Weapon | Armor | Gear)

QUALITIES = {
    "".join(filter(str.isalpha, name)).upper(): name
    for name in (
        *("Accurate", "Auto-fire", "Blast", "Breach", "Burn", "Concussive", "Cortosis"),
        *("Cumbersome", "Defensive", "Deflection", "Disorient", "Ensnare", "Guided", "Inaccurate"),
        *("Inferior", "Ion", "Knockdown", "Limited Ammo", "Linked", "Pierce", "Prepare"),
        *("Slow-Firing", "Stun", "Stun Damage", "Stun Setting", "Sunder", "Superior", "Tractor"),
        *("Unwieldy", "Vicious"),
    )
} | {
    "STUNDAMAGEDROID": "Stun Damage (Droid Only)",
    "STUNDROID": "Stun (Droid Only)",
    "VICIOUSDROID": "Vicious (Droid Only)",
    "INACURATE": "Inaccurate",
}
"""By the key that data sets give each. A translated set keeps the keys."""
UNRATED = frozenset(
    {"AUTOFIRE", "CORTOSIS", "INFERIOR", "ION", "KNOCKDOWN", "STUNDAMAGE", "STUNDAMAGEDROID"}
    | {"STUNSETTING", "SUNDER", "SUPERIOR"}
)

_RANGES = ("Engaged", "Short", "Medium", "Long", "Extreme")
_SKILLS = {"USERANGLT": "Ranged (Light)", "USERANGHVY": "Ranged (Heavy)"}
_SETTING = {"DAMSET": "damage", "CRITSET": "critical"}
_MOVING = {  # the field, the step for each count, and the least that it comes to
    "DAMADD": ("damage", 1, 0),
    "DAMSUB": ("damage", -1, 0),
    "CRITSUB": ("critical", -1, 1),
    "SOAKADD": ("soak", 1, 0),
    "DEFADD": ("defense", 1, 0),
    "ENCADD": ("encumbrance", 1, 0),
    "ENCSUB": ("encumbrance", -1, 1),
    "ENCSUB2": ("encumbrance", -2, 1),
    "HPADD": ("hard_points", 1, 0),
    "HPSUB": ("hard_points", -1, 0),
    "ENCTADD": ("capacity", 1, 0),
    "ENCTADD3": ("capacity", 3, 0),
}


def with_mods(item: _I, mods: Iterable[Mod]) -> _I:
    """Mods that set a figure go first. One that moves no figure is left to its words."""
    for mod in sorted(mods, key=lambda mod: mod.key not in _SETTING):
        item = replace(item, **_changes(item, mod))
    return item


def _changes(item: Weapon | Armor | Gear, mod: Mod) -> dict[str, object]:
    if mod.key in _MOVING:
        field, step, least = _MOVING[mod.key]
        if (value := getattr(item, field, None)) is None:
            return {}
        moved = value + step * mod.count
        return {field: max(min(least, value), min(moved, max(value, MAX_RATING)))}
    if isinstance(item, Gear):
        return {}
    if isinstance(item, Weapon):
        if mod.key in _SETTING:
            return {_SETTING[mod.key]: mod.count}
        if mod.key in _SKILLS:
            return {"skill": _SKILLS[mod.key]}
        if mod.key in ("RANGEADD", "RANGESUB") and item.range in _RANGES[1:]:
            band = _RANGES.index(item.range) + mod.count * (1 if mod.key == "RANGEADD" else -1)
            return {"range": _RANGES[max(1, min(band, len(_RANGES) - 1))]}
    return {"qualities": _qualities(item.qualities, mod)}


def _qualities(qualities: tuple[Quality, ...], mod: Mod) -> tuple[Quality, ...]:
    key = mod.key.removeprefix("SUBQUAL").removeprefix("REMQUAL")
    if not (name := QUALITIES.get(key)):
        return qualities
    held = {each.name: each.rating for each in qualities}
    if key == mod.key:
        held[name] = 0 if key in UNRATED else min(MAX_RATING, held.get(name, 0) + mod.count)
    elif mod.key.startswith("SUBQUAL") and held.get(name, 0) > mod.count:
        held[name] -= mod.count
    else:
        held.pop(name, None)
    return tuple(Quality(*each) for each in held.items())
