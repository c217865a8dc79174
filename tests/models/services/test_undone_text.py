"""Typed text outlives the undone step that held it."""

from models.services import clock, editing, journal, upkeep
from models.services.star_wars import damage
from tests.support import contents, named


def notes(campaign):
    return [(each.text, each.bookkeeping) for each in campaign.journal(limit=9) if each.note][:-2]


def test_text_that_was_undone_on_the_way_comes_back_with_the_next_action(example):
    droid = named(example, "K-3X").id
    damage.inflict_strain(example, droid, 9)
    journal.add_note(example, "The harbourmaster lies", [droid])
    editing.edit_character(example, droid, private_notes="A spy")
    editing.edit_character(example, droid, private_notes="A spy for Oleth")
    for _ in range(4):
        example.undo()
    before = contents(example)
    for _ in range(2):
        damage.inflict_strain(example, droid, 1)
        assert notes(example) == [("The harbourmaster lies", False)]
        assert (example.character(droid).private_notes, example.character(droid).strain) == (
            "A spy for Oleth",
            4,
        )
        assert upkeep.check(example.path) == []
        example.undo()
        assert contents(example) == before


def test_text_that_was_undone_for_its_own_sake_is_set_aside_in_the_journal(example):
    droid = named(example, "K-3X")
    journal.add_note(example, "A slip")
    editing.edit_character(example, droid.id, notes=f"{droid.notes}\nAnother")
    example.undo()
    example.undo()
    clock.pass_time(example, 1)
    assert example.character(droid.id).notes == droid.notes
    assert notes(example) == [
        ("Undone from K-3X's notes: Another", True),
        ("An undone note: A slip", True),
    ]


def test_an_edited_note_and_the_notes_of_one_who_is_gone_are_kept(example):
    journal.add_note(example, "First")
    note, droid = example.journal(limit=1)[0].id, named(example, "K-3X").id
    clock.pass_time(example, 1)
    journal.edit_note(example, note, "Second")
    editing.edit_character(example, droid, private_notes="A spy")
    for _ in range(3):
        example.undo()
    with example.action("Delete") as action:
        action.delete_character(droid)
    assert notes(example) == [("Undone from K-3X's private notes: A spy", True), ("Second", False)]


def test_saves_at_each_pause_are_one_line_of_the_journal(campaign):
    for text in ("A", "A long", "A long story"):
        editing.edit_chronicle(campaign, notes=text)
    assert len(campaign.journal()) == 1
