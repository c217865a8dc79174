"""Where vehicles meet the tracker's other features: secrets, several fights, and spends."""

import pytest

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.usual_conditions import STAGGERED
from models.rules.star_wars.prepared import Flight, PreparedEncounter
from models.rules.star_wars.sheet import Kind
from models.rules.star_wars.spends import Pick
from models.rules.star_wars.state import Seen, Side
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles.moves import Move
from models.rules.star_wars.vehicles.tasks import Task
from models.services import LimitReached, Refusal, roster
from models.services.star_wars import (
    _players_window,
    encounter,
    prepared,
    sheets,
    turns,
    vehicle_encounters,
    vehicle_flying,
    vehicle_repair,
    vehicles,
)
from models.services.star_wars.vehicle_flying import Attempt
from models.services.star_wars.vehicle_repair import Repair
from tests.models.services.star_wars.vehicles.test_fighting import Dogfight
from tests.support import named


def on_show(hangar):
    scene = _players_window.scene(hangar.campaign, hangar.campaign.party(hangar.party))
    return {each.name for each in (*scene.party, *scene.others)}


def told(campaign, name):
    """Whether the players' story names them."""
    return any(name in e.text and not (e.secret or e.bookkeeping) for e in campaign.journal())


def test_a_prepared_vehicle_arrives_hidden_with_its_crew_until_it_is_shown(hangar, campaign):
    r4 = hangar.add("R4", droid=True)
    wren = hangar.launch("Wren", r4)
    model = hangar.launch("Wing", hangar.shelve("Ace", kind=Kind.RIVAL), hangar.library)
    plan = PreparedEncounter(name="Ambush", flights=(Flight(model, "Wing", hidden=True),))
    prepared.start(campaign, prepared.prepare(campaign, plan).id, hangar.party)
    [wing] = vehicle_encounters.in_fight(campaign)
    vehicles.inflict_strain(campaign, wing.id, 1)
    vehicle_flying.make_attempt(campaign, Attempt(wren, r4, Task.LOCK, wing.id), Symbols(1))
    assert on_show(hangar) == {"R4", "Wren"}
    assert not told(campaign, "Wing") and not told(campaign, "Ace")
    encounter.set_seen(campaign, [wing.id], Seen.ROUGHLY)
    vehicles.inflict_strain(campaign, wing.id, 1)
    assert on_show(hangar) == {"R4", "Wren", "Wing", "Ace"} and told(campaign, "Wing")
    campaign.undo()
    campaign.undo()
    assert on_show(hangar) == {"R4", "Wren"}


def test_a_prepared_encounter_takes_no_vehicle_out_of_another_fight(hangar, campaign):
    fight = Dogfight(hangar)
    plan = PreparedEncounter(name="Raid", flights=(Flight(fight.kite, "Kite"),))
    with pytest.raises(Refusal, match="Kite is in another fight"):
        prepared.start(campaign, prepared.prepare(campaign, plan).id)


def test_the_rounds_of_one_fight_mean_nothing_in_the_next(hangar, campaign):
    fight = Dogfight(hangar)
    fight.next_round()
    fight.fire(Symbols())
    fight.move(Move.FLY)
    vehicle_encounters.join(campaign, [fight.wren], Side.NPC)
    with pytest.raises(LimitReached, match="fired in round 2"):
        fight.fire(Symbols())
    vehicle_encounters.join(campaign, [fight.wren], fight=encounter.start_fight(campaign))
    encounter.roll_initiative(campaign, fight.ilo, Symbols(1))
    turns.take_turn(campaign, fight.ilo)
    fight.fire(Symbols(1))
    assert (hangar[fight.kite].hull, fight.move(Move.FLY).system_strain) == (5, 0)


def test_evasion_ends_on_time_for_a_ship_that_is_not_on_the_tracker(hangar, campaign):
    fight = Dogfight(hangar, current_speed=3)
    vehicle_encounters.leave(campaign, fight.wren)
    fight.move(Move.EVASIVE)
    fight.next_round()
    assert fight.pool(fight.answer) == "GGRP"
    turns.take_turn(campaign, fight.dree)
    assert fight.pool(fight.answer) == "GGPP"


@pytest.mark.parametrize("remove", [roster.delete_characters, encounter.leave])
def test_evasion_ends_though_its_pilot_is_gone(hangar, campaign, remove):
    fight = Dogfight(hangar, current_speed=3)
    fight.move(Move.EVASIVE)
    remove(campaign, [fight.ilo])
    turns.next_round(campaign)
    assert fight.pool(fight.answer) == "GGRP"
    turns.next_round(campaign)
    assert fight.pool(fight.answer) == "GGPP"


def test_increase_power_is_the_droids_maneuver(hangar, campaign):
    r4 = hangar.add("R4", droid=True)
    wren = hangar.launch("Wren", r4)
    hangar.fight(r4)
    turns.take_turn(campaign, r4)
    vehicle_flying.take_move(campaign, wren, Move.FLY)
    vehicle_flying.increase_power(campaign, wren, r4)
    assert hangar[r4].strain == 2


def test_the_staggered_take_no_action_aboard_but_still_meet_the_terrain(hangar, campaign):
    fight = Dogfight(hangar, current_speed=4)
    sheets.put_condition(campaign, [fight.ilo], STAGGERED)
    with pytest.raises(LimitReached, match="staggered"):
        vehicle_repair.repair(campaign, Repair(fight.wren, fight.ilo))
    with pytest.raises(LimitReached, match="staggered"):
        vehicle_flying.make_attempt(
            campaign, Attempt(fight.wren, fight.ilo, Task.ADVANTAGE, fight.kite)
        )
    terrain = Attempt(fight.wren, fight.ilo, Task.TERRAIN)
    assert vehicle_flying.attempt_check(campaign, terrain).limits == ()


def test_pilots_and_mechanics_spend_their_rolls_in_one_step(hangar, campaign):
    fight, strain = Dogfight(hangar, hull=4), [Pick("Suffer 1 strain")]
    attempt = Attempt(fight.wren, fight.ilo)
    vehicle_flying.make_attempt(campaign, attempt, Symbols(threat=1), spends=strain)
    vehicle_repair.repair(
        campaign, Repair(fight.wren, fight.ilo), Symbols(1, threat=1), spends=strain
    )
    assert (hangar[fight.ilo].strain, hangar[fight.wren].hull) == (2, 3)
    campaign.undo()
    assert (hangar[fight.ilo].strain, hangar[fight.wren].hull) == (1, 4)
    with pytest.raises(Refusal, match="does not offer Fall prone"):
        vehicle_flying.make_attempt(
            campaign, attempt, Symbols(threat=3), spends=[Pick("Fall prone")]
        )


def test_the_party_s_own_ship_is_prepared_on_its_side_and_keeps_its_crew_there(example):
    [ship], enemy = example.records(Vehicle), named(example, "Inspector Dree")
    plan = prepared.prepare(example, PreparedEncounter(name="Ambush"))
    prepared.add_to_prepared(example, plan.id, [enemy.id, ship.id])
    prepared.start(example, plan.id, ship.party_id)
    assert vehicle_encounters.in_fight(example, side=Side.PC) == [example.record(ship.id, Vehicle)]
    assert {encounter.side_of(example, seat.who) for seat in ship.crew} == {Side.PC}
