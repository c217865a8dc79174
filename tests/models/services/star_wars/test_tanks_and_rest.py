import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.sheet import Kind, Sheet, Talent, Tank
from models.services import LimitReached, Refusal, clock
from models.services.star_wars import damage, recovery, treatment
from tests.models.services.star_wars.table import Table, injuries, injury_names

SPECIALIST = (Talent("Bacta Specialist"),)


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.mark.parametrize(
    ("fields", "hours", "wounds"),
    [
        ({"droid": True}, 5, 9),
        ({}, 5, 14),
        ({}, 6, 13),
        ({}, 13, 12),
        ({}, 14, 11),
        ({}, 99, 0),
        ({"species": "Trandoshan"}, 8, 10),
    ],
)
def test_tanks_heal_by_whole_hours_and_no_strain(campaign, table, fields, hours, wounds):
    who = table.add("Hurt", wounds=14, strain=3, **fields)
    treatment.enter_tank(campaign, who)
    clock.pass_time(campaign, hours)
    assert (table[who].wounds, table[who].strain) == (wounds, 3)


@settings(max_examples=60)
@given(st.integers(1, 24), st.sampled_from(Tank), st.lists(st.integers(1, 9), max_size=6))
def test_hours_add_up_and_the_time_left_is_exact(wounds, tank, spans):
    inside = stepped = tanks.enter_tank(Sheet(name="Hurt", wounds=wounds), tank).value
    for span in spans:
        stepped = tanks.after_hours(stepped, span)
    assert stepped == tanks.after_hours(inside, sum(spans))
    left = tanks.hours_to_heal(stepped)
    assert tanks.after_hours(stepped, left).wounds == 0
    assert not stepped.wounds or tanks.after_hours(stepped, left - 1).wounds > 0


def test_idle_hours_are_not_banked_against_new_wounds():
    idle = tanks.after_hours(tanks.enter_tank(Sheet(name="Well"), Tank.BACTA).value, 50)
    assert tanks.hours_to_heal(replace(idle, wounds=1)) == 2


@pytest.mark.parametrize(("droid", "tank"), [(True, Tank.BACTA), (False, Tank.OIL_BATH)])
def test_the_wrong_tank_is_a_limit(campaign, table, droid, tank):
    with pytest.raises(LimitReached, match="gets nothing"):
        treatment.put_in_tanks(campaign, [table.add("Hurt", droid=droid)], tank)


def test_several_go_in_at_once_tended_by_one_who_stays_out(campaign, table):
    droid = table.add("Droid", droid=True, wounds=4)
    hurt = table.add("Hurt", wounds=8)
    best = table.add("Best", wounds=2, talents=(Talent("Bacta Specialist", 3),))
    nurse = table.add("Nurse", talents=SPECIALIST)
    treatment.put_in_tanks(campaign, [droid, hurt, best])
    assert tanks.tank_of(table[droid]) is Tank.OIL_BATH
    assert (table[hurt].care.immersion.attendant, tanks.hours_to_heal(table[hurt])) == (nurse, 8)
    campaign.undo()
    assert not any(tanks.tank_of(table[who]) for who in (droid, hurt, best))


def test_a_new_attendant_keeps_the_hours_spent(campaign, table):
    who, nurse = table.add("Hurt", wounds=4), table.add("Nurse", talents=SPECIALIST)
    with pytest.raises(Refusal, match="not in a tank"):
        treatment.set_attendant(campaign, who, nurse)
    treatment.enter_tank(campaign, who)
    clock.pass_time(campaign, 1)
    assert tanks.hours_to_heal(treatment.set_attendant(campaign, who, nurse)) == 3


def test_a_day_in_bacta_earns_one_check_and_an_oil_bath_none(campaign, table):
    who, droid = (table.add("Hurt", droid=d, criticals=injuries("Winded")) for d in (False, True))
    treatment.put_in_tanks(campaign, [who, droid])
    clock.pass_time(campaign, 23)
    assert tanks.hours_to_check(table[who]) == 1
    assert recovery.resilience_check(campaign, who, 0, in_tank=True).limits
    clock.pass_time(campaign, 1)
    assert recovery.resilience_check(campaign, droid, 0, in_tank=True).limits
    recovery.recover_from_critical(campaign, who, 0, Symbols(), in_tank=True)
    assert recovery.resilience_check(campaign, who, 0, in_tank=True).limits


