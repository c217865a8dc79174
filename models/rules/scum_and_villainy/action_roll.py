"""The action roll: its pool, its effect, and what it costs."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.character.stress import is_retired
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import (
    Band,
    Check,
    Term,
    band_of,
    describe_roll,
    extra_dice,
)
from models.rules.scum_and_villainy.harm import PENALTIES, absence_limits, penalties_by_row
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, Sheet
from models.rules.values import MAX_RATING, Outcome, Value

PUSH_STRESS = 2
HELP_STRESS = 1

_LESS_EFFECT, _FEWER_DICE, _NEEDS_HELP = PENALTIES.values()
_RESULTS = {
    Band.BAD: "it goes badly",
    Band.PARTIAL: "success with a consequence, at {} effect",
    Band.FULL: "success, at {} effect",
    Band.CRITICAL: "a critical success, at {} effect or better",
}


class Position(StrEnum):
    CONTROLLED = "controlled"
    RISKY = "risky"
    DESPERATE = "desperate"


class Effect(IntEnum):
    NO = 0
    LIMITED = 1
    STANDARD = 2
    GREAT = 3
    EXTREME = 4

    def __str__(self) -> str:
        return self.name.lower()


class Edge(StrEnum):
    """The two ways to buy one die. A roll takes either, not both."""

    PUSH = "push"
    BARGAIN = "devil's bargain"


class Attempt(Value, frozen=True):
    """What the table settles before the dice are rolled."""

    action: str
    position: Position = Position.RISKY
    effect: Effect = Effect.STANDARD
    harm_rows: frozenset[int] = frozenset(HARM_SLOTS)  # those that bear on the action
    edge: Edge | None = None
    push_for_effect: bool = False
    push_through_harm: bool = False
    gambit: bool = False
    modifier: int = 0


def push_through_stress(sheet: Sheet) -> int:
    return 1 if sheet.has("Flesh Wound") else PUSH_STRESS


def stress_cost(sheet: Sheet, attempt: Attempt) -> int:
    pushes = (attempt.edge is Edge.PUSH) + attempt.push_for_effect
    return PUSH_STRESS * pushes + (push_through_stress(sheet) if attempt.push_through_harm else 0)


def effect_of(sheet: Sheet, attempt: Attempt) -> Effect:
    level = attempt.effect + attempt.push_for_effect - (_LESS_EFFECT in _suffered(sheet, attempt))
    return Effect(max(Effect.NO, min(Effect.EXTREME, level)))


def action_check(sheet: Sheet, helper: Sheet | None, crew: Crew | None, attempt: Attempt) -> Check:
    if helper and helper.id == sheet.id:
        raise Refusal(f"{sheet.name} cannot help themself.")
    terms = [Term(sheet.actions.rating(attempt.action), attempt.action)]
    if _FEWER_DICE in _suffered(sheet, attempt):
        terms.append(Term(-1, "harm"))
    if attempt.edge:
        terms.append(Term(1, f"a {attempt.edge}"))
    if helper:
        terms.append(Term(1, f"{helper.name}'s help"))
    if attempt.gambit:
        terms.append(Term(1, "a gambit"))
    terms += extra_dice(modifier=attempt.modifier)
    return Check(tuple(terms), tuple(_limits(sheet, helper, crew, attempt)))


def tell_roll(sheet: Sheet, attempt: Attempt, pool: int, faces: Sequence[int]) -> str:
    """The journal's sentence."""
    result = _RESULTS[band_of(pool, faces)].format(effect_of(sheet, attempt))
    bargain = ", on a devil's bargain" if attempt.edge is Edge.BARGAIN else ""
    rolled = f"{sheet.name} rolls a {attempt.position} {attempt.action}{bargain}"
    return f"{rolled} ({describe_roll(pool, faces)}): {result}."


def settle_gambits(crew: Crew, attempt: Attempt, band: Band) -> Outcome[Crew]:
    if attempt.gambit:
        after = replace(crew, gambits=max(0, crew.gambits - 1))
        return Outcome(after, (f"{crew.name} spends a gambit ({after.gambits} left).",))
    if attempt.position is Position.RISKY and band >= Band.FULL:
        after = replace(crew, gambits=min(MAX_RATING, crew.gambits + 1))
        return Outcome(after, (f"{crew.name} earns a gambit ({after.gambits} in all).",))
    return Outcome(crew)


def _suffered(sheet: Sheet, attempt: Attempt) -> list[str]:
    if attempt.push_through_harm:
        return []
    return [words for row, words in penalties_by_row(sheet).items() if row in attempt.harm_rows]


def _limits(
    sheet: Sheet, helper: Sheet | None, crew: Crew | None, attempt: Attempt
) -> Iterator[Limit]:
    for each in filter(None, (sheet, helper)):
        yield from absence_limits(each)
        if is_retired(each, crew):
            yield Limit(f"{each.name} has retired, with their last trauma.", "This does not lift.")
    if _NEEDS_HELP in _suffered(sheet, attempt) and not helper:
        yield Limit(
            f"{sheet.name} is too hurt to act alone.",
            "This lifts with help, or a push through the harm.",
        )
    if attempt.gambit and not (crew and crew.gambits):
        yield Limit("There is no gambit to spend.", "This lifts when a job starts.")
