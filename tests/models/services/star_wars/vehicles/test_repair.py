from fractions import Fraction
from itertools import product

import pytest

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.plan_steps import DockShip, RepairShip, Rest
from models.rules.star_wars.sheet import Characteristics, Gear, ItemDamage, Talent, Weapon
from models.rules.star_wars.vehicles import dock, figures
from models.rules.star_wars.vehicles.items import ItemPlace
from models.rules.star_wars.vehicles.repair import Job
from models.services import LimitReached, Refusal, clock
from models.services.planning import plan_recovery
from models.services.star_wars import vehicle_repair, vehicles
from models.services.star_wars.vehicle_repair import ItemRepair, Repair

CLEVER = Characteristics(intellect=4)


@pytest.mark.parametrize(("hull", "difficulty"), [(9, 1), (10, 2), (20, 2), (21, 3)])
def test_exactly_half_is_average(hangar, campaign, hull, difficulty):
    work = Repair(hangar.launch(hull=hull), hangar.add("Tessa"))
    assert vehicle_repair.repair_check(campaign, work).difficulty == difficulty


def test_the_best_mechanic_who_is_up_comes_first(hangar, campaign):
    plain, down = hangar.add("Ilo"), hangar.add("K", characteristics=CLEVER, wounds=13)
    best = hangar.add("Tessa", characteristics=Characteristics(intellect=3))
    ranked = vehicle_repair.mechanics(campaign, hangar.launch(hull=3))
    assert [sheet.id for sheet in ranked] == [best, plain, down]


def test_manual_repairs_share_the_hulls_one_attempt(hangar, campaign):
    ship, grosk = hangar.launch(hull=9), hangar.add("Grosk", talents=(Talent("Solid Repairs"),))
    by_hand = Repair(ship, grosk, Job.MANUAL)
    assert vehicle_repair.repair_check(campaign, by_hand).skill == "Athletics"
    assert vehicle_repair.repair(campaign, by_hand, Symbols(4)).hull == 9 - 2 - 1
    with pytest.raises(LimitReached, match="lifts when the encounter ends"):
        vehicle_repair.repair(campaign, Repair(ship, grosk), Symbols(1))
    clock.rest(campaign)
    assert vehicle_repair.repair(campaign, Repair(ship, grosk), Symbols(1)).hull == 4


def test_fine_tuning_adds_to_each_pass(hangar, campaign):
    ship, tessa = (
        hangar.launch(system_strain=7),
        hangar.add("T", talents=(Talent("Fine Tuning", 2),)),
    )
    assert (
        vehicle_repair.repair(campaign, Repair(ship, tessa, Job.STRAIN), Symbols(3)).system_strain
        == 4
    )


def test_a_shield_overload_waits_for_the_next_encounter(hangar, campaign):
    work = Repair(hangar.launch(), hangar.add("Tessa"), 0)
    vehicles.inflict_critical(campaign, work.vehicle, 100)
    with pytest.raises(LimitReached, match="Shield Overload cannot be repaired"):
        vehicle_repair.repair(campaign, work, Symbols(1))
    clock.end_encounter(campaign)
    assert vehicle_repair.repair(campaign, work, Symbols(1)).criticals == ()


def test_a_jury_rigged_ship_limps_until_it_is_docked(hangar, campaign):
    ship, tessa = hangar.launch(hull=27, handling=1), hangar.add("Tessa")
    rigged = vehicle_repair.repair(campaign, Repair(ship, tessa, Job.JURY_RIG), Symbols(1))
    assert (rigged.hull, figures.top_speed(rigged), figures.handling(rigged)) == (19, 1, -3)
    assert vehicles.inflict_trauma(campaign, ship, 1).criticals_due == (30,)
    assert vehicles.inflict_critical(campaign, ship, 34).criticals[0].name == "Navicomputer Failure"
    with pytest.raises(Refusal, match="not disabled"):
        vehicle_repair.repair(campaign, Repair(ship, tessa, Job.JURY_RIG))
    docked = vehicle_repair.enter_dock(campaign, ship, days=0)
    assert (docked.hull, figures.top_speed(docked), figures.handling(docked)) == (0, 4, 1)


def test_a_dock_takes_credits_now_and_repairs_when_the_days_have_passed(hangar, campaign):
    ship, ilo = hangar.launch(hull=4), hangar.add("Ilo", credits=1500)
    with pytest.raises(LimitReached, match="1,500 credits, and this takes 2,000"):
        vehicle_repair.enter_dock(campaign, ship, payer=ilo)
    hangar.house_rule(dock_price=300)
    vehicle_repair.enter_dock(campaign, ship, payer=ilo)
    clock.pass_time(campaign, 4 * 24 - 1)
    assert (hangar[ship].hull, hangar[ilo].credits) == (4, 300)
    clock.pass_time(campaign, 1)
    assert (hangar[ship].hull, hangar[ship].docking) == (0, None)


