import pytest

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Characteristics, Kind, Quality, Weapon
from models.rules.star_wars.spends import Pick
from models.rules.star_wars.state import Side
from models.rules.star_wars.vehicle import Defense, Station, VehicleWeapon, Zone
from models.rules.star_wars.vehicles import figures
from models.rules.star_wars.vehicles.moves import Move
from models.rules.star_wars.vehicles.tasks import Task
from models.services import LimitReached, Refusal, possessions
from models.services.star_wars import (
    encounter,
    turns,
    vehicle_attacks,
    vehicle_encounters,
    vehicle_flying,
    vehicles,
)
from models.services.star_wars.attacks import CriticalDice
from models.services.star_wars.vehicle_attacks import VehicleAttack
from models.services.star_wars.vehicle_flying import Attempt, Impact
from tests.models.services.star_wars.vehicles.hangar import laser
from tests.models.services.star_wars.vehicles.test_damage import strike

CRITICAL = Pick("Critical")


class Dogfight:
    """Ilo in the Wren against Dree in the Kite, at the start of Ilo's turn."""

    def __init__(self, hangar, weapon=None, kite=None, **wren):
        self.campaign = hangar.campaign
        self.ilo, self.dree = hangar.add("Ilo"), hangar.add("Dree", kind=Kind.NEMESIS)
        self.wren = hangar.launch("Wren", self.ilo, weapons=(weapon or laser(),), **wren)
        self.kite = hangar.launch("Kite", self.dree, weapons=(laser(),), **kite or {})
        vehicle_encounters.join(self.campaign, [self.wren, self.kite])
        hangar.fight(self.ilo, self.dree)
        turns.take_turn(self.campaign, self.ilo)
        self.shot = VehicleAttack(self.ilo, self.kite, self.wren)
        self.answer = VehicleAttack(self.dree, self.wren, self.kite)

    def pool(self, attack):
        return str(vehicle_attacks.attack_check(self.campaign, attack).pool)

    def fire(self, roll, *spends):
        vehicle_attacks.make_attack(self.campaign, self.shot, roll, spends=spends)

    def move(self, move):
        return vehicle_flying.take_move(self.campaign, self.wren, move)

    def next_round(self):
        turns.next_round(self.campaign)
        turns.take_turn(self.campaign, self.ilo)


@pytest.mark.parametrize(
    ("target", "difficulty"),
    [(9, 1), (7, 1), (6, 2), (5, 2), (4, 2), (3, 3), (2, 4), (1, 5), (0, 5)],
)
def test_gunnery_goes_by_silhouette(hangar, campaign, target, difficulty):
    ship, gunner = hangar.launch(silhouette=5), hangar.add("Ilo")
    assert vehicle_attacks.gunnery_check(campaign, ship, gunner, target).difficulty == difficulty


@pytest.mark.parametrize(("handling", "dice"), [(2, "GGBBPP"), (0, "GGPP"), (-1, "GGPPK")])
def test_handling_joins_the_pilots_pool(hangar, campaign, handling, dice):
    attempt = Attempt(hangar.launch(handling=handling), hangar.add("Ilo"))
    assert str(vehicle_flying.attempt_check(campaign, attempt).pool) == dice


@pytest.mark.parametrize(("speed", "dice"), [(0, "GGPPP"), (1, "GGRPP"), (4, "GGRRRP")])
def test_terrain_takes_speed_and_half_the_silhouette(hangar, campaign, speed, dice):
    attempt = Attempt(
        hangar.launch(silhouette=5, current_speed=speed), hangar.add("I"), Task.TERRAIN
    )
    assert str(vehicle_flying.attempt_check(campaign, attempt).pool) == dice


def test_linked_hits_each_meet_armor_and_further_activations_add_ten(hangar):
    fight = Dogfight(hangar, laser(("Linked", 1), ("Vicious", 3), ("Breach", 1)))
    fight.fire(Symbols(2, 8), Pick("Linked"), CRITICAL, CRITICAL)
    assert (hangar[fight.kite].hull, hangar[fight.kite].criticals_due) == (2 * (8 - 1), (10,))


def test_massive_raises_the_critical_rating(hangar):
    fight = Dogfight(hangar, kite={"massive": 1})
    with pytest.raises(Refusal, match="4 Advantage"):
        fight.fire(Symbols(1, 3), CRITICAL)


def test_ion_strains_and_a_tractor_holds(hangar, campaign):
    fight = Dogfight(hangar, laser("Ion"))
    fight.fire(Symbols(1))
    assert (hangar[fight.kite].hull, hangar[fight.kite].system_strain) == (0, 5)
    beam = VehicleWeapon("Beam", qualities=(Quality("Tractor", 2),))
    possessions.edit(campaign, fight.wren, weapons=(beam,))
    fight.next_round()
    fight.fire(Symbols(5))
    assert hangar[fight.kite].hull == 0
    with pytest.raises(LimitReached, match="Held by Beam"):
        vehicle_flying.take_move(campaign, fight.kite, Move.ACCELERATE)


