"""Text that is being typed is kept on leaving, and lands on nobody else."""

import pytest
from PySide6.QtWidgets import QApplication

from models.services import Campaign
from tests.driving import (
    choose,
    click,
    dialog,
    field,
    go_to,
    open_sheet,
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
    return lambda window: open_sheet(window, "K-3X", "Notes") and field(window.stage.page, name)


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
