import pytest

from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.crew import WAR, Faction, ShipSystem, StarSystem
from models.rules.scum_and_villainy.sheet import Ability, Asset, Injury
from models.rules.scum_and_villainy.vice import Overindulgence
from models.services import LimitReached, Refusal, roster
from models.services.scum_and_villainy import activities, downtime, recovery
from tests.support import contents, journal_text

BY_BAND = [((3, 1), 1), ((4, 5), 2), ((6, 2), 3), ((6, 6), 5)]


def test_clearing_exactly_the_stress_marked_is_not_overindulgence(campaign, table):
    table.edit(stress=4)
    table.edit_crew(abilities=(Ability("Forged in Fire"),))  # which adds no die here
    activities.indulge_vice(campaign, table.who, Effort(dice=(4,)))
    assert (table.vex.stress, table.vex.lost) == (0, False)
    assert "overindulges" not in journal_text(campaign)


@pytest.mark.parametrize(
    ("consequence", "expected"),
    [
        (Overindulgence.STASH, (1, 0, (), False)),
        (Overindulgence.DEBT, (5, 2, (), False)),
        (Overindulgence.BIG_TALK, (5, 0, (StarSystem("Near", 2),), False)),
        (Overindulgence.LOST, (5, 0, (), True)),
    ],
)
def test_each_overindulgence(campaign, table, consequence, expected):
    table.edit(stress=3, stash=5)
    table.edit_crew(location="Near")
    activities.indulge_vice(campaign, table.who, Effort(dice=(4,)), consequence=consequence)
    assert table.vex.stress == 0
    assert (table.vex.stash, table.crew.debt, table.crew.star_systems, table.vex.lost) == expected


def test_no_consequence_follows_until_the_player_chooses(campaign, table):
    table.edit(stash=5)
    activities.indulge_vice(campaign, table.who, Effort(dice=(4,)))
    assert (table.vex.stash, table.crew.debt, table.vex.lost) == (5, 0, False)
    assert "yet to choose" in journal_text(campaign)
    activities.pay_for_overindulging(campaign, table.who, Overindulgence.STASH)
    assert table.vex.stash == 1


def test_the_lost_do_nothing_and_return_healed(campaign, table):
    table.edit(harm=(Injury(3),))
    activities.indulge_vice(campaign, table.who, Effort(dice=(1,)), consequence=Overindulgence.LOST)
    with pytest.raises(LimitReached, match="Vex is lost"):
        activities.train(campaign, table.who, "Insight")
    recovery.bring_back(campaign, table.who)
    assert table.vex.harm == ()


def test_a_rash_action_past_the_most_debt_is_a_limit(campaign, table):
    table.edit_crew(debt=7)
    with pytest.raises(LimitReached, match="owes 7, and can owe 8"):
        activities.indulge_vice(campaign, table.who, consequence=Overindulgence.DEBT)


def test_only_a_hedonist_shifts_the_result(campaign, table):
    table.edit(stress=4)
    with pytest.raises(LimitReached, match="Hedonist"):
        activities.indulge_vice(campaign, table.who, Effort(dice=(6,)), shift=-2)
    table.learn("Hedonist")
    activities.indulge_vice(campaign, table.who, Effort(dice=(6,)), shift=-2)
    assert (table.vex.stress, table.vex.lost) == (0, False)


def test_skipping_vice_costs_stress_only_when_the_gm_says_so(campaign, table):
    table.edit(traumas=("Cold", "Soft"))
    downtime.begin_downtime(campaign, table.crew_id)
    downtime.end_downtime(campaign, table.crew_id)
    assert table.vex.stress == 0
    downtime.begin_downtime(campaign, table.crew_id)
    downtime.end_downtime(campaign, table.crew_id, skipped_vice=[table.who, table.mate_id])
    assert (table.vex.stress, table.mate.stress) == (2, 0)
    downtime.begin_downtime(campaign, table.crew_id)
    activities.indulge_vice(campaign, table.who, Effort(dice=(1,)))
    downtime.end_downtime(campaign, table.crew_id, skipped_vice=[table.who])
    assert table.vex.stress == 1


def test_training_is_once_a_track_and_doubled_by_its_upgrade(campaign, table):
    table.edit_crew(upgrades=("Prowess Training",))
    activities.train(campaign, table.who, "Prowess")
    with pytest.raises(LimitReached, match="already trained Prowess"):
        activities.train(campaign, table.who, "Prowess")
    activities.train(campaign, table.who, "Playbook")
    assert (table.vex.experience.prowess, table.vex.experience.playbook) == (2, 1)


