import gc
from fractions import Fraction
from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.refusal import Refusal
from models.rules.star_wars import stats, treatment
from models.rules.star_wars.dice import FACES, Symbols
from models.rules.star_wars.healing import doses, recovery, rest, tanks
from models.rules.star_wars.odds import chance_to_pass, tally
from models.rules.star_wars.plan_steps import EnterTank, GiveDose, MakeCheck, PassTime
from models.rules.star_wars.plan_terms import Terms
from models.rules.star_wars.planner.critical_forecast import expected_weeks
from models.rules.star_wars.planner.healers import Healers
from models.rules.star_wars.planner.plan import plan_recovery
from models.rules.star_wars.planner.timeline import stops_for, travel
from models.rules.star_wars.planner.wound_forecast import Case, WoundForecast
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import (
    Attempt,
    Care,
    Characteristics,
    Critical,
    Gear,
    Kind,
    Sheet,
    Skill,
    Talent,
)
from models.rules.star_wars.state import HouseRules

NOW = GameTime(day=3, hour=20)
KITS = Gear("Tool kit"), Gear("Emergency medpac")


def person(name, intellect=2, rank=0, **fields):
    skills = Skill("Mechanics", rank), Skill("Medicine", rank)
    traits = Characteristics(intellect=intellect)
    return Sheet(id=name, name=name, characteristics=traits, skills=skills, **fields)


def plan_for(*party, **terms):
    return plan_recovery(party, party, NOW, terms=Terms(**terms))


def tasks(*party, **terms):
    return [step.task for step in plan_for(*party, **terms).patients[0].steps]


def check_for(patient, healer, now, critical=None, rules=HouseRules()):
    kit = treatment.carries_kit(patient, healer)
    return treatment.treatment_check(
        patient, healer, critical=critical, has_kit=kit, now=now, house_rules=rules
    )


def brute_force(patient, others, stock, stops):
    """Every order of doses, checks by anyone and waiting, on whole sheets."""
    remedies = remedies_for(patient)

    @cache
    def best(sheet, used, stop):
        now = stops[stop].time
        if stop + 1 < len(stops):
            options = [best(travel(sheet, stops[stop + 1]), used, stop + 1)]
        else:
            options = [(not stats.is_incapacitated(sheet), not sheet.wounds, -sheet.wounds, -used)]
        if used < stock and not doses.dose_limits(sheet, others[0], remedies, now):
            options.append(
                best(doses.take_dose(sheet, others[0], remedies, now).value, used + 1, stop)
            )
        for healer in (*others, sheet):
            if (check := check_for(sheet, healer, now)).limits:
                continue
            rolls = tally(check.pool, check.free, "net_success", "net_advantage")
            after = rolls.map(
                lambda n, by=healer: (
                    treatment.treat_wounds(
                        sheet, by, Symbols(20 + n[0], 20 + n[1], 0, 20, 20), now
                    ).value
                )
            )
            parts = [[odds * x for x in best(s, used, stop)] for s, odds in after.chances().items()]
            options.append(tuple(map(sum, zip(*parts, strict=True))))
        return max(options)

    return best(patient, 0, 0)


@settings(max_examples=25)
@given(
    droid=st.booleans(),
    wounds=st.integers(1, 12),
    strain=st.sampled_from([0, 0, 7]),
    stock=st.integers(0, 2),
    taken=st.sampled_from([0, 4]),
    hours=st.sampled_from([0, 3, 5, 13]),
    in_tank=st.booleans(),
    own_rank=st.integers(0, 3),
)
def test_the_policy_equals_brute_force(
    droid, wounds, strain, stock, taken, hours, in_tank, own_rank
):
    patient = person("Ana", 2, own_rank, droid=droid, wounds=wounds, strain=strain, gear=KITS)
    care = Care(dose_day=NOW.day, doses=taken)
    patient = replace(patient, wound_threshold=6, strain_threshold=5, care=care)
    remedies = remedies_for(patient)
    if in_tank:
        patient = tanks.enter_tank(patient, remedies.tank).value
    # One passes more often and the other heals more, so neither is always the better.
    talents = Talent("Surgeon", 2), Talent("Machine Mender", 2)
    others = person("Sure", 2, 1, gear=KITS), person("Bold", 1, talents=talents, gear=KITS)
    stops, deadline = stops_for(NOW, hours)
    healers = Healers([patient, *others], remedies, HouseRules(), False)
    forecast = WoundForecast(Case(patient, healers, others[0], stock, stops, deadline))
    end = forecast.leaving(deadline)
    assert (
        forecast.chance_up(deadline),
        forecast.chance_healed(deadline),
        -end.mean(lambda turn: turn.wounds),
        -end.mean(lambda turn: turn.used),
    ) == brute_force(patient, others, stock, stops[: deadline + 1])


