import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.damage import Hit, heal, settle, suffer_strain, suffer_wounds, take_hit
from models.rules.star_wars.injuries.criticals import drop_minion
from models.rules.star_wars.sheet import Kind, Sheet, Skill

HERO = Sheet(name="Vex", wound_threshold=10, strain_threshold=8, soak=4)
TROOPERS = Sheet(
    name="Troopers",
    kind=Kind.MINION,
    count=3,
    wound_threshold=5,
    skills=(Skill("Melee", group=True),),
)


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize(("wounds", "down"), [(10, False), (11, True), (20, True)])
def test_every_kind_goes_down_only_over_the_threshold(kind, wounds, down):
    hurt = suffer_wounds(replace(HERO, kind=kind), wounds).value
    assert (hurt.wounds, stats.is_incapacitated(hurt)) == (wounds, down)
    assert hurt.criticals_due == (down and kind is not Kind.MINION)


@pytest.mark.parametrize("kind", Kind)
def test_wounds_stop_at_twice_the_threshold_by_every_route(kind):
    sheet = replace(HERO, kind=kind)
    dealt = suffer_wounds(sheet, 21)
    assert dealt.value.wounds == settle(replace(sheet, wounds=21)).wounds == 20
    assert take_hit(sheet, Hit(99)).value.wounds == 20
    assert "stop at twice the threshold" in dealt.lines[0]


@pytest.mark.parametrize("kind", [Kind.PC, Kind.NEMESIS])
@pytest.mark.parametrize(("strain", "down"), [(8, False), (9, True), (60, True)])
def test_strain_has_no_cap_and_no_critical(kind, strain, down):
    hurt = settle(suffer_strain(replace(HERO, kind=kind), strain).value)
    assert (hurt.strain, stats.is_incapacitated(hurt), hurt.criticals_due) == (strain, down, 0)


@pytest.mark.parametrize("kind", [Kind.RIVAL, Kind.MINION])
def test_rivals_and_minions_take_stun_as_wounds(kind):
    hurt = take_hit(replace(HERO, kind=kind), Hit(7, stun=True)).value
    assert (hurt.wounds, hurt.strain) == (3, 0)


@pytest.mark.parametrize(
    ("hit", "wounds", "strain"),
    [
        (Hit(3), 0, 0),
        (Hit(4), 0, 0),
        (Hit(5), 1, 0),
        (Hit(5, pierce=3), 4, 0),
        (Hit(5, pierce=9), 5, 0),
        (Hit(5, breach=1), 5, 0),
        (Hit(7, pierce=1, stun=True), 0, 4),
    ],
)
def test_soak(hit, wounds, strain):
    hurt = take_hit(HERO, hit).value
    assert (hurt.wounds, hurt.strain) == (wounds, strain)


def test_breach_ignores_ten_soak_a_rank():
    assert take_hit(replace(HERO, soak=14), Hit(9, pierce=1, breach=1)).value.wounds == 6


@pytest.mark.parametrize("hit", [Hit(-1), Hit(5, pierce=-1), Hit(5, breach=-1)])
def test_negative_damage_is_refused(hit):
    with pytest.raises(Refusal, match="negative"):
        take_hit(HERO, hit)


@given(st.lists(st.integers(0, 9), max_size=6), st.sampled_from(Kind))
def test_wounds_in_parts_equal_wounds_at_once(parts, kind):
    sheet = start = replace(HERO, kind=kind)
    for part in parts:
        sheet = suffer_wounds(sheet, part).value
    assert sheet == suffer_wounds(start, sum(parts)).value


def test_healing_stops_at_zero_and_says_who_is_back_up():
    healed = heal(replace(HERO, wounds=11, strain=2), 50, 50)
    assert healed.value == HERO
    assert "back up" in healed.lines[0]


@pytest.mark.parametrize(
    ("wounds", "standing", "to_next"),
    [(0, 3, 6), (5, 3, 1), (6, 2, 5), (10, 2, 1), (11, 1, 5), (15, 1, 1), (16, 0, None)],
)
def test_a_minion_drops_on_passing_each_multiple(wounds, standing, to_next):
    group = suffer_wounds(TROOPERS, wounds).value
    assert stats.standing(group) == standing
    assert stats.skill_rank(group, "Melee") == max(0, standing - 1)
    assert not standing or stats.wounds_to_drop_next(group) == to_next


def test_a_group_skill_stops_at_rank_five():
    assert stats.skill_rank(replace(TROOPERS, count=9), "Melee") == 5


@given(st.integers(1, 8), st.integers(1, 9), st.integers(0, 80))
def test_a_critical_drops_exactly_one_minion(count, threshold, wounds):
    group = settle(replace(TROOPERS, count=count, wound_threshold=threshold, wounds=wounds))
    after = drop_minion(group).value
    assert stats.standing(after) == max(0, stats.standing(group) - 1)
    assert not after.criticals and not after.criticals_due
    assert stats.standing(group) or after == group
