"""Force points from a roll, and dice that are committed."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.damage import suffer_strain
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.conditions import condition_named, end_condition, put_condition
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.morality import on_dark_side
from models.rules.star_wars.sheet import Condition, Expiry, Kind, Sheet
from models.rules.values import Outcome
from models.rules.words import counted

_COMMITTED = "Committed to the Force"


def pips(sheet: Sheet, roll: Symbols) -> tuple[int, int]:
    """Those of their own side, which are free, and the others."""
    return (roll.dark, roll.light) if on_dark_side(sheet) else (roll.light, roll.dark)


def other_side(sheet: Sheet) -> str:
    return "light" if on_dark_side(sheet) else "dark"


def gains_conflict(sheet: Sheet) -> bool:
    return sheet.kind is Kind.PC and not on_dark_side(sheet)


def draw_on_the_force(sheet: Sheet, roll: Symbols, other_pips: int) -> Outcome[Sheet]:
    """Each pip of the other side costs 1 strain, and a dark one 1 Conflict."""
    own, others = pips(sheet, roll)
    pip = f"{other_side(sheet)} pip"
    if other_pips > others:
        raise Refusal(f"The roll shows {counted(others, pip)}, not {other_pips}.")
    line = f"{sheet.name} has {counted(own + other_pips, 'Force point')}"
    if other_pips:
        line += f", using {counted(other_pips, pip)}"
    if other_pips and gains_conflict(sheet):
        sheet = replace(sheet, conflict=sheet.conflict + other_pips)
        line += f" for {other_pips} Conflict"
    return Outcome(sheet, (f"{line}.",)).then(suffer_strain, other_pips)


def committed(sheet: Sheet) -> int:
    held = condition_named(sheet, _COMMITTED)
    return -sum(m.amount for m in held.modifiers if m.effect is Effect.FORCE_DICE) if held else 0


def commit(sheet: Sheet, dice: int) -> Outcome[Sheet]:
    """So many in all are committed afterwards."""
    if not 0 <= dice <= sheet.force_rating:
        raise Refusal(f"{sheet.name} can commit 0 to {sheet.force_rating} Force dice, not {dice}.")
    if not dice:
        return end_condition(sheet, _COMMITTED) if committed(sheet) else Outcome(sheet)
    held = Condition(_COMMITTED, (Modifier(Effect.FORCE_DICE, -dice),), Expiry.NEVER)
    return put_condition(sheet, held)