@pytest.mark.parametrize(
    ("rules", "in_tank"),
    [
        (HouseRules(week_length=3), False),
        (HouseRules(week_length=4, one_attempt_per_critical=True), True),
    ],
)
def test_the_weeks_until_free_of_criticals_agree_with_a_simulation(rules, in_tank):
    hurt = Critical("Blinded", 3), Critical("Hamstrung", 2, attempts=(Attempt("Doc", 2),))
    patient = person("Ana", criticals=hurt, care=Care(nights_rested=1))
    patient = replace(patient, skills=(Skill("Resilience", 2),))
    if in_tank:
        patient = tanks.enter_tank(patient, remedies_for(patient).tank).value
    doctor, dice = person("Doc", 2, 1, gear=KITS), Random(1)
    check, resilience = cache(check_for), cache(recovery.resilience_check)

    def roll(check):
        return sum((dice.choice(FACES[die]) for die in check.pool), check.free)

    def nights_needed():
        sheet, now = patient, NOW
        while True:
            for number in reversed(range(len(sheet.criticals))):
                for healer in (doctor, sheet):
                    if not treatment.attempt_limits(sheet, healer, number, now, rules):
                        rolled = roll(check(sheet, healer, now, number, rules))
                        sheet = treatment.treat_critical(sheet, healer, number, rolled, now).value
                        if rolled.passed:
                            break
            while (tank := recovery.tank_checks_earned(sheet) > 0) or recovery.rest_checks_earned(
                sheet, rules
            ):
                last = len(sheet.criticals) - 1
                rolled = roll(resilience(sheet, last))
                also = range(min(last, rolled.triumph))
                sheet = recovery.recover_from_critical(
                    sheet, last, rolled, also, in_tank=tank, house_rules=rules
                ).value
            if not sheet.criticals:
                return now.day - NOW.day
            sheet, now = rest.rest(sheet, now, 1).value, now.after_nights(1)

    runs = [nights_needed() / rules.week_length for _ in range(1200)]
    weeks = expected_weeks(
        patient, Healers([patient, doctor], remedies_for(patient), rules, False), NOW
    )
    assert fmean(runs) == pytest.approx(weeks, abs=3 * stdev(runs) / len(runs) ** 0.5)


def test_rest_alone_takes_one_week_for_each_check_expected():
    patient = person("Ana", criticals=(Critical("Hamstrung", 2),))
    nobody = Healers([], remedies_for(patient), HouseRules(), False)
    chance = chance_to_pass(recovery.resilience_check(patient, 0).pool)
    assert expected_weeks(patient, nobody, NOW) == 1 / chance == Fraction(2048, 891)
    feeble = replace(patient, characteristics=Characteristics(brawn=0))
    assert expected_weeks(feeble, nobody, NOW) is None


def test_a_patch_comes_first_where_it_lowers_the_difficulty():
    mechanic = person("Tess", 3, 2, gear=(*KITS, Gear("Emergency repair patch", 1)))
    patch, check = GiveDose("K", "Tess"), MakeCheck("K", "Tess", True)
    assert tasks(person("K", droid=True, wounds=8), mechanic) == [patch, check]
    assert tasks(person("K", droid=True, wounds=4), mechanic) == [check, patch]


