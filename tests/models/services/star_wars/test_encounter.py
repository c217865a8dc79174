from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.rules.star_wars import stats
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Condition, Expiry, Kind
from models.rules.star_wars.state import Side
from models.services import Campaign, LimitReached, Refusal, clock, editing, roster
from models.services.star_wars import damage, encounter, turns
from tests.models.services.star_wars.table import Table, injuries
from tests.support import contents


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def trio(table):
    """Ana, a rival and Bo, in that order of initiative."""
    ids = table.add("Ana"), table.add("Rival", kind=Kind.RIVAL), table.add("Bo")
    table.fight(*ids)
    return ids


def play(table, steps):
    """Who acts at each step; None as a round begins."""
    return [turns.advance(table.campaign) or table.acting for _ in range(steps)]


def test_four_troopers_join_as_one_group(campaign, table):
    trooper = table.shelve("Trooper", kind=Kind.MINION, wound_threshold=5)
    original, before = table[trooper], contents(campaign)
    groups = encounter.join_copies(campaign, trooper, 2, group_size=4)
    assert [(g.name, stats.wound_threshold(g)) for g in groups] == [
        ("Trooper", 20),
        ("Trooper 2", 20),
    ]
    assert [(c.id, c.side) for c in table.encounter.combatants] == [
        (g.id, Side.NPC) for g in groups
    ]
    assert table[trooper] == original
    campaign.undo()
    assert contents(campaign) == before


def test_a_library_sends_copies_and_a_party_its_own(campaign, table):
    ana, boss = table.add("Ana"), table.shelve("Boss", kind=Kind.NEMESIS)
    herself, copy = encounter.join(campaign, [ana, boss, ana])
    assert (herself.id, copy.name) == (ana, "Boss") and copy.id != boss
    assert encounter.spent_copies(campaign) == [copy]
    roster.move_characters(campaign, [copy.id], table.party)
    assert encounter.spent_copies(campaign) == []


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (Kind.RIVAL, {"group_size": 3}),
        (Kind.MINION, {"group_size": 0}),
        (Kind.MINION, {"copies": 0}),
    ],
)
def test_impossible_copies_are_refused(campaign, table, kind, options):
    with pytest.raises(Refusal, match=r"minions fight|1 to 99"):
        encounter.join_copies(campaign, table.shelve("Foe", kind=kind), **options)


def test_slots_rank_by_success_then_advantage_then_pcs(campaign, table):
    rolls = {
        table.add("Tied NPC", kind=Kind.RIVAL): Symbols(1, 2),
        table.add("Tied PC"): Symbols(1, 2),
        table.add("Lucky"): Symbols(0, 5),
        table.add("Quick", kind=Kind.RIVAL): Symbols(1, triumph=1),
        table.add("Alert", kind=Kind.RIVAL): Symbols(1, 3),
    }
    encounter.join(campaign, list(rolls))
    for who, roll in rolls.items():
        encounter.roll_initiative(campaign, who, roll)
    order = [table[slot.roller_id].name for slot in table.encounter.slots]
    assert order == ["Quick", "Alert", "Tied PC", "Tied NPC", "Lucky"]


def test_rolling_again_replaces_the_slot(campaign, table, trio):
    encounter.roll_initiative(campaign, trio[2], Symbols(9), skill="Cool")
    assert [slot.roller_id for slot in table.encounter.slots] == [trio[2], trio[0], trio[1]]
    with pytest.raises(Refusal, match="Vigilance or Cool"):
        encounter.roll_initiative(campaign, trio[2], skill="Charm")
    with pytest.raises(Refusal, match="not in the encounter"):
        encounter.roll_initiative(campaign, table.add("Absent"))


def test_no_round_begins_without_initiative(campaign, table):
    encounter.join(campaign, [table.add("Ana")])
    with pytest.raises(Refusal, match="initiative first"):
        turns.advance(campaign)


def test_turns_follow_the_slots_round_after_round(table, trio):
    assert play(table, 8) == [None, *trio, None, *trio]
    assert table.encounter.round == 2


def test_anyone_on_a_side_may_take_its_slot(campaign, table, trio):
    ana, rival, bo = trio
    turns.take_turn(campaign, bo)
    assert table.encounter.slots[0].taker_id == bo
    assert play(table, 3) == [rival, ana, None]


def test_acting_out_of_turn_is_a_limit(campaign, table, trio):
    ana, rival, bo = trio
    with pytest.raises(LimitReached, match="for the PCs"):
        turns.take_turn(campaign, rival)
    turns.take_turn(campaign, rival, overrule=True)
    with pytest.raises(LimitReached, match="has had their turn"):
        turns.take_turn(campaign, rival)
    assert play(table, 3) == [ana, bo, None]


def test_a_side_keeps_the_best_slot_when_its_roller_falls(campaign, table, trio):
    ana, rival, bo = trio
    damage.inflict_strain(campaign, ana, 13)
    assert play(table, 4) == [None, bo, rival, None]


@pytest.mark.parametrize(("successes", "acts_now"), [(9, False), (0, True)])
def test_a_newcomer_waits_if_their_place_has_gone_by(campaign, table, trio, successes, acts_now):
    play(table, 2)
    late = table.add("Late", kind=Kind.RIVAL)
    encounter.join(campaign, [late])
    encounter.roll_initiative(campaign, late, Symbols(successes))
    assert (late in play(table, 3)) == acts_now
    assert late in play(table, 5)


def test_changing_sides_takes_the_slot_along(campaign, table, trio):
    encounter.join(campaign, [trio[1]], Side.PC)
    assert [slot.side for slot in table.encounter.slots] == [Side.PC] * 3