def test_more_work_never_takes_a_dock_less_time(hangar):
    for threshold in (1, 6, 20, 145):
        ship = hangar[hangar.launch(hull_threshold=threshold)]
        days = [dock.usual_days(ship, hull) for hull in range(2 * threshold)]
        assert days == sorted(days)
    assert [dock.usual_days(ship, hull) for hull in (3, 36, 37, 145)] == [3, 7, 14, 28]


@pytest.mark.parametrize(
    ("level", "difficulty", "cost"),
    [(ItemDamage.MINOR, 1, 80), (ItemDamage.MODERATE, 2, 160), (ItemDamage.MAJOR, 3, 320)],
)
def test_an_item_is_repaired_for_a_share_of_its_price(hangar, campaign, level, difficulty, cost):
    pistol = Weapon("Pistol", damage=5, price=400, damaged=level)
    ilo = hangar.add("Ilo", weapons=(pistol,), credits=1000)
    work = ItemRepair(ilo, ItemPlace("weapons", 0), ilo)
    assert vehicle_repair.item_check(campaign, work).difficulty == difficulty + 1
    hangar.add("Tessa", gear=(Gear("Tool kit"),))
    assert vehicle_repair.item_check(campaign, work).difficulty == difficulty
    failed = vehicle_repair.repair_item(campaign, work, Symbols(), payer=ilo)
    assert (failed.weapons[0].damaged, failed.credits) == (level, 1000)
    after = vehicle_repair.repair_item(campaign, work, Symbols(1, 2), payer=ilo)
    assert (after.weapons[0].damaged, after.credits) == (ItemDamage.NONE, 1000 - cost)


def test_with_no_payer_the_journal_notes_the_cost(hangar, campaign):
    ilo = hangar.add("Ilo", gear=(Gear("Scanner", price=200, damaged=ItemDamage.MINOR),))
    vehicle_repair.repair_item(campaign, ItemRepair(ilo, ItemPlace("gear", 0), ilo), Symbols(1))
    assert (campaign.journal(limit=1)[0].text, hangar[ilo].credits) == (
        "The parts cost 50 credits.",
        0,
    )


def test_what_is_destroyed_cannot_be_repaired(hangar, campaign):
    ilo = hangar.add("Ilo", gear=(Gear("Comlink", damaged=ItemDamage.DESTROYED),))
    with pytest.raises(Refusal, match="no such item"):
        vehicle_repair.repair_item(campaign, ItemRepair(ilo, ItemPlace("gear", 0), ilo))


def test_the_plan_names_the_mechanic_and_what_the_dock_would_still_cost(hangar, campaign):
    hangar.add("Ilo")
    tessa, ship = (
        hangar.add("Tessa", characteristics=CLEVER),
        hangar.launch(hull=1, system_strain=2),
    )
    [plan] = plan_recovery(campaign, hangar.party, hours=24).patients
    assert [step.task for step in plan.steps] == [
        RepairShip(ship, tessa, Job.STRAIN),
        RepairShip(ship, tessa, Job.HULL),
        Rest(1),
        DockShip(ship),
    ]
    # Four Ability dice fail against one Difficulty die in these many of 8 ** 5 rolls.
    ability, difficulty = [0, 1, 1, 2, 0, 0, 1, 0], [0, 1, 2, 0, 0, 0, 0, 1]
    fails = Fraction(
        sum(sum(dice) <= against for dice in product(ability, repeat=4) for against in difficulty),
        8**5,
    )
    assert plan.curves[-1].chances == (0, 1 - fails, 1 - fails**2)
    assert plan.figures["expected_dock_cost"] == 500 * fails**2


def test_the_plan_counts_no_check_that_is_used_and_nobody_who_is_left_out(hangar, campaign):
    tessa, ship = hangar.add("Tessa"), hangar.launch(hull=5)
    assert (
        plan_recovery(campaign, who=ship, without={tessa}).patients[0].figures["expected_hull"] == 5
    )
    vehicle_repair.repair(campaign, Repair(ship, tessa), Symbols(1))
    [plan] = plan_recovery(campaign, who=ship).patients
    assert ([step.task for step in plan.steps], plan.figures["expected_hull"]) == (
        [DockShip(ship)],
        4,
    )
