"""What a sheet lists without knowing it."""

from models.rules.star_wars.sheet import Armor, Sheet, Weapon
from models.rules.words import listed

UNKNOWN = "?"
"""Stands in place of a figure."""
NO_FIGURES = "figures unknown"

_MOST_NAMED = 8


def without_figures(sheet: Sheet) -> list[Weapon | Armor]:
    """Armor that the stated totals already include needs none."""
    armor = (each for each in sheet.armor if not (each.known or each.counted))
    return [*(each for each in sheet.weapons if not each.known), *armor]


def mere_keys(sheet: Sheet) -> list[str]:
    """The names that are only a data set's keys."""
    lists = (sheet.weapons, sheet.armor, sheet.gear, sheet.talents, sheet.powers)
    origins = ((sheet.species, sheet.species_key), (sheet.career, sheet.career_key))
    keys = [each.name for copies in lists for each in copies if each.name == each.key]
    return keys + [name for name, key in origins if key and name == key]


def warnings(sheet: Sheet) -> list[str]:
    found = []
    if names := [each.name for each in without_figures(sheet)]:
        found.append(f"No figures for {_some(names)}. Install a data set, or enter them once.")
    if keys := mere_keys(sheet):
        found.append(f"Kept under OggDude's keys, which its data set would name: {_some(keys)}.")
    return found


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)
