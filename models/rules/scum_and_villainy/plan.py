"""A crew's recovery plan: who sees which healer, and how the cred is shared and spent."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.plans import MOST_PATIENTS, Curve, PatientPlan, Plan, Step, about, left_out
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import downtime
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.forecast import (
    DOWNTIMES,
    MOST_SEGMENTS,
    Advice,
    Case,
    Forecast,
    Healer,
    can_forecast,
)
from models.rules.scum_and_villainy.odds import band_distribution
from models.rules.scum_and_villainy.recovery import (
    Bonuses,
    needs_roll,
    physicker_among,
    recover_check,
)
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import counted, listed, percent


@dataclass(frozen=True, slots=True)
class Terms:
    """What the GM tells the planner."""

    cred: int | None = None  # the most to spend in all; None is what the patients and ship hold
    within: int = 1  # downtimes in which to be clear
    bonuses: Bonuses = Bonuses()
    without: frozenset[str | None] = frozenset()  # healers not to use; None is the hired doctor

    def __post_init__(self) -> None:
        if self.cred is not None and self.cred < 0:
            raise Refusal(f"A cred budget cannot be negative, as {self.cred} is.")
        if not 1 <= self.within <= DOWNTIMES:
            raise Refusal(f"A plan aims 1 to {DOWNTIMES} downtimes ahead, not {self.within}.")


class BeginDowntime(NamedTuple):
    crew: str


class Recover(NamedTuple):
    who: str
    healer: str | None
    terms: Terms  # with this patient's share of the cred


def case_of(
    patient: Sheet, crew: Crew | None, mates: Sequence[Sheet], state: State, terms: Terms
) -> Case:
    """Outside downtime, the case is as it will stand when the next one begins."""
    able = [mate for mate in mates if mate.in_play and mate.id not in terms.without]
    others = (mate for mate in able if mate.id != patient.id)
    doctors: list[Sheet | None] = [*sorted(others, key=lambda mate: -mate.actions.doctor)[:1]]
    doctors += [None] * (None not in terms.without) + [m for m in able if m.id == patient.id]
    physicker = [each for each in [physicker_among(mates)] if each]
    healers = tuple(
        Healer(
            doctor.id if doctor else None,
            doctor.name if doctor else "a hired doctor",
            recover_check(patient, doctor, crew, physicker, terms.bonuses).pool,
        )
        for doctor in doctors
    )
    if crew and not crew.in_downtime:
        patient, crew = downtime.begin_downtime(patient).value, replace(crew, spared_by_war=False)
    return Case(patient, crew, state, healers, terms.within)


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
    cases = [case_of(sheet, crew, mates, state, terms) for sheet in hurt[:MOST_PATIENTS]]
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
        _plan_patient(case, forecasts[case.patient.id], shares[case.patient.id], terms)
        if case.patient.id in forecasts
        else _too_long(case.patient)
        for case in cases
    )
    aim = (
        f"the best chance of no harm by the end of {name_downtime(terms.within - 1, crew)}, "
        "or failing that soon after; then the least cred, then the least stress."
    )
    short = f" (only {held} is in hand)" * (budget > held)
    assumptions = (
        f"At most {budget} cred is spent in all{short}.",
        "Free activities go to Recover until the harm is gone.",
        "No new harm comes between downtimes, and healers and bonuses stay as they are.",
        "Nobody treats themself into a trauma.",
    )
    return Plan(aim, assumptions, tuple(plans), tuple(sharing))


def name_downtime(number: int, crew: Crew | None) -> str:
    if crew and not crew.in_downtime:
        return f"downtime {number + 1} from now" if number else "the coming downtime"
    return ("this downtime", "the next downtime", f"downtime {number + 1}")[min(number, 2)]


def describe_advice(advice: Advice) -> str:
    """`keep the cred, then Recover again`."""
    first = f"raise it with {advice.raises} cred" if advice.raises else "take it as it is"
    if advice.clears:
        return f"{first}, which clears all harm"
    if advice.next_cost is None:
        return f"{first}, then wait for the next downtime"
    again = f"buy another activity for {advice.next_cost} cred"
    return f"{first}, then {again if advice.next_cost else 'Recover again for free'}"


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


def _plan_patient(case: Case, forecast: Forecast, cred: int, terms: Terms) -> PatientPlan:
    patient, crew, outlook = case.patient, case.crew, forecast.outlook(cred)
    steps = []
    if crew and not crew.in_downtime:
        clears = ": Flesh Wound clears all harm" * (not patient.harm)
        steps.append(Step(f"Begin downtime{clears}.", BeginDowntime(crew.id)))
    if healer := forecast.healer(cred):
        own_terms = Terms(cred, terms.within, terms.bonuses, terms.without)
        task = Recover(patient.id, healer.id, own_terms)
        steps.append(Step(_describe_recover(case, healer), task))
        if needs_roll(patient):
            steps += _describe_results(forecast, healer, cred)
    elif patient.harm:
        steps.append(
            Step("Wait for the next downtime." if case.healers else "No healer is chosen.")
        )

    certain = next((n for n, odds in enumerate(outlook.clear_by) if odds == 1), DOWNTIMES)
    shown = outlook.clear_by[: max(certain + 1, case.within, 3)]
    chances = [
        f"{percent(odds)} by the end of {name_downtime(number, crew)}"
        for number, odds in enumerate(outlook.clear_by[: min(certain + 1, max(2, case.within))])
    ]
    costs = [f"{about(outlook.recovers)} Recover{'s' * (outlook.recovers != 1)}"]
    costs += [f"{about(outlook.cred)} cred" + f" (at most {cred})" * bool(outlook.cred)]
    costs += [f"{about(outlook.stress)} stress"] * bool(outlook.stress)
    return PatientPlan(
        patient.id,
        patient.name,
        tuple(steps),
        (f"Clear of harm: {', '.join(chances)}.", f"Expect {listed(costs)}."),
        moments=tuple(f"Downtime {number + 1}" for number in range(len(shown))),
        curves=(Curve("Clear of harm", shown),),
        deadline=case.within - 1,
        figures={
            "cred_budget": Fraction(cred),
            "expected_cred": outlook.cred,
            "expected_stress": outlook.stress,
            "expected_recovers": outlook.recovers,
        },
    )


def _describe_recover(case: Case, healer: Healer) -> str:
    who = "alone, for 1 stress" if healer.id == case.patient.id else f"with {healer.name}"
    cost = downtime.activity_cost(case.patient, case.crew, case.state)
    verb = f"Buy an activity for {cost} cred and Recover" if cost else "Recover"
    if not needs_roll(case.patient):
        return f"{verb} {who}: level 1 harm clears with no roll."
    return f"{verb} {who} ({counted(healer.pool, 'die', 'dice')})."


def _describe_results(forecast: Forecast, healer: Healer, cred: int) -> list[Step]:
    bands: list[Band] = sorted(band_distribution(healer.pool).weights)
    alike = groupby(bands, lambda band: describe_advice(forecast.advice(cred, band)))
    return [Step(f"On {' or '.join(map(str, same))}: {words}.") for words, same in alike]


def _too_long(patient: Sheet) -> PatientPlan:
    words = f"A healing clock with over {MOST_SEGMENTS} segments to go is too long to plan."
    return PatientPlan(patient.id, patient.name, (), (words,))
