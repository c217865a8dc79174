"""What a shot does to each kind of target, and to several."""

import pytest
from msgspec.structs import replace

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Kind, Quality
from models.rules.star_wars.spends import Pick
from models.rules.star_wars.vehicle import Defense, Station, VehicleWeapon, Zone
from models.services import LimitReached, Refusal
from models.services.star_wars import treatment, turns, vehicles
from models.services.star_wars.attacks import CriticalDice
from models.services.star_wars.vehicle_attacks import VehicleAttack, attack_check, make_attack
from tests.models.services.star_wars.table import gun, injury_names
from tests.models.services.star_wars.vehicles.hangar import laser


def shot_at(hangar, target, weapon, **declared):
    ilo = hangar.add("Ilo")
    return VehicleAttack(ilo, target, hangar.launch("Wren", ilo, weapons=(weapon,)), **declared)


def test_auto_fire_rolls_against_the_hardest_ship_and_hits_any(hangar, campaign):
    barge = hangar.launch("Barge", silhouette=6)
    dart = hangar.launch("Dart", silhouette=2, armor=1, defense=Defense(aft=1))
    attack = shot_at(
        hangar, barge, laser("Auto-fire"), auto_fire=True, more_targets=(dart,), zone=Zone.PORT
    )
    assert str(attack_check(campaign, attack).pool) == "GGPPPPK"
    critical = Pick("Critical", dart)
    with pytest.raises(Refusal, match="does not offer"):
        make_attack(campaign, attack, Symbols(1, 3), spends=[critical])
    make_attack(campaign, attack, Symbols(1, 7), spends=[*[Pick("Auto-fire", dart)] * 2, critical])
    assert [(hangar[v].hull, hangar[v].criticals_due) for v in (barge, dart)] == [
        (5, ()),
        (12, (0,)),
    ]


def test_auto_fire_sweeps_people_too_but_not_both_kinds(hangar, campaign):
    one, two = (hangar.add(name, wound_threshold=99) for name in ("One", "Two"))
    attack = shot_at(hangar, one, laser("Auto-fire", damage=2), auto_fire=True, more_targets=(two,))
    make_attack(campaign, attack, Symbols(1, 2), spends=[Pick("Auto-fire", two)])
    assert (hangar[one].wounds, hangar[two].wounds) == (28, 28)
    with pytest.raises(Refusal, match="all vehicles, or all characters"):
        attack_check(campaign, replace(attack, more_targets=(hangar.launch("Kite"),)))
    with pytest.raises(Refusal, match="Only Auto-fire"):
        attack_check(campaign, replace(attack, auto_fire=False))


def test_a_tractor_beam_holds_a_character_and_does_no_damage(hangar, campaign):
    bo = hangar.add("Bo")
    beam = VehicleWeapon("Beam", qualities=(Quality("Tractor", 2),))
    make_attack(campaign, shot_at(hangar, bo, beam), Symbols(3))
    assert (hangar[bo].wounds, [c.name for c in hangar[bo].conditions]) == (0, ["Held by Beam"])


def test_a_blast_that_downs_a_bystander_rolls_their_critical(hangar, campaign):
    bo = hangar.add("Bo")
    attack = shot_at(hangar, hangar.launch("Kite"), laser(("Blast", 1)), engaged=(bo,))
    make_attack(
        campaign,
        attack,
        Symbols(1, 2),
        spends=[Pick("Blast")],
        critical_dice=lambda *_: CriticalDice(22),
    )
    assert (injury_names(hangar[bo]), hangar[bo].criticals_due) == (["Off-Balance"], 0)


def test_a_stun_blast_does_not_strain_a_vehicle(hangar, campaign):
    bo, kite = hangar.add("Bo", strain_threshold=99), hangar.launch("Kite")
    attack = shot_at(hangar, bo, laser("Stun Damage", ("Blast", 4)), engaged=(kite,))
    make_attack(campaign, attack, Symbols(1, 2), spends=[Pick("Blast")])
    assert (hangar[bo].strain, hangar[kite].system_strain, hangar[kite].hull) == (68, 0, 0)


def test_a_ships_burn_counts_tenfold_on_a_character(hangar, campaign):
    beast = hangar.add("Beast", kind=Kind.RIVAL, wound_threshold=99)
    attack = shot_at(hangar, beast, laser(("Burn", 1), damage=2))
    make_attack(campaign, attack, Symbols(1, 2), spends=[Pick("Burn")])
    hangar.fight(beast)
    turns.take_turn(campaign, beast)
    assert hangar[beast].wounds == 28 + 18


def test_a_ships_ion_says_that_it_does_nothing_to_an_organic(hangar, campaign):
    with pytest.raises(LimitReached, match="not a droid"):
        make_attack(campaign, shot_at(hangar, hangar.add("Bo"), laser("Ion")), Symbols(1))


def test_a_mount_that_runs_dry_is_dry_for_every_gunner(hangar, campaign):
    attack, bo = shot_at(hangar, hangar.launch("Kite"), laser()), hangar.add("Bo")
    vehicles.take_station(campaign, attack.vehicle, [bo], Station.GUNNER)
    make_attack(campaign, attack, Symbols(despair=1), spends=[Pick("Out of ammunition")])
    with pytest.raises(LimitReached, match="out of ammunition"):
        make_attack(campaign, replace(attack, attacker=bo), Symbols(1))


def test_a_mount_never_waits_for_a_maneuver_that_nobody_can_take(hangar, campaign):
    attack = shot_at(hangar, hangar.launch("Kite"), laser(("Prepare", 1)))
    assert attack_check(campaign, attack).limits == ()


def test_whoever_shoots_at_a_vehicle_leaves_their_tank_and_takes_up_the_weapon(hangar, campaign):
    bo = hangar.add("Bo", wounds=3, weapons=(gun(wielded=False),))
    treatment.enter_tank(campaign, bo)
    make_attack(campaign, VehicleAttack(bo, hangar.launch()), Symbols(1))
    assert hangar[bo].care.immersion is None and hangar[bo].weapons[0].wielded
