"""Resistance: lessening a consequence, at a cost in stress."""

from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.character.stress import clear_stress, take_stress
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import (
    Band,
    Check,
    Dice,
    Term,
    band_of,
    describe_roll,
    extra_dice,
    kept_die,
)
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.values import Outcome


def resistance_check(sheet: Sheet, attribute: str, modifier: int, applied: Applied) -> Check:
    base = Term(sheet.actions.attribute(attribute), attribute)
    return Check((base, *applied.dice(), *extra_dice(modifier=modifier)), absence_limits(sheet))


def resistance_cost(pool: int, faces: Dice, applied: Applied = Applied()) -> int:
    """In stress. A critical clears one."""
    if band_of(pool, faces) is Band.CRITICAL:
        return applied.stress(0) - 1
    return applied.stress(6 - kept_die(pool, faces))


def resist(
    sheet: Sheet,
    crew: Crew | None,
    attribute: str,
    pool: int,
    faces: Dice,
    applied: Applied = Applied(),
) -> Outcome[Sheet]:
    """Resistance always works; the roll decides its cost in stress."""
    stress = resistance_cost(pool, faces, applied)
    told = f"{sheet.name} resists with {attribute} ({describe_roll(pool, faces)})"
    if stress < 0:
        return Outcome(sheet, (f"{told}: a critical.",)).then(clear_stress, -stress)
    line = f"{told}." if stress else f"{told}, for no stress."
    return Outcome(sheet, (line,)).then(take_stress, crew, stress)
