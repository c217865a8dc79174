"""One patient's forecast, told as steps to take and what to expect of them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from msgspec.structs import replace

from models.rules.plans import Curve, PatientPlan, Step, about
from models.rules.scum_and_villainy import downtime
from models.rules.scum_and_villainy.advice import Outlook, describe_advice
from models.rules.scum_and_villainy.downtime import name_downtime
from models.rules.scum_and_villainy.odds import band_distribution
from models.rules.scum_and_villainy.plan_steps import BeginDowntime, Recover
from models.rules.scum_and_villainy.plan_terms import DOWNTIMES, Terms
from models.rules.scum_and_villainy.planner.forecast import MOST_SEGMENTS, Case, Forecast
from models.rules.scum_and_villainy.recovery import SELF_TREATMENT_STRESS, needs_roll
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import counted, listed, percent


def describe_patient(case: Case, forecast: Forecast, cred: int, terms: Terms) -> PatientPlan:
    """`cred` is the patient's share of the budget."""
    outlook, unpaid = forecast.outlook(cred), forecast.outlook(0).clear_by
    shown = max(case.within, _downtimes_to_certainty(unpaid))
    curves = [Curve("With no cred", (Fraction(), *unpaid[:shown]))] if outlook.cred else []
    curves.append(Curve("Clear of harm", (Fraction(), *outlook.clear_by[:shown])))
    return PatientPlan(
        case.patient.id,
        case.patient.name,
        tuple(_steps(case, forecast, cred, terms)),
        tuple(_tell_outlook(case, outlook, unpaid[case.within - 1], cred)),
        moments=("Start", *(f"Downtime {number + 1}" for number in range(shown))),
        curves=tuple(curves),
        deadline=case.within,
        figures={
            "cred_budget": Fraction(cred),
            "expected_cred": outlook.cred,
            "expected_stress": outlook.stress,
            "expected_recovers": outlook.recovers,
        },
    )


def describe_too_long(patient: Sheet) -> PatientPlan:
    words = f"A healing clock with over {MOST_SEGMENTS} segments to go is too long to plan."
    return PatientPlan(patient.id, patient.name, (), (words,))


def _steps(case: Case, forecast: Forecast, cred: int, terms: Terms) -> Iterator[Step]:
    patient, crew, healer = case.patient, case.crew, forecast.healer(cred)
    if crew and not crew.in_downtime:
        clears = ": Flesh Wound clears all harm" if not patient.harm else ""
        yield Step(f"Begin downtime{clears}.", BeginDowntime(crew.id))
    if not healer:
        if patient.harm:
            yield Step("Wait for the next downtime." if case.healers else "No healer is chosen.")
        return
    alone, cost = healer.id == patient.id, downtime.activity_cost(patient, crew, case.state)
    words = f"Buy an activity for {cost} cred and Recover" if cost else "Recover"
    words += f" alone, for {SELF_TREATMENT_STRESS} stress" if alone else f" with {healer.name}"
    task = Recover(patient.id, healer.id, replace(terms, cred=cred))
    if not needs_roll(patient):
        yield Step(f"{words}: level 1 harm clears with no roll.", task)
        return
    yield Step(f"{words} ({counted(healer.pool, 'die', 'dice')}).", task)
    bands = sorted(band_distribution(healer.pool).weights)
    for advice, alike in groupby(
        bands, lambda band: describe_advice(forecast.advice(cred, band, alone=alone))
    ):
        names = list(map(str, alike))
        results = "any result" if len(names) == len(bands) else listed(names, "or")
        yield Step(f"On {results}: {advice}.")


def _tell_outlook(case: Case, outlook: Outlook, unpaid: Fraction, cred: int) -> Iterator[str]:
    told = min(_downtimes_to_certainty(outlook.clear_by), max(2, case.within))
    chances = (
        f"{percent(odds)} by the end of {name_downtime(number, case.crew)}"
        for number, odds in enumerate(outlook.clear_by[:told])
    )
    yield f"Clear of harm: {', '.join(chances)}."
    costs = [f"{about(outlook.recovers)} Recover{'s' if outlook.recovers != 1 else ''}"]
    costs.append(f"{about(outlook.cred)} cred (at most {cred})" if outlook.cred else "no cred")
    costs += [f"{about(outlook.stress)} stress"] if outlook.stress else []
    if outlook.recovers:
        yield f"Expect {listed(costs)}."
    if unpaid < outlook.clear_by[case.within - 1]:
        yield f"With no cred, the chance of being clear in time is {percent(unpaid)}."


def _downtimes_to_certainty(clear_by: Sequence[Fraction]) -> int:
    return next((number + 1 for number, odds in enumerate(clear_by) if odds == 1), DOWNTIMES)
