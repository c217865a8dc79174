from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.rules.refusal import LimitReached, Refusal
from models.rules.star_wars.character.belongings import read_qualities, write_qualities
from models.rules.star_wars.sheet import Armor, Gear, Quality, Weapon
from models.services.star_wars import giving
from tests.models.services.star_wars.table import Table
from tests.support import contents


@pytest.fixture
def table(campaign):
    return Table(campaign)


def test_gear_joins_its_like_in_one_undo_step(campaign, table):
    one = table.add("A", gear=(Gear("Stimpack", 2),))
    other = table.add("B", gear=(Gear("stimpack", 1),))
    before = contents(campaign)
    giving.give_item(campaign, one, other, "gear", 0, 2)
    # The giver's 0 stays, or they could give doses without counting.
    assert (table[one].gear, table[other].gear) == ((Gear("Stimpack", 0),), (Gear("stimpack", 3),))
    campaign.undo()
    assert contents(campaign) == before


def test_a_different_weapon_of_the_same_name_stays_apart(campaign, table):
    one, other = (table.add("A", weapons=(Weapon("Knife", damage=n),)) for n in (1, 2))
    giving.give_item(campaign, one, other, "weapons", 0)
    assert (table[one].weapons, [each.damage for each in table[other].weapons]) == ((), [2, 1])


def test_armor_leaves_with_its_soak_and_arrives_unworn(campaign, table):
    one = table.add("A", soak=4, melee_defense=1, armor=(Armor("Shell", 2, 1),))
    other = table.add("B")
    giving.give_item(campaign, one, other, "armor", 0)
    assert (table[one].soak, table[one].melee_defense) == (2, 0)
    assert (table[other].soak, table[other].armor[0].worn) == (2, False)


def test_more_credits_than_they_have_is_a_limit(campaign, table):
    one, other = table.add("A", credits=10), table.add("B")
    with pytest.raises(LimitReached, match="only 10 credits"):
        giving.give_credits(campaign, one, other, 11)
    giving.give_credits(campaign, one, other, 11, overrule=True)
    assert (table[one].credits, table[other].credits) == (-1, 11)


@pytest.mark.parametrize(
    ("field", "row", "number", "cause"),
    [
        ("gear", 1, 1, "no such item"),
        ("talents", 0, 1, "no such item"),
        ("gear", 0, 3, "has 2 of Rope"),
        ("gear", 0, 0, "at least one"),
    ],
)
def test_what_cannot_be_given_says_why(campaign, table, field, row, number, cause):
    one, other = table.add("A", gear=(Gear("Rope", 2),)), table.add("B")
    with pytest.raises(Refusal, match=cause):
        giving.give_item(campaign, one, other, field, row, number)


def test_giving_makes_and_loses_nothing(campaign, table):
    kit = {"gear": (Gear("Rope", 2), Gear("Stimpack", 3)), "credits": 5}
    ids = [table.add(name, **kit) for name in "AB"]
    who = st.sampled_from(ids)

    @given(st.lists(st.tuples(who, who, st.integers(0, 2), st.integers(-1, 4)), max_size=8))
    def check(gifts):
        with campaign.rehearsal():
            for giver, receiver, row, number in gifts:
                with suppress(Refusal):
                    giving.give_credits(campaign, giver, receiver, number)
                    giving.give_item(campaign, giver, receiver, "gear", row, number)
            held = [
                (s.stock("Rope") or 0, s.stock("Stimpack"), s.credits)
                for s in map(table.__getitem__, ids)
            ]
        assert list(map(sum, zip(*held, strict=True))) == [4, 6, 10]

    check()


def test_qualities_are_read_as_they_are_written():
    qualities = read_qualities(" Pierce2, Stun setting,, Vicious 10 ")
    assert qualities == (Quality("Pierce", 2), Quality("Stun setting"), Quality("Vicious", 10))
    assert read_qualities(write_qualities(qualities)) == qualities


@pytest.mark.parametrize("text", ["3", "Pierce 100"])
def test_a_quality_needs_a_name_and_a_sane_rating(text):
    with pytest.raises(Refusal, match=text):
        read_qualities(text)
