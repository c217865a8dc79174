"""Indulging a vice, overdoing it, and going without."""

from enum import StrEnum

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.character.stress import take_stress
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.dice import Band, Dice, Term, band_of, kept_die
from models.rules.scum_and_villainy.perks import Change
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, Activity, Sheet
from models.rules.values import Outcome
from models.rules.words import does

HEDONIST_SHIFT = 2
RASH_STASH = 4
_RASH_DEBT = 2
BIG_TALK_HEAT = 2

_LEAST_FACE = {Band.PARTIAL: 4, Band.FULL: 6, Band.CRITICAL: 6}


class Overindulgence(StrEnum):
    STASH = f"Rash Action: lose {RASH_STASH} stash"
    DEBT = f"Rash Action: the crew takes {_RASH_DEBT} debt"
    BIG_TALK = f"Big Talk: +{BIG_TALK_HEAT} heat"
    LOST = "Lost: gone from play for a while"


def vice_term(sheet: Sheet) -> Term:
    lowest = min(ATTRIBUTES, key=sheet.actions.attribute)
    return Term(sheet.actions.attribute(lowest), f"{lowest}, their lowest attribute")


def relief(pool: int, faces: Dice, raises: int = 0, shift: int = 0) -> int:
    """The stress that the roll clears. A raised result counts as its band's least face."""
    if abs(shift) > HEDONIST_SHIFT:
        raise Refusal(f"A Hedonist shifts the result by {HEDONIST_SHIFT} at most.")
    die = _LEAST_FACE[band_of(pool, faces).raised(raises)] if raises else kept_die(pool, faces)
    return max(0, die + shift)


def overindulges(sheet: Sheet, cleared: int, applied: Applied = Applied()) -> bool:
    """`cleared` is the die's, to which abilities add."""
    spared = applied.behind(Change.NO_OVERINDULGING)
    return not spared and cleared + applied.total(Change.RELIEF) > sheet.stress


def shift_limits(sheet: Sheet, shift: int, applied: Applied) -> tuple[Limit, ...]:
    if abs(shift) > applied.total(Change.SHIFT):
        return (Limit(f"{sheet.name} lacks the Hedonist ability.", "This lifts if they take it."),)
    return ()


def stash_limits(sheet: Sheet) -> tuple[Limit, ...]:
    reason = f"{sheet.name} has {sheet.stash} of the {RASH_STASH} stash that a Rash Action costs."
    return (Limit(reason, "Choose another consequence."),) if sheet.stash < RASH_STASH else ()


def debt_limits(crew: Crew, maxima: Maxima) -> tuple[Limit, ...]:
    reason = f"{does(crew.name, 'owes')} {crew.debt}, and can owe {maxima.debt} at most."
    over = crew.debt + _RASH_DEBT > maxima.debt
    return (Limit(reason, "Choose another consequence."),) if over else ()


def squander_stash(sheet: Sheet) -> Outcome[Sheet]:
    lost = min(sheet.stash, RASH_STASH)
    after = replace(sheet, stash=sheet.stash - lost)
    return Outcome(after, (f"{sheet.name} loses {lost} stash ({after.stash} left).",))


def run_up_debt(crew: Crew) -> Outcome[Crew]:
    after = replace(crew, debt=crew.debt + _RASH_DEBT)
    return Outcome(after, (f"{does(crew.name, 'takes')} {_RASH_DEBT} debt ({after.debt} in all).",))


def craving(sheet: Sheet) -> int:
    """The stress that they take if downtime ends now."""
    skipped = sheet.in_play and Activity.INDULGE_VICE not in sheet.activities
    return len(sheet.traumas) if skipped else 0


def go_without(sheet: Sheet, crew: Crew | None) -> Outcome[Sheet]:
    if not craving(sheet):
        return Outcome(sheet)
    told = Outcome(sheet, (f"{sheet.name} has gone without their vice.",))
    return told.then(take_stress, crew, craving(sheet))