@pytest.mark.parametrize("remove", [roster.delete_characters, encounter.leave])
def test_the_acting_character_can_vanish(campaign, table, trio, remove):
    ana, rival, bo = trio
    turns.take_turn(campaign, bo)
    remove(campaign, [bo])
    assert table.acting is None
    campaign.undo()
    assert table.acting == bo
    campaign.redo()
    assert play(table, 3) == [rival, ana, None]
    assert [slot.roller_id for slot in table.encounter.slots] == [ana, rival]


@pytest.mark.parametrize("end", [clock.end_encounter, clock.rest])
def test_it_ends_with_the_encounter_or_a_rest(campaign, table, trio, end):
    play(table, 2)
    clock.pass_time(campaign, 1)
    assert table.acting == trio[0]
    end(campaign)
    assert (table.encounter.combatants, table.encounter.round) == ((), 0)
    campaign.undo()
    assert table.acting == trio[0]


def test_it_is_in_the_file(campaign, table, trio):
    play(table, 3)
    with Campaign.open(campaign.path) as reopened:
        assert encounter.tracker(reopened) == encounter.tracker(campaign)


@pytest.mark.parametrize("name", ["Stunned", "Distracted"])
@pytest.mark.parametrize(("steps_before", "steps_in_force"), [(1, 1), (2, 4), (3, 3)])
def test_a_next_turn_injury_lasts_through_one_whole_turn(
    campaign, table, trio, name, steps_before, steps_in_force
):
    play(table, steps_before)
    editing.edit_character(campaign, trio[0], criticals=injuries(name))
    play(table, steps_in_force)
    assert table.acting == trio[0] and table[trio[0]].criticals[0].active
    play(table, 1)
    assert not table[trio[0]].criticals[0].active


def test_slowed_down_goes_last_among_allies_once(campaign, table, trio):
    ana, rival, bo = trio
    editing.edit_character(campaign, ana, criticals=injuries("Slowed Down"))
    with pytest.raises(LimitReached, match="Slowed Down"):
        turns.take_turn(campaign, ana)
    assert play(table, 8) == [None, bo, rival, ana, None, ana, rival, bo]


@pytest.mark.parametrize("strain", [0, 13])
def test_conditions_count_down_for_the_active_and_the_fallen(campaign, table, trio, strain):
    conditions = Condition("Ensnared", ends=Expiry.ROUNDS, rounds=2), Condition("In cover")
    editing.edit_character(campaign, trio[0], conditions=conditions, strain=strain)
    left = []
    for _ in range(3):
        turns.next_round(campaign)
        left.append([(each.name, each.rounds) for each in table[trio[0]].conditions])
        turns.advance(campaign)
    cover = "In cover", 0
    assert left == [[("Ensnared", 2), cover], [("Ensnared", 1), cover], [cover]]


def test_bleeding_out_costs_once_a_round_up_or_down(campaign, table, trio):
    ana = trio[0]
    editing.edit_character(campaign, ana, criticals=injuries("Bleeding Out"), wounds=11)
    history = []
    while table.encounter.round < 7:
        turns.advance(campaign)
        if table.acting is None:
            history.append((table[ana].wounds, table[ana].strain, table[ana].criticals_due))
    assert history == [
        (11, 0, 0),
        (12, 1, 0),
        (13, 2, 1),
        (14, 3, 1),
        (15, 4, 1),
        (16, 5, 1),
        (17, 6, 2),
    ]


@pytest.mark.parametrize("healed", [False, True])
def test_the_end_is_nigh_kills_as_the_next_round_ends(campaign, table, trio, healed):
    play(table, 2)
    damage.inflict_critical(campaign, trio[2], d100=100, modifier=45)
    turns.next_round(campaign)
    assert not table[trio[2]].dead
    if healed:
        damage.heal_critical(campaign, trio[2], 0)
    turns.next_round(campaign)
    assert table[trio[2]].dead != healed


@pytest.mark.parametrize(
    ("others", "took_action", "strain"), [((), True, 1), ((), False, 0), (("Stunned",), True, 0)]
)
def test_at_the_brink_charges_for_an_action(campaign, table, trio, others, took_action, strain):
    editing.edit_character(campaign, trio[0], criticals=injuries("At the Brink", *others))
    play(table, 2)
    turns.advance(campaign, took_action=took_action)
    assert table[trio[0]].strain == strain


MOVES = {
    "advance": lambda campaign, who: turns.advance(campaign),
    "take": turns.take_turn,
    "delete": lambda campaign, who: roster.delete_characters(campaign, [who]),
    "leave": lambda campaign, who: encounter.leave(campaign, [who]),
    "turncoat": lambda campaign, who: encounter.join(campaign, [who], Side.NPC),
    "roll": encounter.roll_initiative,
    "hurt": lambda campaign, who: damage.inflict_wounds(campaign, who, 7),
}


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from([*MOVES, "advance"]), st.integers(0, 2)), max_size=25))
def test_whatever_happens_the_round_can_end(campaign, table, trio, moves):
    with campaign.rehearsal():
        for move, who in moves:
            with suppress(Refusal):
                MOVES[move](campaign, trio[who])
        now = table.encounter
        assert len({slot.roller_id for slot in now.slots}) == len(now.slots)
        assert now.turn is None or now.combatant(now.turn.who).has_acted
        for _ in range(len(now.combatants)):
            if turns.next_up(campaign):
                turns.advance(campaign)
        assert turns.next_up(campaign) is None
