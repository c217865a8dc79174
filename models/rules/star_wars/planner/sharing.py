"""Sharing a party's tanks and doses among its patients, by rules of thumb."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from models.rules.star_wars import stats
from models.rules.star_wars.damage import heal
from models.rules.star_wars.healing import doses, tanks
from models.rules.star_wars.plan_steps import EnterTank
from models.rules.star_wars.planner.timeline import Stop, travel
from models.rules.star_wars.remedies import Remedies
from models.rules.star_wars.sheet import Sheet

_MOST_DOSES_EACH = 10


class Immersed(NamedTuple):
    patient: Sheet  # as they are once in the tank
    entry: EnterTank


def share_tanks(
    patients: Sequence[Sheet], able: Sequence[Sheet], remedies: Remedies, free: int
) -> dict[str, Immersed]:
    """The first patients whom a tank would help, by their ids."""
    wanting = [patient for patient in patients if wants_tank(patient, remedies)]
    if not (chosen := {patient.id: patient for patient in wanting[:free]}):
        return {}
    attendant = tanks.best_attendant((s for s in able if s.id not in chosen), remedies.tank)
    return {
        who: Immersed(
            tanks.enter_tank(patient, remedies.tank, attendant).value,
            EnterTank(who, attendant.id if attendant else None),
        )
        for who, patient in chosen.items()
    }


def wants_tank(patient: Sheet, remedies: Remedies) -> bool:
    helps = patient.wounds or (patient.criticals and remedies.hours_a_check)
    return bool(helps) and not patient.care.immersion


def share_doses(
    patients: Sequence[Sheet], stock: int, remedies: Remedies, stops: Sequence[Stop]
) -> dict[str, int]:
    """Each dose goes to whoever is nearest to getting up or, with all up, has most wounds.

    Patients are judged as they would be at the last stop if every check failed.
    """
    now, days = stops[0].time, len({stop.time.day for stop in stops})
    a_day = len(remedies.dose_wounds)
    shares = {patient.id: 0 for patient in patients}
    room = {p.id: min(_MOST_DOSES_EACH, days * a_day - doses.doses_today(p, now)) for p in patients}
    outlook = {patient.id: reduce(travel, stops[1:], patient) for patient in patients}

    def need(who: str) -> tuple[bool, int]:
        over = outlook[who].wounds - stats.wound_threshold(outlook[who])
        return (True, -over) if over > 0 else (False, outlook[who].wounds)

    for _ in range(stock):
        wanting = [who for who in shares if outlook[who].wounds and shares[who] < room[who]]
        if not wanting:
            break
        who = max(wanting, key=need)
        shares[who] += 1
        # The weakest dose, so that a share is never too small for want of a strong one.
        weakest = min(remedies.dose_wounds[: doses.doses_today(outlook[who], now) + shares[who]])
        outlook[who] = heal(outlook[who], weakest).value
    return shares
