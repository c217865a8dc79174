from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import vice
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.action_roll import (
    Attempt,
    Edge,
    Effect,
)
from models.rules.scum_and_villainy.activities import asset_quality
from models.rules.scum_and_villainy.crew import Crew, Maxima, StarSystem
from models.rules.scum_and_villainy.dice import (
    Band,
    KeptDie,
    band_of,
    describe_roll,
    dice_to_roll,
    kept_die,
)
from models.rules.scum_and_villainy.job import heat
from models.rules.scum_and_villainy.job.resistance import resist
from models.rules.scum_and_villainy.job.stakes import weigh
from models.rules.scum_and_villainy.odds import overindulgence_chance, trauma_chance
from models.rules.scum_and_villainy.perks import Moment
from models.rules.scum_and_villainy.sheet import Ability, Actions, Injury, Sheet

CREW = Crew(name="Crew", gambits=1)
HELPER = Sheet(id="mate", name="Mate")


def action_check(sheet, helper, crew, attempt):
    return weigh(Company(sheet, crew), sheet, helper, attempt).check


def fighter(*levels, ability="Scary", patched=False, stress=0):
    harm = tuple(Injury(level, patched=patched) for level in levels)
    return Sheet(
        name="Vex",
        actions=Actions(scrap=2),
        harm=harm,
        abilities=(Ability(ability),),
        stress=stress,
    )


@pytest.mark.parametrize(
    ("sheet", "options", "pool", "effect", "stress", "limited"),
    [
        (fighter(), {}, 2, Effect.STANDARD, 0, False),
        (fighter(1, 1), {}, 2, Effect.LIMITED, 0, False),
        (fighter(2, 2), {}, 1, Effect.STANDARD, 0, False),
        (fighter(3), {}, 2, Effect.STANDARD, 0, True),
        (fighter(1, 2, 3), {"harm_rows": frozenset({1})}, 2, Effect.LIMITED, 0, False),
        (fighter(1, 2, 3, patched=True), {}, 2, Effect.STANDARD, 0, False),
        (fighter(1, 3, ability="Tenacious"), {}, 1, Effect.STANDARD, 0, False),
        (fighter(1, 2, 3), {"push_through_harm": True}, 2, Effect.STANDARD, 2, False),
        (fighter(3, ability="Flesh Wound"), {"push_through_harm": True}, 2, 2, 1, False),
        (fighter(ability="Flesh Wound"), {"edge": Edge.PUSH}, 3, Effect.STANDARD, 2, False),
        (fighter(), {"edge": Edge.BARGAIN, "gambit": True}, 4, Effect.STANDARD, 0, False),
        (fighter(), {"edge": Edge.PUSH, "push_for_effect": True}, 3, Effect.GREAT, 4, False),
        (fighter(1), {"effect": Effect.NO, "modifier": -5}, 0, Effect.NO, 0, False),
    ],
)
def test_an_attempts_pool_effect_and_cost(sheet, options, pool, effect, stress, limited):
    stakes = weigh(Company(sheet, CREW), sheet, None, Attempt("Scrap", **options))
    assert (stakes.check.pool, bool(stakes.check.limits)) == (pool, limited)
    assert (stakes.effect, stakes.stress) == (effect, stress)


def test_help_adds_a_die_and_lets_the_badly_hurt_act():
    check = action_check(fighter(3), HELPER, CREW, Attempt("Scrap"))
    assert (check.pool, check.limits) == (3, ())


def test_modifiers_are_summed_before_a_pool_is_called_empty():
    attempt = Attempt("Sway", edge=Edge.PUSH)
    assert action_check(fighter(2), None, CREW, attempt).pool == 0


def test_an_unknown_action_is_refused_by_name():
    with pytest.raises(Refusal, match="no action called Dance"):
        action_check(fighter(), None, CREW, Attempt("Dance"))


