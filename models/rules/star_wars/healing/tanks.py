"""Oil baths and bacta tanks, which work by whole hours as game time passes."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import BY_TANK, remedies_for
from models.rules.star_wars.sheet import Immersion, Sheet, Tank
from models.rules.values import MAX_COUNT, Outcome


def tank_of(sheet: Sheet) -> Tank | None:
    return sheet.care.immersion.tank if sheet.care.immersion else None


def can_attend(sheet: Sheet) -> bool:
    """They are up, and not in a tank themselves."""
    return not (sheet.care.immersion or stats.is_incapacitated(sheet))


def tending_bonus(attendant: Sheet | None, tank: Tank) -> int:
    """The wounds that they add each time the tank heals."""
    return stats.total(attendant, Effect.WOUNDS_HEALED, BY_TANK[tank].tending) if attendant else 0


def best_attendant(company: Iterable[Sheet], tank: Tank) -> Sheet | None:
    """Whoever can attend and adds most, if any add anything."""
    bonus = partial(tending_bonus, tank=tank)
    return max((s for s in company if bonus(s) > 0 and can_attend(s)), key=bonus, default=None)


def enter_tank(patient: Sheet, tank: Tank, attendant: Sheet | None = None) -> Outcome[Sheet]:
    if patient.care.immersion:
        raise Refusal(f"{patient.name} is already in the {patient.care.immersion.tank}.")
    tended = f", tended by {attendant.name}" if attendant else ""
    line = f"{patient.name} goes into the {tank}{tended}."
    return Outcome(_immersed(patient, _tended(patient, Immersion(tank), attendant)), (line,))


def change_attendant(patient: Sheet, attendant: Sheet | None) -> Outcome[Sheet]:
    """The hours already spent still count."""
    immersion = _immersion(patient)
    if (tended := _tended(patient, immersion, attendant)) == immersion:
        return Outcome(patient)
    line = f"{attendant.name if attendant else 'Nobody'} now tends {patient.name}."
    return Outcome(_immersed(patient, tended), (line,))


def review_attendant(
    patient: Sheet, find: Callable[[str], Character | None]
) -> Outcome[Sheet] | None:
    """The attendant may have gone, gone down or learnt more. None where all is as it was."""
    immersion = patient.care.immersion
    if not (immersion and immersion.attendant):
        return None
    attendant = find(immersion.attendant)
    if not (isinstance(attendant, Sheet) and can_attend(attendant)):
        return change_attendant(patient, None)
    tended = _tended(patient, immersion, attendant)
    return None if tended == immersion else Outcome(_immersed(patient, tended))


def leave_tank(patient: Sheet) -> Outcome[Sheet]:
    """A Resilience check that the tank has earned stays due."""
    line = f"{patient.name} comes out of the {_immersion(patient).tank}."
    return Outcome(_immersed(patient, None), (line,))


def after_hours(patient: Sheet, hours: int) -> Sheet:
    """The patient after so many hours in whichever tank they are in."""
    immersion = patient.care.immersion
    if not immersion or patient.dead:
        return patient
    wounds, spare = _soak(patient, immersion, immersion.hours_to_wound + hours)
    period = BY_TANK[immersion.tank].hours_a_check if patient.criticals else None
    checks, towards = divmod(immersion.hours_to_check + hours, period) if period else (0, 0)
    immersion = replace(immersion, hours_to_wound=spare if wounds else 0, hours_to_check=towards)
    care = replace(patient.care, immersion=immersion, tank_checks=patient.care.tank_checks + checks)
    return replace(patient, wounds=wounds, care=care)


def hours_to_heal(patient: Sheet) -> int:
    """How much longer their tank needs to heal every wound; outside, how long it would need."""
    immersion = patient.care.immersion or Immersion(remedies_for(patient).tank)
    _, spare = _soak(patient, immersion, MAX_COUNT)
    return max(0, MAX_COUNT - spare - immersion.hours_to_wound)


def hours_to_check(patient: Sheet) -> int:
    """How long until their tank earns the next Resilience check; 0 where it will earn none."""
    immersion = _immersion(patient)
    period = BY_TANK[immersion.tank].hours_a_check
    return period - immersion.hours_to_check if period and patient.criticals else 0


def _soak(patient: Sheet, immersion: Immersion, hours: int) -> tuple[int, int]:
    """The wounds left after these hours, and the hours to spare."""
    remedies, threshold = BY_TANK[immersion.tank], stats.wound_threshold(patient)
    own_bonus = stats.total(patient, Effect.WOUNDS_HEALED, remedies.immersed)
    healed, wounds = max(1, 1 + immersion.bonus + own_bonus), patient.wounds
    while wounds:
        needed = remedies.hours_a_wound_while_down if wounds > threshold else remedies.hours_a_wound
        if hours < needed:
            break
        wounds, hours = max(0, wounds - healed), hours - needed
    return wounds, hours


def _immersed(patient: Sheet, immersion: Immersion | None) -> Sheet:
    return replace(patient, care=replace(patient.care, immersion=immersion))


def _immersion(patient: Sheet) -> Immersion:
    if not patient.care.immersion:
        raise Refusal(f"{patient.name} is not in a tank.")
    return patient.care.immersion


def _tended(patient: Sheet, immersion: Immersion, attendant: Sheet | None) -> Immersion:
    if attendant and (attendant.id == patient.id or not can_attend(attendant)):
        raise Refusal(f"{attendant.name} cannot tend a tank while down, or from inside one.")
    bonus = tending_bonus(attendant, immersion.tank)
    return replace(immersion, bonus=bonus, attendant=attendant.id if attendant else "")
