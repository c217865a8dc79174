"""The armor boxes, and the load that armor takes."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Limit
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.character.playbooks import item_named
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import Armor, Item, Load, Sheet
from models.rules.values import Outcome
from models.rules.words import listed, same_name

ARMOR_NAMES = {Armor.ARMOR: "armor", Armor.HEAVY: "heavy armor", Armor.SPECIAL: "special armor"}

_WORN = "Armor"
_MORE_USES = {Armor.ARMOR: Change.ARMOR, Armor.SPECIAL: Change.SPECIAL_ARMOR}


def load_allowed(sheet: Sheet, crew: Crew | None, maxima: Maxima, load: Load | None = None) -> int:
    """For the load that they chose, unless given another."""
    return maxima.load(load or sheet.load) + Company(sheet, crew).always(Change.LOAD)


def uses_left(company: Company, sheet: Sheet, box: Armor) -> int:
    more = company.always(_MORE_USES[box]) if box in _MORE_USES else 0
    return max(0, 1 + more - sheet.armor_used.count(box))


def spent_limits(company: Company, sheet: Sheet, boxes: Sequence[Armor]) -> list[Limit]:
    return [
        Limit(
            f"{sheet.name} has already used their {ARMOR_NAMES[box]}.",
            "This lifts at downtime or the next job.",
        )
        for box in dict.fromkeys(boxes)
        if boxes.count(box) > uses_left(company, sheet, box)
    ]


def armor_limits(
    company: Company, sheet: Sheet, boxes: Sequence[Armor], maxima: Maxima
) -> list[Limit]:
    limits = spent_limits(company, sheet, boxes)
    if Armor.SPECIAL in boxes and not company.offers(Moment.ARMOR):
        reason = f"{sheet.name} has no ability that resists with special armor."
        limits.append(Limit(reason, "This lifts if they take one."))
    worn, most = _wearing(sheet, boxes), load_allowed(sheet, company.crew, maxima)
    if worn.load_carried > max(most, sheet.load_carried):
        reason = f"Armor would bring {sheet.name}'s load to {worn.load_carried} of {most}."
        limits.append(Limit(reason, "This lifts with a heavier load, at the next job."))
    return limits


def use_armor(sheet: Sheet, boxes: Sequence[Armor]) -> Outcome[Sheet]:
    if not boxes:
        return Outcome(sheet)
    used = sorted((*sheet.armor_used, *boxes), key=list(Armor).index)
    after = replace(_wearing(sheet, boxes), armor_used=tuple(used))
    load = after.load_carried - sheet.load_carried
    told = f"{sheet.name} uses their {listed(ARMOR_NAMES[box] for box in boxes)}"
    return Outcome(after, (f"{told}, which takes {load} load." if load else f"{told}.",))


def _wearing(sheet: Sheet, boxes: Sequence[Armor]) -> Sheet:
    """Gear is declared as it is needed, so using armor ticks it. Special armor is no gear."""
    if all(box is Armor.SPECIAL for box in boxes):
        return sheet
    items: tuple[Item, ...] = sheet.items
    if not any(same_name(item.name, _WORN) for item in items):
        items += (item_named(_WORN),)
    ticked = (replace(i, carried=True) if same_name(i.name, _WORN) else i for i in items)
    return replace(sheet, items=tuple(ticked))
