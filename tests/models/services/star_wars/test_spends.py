"""Spending a roll, and all that comes before one: maneuvers, reactions, Destiny and the Force."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.rules.star_wars import stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.checks import Adjustments
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import spending
from models.rules.star_wars.maneuvers import Maneuver
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import (
    Characteristics,
    Condition,
    Expiry,
    Gear,
    ItemDamage,
    Kind,
    Skill,
    Talent,
)
from models.rules.star_wars.spends import Deed, Needs, Pick, Spend, Whom
from models.rules.star_wars.state import Destiny
from models.services import LimitReached, Refusal, editing
from models.services.star_wars import damage, destiny, encounter, spends, treatment, turns
from models.services.star_wars.attacks import (
    Attack,
    attack_check,
    attack_offers,
    make_attack,
    usual_attack,
)
from models.services.star_wars.maneuvers import buy_maneuver, maneuver_strain, take_maneuver
from models.services.star_wars.skills import (
    Task,
    commit_force_dice,
    roll_skill,
    skill_check,
    skill_offers,
)
from tests.models.services.star_wars.table import Table, gun, injuries
from tests.support import contents, journal_text

SABER = gun(name="Saber", skill="Lightsaber")


@pytest.fixture
def table(campaign):
    """It is Ana's turn. A foe is next, and then Bo."""
    table = Table(campaign)
    table.ana, table.bo = table.add("Ana", weapons=(gun(),), strain=2), table.add("Bo")
    table.foe = table.add("Foe", kind=Kind.NEMESIS, weapons=(gun(),), ranged_defense=1)
    table.fight(table.ana, table.foe, table.bo)
    turns.take_turn(campaign, table.ana)
    return table


def pool(table, who, skill="Charm", **task):
    return str(skill_check(table.campaign, Task(who, skill, **task)).pool)


def aimed(table, **declared):
    return str(attack_check(table.campaign, Attack(table.ana, 0, table.foe, **declared)).pool)


def shoot(table, roll, *picks, **declared):
    make_attack(table.campaign, Attack(table.ana, 0, table.foe, **declared), roll, spends=picks)


@given(st.integers(0, 7), st.integers(0, 3), st.lists(st.integers(1, 4), max_size=5))
def test_a_roll_pays_whenever_any_use_of_its_triumphs_would(advantage, triumph, costs):
    cheapest = min(map(sum, combinations(costs, max(0, len(costs) - triumph))))
    left = spending.left(Symbols(0, advantage, triumph), [Spend("It", cost=n) for n in costs])
    assert (left is not None) == (cheapest <= advantage)
    if sum(costs) <= advantage:
        assert left == Symbols(0, advantage - sum(costs), triumph)


def test_boosts_wait_on_the_next_check_and_add_up(campaign, table):
    boost = Pick("Boost an ally", table.bo)
    shoot(
        table,
        Symbols(0, 8),
        boost,
        boost,
        Pick("Boost the next ally"),
        Pick("Heal 1 strain"),
        Pick("Setback for the target"),
    )
    assert (pool(table, table.bo), pool(table, table.foe), table[table.ana].strain) == (
        "GGBBPP",
        "GGPPK",
        1,
    )
    turns.advance(campaign)
    assert pool(table, table.foe) == "GGPPK"
    turns.advance(campaign)
    assert pool(table, table.bo) == "GGBBBPP"
    roll_skill(campaign, Task(table.bo, "Charm"))
    assert pool(table, table.bo) == "GGPP"


def test_a_boost_for_oneself_outlasts_the_check_that_bought_it(campaign, table):
    roll_skill(
        campaign, Task(table.ana, "Charm"), Symbols(0, 2), spends=[Pick("Boost an ally", table.ana)]
    )
    assert pool(table, table.ana) == "GGBPP"


