import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.checks import Adjustments, build_check
from models.rules.star_wars.damage import suffer_wounds
from models.rules.star_wars.injuries.critical_table import CRITICAL_TABLE, result_for
from models.rules.star_wars.injuries.criticals import (
    critical_total,
    heal_criticals,
    suffer_critical,
    take_critical_hit,
)
from models.rules.star_wars.injuries.expiry import after_check, after_encounter
from models.rules.star_wars.sheet import Critical, Kind, Sheet, Talent

HERO = Sheet(name="Vex")

# Typed from the rules, not derived from the table under test.
ROWS = [
    (1, 5, "Minor Nick", 1),
    (6, 10, "Slowed Down", 1),
    (11, 15, "Sudden Jolt", 1),
    (16, 20, "Distracted", 1),
    (21, 25, "Off-Balance", 1),
    (26, 30, "Discouraging Wound", 1),
    (31, 35, "Stunned", 1),
    (36, 40, "Stinger", 1),
    (41, 45, "Bowled Over", 2),
    (46, 50, "Head Ringer", 2),
    (51, 55, "Fearsome Wound", 2),
    (56, 60, "Agonizing Wound", 2),
    (61, 65, "Slightly Dazed", 2),
    (66, 70, "Scattered Senses", 2),
    (71, 75, "Hamstrung", 2),
    (76, 80, "Overpowered", 2),
    (81, 85, "Winded", 2),
    (86, 90, "Compromised", 2),
    (91, 95, "At the Brink", 3),
    (96, 100, "Crippled", 3),
    (101, 105, "Maimed", 3),
    (106, 110, "Horrific Injury", 3),
    (111, 115, "Temporarily Lame", 3),
    (116, 120, "Blinded", 3),
    (121, 125, "Knocked Senseless", 3),
    (126, 130, "Gruesome Injury", 4),
    (131, 140, "Bleeding Out", 4),
    (141, 150, "The End is Nigh", 4),
    (151, 400, "Dead", 0),
]


def at_total(total, sheet=HERO, **dice):
    return suffer_critical(sheet, 1, modifier=total - critical_total(sheet, 1), **dice).value


def test_every_total_has_its_row():
    assert len(ROWS) == len(CRITICAL_TABLE)
    for low, high, name, severity in ROWS:
        for total in range(low, high + 1):
            assert (result_for(total).name, result_for(total).severity) == (name, severity)


@pytest.mark.parametrize("kind", [Kind.PC, Kind.NEMESIS, Kind.RIVAL])
def test_every_row_lands_on_every_kind_that_rolls(kind):
    for low, _, name, severity in ROWS:
        hurt = at_total(low, replace(HERO, kind=kind))
        assert [(c.name, c.severity) for c in hurt.criticals] == [(name, severity)]
        assert hurt.dead == (name == "Dead")
        cost = name in ("Minor Nick", "Bowled Over")
        assert (hurt.wounds, hurt.strain) == ((cost, 0) if kind is Kind.RIVAL else (0, cost))


def test_a_total_under_one_is_one():
    tough = replace(HERO, talents=(Talent("Durable", 3),))
    outcome = suffer_critical(tough, 12)
    assert outcome.value.criticals[0].name == "Minor Nick"
    assert "rolled 12, -30 for Durable, total 1" in outcome.lines[0]


def test_a_total_over_150_kills():
    assert not suffer_critical(HERO, 100, vicious=5).value.dead
    assert suffer_critical(HERO, 100, vicious=5, modifier=1).value.dead


@given(st.integers(1, 100), *[st.integers(0, 6)] * 3, st.integers(-200, 200))
def test_the_total_is_the_sum_of_its_parts(d100, old, vicious, durable, modifier):
    sheet = replace(
        HERO, criticals=(Critical("Scar", 1, False),) * old, talents=(Talent("Durable", durable),)
    )
    expected = max(1, d100 + 10 * (old + vicious - durable) + modifier)
    assert critical_total(sheet, d100, vicious, modifier) == expected


