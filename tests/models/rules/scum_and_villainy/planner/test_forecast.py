from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import downtime
from models.rules.scum_and_villainy.character.stress import take_stress
from models.rules.scum_and_villainy.crew import Crew, Faction, State
from models.rules.scum_and_villainy.dice import Band, band_of, dice_to_roll
from models.rules.scum_and_villainy.plan_terms import DOWNTIMES, Terms
from models.rules.scum_and_villainy.planner.forecast import Case, Forecast, Healer
from models.rules.scum_and_villainy.planner.plan import plan_recovery
from models.rules.scum_and_villainy.recovery import recover
from models.rules.scum_and_villainy.sheet import (
    Ability,
    Actions,
    Activity,
    HealingClock,
    Injury,
    Sheet,
)

SHIP = Crew(id="ship", name="Ship", in_downtime=True)
AT_WAR = replace(SHIP, factions=(Faction("Rivals", -3),))
SPENT = (Activity.TRAIN,) * 2


def patient(name="Ana", filled=0, **fields):
    return Sheet(id=name, name=name, harm=(Injury(2),), healing=HealingClock(filled), **fields)


def brute_force(case, budget):
    """Every healer, every fall of the dice and every raise, on whole sheets."""
    within = case.within - 1

    def rank(value):
        *clear, cred, stress = value
        return (*clear[within:], -cred, -stress, *clear[:within])

    def paying(value, cred, stress=0):
        return (*value[:-2], value[-2] + cred, value[-1] + stress)

    @cache
    def best(sheet, cred, number):
        if not sheet.harm or number == DOWNTIMES:
            return (*(not sheet.harm and number <= by for by in range(DOWNTIMES)), 0, 0)
        later = downtime.begin_downtime(sheet).value if number + 1 < DOWNTIMES else sheet
        options = [best(later, cred, number + 1)]
        cost = downtime.activity_cost(sheet, case.crew, case.state)
        for healer in case.healers if cost <= cred else ():
            stress = int(healer.id == sheet.id)
            busy = replace(sheet, activities=(*sheet.activities, Activity.RECOVER))
            if (busy := take_stress(busy, case.crew, stress).value).traumas:
                continue
            falls = list(product(range(1, 7), repeat=dice_to_roll(healer.pool)))
            mean = [0] * (DOWNTIMES + 2)
            for band, ways in Counter(band_of(healer.pool, faces) for faces in falls).items():
                raised = [
                    paying(best(recover(busy, band.raised(n)).value, cred - cost - n, number), n)
                    for n in range(min(cred - cost, Band.CRITICAL - band) + 1)
                ]
                for place, part in enumerate(max(raised, key=rank)):
                    mean[place] += Fraction(ways, len(falls)) * part
            options.append(paying(mean, cost, stress))
        return max(options, key=rank)

    return best(case.patient, budget, 0)


@settings(max_examples=30)
@given(
    filled=st.integers(0, 5),
    cred=st.integers(0, 3),
    taken=st.integers(0, 3),
    stress=st.sampled_from([0, 7, 8]),
    pools=st.tuples(st.integers(0, 2), st.integers(0, 2), st.integers(0, 3)),
    crew=st.sampled_from([SHIP, AT_WAR, None]),
    tough=st.booleans(),
    within=st.integers(1, 2),
)
def test_the_policy_equals_brute_force(filled, cred, taken, stress, pools, crew, tough, within):
    sheet = patient(
        filled=filled,
        stress=stress,
        activities=(Activity.TRAIN,) * taken,
        abilities=(Ability("Flesh Wound"),) * tough,
    )
    healers = tuple(map(Healer, (None, "Doc", "Ana"), ("hired", "Doc", "Ana"), pools))
    case = Case(sheet, crew, State(), healers, within)
    outlook = Forecast(case, cred).outlook(cred)
    assert (*outlook.clear_by, outlook.cred, outlook.stress) == brute_force(case, cred)


