"""A crew's recovery plan: who sees which healer, and how the cred is shared and spent."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from models.rules.plans import MOST_PATIENTS, Plan, left_out
from models.rules.scum_and_villainy import downtime
from models.rules.scum_and_villainy.advice import Advice
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.downtime import name_downtime
from models.rules.scum_and_villainy.plan_terms import Terms
from models.rules.scum_and_villainy.planner.forecast import Case, Forecast, Healer, can_forecast
from models.rules.scum_and_villainy.planner.wording import describe_patient, describe_too_long
from models.rules.scum_and_villainy.recovery import recover_check
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import listed

# A dialog asks for advice again at every keystroke.
_forecast = lru_cache(maxsize=4)(Forecast)


def plan_recovery(
    patients: Sequence[Sheet],
    crew: Crew | None,
    mates: Sequence[Sheet],
    state: State,
    terms: Terms = Terms(),
) -> Plan:
    """`mates` is the whole crew. Those of `patients` with no harm, or out of play, are skipped."""
    hurt = [sheet for sheet in patients if sheet.harm and sheet.in_play]
    hurt.sort(key=lambda sheet: -max(injury.level for injury in sheet.harm))
    together = crew is not None and not crew.library
    cases = [
        _case_of(sheet, crew, mates if together else [sheet], state, terms)
        for sheet in hurt[:MOST_PATIENTS]
    ]
    purses = sum(case.patient.cred for case in cases)
    held = purses + (crew.cred if crew else 0)
    budget = held if terms.cred is None else terms.cred
    common = max(held, budget) - purses
    forecasts = {
        case.patient.id: Forecast(case, min(budget, case.patient.cred + common))
        for case in cases
        if can_forecast(case.patient)
    }
    shares = _share_cred(
        [c.patient for c in cases if c.patient.id in forecasts], forecasts, budget, common
    )

    sharing = left_out(len(hurt))
    if any(
        forecast.outlook(shares[who]) != forecast.outlook(budget)
        for who, forecast in forecasts.items()
    ):
        split = listed(f"{c.patient.name} {shares.get(c.patient.id, 0)}" for c in cases)
        sharing.append(
            f"The cred is split by a heuristic, each to whoever gains most from it: {split}."
        )
    plans = (
        describe_patient(case, forecasts[case.patient.id], shares[case.patient.id], terms)
        if case.patient.id in forecasts
        else describe_too_long(case.patient)
        for case in cases
    )
    aim = (
        f"the best chance of no harm by the end of {name_downtime(terms.within - 1, crew)}, "
        "or failing that soon after; then the least cred, then the least stress."
    )
    short = f" (only {held} is in hand)" if budget > held else ""
    assumptions = (
        f"At most {budget} cred is spent in all{short}.",
        "Free activities go to Recover until the harm is gone.",
        "No new harm comes between downtimes, and healers and bonuses stay as they are.",
        "Nobody treats themself into a trauma.",
    )
    return Plan(aim, assumptions, tuple(plans), tuple(sharing))


def advise(
    patient: Sheet,
    crew: Crew | None,
    mates: Sequence[Sheet],
    state: State,
    band: Band,
    terms: Terms = Terms(),
    *,
    alone: bool,
) -> Advice | None:
    """On a Recover that is rolled but not yet applied. `alone`: they treated themself."""
    if not (patient.harm and can_forecast(patient)):
        return None
    # The dice are on the table, so downtime has begun or the GM is overruling that.
    crew = crew and replace(crew, in_downtime=True)
    held = patient.cred + (crew.cred if crew else 0)
    cred = held if terms.cred is None else min(held, terms.cred)
    case = _case_of(patient, crew, mates, state, terms)
    return _forecast(case, cred, alone=alone).advice(cred, band, alone=alone)


def _case_of(
    patient: Sheet, crew: Crew | None, mates: Sequence[Sheet], state: State, terms: Terms
) -> Case:
    """Outside downtime, the case is as it will stand when the next one begins."""
    able = [mate for mate in mates if mate.in_play and mate.id not in terms.without]
    others = (mate for mate in able if mate.id != patient.id)
    doctors: list[Sheet | None] = [*sorted(others, key=lambda mate: -mate.actions.doctor)[:1]]
    if None not in terms.without:
        doctors.append(None)  # a hired one
    doctors += [mate for mate in able if mate.id == patient.id]
    healers = tuple(
        Healer(
            doctor.id if doctor else None,
            doctor.name if doctor else "a hired doctor",
            recover_check(patient, doctor, crew, mates, terms.bonuses).pool,
        )
        for doctor in doctors
    )
    if crew and not crew.in_downtime:
        patient, crew = downtime.begin_downtime(patient).value, replace(crew, spared_by_war=False)
    return Case(patient, crew, state, healers, terms.within)


def _share_cred(
    patients: Sequence[Sheet], forecasts: dict[str, Forecast], budget: int, common: int
) -> dict[str, int]:
    """Deals the budget out by what it gains, a cred. Nobody spends another's own purse."""
    shares = dict.fromkeys(forecasts, 0)
    worth = {
        who: [forecast.merit(cred) for cred in range(forecast.most_cred + 1)]
        for who, forecast in forecasts.items()
    }
    purses = {patient.id: patient.cred for patient in patients}

    def gain(offer: tuple[str, int]) -> list[Fraction]:
        who, more = offer
        before, after = worth[who][shares[who]], worth[who][shares[who] + more]
        return [(new - old) / more for old, new in zip(before, after, strict=True)]

    while offers := [
        (who, more)
        for who, share in shares.items()
        for more in range(1, min(budget, purses[who] + common, len(worth[who]) - 1 - share) + 1)
        if worth[who][share + more] > worth[who][share]
    ]:
        who, more = max(offers, key=gain)
        own = min(more, purses[who])
        shares[who], purses[who] = shares[who] + more, purses[who] - own
        budget, common = budget - more, common - (more - own)
    return shares