@pytest.mark.parametrize("dice", [{"d100": 0}, {"d100": 101}, {"d100": 5, "d10": 11}])
def test_impossible_dice_are_refused(dice):
    with pytest.raises(Refusal, match="shows 1 to"):
        suffer_critical(HERO, **dice)


@pytest.mark.parametrize(
    ("total", "skill", "pool"),
    [
        (21, "Charm", "GGBK"),
        (36, "Charm", "GGBP"),
        (46, "Mechanics", "GGBP"),
        (46, "Deception", "GGBP"),
        (46, "Charm", "GGB"),
        (51, "Charm", "GGBP"),
        (51, "Discipline", "GGBP"),
        (51, "Melee", "GGB"),
        (56, "Melee", "GGBP"),
        (56, "Stealth", "GGBP"),
        (56, "Medicine", "GGB"),
        (61, "Charm", "GGBK"),
        (66, "Charm", "GG"),
        (86, "Charm", "GGBP"),
        (101, "Charm", "GGBK"),
        (116, "Charm", "GGBR"),
        (116, "Perception", "GGBRP"),
    ],
)
def test_injuries_shape_the_pool(total, skill, pool):
    assert str(build_check(at_total(total), skill, adjustments=Adjustments(boost=1)).pool) == pool


@pytest.mark.parametrize(("total", "ending"), [(21, after_check), (86, after_encounter)])
def test_an_injury_outlives_its_effect(total, ending):
    later = ending(at_total(total)).value
    assert str(build_check(later, "Charm").pool) == "GG"
    assert critical_total(later, 50) == 60


def test_the_d10_picks_the_characteristic():
    struck = [at_total(106, d10=d10).criticals[0].detail for d10 in range(1, 11)]
    assert struck == [
        *["Brawn"] * 3,
        *["Agility"] * 3,
        "Intellect",
        "Cunning",
        "Presence",
        "Willpower",
    ]


@pytest.mark.parametrize(("total", "brawn"), [(106, 2), (126, 1)])
def test_healing_takes_off_the_ten_but_not_a_permanent_loss(total, brawn):
    hurt = at_total(total)
    healed = heal_criticals(hurt, [0]).value
    assert stats.characteristic(hurt, "Brawn") == 1
    assert (stats.characteristic(healed, "Brawn"), critical_total(healed, 50)) == (brawn, 50)


def test_a_characteristic_stops_at_one():
    assert stats.characteristic(at_total(126, at_total(126)), "Brawn") == 1


@pytest.mark.parametrize(("wounds", "due"), [(4, 0), (5, 1), (9, 1), (10, 2), (40, 2)])
def test_bleeding_out_owes_a_critical_for_each_five_wounds_over(wounds, due):
    bleeding = replace(at_total(131), wounds=13)
    assert suffer_wounds(bleeding, wounds - 1).value.criticals_due == due
    assert suffer_wounds(replace(HERO, wounds=13), wounds - 1).value.criticals_due == 0


def test_a_critical_from_bleeding_is_never_bleeding_again():
    bled = suffer_wounds(replace(at_total(131), wounds=16), 1).value
    with pytest.raises(Refusal, match="Roll the d100 again"):
        at_total(135, bled)
    assert at_total(130, bled).criticals_due == 0


def test_a_weapons_critical_may_be_bleeding_again_however_far_they_have_bled():
    bled = suffer_wounds(replace(at_total(131), wounds=16), 1).value
    struck = at_total(135, take_critical_hit(bled).value)
    assert [hurt.name for hurt in struck.criticals] == ["Bleeding Out"] * 2
    with pytest.raises(Refusal, match="Roll the d100 again"):
        at_total(135, struck)
    assert len(at_total(135, take_critical_hit(at_total(1, struck)).value).criticals) == 4


@pytest.mark.parametrize(
    ("total", "told"),
    [
        (3, "Minor Nick, Easy: 1 strain."),
        (83, "Winded, Average: cannot choose to spend strain (this encounter)."),
        (151, "Death."),
    ],
)
def test_the_journal_gives_the_severity_and_how_long_the_effect_lasts(total, told):
    assert suffer_critical(HERO, 1, modifier=total - 1).lines[0].endswith(f"). {told}")