def test_someone_whose_only_healer_is_themself_may_wait_to_spare_the_stress():
    sheet = patient(filled=3, abilities=(Ability("Flesh Wound"),))
    case = Case(sheet, SHIP, State(), (Healer("Ana", "Ana", 1),), within=2)
    forecast = Forecast(case, 0)
    assert forecast.healer(0) is None
    assert (*forecast.outlook(0).clear_by, 0, 0) == brute_force(case, 0)


def test_with_no_cred_zero_dice_take_the_known_number_of_recovers():
    case = Case(patient(), SHIP, State(), (Healer(None, "hired", 0),))
    assert round(float(Forecast(case, 0).outlook(0).recovers), 2) == 4.88


@pytest.mark.parametrize(
    ("filled", "taken", "cred", "band", "raises", "next_cost"),
    [
        (3, 1, 1, Band.PARTIAL, 1, None),  # a cred is sure to clear it
        (3, 0, 1, Band.PARTIAL, 0, 0),  # so is the free activity that is left
        (1, 1, 1, Band.BAD, 0, 1),  # a raise cannot clear it, but another roll might
        (0, 1, 0, Band.BAD, 0, None),
    ],
)
def test_advice_raises_buys_or_keeps(filled, taken, cred, band, raises, next_cost):
    sheet = patient(filled=filled, activities=SPENT[:taken])
    forecast = Forecast(Case(sheet, SHIP, State(), (Healer("Doc", "Doc", 2),)), cred)
    advice = forecast.advice(cred, band, alone=False)
    assert (advice.raises, advice.next_cost) == (raises, next_cost)


def plan_for(mates, crew=SHIP, **terms):
    return plan_recovery(mates, crew, mates, State(), Terms(**terms))


def test_a_later_aim_saves_the_cred():
    soon, later = (plan_for([patient(cred=4)], within=n).patients[0] for n in (1, 3))
    assert soon.figures["expected_cred"] > 0 == later.figures["expected_cred"]


def test_the_ships_cred_goes_where_it_gains_most_and_the_plan_says_so():
    mates = [patient("Far", 0, activities=SPENT), patient("Near", 5, activities=SPENT)]
    plan = plan_for(mates, replace(SHIP, cred=1))
    assert {p.name: p.figures["cred_budget"] for p in plan.patients} == {"Far": 0, "Near": 1}
    assert "heuristic" in plan.sharing[0]


def test_nobody_spends_anothers_own_cred():
    rich = replace(patient("Rich", cred=4), harm=(Injury(1),))
    poor = plan_for([patient("Poor"), rich]).patients[0]
    assert (poor.name, poor.figures["cred_budget"]) == ("Poor", 0)


@pytest.mark.parametrize(("stress", "healer"), [(0, "Ana"), (8, None)])
def test_a_good_doctor_treats_themself_but_not_into_a_trauma(stress, healer):
    ana = patient(actions=Actions(doctor=3), stress=stress)
    assert plan_for([ana], within=1).patients[0].steps[0].task.healer == healer


def test_flesh_wound_is_counted_before_downtime_begins():
    ana = patient(filled=3, abilities=(Ability("Flesh Wound"),))
    (step,) = plan_for([ana], replace(SHIP, in_downtime=False)).patients[0].steps
    assert step.text == "Begin downtime: Flesh Wound clears all harm."


def test_odd_cases_get_a_sentence():
    endless = replace(patient(), healing=HealingClock(0, 99))
    assert "too long to plan" in plan_for([endless]).sentences()[0]
    assert "No healer" in plan_for([patient()], without=frozenset([None, "Ana"])).sentences()[0]
    assert "only 0 is in hand" in plan_for([patient()], cred=999_999_999).assumptions[0]
    assert plan_for([patient(lost=True)]).sentences() == []
    with pytest.raises(Refusal, match="negative"):
        Terms(cred=-1)