@pytest.mark.parametrize(("quality", "rounds"), [("Accurate", 1), (("Slow-Firing", 1), 2)])
def test_a_weapon_fires_once_a_round(hangar, quality, rounds):
    fight = Dogfight(hangar, laser(quality))
    fight.fire(Symbols())
    for _ in range(rounds):
        with pytest.raises(LimitReached, match=f"lifts in round {1 + rounds}"):
            fight.fire(Symbols())
        fight.next_round()
    fight.fire(Symbols(1))
    assert hangar[fight.kite].hull == 5


def test_a_struck_weapon_is_offline_through_the_next_round(hangar):
    fight = Dogfight(hangar)
    strike(hangar, fight.wren, 46, component="laser")
    fight.next_round()
    with pytest.raises(LimitReached, match="Laser is offline"):
        fight.fire(Symbols())
    fight.next_round()
    fight.fire(Symbols(1))
    assert hangar[fight.kite].hull == 5


def test_a_ships_gun_counts_tenfold_on_a_character(hangar, campaign):
    ship, ilo = hangar.launch(weapons=(laser(damage=2),)), hangar.add("Ilo")
    beast = hangar.add("Beast", wound_threshold=100, soak=5)
    attack = VehicleAttack(ilo, beast, ship)
    assert vehicle_attacks.attack_check(campaign, attack).difficulty == 4
    vehicle_attacks.make_attack(
        campaign,
        attack,
        Symbols(1, 3),
        spends=[CRITICAL],
        critical_dice=lambda *_: CriticalDice(22),
    )
    assert (hangar[beast].wounds, hangar[beast].criticals[0].name) == (25, "Off-Balance")


def test_small_arms_need_ten_past_armor(hangar, campaign):
    tube = Weapon("Tube", "Gunnery", damage=20, critical=2, range="Long")
    ship, grosk = hangar.launch(), hangar.add("Grosk", weapons=(tube,))
    attack = VehicleAttack(grosk, ship)
    with pytest.raises(Refusal, match="does not offer"):
        vehicle_attacks.make_attack(campaign, attack, Symbols(9, 2), spends=[CRITICAL])
    vehicle_attacks.make_attack(campaign, attack, Symbols(10, 2), spends=[CRITICAL])
    assert (hangar[ship].hull, hangar[ship].criticals_due) == (1, (0,))


def test_a_blast_lands_on_each_at_their_own_scale(hangar, campaign):
    fight = Dogfight(hangar, laser(("Blast", 4)))
    near, walker = hangar.add("Near", wound_threshold=99), hangar.launch("Walker")
    attack = VehicleAttack(fight.ilo, fight.kite, fight.wren, engaged=(near, walker))
    vehicle_attacks.make_attack(campaign, attack, Symbols(1, 2), spends=[Pick("Blast")])
    assert (hangar[fight.kite].hull, hangar[walker].hull, hangar[near].wounds) == (5, 3, 48)


def test_the_odds_come_from_the_same_rule(hangar, campaign):
    fight = Dogfight(hangar, kite={"hull": 15})
    after = vehicle_attacks.after_attack(campaign, fight.shot)
    assert {each.hull for each in after.weights} == {15, 20, 21, 22, 23}


def test_a_second_maneuver_strains_ship_and_pilot_and_a_third_is_stopped(hangar):
    fight = Dogfight(hangar)
    assert fight.move(Move.ACCELERATE).system_strain == 0
    punched = fight.move(Move.PUNCH_IT)
    assert (punched.current_speed, punched.system_strain, hangar[fight.ilo].strain) == (4, 5, 2)
    with pytest.raises(LimitReached, match="next round"):
        fight.move(Move.DECELERATE)
    fight.next_round()
    assert fight.move(Move.DECELERATE).system_strain == 5


@pytest.mark.parametrize(
    ("wren", "total", "move", "reason"),
    [
        ({"current_speed": 2}, None, Move.EVASIVE, "needs speed 3"),
        ({"silhouette": 5}, None, Move.PUNCH_IT, "silhouette 4 or less"),
        ({}, 73, Move.PUNCH_IT, "no system strain by choice"),
        ({}, 109, Move.FLY, "Engines Down"),
        ({}, 28, Move.FLY, "Knocked Off Course"),
        ({}, 37, Move.FLY, "Immobilized"),
    ],
)
def test_what_stops_a_maneuver(hangar, wren, total, move, reason):
    fight = Dogfight(hangar, **wren)
    if total:
        strike(hangar, fight.wren, total)
    with pytest.raises(LimitReached, match=reason):
        fight.move(move)


def test_evasion_cuts_both_ways_through_the_pilots_next_turn(hangar, campaign):
    fight = Dogfight(hangar, current_speed=3)
    fight.move(Move.EVASIVE)
    assert (fight.pool(fight.shot), fight.pool(fight.answer)) == ("GGRP", "GGRP")
    fight.next_round()
    assert fight.pool(fight.shot) == "GGRP"
    turns.take_turn(campaign, fight.dree)
    assert fight.pool(fight.answer) == "GGPP"