def test_threat_and_despair(table):
    picks = map(Pick, ("Suffer 1 strain", "Fall prone", "Out of ammunition"))
    shoot(table, Symbols(threat=4, despair=1), *picks)
    ana = table[table.ana]
    assert (ana.strain, [each.name for each in ana.conditions]) == (
        3,
        ["Prone", "Gun out of ammunition"],
    )
    with pytest.raises(LimitReached, match="out of ammunition"):
        shoot(table, Symbols(1))


def test_cancelled_defense_is_back_with_the_next_round(campaign, table):
    shoot(table, Symbols(0, 3), Pick("Cancel their defense"))
    assert aimed(table) == "GGP"
    turns.next_round(campaign)
    assert aimed(table) == "GGPK"


def test_hampering_does_no_damage_and_so_no_critical(campaign, table):
    with pytest.raises(Refusal, match="does not offer Critical"):
        shoot(table, Symbols(1, 6), Pick("Hamper, not wound"), Pick("Critical"))
    shoot(table, Symbols(1, 3), Pick("Hamper, not wound"))
    assert table[table.foe].wounds == 0


def test_a_check_outside_a_fight_offers_nothing_of_a_fight(campaign):
    table = Table(campaign)
    names = {o.spend.name for o in skill_offers(campaign, Task(table.add("Ana"), "Charm"))}
    assert "Boost an ally" in names
    assert not names & {"Free maneuver", "Heal 1 strain", "Disarm", "Setback for the target"}


def test_a_quality_of_the_gms_own(campaign, table):
    numb = Condition("Numb", (Modifier(Effect.DIFFICULTY),), Expiry.ROUNDS, 2)
    venom = Spend(
        "Venom",
        cost=2,
        deed=Deed.CONDITION,
        whom=Whom.STRUCK,
        needs=Needs.HIT,
        condition=numb,
        quality="Venomous",
    )
    spends.define_spend(campaign, venom)
    offers = attack_offers(campaign, Attack(table.ana, 0, table.foe), Symbols(1))
    assert venom not in [each.spend for each in offers]
    editing.edit_character(campaign, table.ana, weapons=(gun("venomous"),))
    shoot(table, Symbols(1, 2), Pick("Venom"))
    assert pool(table, table.foe) == "GGPPP"
    with pytest.raises(Refusal, match="rules already have"):
        spends.define_spend(campaign, Spend("auto fire"))
    spends.remove_spend(campaign, "Venom")
    assert spends.own_spends(campaign) == ()


def test_one_maneuver_is_free_a_second_costs_strain_and_a_third_is_a_limit(campaign, table):
    for _ in range(2):
        take_maneuver(campaign, table.ana, Maneuver.AIM)
    assert (aimed(table), table[table.ana].strain) == ("GGBBPK", 4)
    with pytest.raises(LimitReached, match="two maneuvers at most"):
        take_maneuver(campaign, table.ana, Maneuver.MOVE)


@pytest.mark.parametrize(("how", "strain"), [("strain", 4), ("action", 2), ("advantage", 2)])
def test_a_second_maneuver_is_paid_for_once(campaign, table, how, strain):
    take_maneuver(campaign, table.ana, Maneuver.MOVE)
    if how == "advantage":
        shoot(table, Symbols(0, 2), Pick("Free maneuver"))
    else:
        buy_maneuver(campaign, table.ana, with_action=how == "action")
    assert take_maneuver(campaign, table.ana, Maneuver.COVER).strain == strain
    assert bool(attack_check(campaign, Attack(table.ana)).limits) == (how == "action")
    turns.advance(campaign)
    assert not attack_check(campaign, Attack(table.ana)).limits


@pytest.mark.parametrize(
    "burden", [{"criticals": injuries("Hamstrung")}, {"gear": (Gear("Anvil", encumbrance=9),)}]
)
def test_without_a_free_maneuver_the_first_costs_strain(campaign, table, burden):
    editing.edit_character(campaign, table.ana, **burden)
    assert (maneuver_strain(campaign, table.ana), maneuver_strain(campaign, table.bo)) == (2, 0)