@pytest.mark.parametrize(
    ("status", "spared", "cred"), [(WAR + 1, False, 2), (WAR, False, 1), (WAR, True, 2)]
)
def test_war_makes_the_second_activity_cost_cred(campaign, table, status, spared, cred):
    table.edit_crew(factions=(Faction("Foe", status),))
    downtime.begin_downtime(campaign, table.crew_id, spared_by_war=spared)
    activities.train(campaign, table.who, "Insight")
    activities.train(campaign, table.who, "Resolve")
    assert table.vex.cred == cred


@pytest.mark.parametrize(("dice", "ticks"), BY_BAND)
def test_a_new_project_gets_its_ticks(campaign, table, dice, ticks):
    activities.work_on_project(campaign, table.who, "Drone", "Rig", Effort(dice=dice), size=12)
    assert table.vex.clocks == (ProgressClock("Drone", 12, ticks),)


def test_cred_and_a_contact_finish_the_crews_project(campaign, table):
    table.edit_crew(clocks=(ProgressClock("Papers", 4, 4), ProgressClock("Papers", 4, 2)))
    effort = Effort(contact=True, dice=(1, 2, 3), raises=2, from_ship=1)
    activities.work_on_project(campaign, table.who, "papers", "Rig", effort)
    assert [clock.filled for clock in table.crew.clocks] == [4, 4]
    assert (table.vex.clocks, table.vex.cred, table.crew.cred) == ((), 1, 1)


def test_assets_are_acquired_and_crafted(campaign, table):
    table.edit_crew(upgrades=("Workshop",))
    activities.acquire_asset(campaign, table.who, "Hovercar", Effort(dice=(6,)))
    activities.craft(campaign, table.who, "Jammer", "Rig", Effort(dice=(6, 1)))
    assert table.vex.assets == (Asset("Hovercar", 2), Asset("Jammer", 3))


def test_a_repair_costs_a_cred_and_takes_off_one_level(campaign, table):
    table.edit_crew(hull=ShipSystem(2, damage=2))
    activities.repair(campaign, table.who, "hull", from_ship=1)
    assert (table.crew.hull, table.crew.cred, table.vex.cred) == (ShipSystem(2, damage=1), 1, 2)


@pytest.mark.parametrize(
    ("dice", "after"), [((3, 1), StarSystem("Far", 3, 2, 6)), ((6, 6), StarSystem("Far", 3, 1, 0))]
)
def test_laying_low_drops_heat_and_ticks_the_wanted_clock(campaign, table, dice, after):
    table.edit_crew(star_systems=(StarSystem("Far", 5, 2, 5),), location="Far")
    with pytest.raises(LimitReached, match="Crew is in Far"):
        activities.lay_low(campaign, table.who, "Far", "Rig", Effort(dice=dice))
    table.edit_crew(location="Near")
    activities.lay_low(campaign, table.who, "Far", "Rig", Effort(dice=dice))
    assert table.crew.star_systems == (after,)


@pytest.mark.parametrize(
    ("service", "arguments", "message"),
    [
        (activities.repair, ["hull"], "no damage to the hull"),
        (activities.craft, ["Bomb", "Sway"], "Rig or Hack"),
        (activities.acquire_asset, [" "], "Name the asset"),
        (activities.work_on_project, ["", "Rig"], "Name the project"),
        (activities.train, ["Luck"], "no Luck track"),
        (activities.lay_low, ["Far", "Rig"], "no heat"),
        (activities.acquire_asset, ["Car", Effort(dice=(1, 2, 3))], "takes 1 die"),
    ],
)
def test_a_refused_activity_costs_nothing(campaign, table, service, arguments, message):
    before = contents(campaign)
    with pytest.raises(Refusal, match=message):
        service(campaign, table.who, *arguments)
    assert contents(campaign) == before


def test_someone_with_no_ship_recovers_and_acquires_on_no_dice(campaign, table):
    roster.move_characters(campaign, [table.who], None)
    table.edit(harm=(Injury(2),))
    assert recovery.recover(campaign, table.who, dice=[6, 4]).healing.filled == 2
    activities.acquire_asset(campaign, table.who, "Room", Effort(dice=(6, 6)))
    assert table.vex.assets == (Asset("Room", 1),)
