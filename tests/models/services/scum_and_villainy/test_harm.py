import pytest

from models.rules.scum_and_villainy.plan_terms import Terms
from models.rules.scum_and_villainy.recovery import Bonuses
from models.rules.scum_and_villainy.sheet import Actions, Armor, HealingClock, Injury
from models.rules.values import MAX_RATING
from models.services import Refusal, editing
from models.services.scum_and_villainy import downtime, harm, planning, recovery


def test_harm_is_corrected_only_into_a_free_slot(campaign, table):
    table.edit(harm=(Injury(3), Injury(1, "Cut")), healing=HealingClock(4))
    for level in (0, 3, 4):
        with pytest.raises(Refusal, match="no free slot"):
            harm.move_harm(campaign, table.who, 1, level)
    harm.move_harm(campaign, table.who, 1, 2)
    assert (table.vex.harm, table.vex.healing.filled) == ((Injury(3), Injury(2, "Cut")), 4)


def test_a_full_pool_of_gambits_does_not_stop_harm(campaign, table):
    table.learn("Under Pressure", table.mate_id)
    table.edit_crew(gambits=MAX_RATING)
    assert harm.take_harm(campaign, table.who, 2).harm == (Injury(2),)


def test_activities_of_a_finished_downtime_cost_nothing_later(campaign, table):
    table.edit(harm=(Injury(3),))
    for _ in range(2):
        recovery.recover(campaign, table.who, dice=(1, 1))
    assert downtime.activity_payment(campaign, table.who).own == 1
    downtime.end_downtime(campaign, table.crew_id)
    assert sum(downtime.activity_payment(campaign, table.who)) == 0


@pytest.mark.parametrize(("library", "healer"), [(False, "Mate"), (True, "a hired doctor")])
def test_a_plan_offers_only_the_healers_that_recover_does(campaign, table, library, healer):
    editing.edit_character(campaign, table.mate_id, actions=Actions(doctor=3))
    table.edit(harm=(Injury(2),))
    table.edit_crew(library=library)
    plan = planning.prepare_plan(campaign, table.crew_id, None, Terms())()
    assert plan.patients[0].steps[0].text.startswith(f"Recover with {healer}")


@pytest.mark.parametrize(("lost", "gambits"), [(False, 2), (True, 1)])
def test_under_pressure_needs_its_owner_in_play(campaign, table, lost, gambits):
    table.learn("Under Pressure", table.mate_id)
    editing.edit_character(campaign, table.mate_id, lost=lost)
    harm.take_harm(campaign, table.who, 2)
    assert table.crew.gambits == gambits


@pytest.mark.parametrize(("lost", "filled"), [(False, 3), (True, 0)])
def test_downtime_renews_armor_and_flesh_wound_needs_its_owner(campaign, table, lost, filled):
    table.learn("Flesh Wound")
    table.edit(harm=(Injury(2),), lost=lost, armor_used=(Armor.HEAVY,))
    downtime.begin_downtime(campaign, table.crew_id)
    assert (table.vex.healing.filled, table.vex.armor_used) == (filled, ())


@pytest.mark.parametrize(("ticked", "pool"), [(True, 1), (False, 0)])
def test_the_medical_bay_can_be_unticked(campaign, table, ticked, pool):
    table.edit(harm=(Injury(2),))
    table.edit_crew(modules=("Medical Bay",))
    bonuses = Bonuses(medical_bay=ticked)
    assert recovery.recover_check(campaign, table.who, None, bonuses).pool == pool
