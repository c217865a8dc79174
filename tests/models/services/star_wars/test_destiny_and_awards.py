import pytest

from models.rules.star_wars.sheet import Kind
from models.rules.star_wars.state import Destiny, Side
from models.rules.values import MAX_COUNT
from models.services import Refusal
from models.services.star_wars import awards, damage, destiny, encounter
from tests.models.services.star_wars.table import Table
from tests.support import contents


@pytest.fixture
def table(campaign):
    return Table(campaign)


def test_a_spent_point_changes_sides(campaign):
    destiny.set_destiny(campaign, Destiny(1, 1))
    assert destiny.spend_destiny(campaign, Side.PC) == Destiny(0, 2)
    with pytest.raises(Refusal, match="no light point"):
        destiny.spend_destiny(campaign, Side.PC)
    assert destiny.spend_destiny(campaign, Side.NPC) == Destiny(1, 1)


@pytest.mark.parametrize(
    ("kind", "side", "before", "after"),
    [
        (Kind.PC, None, Destiny(2, 2), Destiny(1, 3)),
        (Kind.NEMESIS, None, Destiny(2, 2), Destiny(3, 1)),
        (Kind.RIVAL, Side.PC, Destiny(2, 2), Destiny(1, 3)),
        (Kind.PC, None, Destiny(0, 4), Destiny(0, 4)),
    ],
)
def test_discouraging_wound_costs_the_sufferers_side(campaign, table, kind, side, before, after):
    who = table.add("Vex", kind=kind)
    if side:
        encounter.join(campaign, [who], side)
    destiny.set_destiny(campaign, before)
    damage.inflict_critical(campaign, who, d100=28)
    assert destiny.destiny_pool(campaign) == after
    campaign.undo()
    assert (destiny.destiny_pool(campaign), table[who].criticals) == (before, ())


def test_each_living_pc_rolls_one_force_die(campaign, table):
    for fields in ({}, {}, {"dead": True}, {"kind": Kind.RIVAL}):
        table.add("Someone", **fields)
    pools = [destiny.roll_destiny(campaign, table.party) for _ in range(100)]
    assert {pool.light + pool.dark for pool in pools} == {2, 3, 4}


@pytest.mark.parametrize(("shared", "credits"), [(True, [39, 33, 33]), (False, [105, 100, 100])])
def test_an_award_is_one_step_and_loses_no_credit(campaign, table, shared, credits):
    ids = [table.add("Ana", credits=5, xp_earned=100), table.add("Bo"), table.add("Cy")]
    before = contents(campaign)
    awards.award(campaign, ids, xp=15, credits=100, shared=shared, reason="the vault")
    assert [table[who].credits for who in ids] == credits
    assert [table[who].xp_earned for who in ids] == [115, 15, 15]
    names = "Bo and Cy" if shared else "Ana, Bo and Cy"
    told = f"{names} are each awarded 15 xp and {credits[2]} credits (the vault)."
    assert campaign.journal()[0].text == told
    campaign.undo()
    assert contents(campaign) == before


def test_bad_awards_change_nothing(campaign, table):
    ids = [table.add("Ana"), table.add("Rich", credits=MAX_COUNT)]
    before = contents(campaign)
    for chosen, amounts in (([], {"xp": 5}), (ids, {"xp": -5}), (ids, {"credits": 1})):
        with pytest.raises(Refusal):
            awards.award(campaign, chosen, **amounts)
    assert contents(campaign) == before
