import pytest
from PySide6.QtCore import QModelIndex, Qt, qInstallMessageHandler
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QAbstractSlider

from desktop.games.scum_and_villainy.sheet.harm_model import HarmModel
from desktop.kit.editors.binding import bind_character
from desktop.kit.editors.entries_model import Column, EntriesModel
from desktop.shell.board.model import BoardModel
from models.rules.records import Character
from models.rules.star_wars.sheet import Gear, Sheet
from models.rules.star_wars.state import Group
from models.services import clock, editing, journal, roster
from tests.driving import settle, tree_index
from tests.support import named

MOVE = Qt.DropAction.MoveAction


def members(campaign, party):
    return [member.name for member in campaign.listings(party and named(campaign, party).id)]


def drop(window, names, target, row=-1):
    rows = window.roster.tree.rows
    mime = rows.mimeData([tree_index(window, name) for name in names])
    parent = tree_index(window, target) if target else QModelIndex()
    allowed = rows.canDropMimeData(mime, MOVE, row, 0, parent)
    assert rows.dropMimeData(mime, MOVE, row, 0, parent) == allowed
    return allowed


@pytest.mark.parametrize("which", ["tree", "board", "journal", "harm", "entries"])
def test_models_stay_sound_through_changes_and_undo(window, example, qtmodeltester, which):
    desk, heron = window.desk, named(example, "Night Heron").id
    droid, xandra = named(example, "K-3X").id, named(example, "Xandra Starblaze").id
    columns = [Column("Gear", "name"), Column("Stock", "stock")]
    model = {
        "tree": lambda: window.roster.tree.rows,
        "board": lambda: BoardModel(desk, heron, window),
        "journal": lambda: window.journal.model,
        "harm": lambda: HarmModel(bind_character(desk, window, xandra, Character)),
        "entries": lambda: EntriesModel(
            bind_character(desk, window, droid, Sheet), lambda s: s.gear, columns
        ),
    }[which]()
    # Qt's own tester goes on watching every signal; the fixture checks one moment.
    watcher = QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning)
    complaints = []
    previous = qInstallMessageHandler(
        lambda _, context, text: complaints.append(text) if "FAIL" in text else None
    )
    steps = [
        lambda: roster.add_party(example, Group(name="Reserve")),
        lambda: roster.move_characters(example, [droid], named(example, "Reserve").id),
        lambda: editing.edit_character(example, droid, gear=(Gear("Rope"), Gear("Lamp"))),
        lambda: editing.edit_character(example, xandra, harm=()),
        lambda: roster.move_party(example, named(example, "Reserve").id, heron),
        lambda: window.roster.search.setText("o") or clock.rest(example),
        lambda: window.roster.search.clear() or roster.delete_party(example, heron),
        lambda: roster.delete_characters(example, [named(example, "Grosk").id]),
    ]
    try:
        for step in [*steps, *[example.undo] * len(steps)]:
            step()
    finally:
        qInstallMessageHandler(previous)
    qtmodeltester.check(model)
    assert (watcher.model(), complaints) == (model, [])


def test_several_characters_are_reordered_by_a_drop(window, example):
    assert drop(window, ["Grosk", "Tessa Rook"], "Night Heron", row=0)
    assert members(example, "Night Heron")[:4] == ["Tessa Rook", "Grosk", "K-3X", "Ilo Varn"]
    assert tree_index(window, "Grosk").row() == 1


def test_a_party_of_the_other_game_refuses_the_drop(window, example):
    assert not drop(window, ["K-3X"], "Second Wind")
    assert not drop(window, ["K-3X", "Doc Ives"], "Night Heron")
    assert drop(window, ["K-3X", "Doc Ives"], "Unassigned")
    assert members(example, None) == ["Doc Ives", "K-3X"]


def test_a_drop_on_a_row_takes_its_place_and_one_under_a_party_joins_it(window, example):
    assert drop(window, ["K-3X"], "Tessa Rook")
    assert drop(window, ["Grosk"], "Ilo Varn")
    assert members(example, "Night Heron")[:4] == ["Tessa Rook", "K-3X", "Grosk", "Ilo Varn"]
    assert drop(window, ["Tessa Rook"], None, row=tree_index(window, "Night Heron").row() + 1)
    assert members(example, "Night Heron")[-1] == "Tessa Rook"


def test_a_library_hands_out_copies(window, example):
    shelf = roster.add_party(example, Group(name="Shelf", library=True))
    roster.add_character(example, Sheet(name="Guard"), shelf.id)
    assert drop(window, ["Guard"], "Night Heron")
    assert (members(example, "Shelf"), members(example, "Night Heron")[-1]) == (
        ["Guard"],
        "Guard",
    )


def test_parties_are_reordered_by_a_drop(window, example):
    assert drop(window, ["Night Heron"], None, row=0)
    assert example.parties()[0].name == "Night Heron"


def test_the_journal_reads_on_a_page_at_a_time(window, example):
    with example.action("Notes"):
        for number in range(100):
            journal.add_note(example, f"Note {number}")
    model, view = window.journal.model, window.journal.view
    settle()
    assert model.rowCount() < 100
    assert view.indexAt(view.viewport().rect().bottomLeft()).data() == "Note 99"
    for _ in range(3):
        view.verticalScrollBar().triggerAction(QAbstractSlider.SliderAction.SliderToMinimum)
        settle()
    assert model.entries == example.journal()[::-1]