def test_checks_earned_in_bacta_stay_due_after_leaving_it(campaign, table):
    who = table.add("Hurt", criticals=injuries("Winded"))
    treatment.enter_tank(campaign, who)
    clock.pass_time(campaign, 71)
    treatment.leave_tank(campaign, who)
    clock.pass_time(campaign, 24)
    for _ in range(2):
        recovery.recover_from_critical(campaign, who, 0, Symbols(), in_tank=True)
    assert recovery.resilience_check(campaign, who, 0, in_tank=True).limits


def test_spare_days_in_bacta_do_nothing_for_a_later_injury(campaign, table):
    who = table.add("Hurt", criticals=injuries("Winded"))
    treatment.enter_tank(campaign, who)
    clock.pass_time(campaign, 72)
    recovery.recover_from_critical(campaign, who, 0, Symbols(1), in_tank=True)
    damage.inflict_critical(campaign, who, d100=83)
    assert recovery.resilience_check(campaign, who, 0, in_tank=True).limits


@pytest.mark.parametrize("kind", [Kind.PC, Kind.NEMESIS, Kind.RIVAL])
@pytest.mark.parametrize("droid", [False, True])
def test_a_night_heals_a_wound_and_all_strain_even_when_down(campaign, table, kind, droid):
    who = table.add("Hurt", kind=kind, droid=droid, wounds=15, strain=20)
    clock.rest(campaign)
    assert (table[who].wounds, table[who].strain) == (14, 0)


def test_time_without_rest_heals_nothing_and_the_dead_never_heal(campaign, table):
    who, dead = table.add("Hurt", wounds=5, strain=5), table.add("Dead", wounds=5, dead=True)
    clock.pass_time(campaign, 48)
    assert (table[who].wounds, table[who].strain) == (5, 5)
    clock.rest(campaign, 3)
    assert (table[who].wounds, table[dead].wounds) == (2, 5)


@pytest.mark.parametrize(
    ("roll", "also", "left", "wounds"),
    [
        (Symbols(1), (), ["Hamstrung"], 3),
        (Symbols(), (), ["Winded", "Hamstrung"], 2),
        (Symbols(triumph=1), (1,), [], 3),
        (Symbols(triumph=1, failure=1), (1,), ["Winded"], 2),
    ],
)
def test_a_week_of_rest_earns_one_check(campaign, table, roll, also, left, wounds):
    who = table.add("Hurt", wounds=10, criticals=injuries("Winded", "Hamstrung"))
    clock.rest(campaign, 6)
    with pytest.raises(LimitReached, match="1 more night"):
        recovery.recover_from_critical(campaign, who, 0, roll, also=also)
    clock.rest(campaign)
    sheet = recovery.recover_from_critical(campaign, who, 0, roll, also=also)
    assert (injury_names(sheet), sheet.wounds, sheet.care.nights_rested) == (left, wounds, 0)


def test_new_wounds_restart_the_week_but_strain_does_not(campaign, table):
    who = table.add("Hurt", criticals=injuries("Winded"))
    clock.rest(campaign, 6)
    assert damage.inflict_strain(campaign, who, 1).care.nights_rested == 6
    assert damage.inflict_wounds(campaign, who, 1).care.nights_rested == 0


def test_one_strain_check_an_encounter_even_when_strain_has_them_down(campaign, table):
    who = table.add("Spent", strain=14)
    clock.end_encounter(campaign)
    assert recovery.recover_strain(campaign, who, Symbols(3, advantage=2)).strain == 11
    with pytest.raises(LimitReached, match="already caught their breath"):
        recovery.recover_strain(campaign, who, Symbols(3))


@pytest.mark.parametrize(("in_tank", "wounds"), [(False, 3), (True, 4)])
def test_a_failed_resilience_check_heals_a_wound_only_after_rest(campaign, table, in_tank, wounds):
    who = table.add("Hurt", wounds=4, criticals=injuries("Crippled"))
    after = recovery.recover_from_critical(
        campaign, who, 0, Symbols(failure=1), in_tank=in_tank, overrule=True
    )
    assert after.wounds == wounds


def test_a_triumph_on_a_failed_check_cannot_heal_the_critical_that_was_tried(campaign, table):
    who = table.add("Hurt", criticals=injuries("Crippled"))
    roll = Symbols(triumph=1, failure=2)
    with pytest.raises(Refusal, match="one other critical"):
        recovery.recover_from_critical(campaign, who, 0, roll, also=[0], overrule=True)
