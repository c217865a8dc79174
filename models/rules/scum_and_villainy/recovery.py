"""The healing clock and all that moves it: Recover, Flesh Wound, Patch, being lost."""

from collections.abc import Iterable

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import (
    Band,
    Check,
    Term,
    extra_dice,
)
from models.rules.scum_and_villainy.harm import absence_limits, name_injury, with_harm
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.values import Outcome, Value
from models.rules.words import counted, listed

SELF_TREATMENT_STRESS = 1


class Bonuses(Value, frozen=True):
    """The ticks on a Recover. Medical Bay and Physicker count only where the crew has them."""

    contact: bool = False
    medical_bay: bool = True
    physicker: bool = True
    modifier: int = 0


def physicker_among(crewmates: Iterable[Sheet]) -> Sheet | None:
    """The first who adds a die to everyone's Recover."""
    return next((mate for mate in crewmates if mate.in_play and _recovery_dice(mate)), None)


def can_patch(sheet: Sheet) -> bool:
    return Company(sheet).always(Change.PATCH) > 0


def needs_roll(patient: Sheet) -> bool:
    """Level 1 harm clears without one."""
    return any(injury.level > 1 for injury in patient.harm)


def recover_check(
    patient: Sheet,
    healer: Sheet | None,
    crew: Crew | None,
    crewmates: Iterable[Sheet],
    bonuses: Bonuses = Bonuses(),
) -> Check:
    """The pool for a Recover. No healer means a hired doctor; crewmates include the patient."""
    if not patient.harm:
        raise Refusal(f"{patient.name} has no harm to recover from.")
    if healer:
        terms = [_doctoring(healer)]
    elif crew:
        terms = [Term(crew.quality - 1, f"crew quality {crew.quality} less 1")]
    else:
        terms = [Term(0, "having no ship")]
    if bonuses.medical_bay and crew and crew.has("Medical Bay"):
        terms.append(Term(1, "the Medical Bay"))
    if bonuses.physicker and (physicker := physicker_among(crewmates)):
        terms += [Term(n, f"{physicker.name}'s {why}") for n, why in _recovery_dice(physicker)]
    terms += extra_dice(contact=bonuses.contact, modifier=bonuses.modifier)
    return Check(tuple(terms), absence_limits(patient, healer or patient))


def _clear_lesser_harm(patient: Sheet) -> Outcome[Sheet]:
    lesser = patient.injuries(1)
    if not lesser:
        return Outcome(patient)
    after = with_harm(patient, (injury for injury in patient.harm if injury.level > 1))
    return Outcome(after, (f"{patient.name} is rid of {listed(map(name_injury, lesser))}.",))


def advance_healing(patient: Sheet, segments: int) -> Outcome[Sheet]:
    """A full clock removes all harm; spare segments are lost."""
    if not patient.harm or not segments:
        return Outcome(patient)
    clock = replace(patient.healing, filled=max(0, patient.healing.filled + segments))
    subject = f"{patient.name}'s healing clock"
    if clock.filled >= clock.size:
        return Outcome(with_harm(patient, ()), (f"{subject} fills: all harm is healed.",))
    move = f"gains {counted(segments, 'segment')}" if segments > 0 else "is set back"
    return Outcome(replace(patient, healing=clock), (f"{subject} {move}: {clock}.",))


def recover(patient: Sheet, band: Band) -> Outcome[Sheet]:
    """The treatment itself, given the result after any cred."""
    return _clear_lesser_harm(patient).then(advance_healing, band.ticks)


def cred_to_clear(patient: Sheet, band: Band) -> int | None:
    """The fewest cred that make this result heal everything, if any number does."""
    steps = range(Band.CRITICAL - band + 1)
    return next((n for n in steps if not recover(patient, band.raised(n)).value.harm), None)


def flesh_wound(sheet: Sheet) -> Outcome[Sheet]:
    """Applied once, as downtime begins."""
    if not sheet.in_play:
        return Outcome(sheet)
    applied = Company(sheet).applied(Moment.DOWNTIME)
    healed = advance_healing(sheet, applied.total(Change.HEALING))
    why = listed(applied.behind(Change.HEALING))
    return Outcome(healed.value, tuple(f"{why}: {line}" for line in healed.lines))


def patch_limits(patient: Sheet, healer: Sheet) -> tuple[Limit, ...]:
    """Beside those of the healer's action roll."""
    limits = absence_limits(patient) if patient.id != healer.id else ()
    if not can_patch(healer):
        limits += (Limit(f"{healer.name} lacks the Patch ability.", "This lifts if they take it."),)
    return limits


def patch(patient: Sheet, healer: Sheet, band: Band) -> Outcome[Sheet]:
    tried = f"{healer.name} patches {patient.name}"
    if band is Band.BAD:
        return Outcome(patient, (f"{tried}, to no effect.",))
    line = f"{tried}: their present harm carries no penalty today, or until downtime."
    return Outcome(_patched(patient, True), (line,))


def end_patch(patient: Sheet) -> Outcome[Sheet]:
    if not any(injury.patched for injury in patient.harm):
        return Outcome(patient)
    return Outcome(_patched(patient, False), (f"{patient.name}'s patch wears off.",))


def pass_time(sheet: Sheet, start: GameTime, end: GameTime) -> Outcome[Sheet]:
    return end_patch(sheet) if end.day != start.day else Outcome(sheet)


def become_lost(sheet: Sheet) -> Outcome[Sheet]:
    if not sheet.in_play:
        raise Refusal(f"{sheet.name} is already out of play.")
    return Outcome(replace(sheet, lost=True), (f"{sheet.name} is lost, and leaves play.",))


def bring_back(sheet: Sheet) -> Outcome[Sheet]:
    if not sheet.lost:
        raise Refusal(f"{sheet.name} is not lost.")
    healed = ", healed of all harm" if sheet.harm else ""
    return Outcome(with_harm(replace(sheet, lost=False), ()), (f"{sheet.name} returns{healed}.",))


def _recovery_dice(sheet: Sheet) -> list[Term]:
    return Company(sheet).applied(Moment.RECOVER).dice()


def _doctoring(healer: Sheet) -> Term:
    return Term(healer.actions.doctor, f"{healer.name}'s Doctor")


def _patched(patient: Sheet, patched: bool) -> Sheet:
    return with_harm(patient, (replace(injury, patched=patched) for injury in patient.harm))
