"""Sharing a party's tanks and doses among its patients, by rules of thumb."""

from collections.abc import Sequence
from functools import reduce

from models.rules.star_wars import doses, stats, tanks
from models.rules.star_wars.damage import heal
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.remedies import Remedies
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.timeline import Stop, travel

MOST_DOSES_EACH = 10


def doses_listed(party: Sequence[Sheet], remedies: Remedies) -> int:
    return sum(sheet.stock(remedies.dose_gear) or 0 for sheet in party if not sheet.dead)


def tanks_in_use(party: Sequence[Sheet], remedies: Remedies) -> int:
    immersions = (sheet.care.immersion for sheet in party if not sheet.dead)
    return sum(each is not None and each.tank is remedies.tank for each in immersions)


def givers_of(able: Sequence[Sheet], remedies: Remedies, number: int) -> list[Sheet]:
    """Who gives each of so many doses. Those not in able hands are handed to a stand-in."""
    ranked = sorted(able, key=lambda sheet: -_bonus(sheet, remedies.dosing))
    givers: list[Sheet] = []
    for sheet in ranked:
        givers += [sheet] * min(number - len(givers), sheet.stock(remedies.dose_gear) or 0)
    # The rules stop a giver whose own listed stock has run out, but not one who lists none.
    stand_in = sorted(ranked, key=lambda sheet: sheet.stock(remedies.dose_gear) is not None)[:1]
    return givers + stand_in * (number - len(givers))


def share_tanks(
    patients: Sequence[Sheet], able: Sequence[Sheet], remedies: Remedies, free: int
) -> dict[str, tuple[Sheet, Sheet | None]]:
    """The first patients whom a tank would help, each immersed, and who attends them."""
    placed: dict[str, tuple[Sheet, Sheet | None]] = {}
    skilled = [sheet for sheet in able if _bonus(sheet, remedies.tending) > 0]
    for patient in patients:
        if len(placed) < free and wants_tank(patient, remedies):
            others = (sheet for sheet in skilled if sheet.id != patient.id)
            attendant = max(others, key=lambda sheet: _bonus(sheet, remedies.tending), default=None)
            placed[patient.id] = (
                tanks.enter_tank(patient, remedies.tank, attendant).value,
                attendant,
            )
    return placed


def wants_tank(patient: Sheet, remedies: Remedies) -> bool:
    helps = patient.wounds or (patient.criticals and remedies.hours_a_check)
    return bool(helps) and not patient.care.immersion


def share_doses(
    patients: Sequence[Sheet], givers: Sequence[Sheet], remedies: Remedies, stops: Sequence[Stop]
) -> dict[str, tuple[Sheet, ...]]:
    """Each dose goes to whoever is nearest to getting up or, with all up, has most wounds.

    Patients are judged as they would be at the last stop if every check failed.
    """
    now, days = stops[0].time, len({stop.time.day for stop in stops})
    a_day = len(remedies.dose_wounds)
    shares: dict[str, tuple[Sheet, ...]] = {patient.id: () for patient in patients}
    room = {p.id: min(MOST_DOSES_EACH, days * a_day - doses.doses_today(p, now)) for p in patients}
    outlook = {patient.id: reduce(travel, stops[1:], patient) for patient in patients}

    def need(who: str) -> tuple[bool, int]:
        over = outlook[who].wounds - stats.wound_threshold(outlook[who])
        return (True, -over) if over > 0 else (False, outlook[who].wounds)

    for giver in givers:
        wanting = [who for who in shares if outlook[who].wounds and len(shares[who]) < room[who]]
        if not wanting:
            break
        who = max(wanting, key=need)
        shares[who] += (giver,)
        # The weakest dose, so that a share is never too small for want of a strong one.
        weakest = min(
            remedies.dose_wounds[: doses.doses_today(outlook[who], now) + len(shares[who])]
        )
        outlook[who] = heal(outlook[who], weakest).value
    return shares


def _bonus(sheet: Sheet, occasion: Occasion) -> int:
    return stats.total(sheet, Effect.WOUNDS_HEALED, occasion)
