"""Text that is being typed is kept on leaving, and lands on nobody else."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.kit import settings
from desktop.kit.editors.typed_text import merged_text
from models.services import Campaign, editing
from models.services.star_wars import damage
from tests.driving import (
    choose,
    click,
    dialog,
    field,
    go_to,
    menu_action,
    open_sheet,
    plain,
    settle,
    tree_index,
    type_into,
)
from tests.mishaps import full_disk
from tests.support import named

LEAVING = {
    "clicking another character": lambda window: go_to(window, "Tessa Rook"),
    "opening another sheet, the focus unmoved": lambda window: window.desk.show_sheet(
        named(window.desk.campaign, "Tessa Rook").id, "Notes"
    ),
    "quitting": lambda window: choose(window, "File", "Quit"),
    "closing the window": lambda window: window.close(),
    "opening another campaign": lambda window: window.launcher.open_example(),
    "logging out": lambda window: window.launcher.finish_edits(),
}


def in_tree(window):
    go_to(window, "K-3X")
    window.roster.tree.edit(tree_index(window, "K-3X"))
    settle()
    return QApplication.focusWidget()


def on_notes(name):
    return lambda window: open_sheet(window, "K-3X", "Notes") and field(window.page_area.page, name)


EDITORS = {
    "name": ("name", on_notes("Name")),
    "player": ("player", on_notes("Player")),
    "notes": ("notes", on_notes("Notes")),
    "name in the tree": ("name", in_tree),
}


@pytest.mark.parametrize("leave", LEAVING.values(), ids=LEAVING)
@pytest.mark.parametrize(("attribute", "editor"), EDITORS.values(), ids=EDITORS)
def test_typed_text_is_kept(window, example, attribute, editor, leave):
    droid = named(example, "K-3X").id
    others = [each for each in example.characters() if each.id != droid]
    type_into(editor(window), "Half a wor")
    leave(window)
    settle()
    with Campaign.open(example.path) as saved:
        assert getattr(saved.character(droid), attribute) == "Half a wor"
        assert [each for each in saved.characters() if each.id != droid] == others


def test_a_journal_note_is_kept_on_quitting(window, example):
    type_into(window.journal.note, "Next time: the vault")
    window.close()
    with Campaign.open(example.path) as saved:
        assert saved.journal(limit=1)[0].text == "Next time: the vault"


def test_a_journal_note_about_one_character_does_not_land_on_the_next(window, example):
    go_to(window, "K-3X")
    window.journal.only_selected.setChecked(True)
    type_into(window.journal.note, "Hides a secret")
    go_to(window, "Tessa Rook")
    window.journal.save_note()
    assert example.journal(text="Hides a secret")[0].about == (named(example, "K-3X").id,)


@pytest.mark.parametrize("how", ["closing the window", "opening another sheet, the focus unmoved"])
def test_notes_that_cannot_be_saved_are_not_dropped_by_leaving(window, example, how):
    notes = on_notes("Notes")(window)
    notes.setFocus()
    notes.insertPlainText(text := "".join(map(str, range(9000))))
    with full_disk(example):
        LEAVING[how](window)
        assert "the disk is full" in dialog().text()
    while front := dialog():
        click(front, "OK")
    window.close()
    with Campaign.open(example.path) as saved:
        assert text in named(saved, "K-3X").notes


@pytest.mark.parametrize(("attribute", "editor"), list(EDITORS.values())[:3])
def test_text_is_saved_after_a_pause(window, example, qtbot, attribute, editor):
    droid, box = named(example, "K-3X").id, editor(window)
    type_into(box, "Half a")
    qtbot.waitUntil(lambda: getattr(example.character(droid), attribute) == "Half a")
    QTest.keyClicks(box, " word")
    go_to(window, "Tessa Rook")
    assert getattr(example.character(droid), attribute) == "Half a word"


def test_undo_says_what_it_will_take_while_typing(window, example):
    droid = named(example, "K-3X")
    damage.inflict_strain(example, droid.id, 1)
    type_into(on_notes("Notes")(window), "Typed")
    assert plain(menu_action(window.menuBar(), "Edit", "Undo").text()) == "Undo typing"
    choose(window, "Edit", "Undo")
    assert (named(example, "K-3X").notes, example.undo_name) == (droid.notes, "Strain K-3X")
    choose(window, "Edit", "Redo")
    assert named(example, "K-3X").notes == "Typed"


def test_a_journal_note_that_cannot_be_saved_holds_the_window_and_outlasts_it(window, example):
    window.journal.note.setText(text := "".join(map(str, range(9000))))
    with full_disk(example):
        window.close()
        assert "the disk is full" in dialog().text() and window.isVisible()
        click(dialog(), "OK")
        window.close()
    assert window.launcher.show_campaign(Campaign.open(example.path)).journal.note.text() == text


def test_a_half_written_journal_note_outlasts_a_crash(window, example, qtbot):
    type_into(window.journal.note, "Next time")
    qtbot.waitUntil(lambda: settings.draft_note(example.path) == "Next time")
    window.journal.save_note()
    assert settings.draft_note(example.path) == ""


def test_two_windows_keep_each_other_s_notes(window, example):
    droid, notes = named(example, "K-3X"), on_notes("Notes")(window)
    notes.setFocus()
    notes.appendPlainText("Ours")
    with Campaign.open(example.path) as other:
        editing.edit_character(other, droid.id, notes=f"{droid.notes}\nTheirs")
    go_to(window, "Tessa Rook")
    assert (dialog(), named(example, "K-3X").notes) == (None, f"{droid.notes}\nTheirs\nOurs")


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("ONE\ntwo", "one\nTWO", "ONE\nTWO"),
        ("one\nmine", "one\nyours", "one\nyours\nmine"),
        ("one\ntwox", "one\ntwoy", "one\ntwoy\nx"),
        ("", "one\ntwo\nthree", "\nthree"),
    ],
)
def test_two_edits_of_one_text(mine, theirs, merged):
    assert merged_text("one\ntwo", mine, theirs) == merged
