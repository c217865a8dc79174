from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.chances import Distribution
from models.rules.game_time import GameTime
from models.rules.star_wars.damage import suffer_wounds
from models.rules.star_wars.dice import Die, Pool, Symbols
from models.rules.star_wars.healing.odds import after_treatment, critical_results
from models.rules.star_wars.injuries.critical_table import DEAD
from models.rules.star_wars.odds import chance_of, chance_to_pass
from models.rules.star_wars.sheet import Critical, Sheet, Skill, Talent
from models.rules.star_wars.treatment import treat_critical, treat_wounds, treatment_check
from tests import oracle
from tests.oracle import joint_distribution

KNOWN = (
    "GG 3/4; GGP 295/512; GGPP 891/2048; YGPP 257/512; YYGP 119/144; YYGPP 6455/9216; "
    "YYGPPP 10667/18432; YYGBPP 41953/55296; YYGPPK 3799/6144; YYGRP 17645/27648"
)


def pool(letters):
    return Pool(*map(letters.count, Die))


@pytest.mark.parametrize(("letters", "chance"), [each.split() for each in KNOWN.split("; ")])
def test_the_known_pass_chances(letters, chance):
    assert chance_to_pass(pool(letters)) == Fraction(chance)


@settings(max_examples=25)
@given(st.text("YGBRPK", max_size=7))
def test_the_joint_distribution_agrees_with_icepool(letters):
    expected = oracle.chances(oracle.narrative_die(letters))
    assert joint_distribution(pool(letters)).chances() == expected
    assert chance_to_pass(pool(letters)) == sum(p for roll, p in expected.items() if roll[0] > 0)


def test_thirty_dice_overflow_nothing():
    dice = pool("YGBRPK" * 5)
    joint = joint_distribution(dice)
    assert joint.total == (12 * 8 * 6) ** 10 > 2**64
    assert joint.chance(lambda roll: roll[0] > 0) == chance_to_pass(dice)
    assert chance_of("triumph", dice) == chance_of("despair", dice) == 1 - Fraction(11, 12) ** 5


def test_free_symbols_count():
    assert chance_to_pass(Pool()) == 0
    assert chance_to_pass(pool("P"), Symbols(success=1)) == Fraction(5, 8)


@pytest.mark.parametrize("critical", [None, 0])
def test_a_treatments_odds_are_those_of_every_whole_roll(critical):
    now, hurt = GameTime(), (Critical("Hamstrung", 2),)
    patient = Sheet(id="p", name="Ana", wounds=14, strain=3, criticals=hurt)
    talents = Talent("Surgeon"), Talent("Physician")
    healer = Sheet(id="h", name="Doc", skills=(Skill("Medicine", 2),), talents=talents)
    check = treatment_check(patient, healer, critical=critical, has_kit=True, now=now)

    def rule(counts):
        net, edge, triumph, _ = counts
        roll = Symbols(9 + net, 9 + edge, triumph, 9 + triumph, 9)
        if critical is None:
            return treat_wounds(patient, healer, roll, now).value
        return treat_critical(patient, healer, critical, roll, now).value

    expected = joint_distribution(check.pool).map(rule)
    assert after_treatment(patient, healer, check, now, critical) == expected
    assert len(expected.weights) > 4


def test_the_chances_of_each_severity_and_of_death():
    fresh = Sheet(name="Ana")
    severities = critical_results(fresh).map(lambda result: result.severity)
    assert severities == Distribution({1: 40, 2: 50, 3: 10})
    battered = replace(fresh, criticals=(Critical("Stinger", 1),) * 2)
    assert critical_results(battered, vicious=4).chances()[DEAD] == Fraction(1, 10)


def test_a_result_that_is_rolled_again_has_no_chance():
    bleeding = Sheet(name="Ana", wounds=16, criticals=(Critical("Bleeding Out", 4),))
    bleeding = suffer_wounds(bleeding, 1).value
    results = critical_results(bleeding, vicious=4)
    assert results.total == 90
    assert "Bleeding Out" not in {result.name for result in results.weights}
