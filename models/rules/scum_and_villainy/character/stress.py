"""Stress and trauma."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.perks import Change
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.values import Outcome


def stress_boxes(sheet: Sheet, crew: Crew | None) -> int:
    """Two upgrades that each add a box add one between them."""
    return sheet.stress_boxes + min(1, Company(sheet, crew).always(Change.STRESS_BOXES))


def trauma_boxes(sheet: Sheet, crew: Crew | None) -> int:
    return sheet.trauma_boxes + Company(sheet, crew).always(Change.TRAUMA_BOXES)


def is_retired(sheet: Sheet, crew: Crew | None) -> bool:
    return len(sheet.traumas) >= trauma_boxes(sheet, crew)


def take_stress(sheet: Sheet, crew: Crew | None, amount: int) -> Outcome[Sheet]:
    """Marking the last box gives a trauma, which the player names afterwards."""
    if amount <= 0:
        return Outcome(sheet)
    total, boxes = sheet.stress + amount, stress_boxes(sheet, crew)
    took = f"{sheet.name} takes {amount} stress"
    if total < boxes:
        return Outcome(replace(sheet, stress=total), (f"{took} ({total} of {boxes}).",))
    after = replace(sheet, stress=0, traumas=(*sheet.traumas, ""))
    retires = " It is their last: they retire." if is_retired(after, crew) else ""
    return Outcome(after, (f"{took} and suffers a trauma.{retires}",))


def name_trauma(sheet: Sheet, name: str) -> Outcome[Sheet]:
    if "" not in sheet.traumas:
        raise Refusal(f"{sheet.name} has no trauma to name.")
    if not name.strip():
        raise Refusal("Name the trauma.")
    place = sheet.traumas.index("")
    after = replace(sheet, traumas=(*sheet.traumas[:place], name, *sheet.traumas[place + 1 :]))
    return Outcome(after, (f"{sheet.name}'s trauma: {name}.",))


def clear_stress(sheet: Sheet, amount: int) -> Outcome[Sheet]:
    cleared = min(amount, sheet.stress)
    if cleared <= 0:
        return Outcome(sheet)
    after = replace(sheet, stress=sheet.stress - cleared)
    return Outcome(after, (f"{sheet.name} clears {cleared} stress ({after.stress} left).",))
