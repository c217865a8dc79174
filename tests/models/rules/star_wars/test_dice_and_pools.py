from fractions import Fraction

import pytest

from models.rules.star_wars import stats
from models.rules.star_wars.checks import Adjustments, build_check
from models.rules.star_wars.dice import FACES, Die, Pool, Symbols, skill_pool
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.sheet import Characteristics, Gear, Sheet, Skill, Talent


@pytest.mark.parametrize(
    ("die", "sides", "all_faces"),
    [
        (Die.ABILITY, 8, Symbols(success=5, advantage=5)),
        (Die.PROFICIENCY, 12, Symbols(success=9, advantage=8, triumph=1)),
        (Die.BOOST, 6, Symbols(success=2, advantage=4)),
        (Die.DIFFICULTY, 8, Symbols(failure=4, threat=6)),
        (Die.CHALLENGE, 12, Symbols(failure=8, threat=8, despair=1)),
        (Die.SETBACK, 6, Symbols(failure=2, threat=2)),
        (Die.FORCE, 12, Symbols(light=8, dark=8)),
    ],
)
def test_each_die_carries_its_symbols(die, sides, all_faces):
    assert (len(FACES[die]), sum(FACES[die], Symbols())) == (sides, all_faces)


@pytest.mark.parametrize(
    ("letters", "chance"),
    [("GGP", "295/512"), ("YYGP", "119/144"), ("YYGBPP", "41953/55296"), ("YYGRP", "17645/27648")],
)
def test_the_faces_give_the_known_odds(letters, chance):
    assert chance_to_pass(Pool(*map(letters.count, Die))) == Fraction(chance)


def test_a_triumph_adds_to_successes_and_a_despair_to_failures():
    roll = Symbols(success=2, failure=1) + Symbols(triumph=1) + Symbols(despair=1)
    assert (roll.net_success, str(roll)) == (1, "1 Success, 1 Triumph, 1 Despair")
    assert Symbols(triumph=1).passed
    assert not Symbols(success=1, despair=1).passed


@pytest.mark.parametrize(
    ("rating", "rank", "pool"), [(3, 0, "GGG"), (3, 2, "YYG"), (1, 3, "YGG"), (0, 0, "")]
)
def test_the_smaller_number_is_yellow(rating, rank, pool):
    assert str(skill_pool(rating, rank)) == pool


def test_a_skill_follows_the_characteristic_that_it_is_given():
    skills = Skill("Coercion", 1, "Brawn"), Skill("Sabacc", 2, "Cunning")
    sheet = Sheet(name="A", characteristics=Characteristics(brawn=4, cunning=3), skills=skills)
    assert [str(stats.skill_dice(sheet, skill.name)) for skill in skills] == ["YGGG", "YYG"]
    assert stats.skill_names(sheet)[35:] == ["Sabacc"]


def test_free_symbols_count_per_rank_and_only_where_they_apply():
    knack = Talent("Knack", 2, modifiers=(Modifier(Effect.SUCCESS, 1, ("Cool",)),))
    sheet = Sheet(name="A", talents=(knack,))
    assert build_check(sheet, "Cool").free == Symbols(success=2)
    assert build_check(sheet, "Charm").free == Symbols()


def test_gear_counts_once_while_there_is_stock_on_any_line():
    scope = Gear("Scope", 3, modifiers=(Modifier(Effect.BOOST),))
    for gear, boost in [
        ((scope, scope, Gear("scope")), 1),
        ((Gear("Scope", 0, "", scope.modifiers),), 0),
    ]:
        assert build_check(Sheet(name="A", gear=gear), "Cool").pool.boost == boost


def test_an_upgrade_with_nothing_to_turn_adds_a_die():
    upgrades = Adjustments(upgrades=3, difficulty_upgrades=2)
    assert str(build_check(Sheet(name="A"), "Cool", adjustments=upgrades).pool) == "YYGR"


def test_a_skill_is_the_same_however_it_is_capitalised():
    trained = Talent("Physical Training")
    sheet = Sheet(name="A", characteristics=Characteristics(brawn=4), talents=(trained,))
    assert build_check(sheet, " resilience") == build_check(sheet, "Resilience")