def test_encumbrance_sets_back_brawn_and_agility_only(campaign, table):
    editing.edit_character(campaign, table.ana, gear=(Gear("Anvil", encumbrance=9),))
    found = [pool(table, table.ana, skill) for skill in ("Athletics", "Stealth", "Charm")]
    assert found == ["GGPPKK", "GGPPKK", "GGPP"]


@pytest.mark.parametrize(
    ("level", "dice"),
    [("none", "GGBP"), ("minor", "GGBPK"), ("moderate", "GGBPP"), ("major", "GGPP")],
)
def test_a_damaged_kit_hinders_and_a_broken_one_is_no_kit(campaign, table, level, dice):
    editing.edit_character(campaign, table.bo, gear=(Gear("Medpac", damaged=ItemDamage(level)),))
    damage.inflict_wounds(campaign, table.ana, 1)
    assert (
        str(treatment.treatment_check(campaign, treatment.Treatment(table.ana, table.bo)).pool)
        == dice
    )


@pytest.mark.parametrize("disturbance", ["wound", "move"])
def test_aim_is_lost_to_a_wound_or_a_move(campaign, table, disturbance):
    take_maneuver(campaign, table.ana, Maneuver.AIM)
    if disturbance == "wound":
        damage.inflict_wounds(campaign, table.ana, 1)
    else:
        take_maneuver(campaign, table.ana, Maneuver.MOVE)
    assert aimed(table) == "GGPK"


def test_a_guarded_stance_lasts_through_the_next_turn_and_can_be_renewed(campaign, table):
    guarded = []
    for renewed in (True, True, False, False):
        if renewed:
            take_maneuver(campaign, table.ana, Maneuver.GUARD)
        turns.advance(campaign)
        guarded.append(stats.defense(table[table.ana], close=True))
        turns.next_round(campaign)
        turns.take_turn(campaign, table.ana)
    assert guarded == [1, 1, 0, 0]


def test_dodge_and_reflect_cost_strain(campaign, table):
    talents = Talent("Dodge", 2), Talent("Reflect", 1)
    editing.edit_character(campaign, table.foe, talents=talents)
    assert aimed(table, dodge=2) == "GGRPK"
    with pytest.raises(Refusal, match="lacks the talent or the weapon"):
        shoot(table, Symbols(2), blocks=(table.foe,))
    editing.edit_character(campaign, table.foe, weapons=(SABER,))
    shoot(table, Symbols(), blocks=(table.foe,))
    shoot(table, Symbols(2), dodge=2, blocks=(table.foe,))
    assert (table[table.foe].wounds, table[table.foe].strain) == (3, 5)
    editing.edit_character(campaign, table.foe, criticals=injuries("Winded"))
    with pytest.raises(LimitReached, match="Winded"):
        shoot(table, Symbols(2), dodge=1)


def test_a_despair_into_a_melee_hits_the_ally(table):
    assert aimed(table, ally_in_melee=table.bo) == "GGRK"
    shoot(table, Symbols(2, despair=1), ally_in_melee=table.bo)
    assert (table[table.bo].wounds, table[table.foe].wounds) == (5, 0)


def test_an_attack_is_remembered_until_its_target_is_down(campaign, table):
    other = table.add("Other", kind=Kind.RIVAL)
    encounter.join(campaign, [other])
    last = Attack(table.ana, 0, other, Range.LONG)
    make_attack(campaign, last, Symbols())
    assert usual_attack(campaign, table.ana) == last
    damage.inflict_strain(campaign, other, 13)
    assert usual_attack(campaign, table.ana) == Attack(table.ana, 0, table.foe, Range.LONG)


def test_both_sides_spend_destiny_but_not_each_others_point(campaign, table):
    both = Adjustments(destiny=True, opposing_destiny=True)
    destiny.set_destiny(campaign, Destiny(1, 0))
    before = contents(campaign)
    with pytest.raises(Refusal, match="too few dark"):
        roll_skill(campaign, Task(table.ana, "Charm", adjustments=both))
    assert (contents(campaign), pool(table, table.ana, adjustments=both)) == (before, "YGRP")
    roll_skill(campaign, Task(table.ana, "Charm", adjustments=Adjustments(destiny=True)))
    assert destiny.destiny_pool(campaign) == Destiny(0, 1)


