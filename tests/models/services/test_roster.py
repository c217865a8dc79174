import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.rules.star_wars.sheet import Sheet, Talent
from models.rules.star_wars.state import Group
from models.services import Refusal, editing, roster
from tests.support import named


def order(campaign, party_id):
    return [member.name for member in campaign.listings(party_id)]


@pytest.fixture
def squad(campaign):
    party = roster.add_party(campaign, Group(name="Squad"))
    roster.add_characters(campaign, [Sheet(name=name) for name in "ABCDE"], party.id)
    return party.id


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from("ABCDE"), unique=True, min_size=1), st.sampled_from([*"ABCDE", None])
)
def test_a_move_orders_as_a_list_would(campaign, squad, moved, before):
    start = order(campaign, squad)
    cut = start.index(before) if before else len(start)
    head, tail = (
        [name for name in part if name not in moved] for part in (start[:cut], start[cut:])
    )
    ids = [named(campaign, name).id for name in moved]
    roster.move_characters(campaign, ids, squad, before and named(campaign, before).id)
    assert order(campaign, squad) == head + moved + tail


def test_the_same_gap_can_be_used_without_end(campaign, squad):
    for _ in range(70):
        first, second, third, *rest = order(campaign, squad)
        roster.move_characters(
            campaign, [named(campaign, third).id], squad, named(campaign, second).id
        )
        assert order(campaign, squad) == [first, third, second, *rest]


def test_a_party_of_the_other_game_is_refused(example):
    with pytest.raises(
        Refusal, match="K-3X cannot join Second Wind, which plays Scum and Villainy"
    ):
        roster.move_characters(
            example, [named(example, "K-3X").id], named(example, "Second Wind").id
        )


def test_deleting_a_party_keeps_its_members_and_undo_regroups_them(campaign, squad):
    roster.delete_party(campaign, squad)
    assert (campaign.parties(), order(campaign, None)) == ([], list("ABCDE"))
    campaign.undo()
    assert (order(campaign, squad), order(campaign, None)) == (list("ABCDE"), [])


def test_copies_are_numbered_and_stand_after_their_original(campaign, squad):
    for _ in range(2):
        roster.duplicate_characters(campaign, [named(campaign, "B").id])
    assert order(campaign, squad) == ["A", "B", "B 3", "B 2", "C", "D", "E"]
    copy = roster.duplicate_party(campaign, squad)
    assert (copy.name, order(campaign, copy.id)) == ("Squad 2", order(campaign, squad))


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"soak": 4}, "The GM edits A: soak from 2 to 4."),
        ({"talents": (Talent("Durable"),)}, "The GM edits A: talents gain Durable."),
        ({"private_notes": "A spy"}, "The GM edits A: private notes changed."),
        ({"wounds": 99}, "The GM edits A: wounds from 0 to 24."),
    ],
)
def test_an_edit_is_journalled_in_words(campaign, squad, fields, line):
    editing.edit_character(campaign, named(campaign, "A").id, **fields)
    assert campaign.journal(limit=1)[0].text == line


def test_an_edit_cannot_move_a_character_or_invent_a_field(campaign, squad):
    for fields in ({"party_id": None}, {"charm": 3}):
        with pytest.raises(Refusal, match="There is no"):
            editing.edit_character(campaign, named(campaign, "A").id, **fields)


def test_search_matches_every_word_and_follows_changes(example):
    def found(text):
        return {example.character(each).name for each in example.search(text)}

    assert found("stitch") == {"Doc Ives"}
    assert found("TRANDO pc") == {"Grosk"}
    editing.edit_character(example, named(example, "Grosk").id, name="Zoë 100%")
    assert found("zoe") == found("%") == {"Zoë 100%"}
    roster.delete_characters(example, example.search("zoe"))
    assert found("zoe") == set()
    example.undo()
    example.undo()
    assert (found("zoe"), found("grosk")) == (set(), {"Grosk"})
    assert found("") == {sheet.name for sheet in example.characters()}