def test_the_advantage_ignores_evasion_and_picks_the_weak_zone(hangar, campaign):
    fight = Dogfight(hangar, current_speed=4, kite={"current_speed": 3, "defense": Defense(fore=2)})
    vehicle_flying.take_move(campaign, fight.kite, Move.EVASIVE)
    assert fight.pool(fight.shot) == "GGRPKK"
    vehicle_flying.angle_shields(campaign, fight.kite, Zone.FORE, Zone.AFT)
    assert fight.pool(fight.shot) == "GGRPK"
    vehicle_flying.angle_shields(campaign, fight.kite, Zone.FORE, Zone.AFT)
    attempt = Attempt(fight.wren, fight.ilo, Task.ADVANTAGE, fight.kite)
    assert vehicle_flying.attempt_check(campaign, attempt).difficulty == 2
    vehicle_flying.make_attempt(campaign, attempt, Symbols(1))
    assert fight.pool(fight.shot) == "GGPP"
    encounter.end_fight(campaign)
    assert figures.defense(hangar[fight.kite]) == {Zone.FORE: 2, Zone.AFT: 0}


def test_an_astromech_helps(hangar, campaign):
    fight = Dogfight(hangar)
    r4 = hangar.add("R4", droid=True, characteristics=Characteristics(intellect=1))
    vehicles.take_station(campaign, fight.wren, [r4], Station.ENGINEER)
    vehicle_flying.make_attempt(
        campaign, Attempt(fight.wren, r4, Task.LOCK, fight.kite), Symbols(3)
    )
    watch = Attempt(fight.wren, r4, Task.WATCH, zone=Zone.AFT)
    vehicle_flying.make_attempt(campaign, watch, Symbols(6))
    powered = vehicle_flying.increase_power(campaign, fight.wren, r4)
    assert (figures.top_speed(powered), figures.handling(powered), powered.system_strain) == (
        5,
        -2,
        2,
    )
    assert (fight.pool(fight.shot), fight.pool(fight.answer)) == ("GGBBPP", "GGPPKKKK")


def test_breaking_up_ends_as_the_next_round_does(hangar):
    fight = Dogfight(hangar)
    strike(hangar, fight.kite, 145)
    fight.next_round()
    assert not hangar[fight.kite].destroyed
    fight.next_round()
    assert hangar[fight.kite].destroyed


def test_a_ship_that_shuts_down_stops_next_round(hangar, campaign):
    fight = Dogfight(hangar, current_speed=3)
    assert vehicles.inflict_strain(campaign, fight.wren, 13).current_speed == 3
    with pytest.raises(LimitReached, match="shut down"):
        fight.fire(Symbols())
    fight.next_round()
    assert hangar[fight.wren].current_speed == 0


@pytest.mark.parametrize(
    ("head_on", "d100", "expected"),
    [
        (False, 20, []),
        (False, 21, ["Mechanical Stress"]),
        (True, 20, ["Jostled"]),
        (True, 3, ["Mechanical Stress"]),
    ],
)
def test_shields_soften_a_collision(hangar, campaign, head_on, d100, expected):
    wren, kite = hangar.launch(defense=Defense(fore=2)), hangar.launch("Kite", criticals_due=(30,))
    impacts = [Impact(wren, Zone.FORE, d100), Impact(kite, d100=64)]
    vehicle_flying.collide(campaign, impacts, head_on=head_on)
    assert (hangar.criticals(wren), hangar.criticals(kite)) == (expected, ["Navicomputer Failure"])
    assert hangar[kite].criticals_due == (30,)


def test_a_library_sends_copies_of_ship_and_crew_which_leave_with_the_fight(hangar, campaign):
    pilots = hangar.shelve("Pilots", kind=Kind.MINION, count=2)
    model = hangar.launch("Wing", pilots, hangar.library, silhouette=3)
    [wing] = vehicle_encounters.join(campaign, [model])
    [flyers] = vehicles.crew_of(campaign, wing)
    assert wing.id != model and flyers.id != pilots
    assert (wing.count, encounter.side_of(campaign, flyers.id)) == (2, Side.NPC)
    encounter.end_fight(campaign)
    assert [each.id for each in possessions.everything(campaign)] == [model]


def test_no_spend_is_offered_and_then_ignored(hangar, campaign):
    fight = Dogfight(hangar, laser("Knockdown"), kite={"defense": Defense(fore=2)})
    offers = vehicle_attacks.attack_offers(campaign, fight.shot, Symbols(1))
    assert not {each.spend.name for each in offers} & {
        "Knockdown",
        "Disarm",
        "Gain 1 defense",
        "Fall prone",
    }
    assert fight.pool(fight.shot) == "GGPPKK"
    fight.fire(Symbols(advantage=3), Pick("Cancel their defense"))
    assert fight.pool(fight.shot) == "GGPP"
