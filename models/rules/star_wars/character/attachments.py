"""What an attachment's mods do to the figures of a weapon or armor."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from models.rules.star_wars.equipment.qualities import QUALITIES as _RULED
from models.rules.star_wars.equipment.qualities import letters, spelling
from models.rules.star_wars.sheet import Armor, Attachment, Gear, Mod, Quality, Weapon
from models.rules.values import MAX_RATING

_I = TypeVar("_I", bound=Weapon | Armor | Gear)

QUALITIES = {letters(name).upper(): name for name in _RULED} | {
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
# Before a quality's key, for a mod that does not add to its rating.
SET_QUALITY, LOWER_QUALITY, _REMOVE_QUALITY = "SETQUAL", "SUBQUAL", "REMQUAL"

_RANGES = ("Engaged", "Short", "Medium", "Long", "Extreme")
_SKILLS = {"USERANGLT": "Ranged (Light)", "USERANGHVY": "Ranged (Heavy)"}
_SETTING = {"DAMSET": "damage", "CRITSET": "critical", "SOAKSET": "soak"}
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


def mods_of(item: Weapon | Armor | Gear) -> list[Mod]:
    return [mod for attachment in item.attachments for mod in attachment.mods]


def with_mods(item: _I, mods: Iterable[Mod]) -> _I:
    """Mods that set a figure go first. One that moves no figure is left to its words."""
    for mod in sorted(mods, key=lambda mod: not _sets(mod)):
        item = replace(item, **_changes(item, mod))
    return item


def without_mods(item: _I) -> _I:
    """Its figures before its attachments, but for those that a mod replaced."""
    for mod in reversed(mods_of(item)):
        if not replaces_a_figure(mod):
            item = replace(item, **_changes(item, replace(mod, count=-mod.count)))
    return item


def replaces_a_figure(mod: Mod) -> bool:
    """Then only the catalogue knows what the figure was."""
    return _sets(mod) or mod.key in _SKILLS or mod.key.startswith(_REMOVE_QUALITY)


def refitted(item: _I, attachments: tuple[Attachment, ...], plain: _I | None = None) -> _I:
    """Its figures move by the difference, so what the GM has typed over them stays.

    `plain` is the catalogue's item. Unknown figures take the mods when they are filled.
    """
    after = replace(item, attachments=attachments)
    if not (isinstance(item, Gear) or item.known):
        return after
    old, new = mods_of(item), mods_of(after)
    was, now = (with_mods(plain or without_mods(item), mods) for mods in (old, new))
    set_anew = {_SETTING[mod.key] for mod in {*old} ^ {*new} if mod.key in _SETTING}
    changes: dict[str, object] = {}
    for field in item.__struct_fields__:
        own, start, end = (getattr(each, field) for each in (item, was, now))
        if start == end and field not in set_anew:
            continue
        if field == "qualities":
            changes[field] = _moved_qualities(own, start, end)
        elif isinstance(own, int) and field not in set_anew:
            changes[field] = max(min(0, end), own + end - start)
        else:
            changes[field] = end
    return replace(after, **changes)


def _sets(mod: Mod) -> bool:
    return mod.key in _SETTING or mod.key.startswith(SET_QUALITY)


def _changes(item: Weapon | Armor | Gear, mod: Mod) -> dict[str, object]:
    """A negative count takes the mod back."""
    if mod.key in _MOVING:
        field, step, least = _MOVING[mod.key]
        if (value := getattr(item, field, None)) is None or (least and not value):
            return {}
        moved = value + step * mod.count
        return {field: max(min(least, value), min(moved, max(value, MAX_RATING)))}
    if mod.key in _SETTING and hasattr(item, _SETTING[mod.key]):
        return {_SETTING[mod.key]: mod.count}
    if isinstance(item, Gear):
        return {}
    if isinstance(item, Weapon):
        if mod.key in _SKILLS:
            return {"skill": _SKILLS[mod.key]}
        if mod.key in ("RANGEADD", "RANGESUB") and item.range in _RANGES[1:]:
            band = _RANGES.index(item.range) + mod.count * (1 if mod.key == "RANGEADD" else -1)
            return {"range": _RANGES[max(1, min(band, len(_RANGES) - 1))]}
    return {"qualities": _qualities(item.qualities, mod)}


def _qualities(qualities: tuple[Quality, ...], mod: Mod) -> tuple[Quality, ...]:
    key = (
        mod.key.removeprefix(LOWER_QUALITY).removeprefix(_REMOVE_QUALITY).removeprefix(SET_QUALITY)
    )
    if not (name := QUALITIES.get(key)):
        return qualities
    held = _ratings(qualities)
    step = -mod.count if mod.key.startswith(LOWER_QUALITY) else mod.count
    rating = step if key in UNRATED or _sets(mod) else held.get(name, 0) + step
    if rating > 0 and not mod.key.startswith(_REMOVE_QUALITY):
        held[name] = 0 if key in UNRATED else min(MAX_RATING, rating)
    else:
        held.pop(name, None)
    return tuple(Quality(*each) for each in held.items())


def _moved_qualities(
    own: tuple[Quality, ...], start: tuple[Quality, ...], end: tuple[Quality, ...]
) -> tuple[Quality, ...]:
    held, was, now = _ratings(own), _ratings(start), _ratings(end)
    for name in was | now:
        if was.get(name) != now.get(name):
            rating = held.get(name, 0) + now.get(name, 0) - was.get(name, 0)
            if rating > 0 or now.get(name) == 0:
                held[name] = max(0, min(MAX_RATING, rating))
            else:
                held.pop(name, None)
    return tuple(Quality(*each) for each in held.items())


def _ratings(qualities: tuple[Quality, ...]) -> dict[str, int]:
    return {spelling(each): each.rating for each in qualities}
