import pytest
from msgspec.structs import replace

from models.rules.star_wars import attacks
from models.rules.star_wars.attacks import UNARMED, Range
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Critical, Kind, Quality, Sheet, Talent, Weapon

SHOOTER = Sheet(name="Vex")
TARGET = Sheet(name="Guard", kind=Kind.RIVAL, soak=4)
PISTOL = Weapon("Pistol", "Ranged (Light)", 6, critical=3)


def with_quality(name, rating=0, weapon=PISTOL):
    return replace(weapon, qualities=(Quality(name, rating),))


def check(weapon=PISTOL, band=Range.SHORT, target=TARGET, attacker=SHOOTER, **options):
    return attacks.attack_check(attacker, weapon, target, band, **options)


@pytest.mark.parametrize(
    ("skill", "dice"), [("Ranged (Light)", [2, 1, 2, 3, 4]), ("Ranged (Heavy)", [3, 1, 2, 3, 4])]
)
def test_range_sets_the_difficulty(skill, dice):
    assert [check(replace(PISTOL, skill=skill), band).difficulty for band in Range] == dice


@pytest.mark.parametrize("skill", ["Brawl", "Melee", "Lightsaber"])
def test_close_combat_is_average_against_melee_defense(skill):
    guarded = replace(TARGET, melee_defense=1, ranged_defense=2)
    assert str(check(replace(PISTOL, skill=skill), Range.ENGAGED, guarded).pool) == "GGPPK"


def test_each_die_has_its_reason():
    boss = replace(TARGET, ranged_defense=2, talents=(Talent("Adversary"),))
    hurt = replace(SHOOTER, criticals=(Critical("Agonizing Wound", 2),))
    built = check(with_quality("accurate"), Range.MEDIUM, boss, hurt)
    assert str(built.pool) == "GGBRPPKK"
    assert list(map(str, built.terms)) == [
        "Average: medium range",
        "+1 Boost: Accurate",
        "+2 Setback: Guard's ranged defense",
        "+1 difficulty upgrade: Adversary",
        "+1 difficulty: Agonizing Wound",
    ]


@pytest.mark.parametrize(
    ("name", "rating", "pool"),
    [
        ("Inaccurate", 2, "GGPKK"),
        ("Cumbersome", 4, "GGPPP"),
        ("Cumbersome", 1, "GGP"),
        ("Unwieldy", 3, "GGPP"),
    ],
)
def test_qualities_that_shape_the_pool(name, rating, pool):
    assert str(check(with_quality(name, rating)).pool) == pool


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"weapon": replace(PISTOL, range="short"), "band": Range.MEDIUM}, "reaches short range"),
        ({"weapon": replace(PISTOL, stock=0)}, "no Pistol left"),
        ({"weapon": replace(PISTOL, skill="Gunnery"), "band": Range.ENGAGED}, "while engaged"),
        ({"weapon": with_quality("Ion")}, "not a droid"),
        ({"weapon": with_quality("Stun Setting"), "band": Range.MEDIUM, "stun": True}, "stun"),
        ({"attacker": replace(SHOOTER, strain=13)}, "incapacitated"),
        ({"attacker": replace(SHOOTER, criticals=(Critical("Stunned", 1),))}, "staggered"),
    ],
)
def test_limits(options, reason):
    (limit,) = check(**options).limits
    assert reason in limit.reason


def test_ion_lands_on_a_droid_as_strain():
    ion = with_quality("Ion")
    assert not check(ion, target=replace(TARGET, droid=True)).limits
    assert attacks.hit_of(SHOOTER, ion, Symbols(success=1)) == Hit(7, stun=True, droids_only=True)


def test_the_hit():
    roll = Symbols(success=3, triumph=1, failure=2)
    assert attacks.hit_of(SHOOTER, with_quality("Pierce", 2), roll) == Hit(8, pierce=2)
    assert attacks.hit_of(SHOOTER, with_quality("Breach", 1), roll) == Hit(8, breach=1)
    assert attacks.hit_of(SHOOTER, with_quality("Stun Damage"), roll) == Hit(8, stun=True)
    assert attacks.hit_of(SHOOTER, UNARMED, roll) == Hit(4)
    assert attacks.hit_of(SHOOTER, PISTOL, Symbols(success=1, despair=1)) is None


@pytest.mark.parametrize(
    ("roll", "most"),
    [
        (Symbols(1, advantage=2), 0),
        (Symbols(1, advantage=3), 1),
        (Symbols(1, advantage=3, threat=1), 0),
        (Symbols(1, advantage=6, triumph=1), 3),
        (Symbols(triumph=1, threat=4), 1),
        (Symbols(triumph=1, failure=1, advantage=3), 0),
    ],
)
def test_what_pays_for_a_critical(roll, most):
    hit = attacks.hit_of(SHOOTER, PISTOL, roll)
    assert attacks.most_activations(PISTOL, TARGET, hit, roll) == most


def test_a_critical_needs_a_rating_and_damage_past_soak():
    roll = Symbols(triumph=2)
    assert attacks.most_activations(PISTOL, TARGET, Hit(4), roll) == 0
    assert attacks.most_activations(replace(PISTOL, critical=0), TARGET, Hit(9), roll) == 0
    assert attacks.most_activations(PISTOL, replace(TARGET, kind=Kind.MINION), Hit(9), roll) == 1