def test_downgrades_follow_upgrades_and_remove_no_die(campaign, table):
    weak = Condition("Weak", (Modifier(Effect.UPGRADE, -3),))
    editing.edit_character(campaign, table.ana, conditions=(weak,))
    assert (
        pool(table, table.ana, adjustments=Adjustments(upgrades=3, difficulty_upgrades=-1))
        == "GGGPP"
    )


@pytest.mark.parametrize(("morality", "conflict", "points"), [(50, 2, 3), (20, 0, 4)])
def test_the_other_sides_pips_have_their_cost(campaign, table, morality, conflict, points):
    editing.edit_character(campaign, table.bo, force_rating=3, morality=morality)
    destiny.set_destiny(campaign, Destiny(1, 1))
    used = 2 if conflict else 1
    task = Task(table.bo, "Charm", adjustments=Adjustments(force=3, other_pips=used))
    roll_skill(campaign, task, Symbols(light=1, dark=3))
    assert (table[table.bo].strain, table[table.bo].conflict) == (used, conflict)
    assert destiny.destiny_pool(campaign) == Destiny(0, 2)
    assert f"Bo has {points} Force points" in journal_text(campaign)


def test_committed_dice_cannot_be_rolled(campaign, table):
    editing.edit_character(campaign, table.bo, force_rating=2)
    task = Task(table.bo, "Charm", adjustments=Adjustments(force=2))
    commit_force_dice(campaign, table.bo, 1)
    with pytest.raises(LimitReached, match="1 Force die to roll"):
        roll_skill(campaign, task)
    commit_force_dice(campaign, table.bo, 0)
    assert not skill_check(campaign, task).limits


def test_opposed_and_assisted_pools(campaign, table):
    editing.edit_character(campaign, table.foe, skills=(Skill("Cool", 3),))
    assert pool(table, table.ana, opponent=table.foe, opposing_skill="Cool") == "GGRRP"
    assert pool(table, table.ana, helper=table.bo) == "GGBPP"
    editing.edit_character(campaign, table.ana, skills=(Skill("Charm", 1),))
    editing.edit_character(campaign, table.bo, characteristics=Characteristics(presence=4))
    assert pool(table, table.ana, helper=table.bo) == "YGGGPP"
    assert pool(table, table.bo, helper=table.ana) == "YGGGPP"


def test_initiative_takes_adjustments(campaign, table):
    destiny.set_destiny(campaign, Destiny(1, 0))
    chosen = Adjustments(boost=1, destiny=True)
    encounter.roll_initiative(campaign, table.bo, adjustments=chosen)
    assert "Bo rolls initiative (Vigilance YGB:" in journal_text(campaign)
    assert destiny.destiny_pool(campaign) == Destiny(0, 1)


def test_a_rival_who_pays_for_a_second_aim_keeps_the_first(campaign):
    table = Table(campaign)
    sniper = table.add("Sniper", kind=Kind.RIVAL, weapons=(gun(),))
    table.fight(sniper)
    turns.take_turn(campaign, sniper)
    for _ in range(2):
        take_maneuver(campaign, sniper, Maneuver.AIM)
    assert (table[sniper].wounds, attack_check(campaign, Attack(sniper)).pool.boost) == (2, 2)
    damage.inflict_strain(campaign, sniper, 1)
    assert attack_check(campaign, Attack(sniper)).pool.boost == 0


def test_no_more_strain_is_healed_than_they_have(campaign):
    table, heal = Table(campaign), Pick("Heal 1 strain")
    task = Task(table.add("Vex", strain=2), "Cool")
    with pytest.raises(Refusal, match="can be used 2 times"):
        roll_skill(campaign, task, Symbols(advantage=3), spends=[heal] * 3)
    roll_skill(campaign, task, Symbols(advantage=3), spends=[heal] * 2)
    assert table[task.who].strain == 0
