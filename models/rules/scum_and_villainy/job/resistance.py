"""Armor and resistance: the two ways to lessen a consequence."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Limit
from models.rules.scum_and_villainy.character.stress import clear_stress, take_stress
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import (
    Band,
    Check,
    Term,
    band_of,
    describe_roll,
    extra_dice,
    kept_die,
)
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.sheet import Armor, Sheet
from models.rules.values import Outcome
from models.rules.words import listed

ARMOR_NAMES = {Armor.ARMOR: "armor", Armor.HEAVY: "heavy armor", Armor.SPECIAL: "special armor"}


def resistance_check(sheet: Sheet, crew: Crew | None, attribute: str, modifier: int = 0) -> Check:
    terms = [Term(sheet.actions.attribute(attribute), attribute)]
    if crew and crew.has("Forged in Fire"):
        terms.append(Term(1, "Forged in Fire"))
    terms += extra_dice(modifier=modifier)
    return Check(tuple(terms), absence_limits(sheet))


def resistance_cost(pool: int, faces: Sequence[int]) -> int:
    """In stress. A critical clears one."""
    return -1 if band_of(pool, faces) is Band.CRITICAL else 6 - kept_die(pool, faces)


def resist(
    sheet: Sheet, crew: Crew | None, attribute: str, pool: int, faces: Sequence[int]
) -> Outcome[Sheet]:
    """Resistance always works; the roll decides its cost in stress."""
    stress = resistance_cost(pool, faces)
    told = f"{sheet.name} resists with {attribute} ({describe_roll(pool, faces)})"
    if stress < 0:
        return Outcome(sheet, (f"{told}: a critical.",)).then(clear_stress, -stress)
    line = f"{told}." if stress else f"{told}, for no stress."
    return Outcome(sheet, (line,)).then(take_stress, crew, stress)


def armor_limits(sheet: Sheet, boxes: Sequence[Armor]) -> tuple[Limit, ...]:
    return tuple(
        Limit(
            f"{sheet.name} has already used their {ARMOR_NAMES[box]}.",
            "This lifts at downtime or the next job.",
        )
        for box in boxes
        if box in sheet.armor_used
    )


def use_armor(sheet: Sheet, boxes: Sequence[Armor]) -> Outcome[Sheet]:
    if not boxes:
        return Outcome(sheet)
    after = replace(sheet, armor_used=tuple(b for b in Armor if b in (*sheet.armor_used, *boxes)))
    return Outcome(after, (f"{sheet.name} uses their {listed(ARMOR_NAMES[b] for b in boxes)}.",))
