"""What a character carries, against what they can."""

from typing import NamedTuple

from models.rules.star_wars import stats
from models.rules.star_wars.equipment.qualities import armor_figures
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Armor, Gear, Kind, Sheet, Weapon
from models.rules.words import counted

_BASE_THRESHOLD = 5
_LESS_WHEN_WORN = 3


class Load(NamedTuple):
    carried: int
    threshold: int
    unknown: int  # items whose encumbrance is not known, and so is not in `carried`
    brawn: int

    @property
    def over(self) -> int:
        return max(0, self.carried - self.threshold)

    @property
    def is_crushing(self) -> bool:
        return self.over >= max(1, self.brawn)

    def __str__(self) -> str:
        least = "at least " if self.unknown else ""
        told = [f"Encumbrance {least}{self.carried} of {self.threshold}"]
        if self.over:
            told.append(f"{self.over} Setback on Brawn and Agility checks")
        if self.is_crushing:
            told.append("every maneuver costs 2 strain")
        if self.unknown:
            told.append(f"{counted(self.unknown, 'item')} unknown")
        return "; ".join(told)


def load(sheet: Sheet) -> Load:
    everything: list[Weapon | Armor | Gear] = [*sheet.weapons, *sheet.armor, *sheet.gear]
    items = [item for item in everything if item.stock and _is_on_them(item)]
    brawn = sheet.characteristics.brawn
    # A second backpack is only more to carry.
    packs = {item.name.casefold(): item.capacity for item in items if _is_in_use(item)}
    added = sum(packs.values()) + stats.total(sheet, Effect.ENCUMBRANCE_THRESHOLD)
    return Load(
        carried=sum(map(_weight, items)),
        threshold=max(0, _BASE_THRESHOLD + brawn + added),
        unknown=sum(item.encumbrance is None for item in items),
        brawn=brawn,
    )


def setback(sheet: Sheet) -> int:
    """The Setback dice on every Brawn and Agility check. An NPC's stat block stands as it is."""
    return load(sheet).over if sheet.kind is Kind.PC else 0


def loses_free_maneuver(sheet: Sheet) -> bool:
    """Whether every maneuver costs them 2 strain."""
    return sheet.kind is Kind.PC and load(sheet).is_crushing


def _is_on_them(item: Weapon | Armor | Gear) -> bool:
    return item.carried or (isinstance(item, Armor) and item.worn)


def _is_in_use(item: Weapon | Armor | Gear) -> bool:
    return item.worn if isinstance(item, Armor) else True


def _weight(item: Weapon | Armor | Gear) -> int:
    each = item.encumbrance or 0
    if isinstance(item, Armor) and item.encumbrance is not None:
        each = max(0, each + armor_figures(item)[2])
    worn = isinstance(item, Armor) and item.worn
    return each * item.stock - (min(each, _LESS_WHEN_WORN) if worn else 0)
