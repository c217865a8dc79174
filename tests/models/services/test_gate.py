import pytest
from msgspec.structs import replace

from models.rules.star_wars.damage import Hit
from models.rules.star_wars.sheet import Sheet
from models.services import Campaign, Refusal, clock, editing, journal, roster
from models.services.star_wars import damage
from tests.support import contents, named


@pytest.fixture
def notices(example):
    heard = []
    example.subscribe(heard.append)
    return heard


def test_an_action_is_saved_named_and_announced_once(example, notices):
    droid = named(example, "K-3X")
    damage.deal_damage(example, droid.id, Hit(6))
    assert example.undo_name == "Damage K-3X"
    assert [notice.characters for notice in notices] == [{droid.id}]
    assert not notices[0].roster
    with Campaign.open(example.path) as reopened:
        assert named(reopened, "K-3X").wounds == 10


def test_undo_and_redo_survive_a_restart_and_never_roll_again(example):
    before = contents(example)
    damage.inflict_critical(example, named(example, "K-3X").id)
    after = contents(example)
    example.close()
    with Campaign.open(example.path) as second:
        second.undo()
        assert contents(second) == before
    with Campaign.open(example.path) as third:
        assert third.redo_name == "Critical injury for K-3X"
        third.redo()
        assert contents(third) == after


def test_a_new_action_drops_what_could_be_redone(example):
    clock.pass_time(example, 1)
    example.undo()
    clock.pass_time(example, 2)
    assert example.redo_name is None
    with pytest.raises(Refusal, match="nothing to redo"):
        example.redo()


def test_an_empty_action_changes_nothing_and_notifies_nobody(example, notices):
    last, unhurt = example.undo_name, named(example, "Tessa Rook")
    damage.heal(example, unhurt.id, wounds=3)
    editing.edit_character(example, unhurt.id, soak=unhurt.soak)
    assert (example.undo_name, notices) == (last, [])


@pytest.mark.parametrize(
    "fields", [{"wounds": -1}, {"name": " "}, {"soak": "4"}, {"notes": "\ud800"}]
)
def test_a_value_that_would_not_read_back_is_refused(example, notices, fields):
    before = contents(example)
    with pytest.raises(Refusal, match="cannot be saved"), example.action("Spoil") as action:
        action.log("This line must not be kept.")
        action.put(replace(named(example, "K-3X"), **fields))
    assert (contents(example), notices) == (before, [])


def test_nested_actions_are_one_step_and_a_refused_one_leaves_no_trace(example):
    before, droid = contents(example), named(example, "K-3X")
    with example.action("Both"):
        damage.inflict_wounds(example, droid.id, 1)
        with pytest.raises(Refusal), example.action("Inner"):
            damage.inflict_wounds(example, droid.id, 2)
            raise Refusal("No.")
        clock.pass_time(example, 1)
    assert (named(example, "K-3X").wounds, example.undo_name) == (9, "Both")
    example.undo()
    assert contents(example) == before


def test_a_rehearsal_shows_the_result_and_saves_nothing(example, notices):
    before = contents(example)
    with example.rehearsal() as action:
        added = roster.add_character(example, Sheet(name="Extra"))
        clock.rest(example)
        assert example.members(None) == [added]
        assert named(example, "K-3X").wounds == 7
        assert "Everyone rests for 1 night." in action.lines
    assert (contents(example), notices) == (before, [])


def test_a_rest_writes_only_those_who_change(example, notices):
    clock.rest(example)
    changed = {example.character(each).name for each in notices[0].characters}
    assert {"K-3X", "Ilo Varn", "Grosk"} <= changed
    assert not changed & {"Tessa Rook", "Doc Ives", "Xandra Starblaze"}


def test_an_inner_action_hands_on_its_portraits_and_rewritten_notes(example):
    journal.add_note(example, "Draft")
    with example.action("Both"):
        editing.set_portrait(example, named(example, "K-3X").id, b"\x89PNG picture")
        journal.edit_note(example, example.journal(limit=1)[0].id, "Fair copy")
    with Campaign.open(example.path) as reopened:
        assert reopened.portrait(named(reopened, "K-3X").portrait) == b"\x89PNG picture"
        assert reopened.journal(limit=2)[1].text == "Fair copy"


def test_undo_cannot_be_part_of_an_action(example):
    before = contents(example)
    with pytest.raises(Refusal, match="cannot be part of another action"), example.rehearsal():
        example.undo()
    assert contents(example) == before


def test_a_listener_that_leaves_on_a_notice_costs_the_next_one_nothing(example):
    heard = []
    leave = example.subscribe(lambda _: leave())
    example.subscribe(heard.append)
    clock.pass_time(example, 1)
    assert len(heard) == 1
