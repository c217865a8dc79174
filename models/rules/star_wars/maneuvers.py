"""Maneuvers: what each does, and what one more costs in a turn."""

from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Limit
from models.rules.star_wars import stats
from models.rules.star_wars.character import encumbrance
from models.rules.star_wars.checks import strain_limits
from models.rules.star_wars.injuries import usual_conditions as usual
from models.rules.star_wars.injuries.conditions import (
    condition_named,
    end_condition,
    put_condition,
    stack_condition,
)
from models.rules.star_wars.injuries.expiry import after_disturbance
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Condition, Expiry, Sheet
from models.rules.star_wars.state import Turn
from models.rules.values import MAX_RATING, Keyed, Outcome

STRAIN_A_MANEUVER = 2
ACTION_TRADED = Condition("No action left", usual.STAGGERED.modifiers, Expiry.ROUNDS, 1)
_MOST = 2


class Maneuver(Keyed):
    AIM = "aim", "Aim"
    CALLED_SHOT = "called_shot", "Call a shot"
    COVER = "cover", "Take cover"
    PRONE = "prone", "Drop prone"
    STAND = "stand", "Stand up"
    GUARD = "guard", "Guarded stance"
    MOVE = "move", "Move"
    ASSIST = "assist", "Assist"


class _Rule(NamedTuple):
    told: str
    gives: Condition | None = None
    twice: int | None = None  # the amount of its modifier when it is taken again
    ends: Condition | None = None
    moves: bool = False


_RULES = {
    Maneuver.AIM: _Rule("aims", usual.AIMING, twice=2, ends=usual.CALLED_SHOT),
    Maneuver.CALLED_SHOT: _Rule("calls a shot", usual.CALLED_SHOT, twice=1, ends=usual.AIMING),
    Maneuver.COVER: _Rule("takes cover", usual.IN_COVER, moves=True),
    Maneuver.PRONE: _Rule("drops prone", usual.PRONE, moves=True),
    Maneuver.STAND: _Rule("stands up", ends=usual.PRONE, moves=True),
    Maneuver.GUARD: _Rule("takes a guarded stance", usual.GUARDED),
    Maneuver.MOVE: _Rule("moves", ends=usual.IN_COVER, moves=True),
    Maneuver.ASSIST: _Rule("assists an ally"),
}


def condition_of(maneuver: Maneuver) -> Condition | None:
    return _RULES[maneuver].gives


def is_in_effect(sheet: Sheet, maneuver: Maneuver) -> bool:
    gives = condition_of(maneuver)
    return gives is not None and condition_named(sheet, gives.name) is not None


def perform(sheet: Sheet, maneuver: Maneuver) -> Outcome[Sheet]:
    rule = _RULES[maneuver]
    lines = [f"{stats.does(sheet, rule.told)}."]
    if rule.ends and condition_named(sheet, rule.ends.name):
        sheet = end_condition(sheet, rule.ends.name).value
    if rule.moves:
        moved = after_disturbance(sheet)
        sheet, lines = moved.value, [*lines, *moved.lines]
    if gives := rule.gives:
        if rule.twice and is_in_effect(sheet, maneuver):
            gives = replace(gives, modifiers=(replace(gives.modifiers[0], amount=rule.twice),))
        sheet = put_condition(sheet, gives).value
    return Outcome(sheet, tuple(lines))


def be_assisted(ally: Sheet) -> Outcome[Sheet]:
    return stack_condition(ally, usual.ASSISTED)


def in_hand(sheet: Sheet, turn: Turn) -> int:
    """The maneuvers that they can still take in this turn without paying."""
    return max(0, _free(sheet) + turn.paid_maneuvers - turn.maneuvers)


def strain_of_next(sheet: Sheet, turn: Turn | None) -> int:
    """Outside their own turn, maneuvers are not counted."""
    return 0 if not turn or in_hand(sheet, turn) else STRAIN_A_MANEUVER


def with_one_more(turn: Turn) -> Turn:
    """One more maneuver is paid for."""
    return replace(turn, paid_maneuvers=min(MAX_RATING, turn.paid_maneuvers + 1))


def limits(sheet: Sheet, number: int, *, for_strain: bool) -> list[Limit]:
    """What stands in the way of the turn's first maneuver, its second, and so on."""
    found = incapacity_limits(sheet)
    for bond in stats.bonuses(sheet, Effect.NO_MANEUVERS):
        held = f"{sheet.name} is under {bond.source}, and cannot maneuver."
        found.append(Limit(held, "This lifts when that effect ends."))
    most = 1 if stats.total(sheet, Effect.ONE_MANEUVER) else _MOST
    if number > most:
        allowed = "one maneuver" if most == 1 else "two maneuvers"
        found.append(Limit(f"{sheet.name} has {allowed} at most.", "This lifts next turn."))
    return found + (strain_limits(sheet) if for_strain else [])


def granted(sheet: Sheet, turn: Turn) -> int:
    """The maneuvers that this turn has had, taken or not."""
    return turn.maneuvers + in_hand(sheet, turn)


def _free(sheet: Sheet) -> int:
    slowed = stats.total(sheet, Effect.NO_FREE_MANEUVER) > 0
    return 0 if slowed or encumbrance.loses_free_maneuver(sheet) else 1