@pytest.mark.parametrize(
    ("pool", "faces", "stress"),
    [(1, [1], 8), (2, [2, 4], 5), (2, [6, 1], 3), (2, [6, 6], 2), (0, [6, 6], 3), (0, [6, 2], 7)],
)
def test_resistance_costs_six_less_the_die(pool, faces, stress):
    assert resist(fighter(stress=3), None, "Prowess", pool, faces).value.stress == stress


def test_two_sixes_on_no_dice_are_a_plain_six():
    assert band_of(0, [6, 6]) is Band.FULL


@pytest.mark.parametrize(
    ("pool", "faces", "raises", "shift", "cleared"),
    [
        (2, [2, 5], 0, 0, 5),
        (0, [2, 5], 0, 0, 2),
        (2, [6, 6], 0, 0, 6),
        (1, [1], 1, 0, 4),
        (1, [3], 2, 0, 6),
        (1, [6], 0, 2, 8),
        (1, [1], 0, -2, 0),
    ],
)
def test_what_a_vice_clears(pool, faces, raises, shift, cleared):
    assert vice.relief(pool, faces, raises, shift) == cleared


@pytest.mark.parametrize(
    ("quality", "crafted", "by_band"),
    [(2, False, [1, 2, 3, 4]), (2, True, [2, 3, 4, 5]), (0, False, [0, 0, 1, 2])],
)
def test_an_assets_quality(quality, crafted, by_band):
    crew = Crew(name="Crew", quality=quality, upgrades=("Workshop",))
    applied = Company(crew=crew).applied(Moment.ACTIVITY, "Craft" if crafted else "Acquire asset")
    assert [asset_quality(crew, band, applied) for band in Band] == by_band


@given(st.lists(st.integers(1, 9), min_size=1, max_size=8))
def test_heat_comes_to_the_same_however_it_is_split(amounts):
    crew = Crew(name="Crew", star_systems=(StarSystem("Far", heat=3),))
    for amount in amounts:
        crew = heat.take_heat(crew, "Near", amount, Maxima()).value
    total = sum(amounts)
    assert crew.star_systems == (
        StarSystem("Far", 3),
        StarSystem("Near", total % 8, min(4, total // 8)),
    )


@given(st.integers(0, 3), st.integers(0, 9), st.integers(-2, 2))
def test_the_chance_to_overindulge_agrees_with_counting_every_roll(pool, stress, shift):
    every = list(product(range(1, 7), repeat=dice_to_roll(pool)))
    over = sum(vice.relief(pool, faces, shift=shift) > stress for faces in every)
    chance = overindulgence_chance(fighter(stress=stress), pool, shift)
    assert chance == Fraction(over, len(every))


@pytest.mark.parametrize(("pool", "stress"), list(product(range(4), (0, 4, 7, 8))))
def test_the_chance_of_a_trauma_counts_every_resistance_roll(pool, stress):
    sheet, rolls = fighter(stress=stress), list(product(range(1, 7), repeat=dice_to_roll(pool)))
    broken = sum(stress + 6 - (max if pool else min)(faces) >= 9 for faces in rolls)
    assert trauma_chance(sheet, None, pool) == Fraction(broken, len(rolls))


@given(st.integers(0, 5), st.data())
def test_a_result_or_its_kept_die_alone_reads_as_the_whole_roll(pool, data):
    count = dice_to_roll(pool)
    faces = data.draw(st.lists(st.integers(1, 6), min_size=count, max_size=count))
    band, kept = band_of(pool, faces), KeptDie(kept_die(pool, faces))
    assert band_of(pool, band) is band
    assert band_of(pool, kept) is min(band, Band.FULL)
    assert describe_roll(pool, kept) == f"{pool}d, keeping {kept.face}"


def test_a_result_that_cannot_be_or_says_too_little_is_refused():
    with pytest.raises(Refusal, match="critical takes two sixes"):
        band_of(1, Band.CRITICAL)
    with pytest.raises(Refusal, match="needs the die that was kept"):
        resist(fighter(), None, "Prowess", 2, Band.PARTIAL)
    with pytest.raises(Refusal, match="1 to 6"):
        band_of(2, KeptDie(7))