def test_the_check_waits_for_the_oil_bath_to_make_it_easy():
    steps = tasks(person("K", droid=True, wounds=9), person("Tess", 3, 2), hours=3, oil_baths=1)
    assert steps == [EnterTank("K", None), PassTime(3), MakeCheck("K", "Tess", False)]


@pytest.mark.parametrize(("intellect", "healer"), [(1, "K"), (3, "Tess")])
def test_a_good_mechanic_beats_self_repair(intellect, healer):
    droid = person("K", 3, 1, droid=True, wounds=5, gear=KITS)
    assert tasks(droid, person("Tess", intellect, 1, gear=KITS))[0].healer == healer


def test_doses_go_first_to_get_everyone_up_and_the_plan_says_so():
    medic = person("Doc", gear=(Gear("Stimpack", 2),))
    plan = plan_for(
        person("Ana", wounds=16), person("Bo", wounds=15), person("Cy", wounds=12), medic
    )
    assert [p.curves[0].chances[p.deadline] for p in plan.patients] == [1, 1, 1]
    assert "heuristic" in plan.sharing[0]
    assert "Ana 1, Bo 1 and Cy 0" in plan.sharing[0]


def test_one_tank_takes_one_patient():
    plan = plan_for(person("Ana", wounds=9), person("Bo", wounds=11), bacta_tanks=1)
    entering = [s.task.who for p in plan.patients for s in p.steps if isinstance(s.task, EnterTank)]
    assert entering == ["Bo"]
    assert "heuristic" in plan.sharing[0]


def test_a_check_that_is_used_up_is_not_planned_again():
    treated = person("Ana", wounds=4, care=Care(treated_in_encounter=NOW.encounter))
    (plan,) = plan_for(treated, person("Doc", 3, 2), hours=2).patients
    assert plan.steps == ()
    assert "ending the encounter would allow another" in " ".join(plan.outlook)


def test_a_killing_critical_is_treated_first():
    dying = person("Ana", wounds=14, criticals=(Critical("The End is Nigh", 4),))
    assert tasks(dying, person("Doc", 3, 2))[1].critical == 0


def test_a_crowd_and_absurd_sheets_still_get_a_plan():
    crowd = [person(f"Trooper {n}", wounds=3) for n in range(300)]
    assert "288 others are left out" in plan_for(*crowd).sharing[0]
    wreck = person("Ana", criticals=(Critical("Stinger", 1),) * 60, care=Care(nights_rested=3650))
    assert "the 5 worst criticals" in plan_for(wreck).sentences()[0]
    giant = person(
        "Bo", wounds=999_999_999, wound_threshold=999_999_999, gear=(Gear("Stimpack", 10**8),)
    )
    assert "0% to be fully healed" in plan_for(giant).sentences()[0]


def test_a_plan_leaves_nothing_for_the_garbage_collector():
    hurt = person("Ana", wounds=9, criticals=(Critical("Stinger", 1),), gear=KITS)
    gc.collect()
    gc.disable()
    try:
        assert plan_for(hurt, person("Bo", rank=2), hours=48).patients
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_the_dead_and_the_defeated_get_none():
    squad = person("Squad", kind=Kind.MINION, wounds=20)
    assert plan_for(person("Ana", wounds=5, dead=True), squad).sentences() == []


@pytest.mark.parametrize("terms", [{"hours": -1}, {"hours": 337}, {"stimpacks": -1}])
def test_impossible_terms_are_refused(terms):
    with pytest.raises(Refusal):
        Terms(**terms)


@pytest.mark.parametrize(("severity", "told"), [(1, "within a day on"), (4, "weeks on")])
def test_a_wait_for_criticals_of_under_a_day_is_not_told_in_weeks(severity, told):
    patient = person("A", criticals=(Critical("Cut", severity),))
    (plan,) = plan_for(patient, person("B", intellect=4, rank=3, gear=KITS)).patients
    assert f"{told} average." in plan.outlook[-1]
