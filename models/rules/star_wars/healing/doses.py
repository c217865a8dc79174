"""Repair patches and stimpacks."""

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.refusal import Limit
from models.rules.star_wars import stats
from models.rules.star_wars.damage import heal
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import Remedies, incapacity_limits, patient_limits
from models.rules.star_wars.sheet import Sheet
from models.rules.values import Outcome
from models.rules.words import same_name


def doses_today(patient: Sheet, now: GameTime) -> int:
    return patient.care.doses if patient.care.dose_day == now.day else 0


def dose_bonus(giver: Sheet, remedies: Remedies) -> int:
    return stats.total(giver, Effect.WOUNDS_HEALED, remedies.dosing)


def dose_wounds(patient: Sheet, giver: Sheet, remedies: Remedies, now: GameTime) -> int:
    """The wounds that the next dose heals."""
    remaining = remedies.dose_wounds[doses_today(patient, now) :]
    base = remaining[0] if remaining else remedies.extra_dose_wounds
    return base + dose_bonus(giver, remedies)


def daily_dose_limits(patient: Sheet, remedies: Remedies, now: GameTime) -> list[Limit]:
    if (taken := doses_today(patient, now)) < len(remedies.dose_wounds):
        return []
    had = f"{patient.name} has had {taken} {remedies.dose_plural} today."
    return [Limit(had, f"This lifts at midnight, on day {now.day + 1}.")]


def dose_limits(
    patient: Sheet,
    giver: Sheet,
    remedies: Remedies,
    now: GameTime,
    *,
    supplier: Sheet | None = None,
    engaged: bool = True,
    free_appendage: bool = True,
) -> list[Limit]:
    """The dose is the giver's own unless there is a `supplier`."""
    limits = [
        *patient_limits(patient, remedies),
        *incapacity_limits(giver),
        *daily_dose_limits(patient, remedies, now),
    ]
    if (supplier := supplier or giver).stock(remedies.dose_gear) == 0:
        out = f"{supplier.name} has no {remedies.dose_plural} left."
        limits.append(Limit(out, "This lifts when they get more."))
    if giver.id != patient.id and not engaged:
        apart = f"{giver.name} is not engaged with {patient.name}."
        limits.append(Limit(apart, "This lifts when one of them moves."))
    if giver.id == patient.id and not free_appendage:
        busy = f"{patient.name} has no free appendage."
        limits.append(Limit(busy, "This lifts when they free one."))
    return limits


def take_dose(patient: Sheet, giver: Sheet, remedies: Remedies, now: GameTime) -> Outcome[Sheet]:
    number = doses_today(patient, now) + 1
    counted = replace(patient, care=replace(patient.care, dose_day=now.day, doses=number))
    gives = "uses" if giver.id == patient.id else f"gives {patient.name}"
    line = (
        f"{giver.name} {gives} a {remedies.dose}, for one maneuver "
        f"({number} of {len(remedies.dose_wounds)} today)."
    )
    return Outcome(counted, (line,)).then(heal, dose_wounds(patient, giver, remedies, now))


def use_stock(supplier: Sheet, remedies: Remedies) -> Sheet:
    gear = list(supplier.gear)
    for index, item in enumerate(gear):
        if item.stock and same_name(item.name, remedies.dose_gear):
            gear[index] = replace(item, stock=item.stock - 1)
            return replace(supplier, gear=tuple(gear))
    return supplier
