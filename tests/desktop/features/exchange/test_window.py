import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.features.exchange import import_dialog
from desktop.features.exchange.arrivals_model import Part
from desktop.features.exchange.import_dialog import ImportDialog
from models.services import editing
from models.services.importing import import_files
from tests import samples
from tests.driving import (
    choose,
    click,
    dialog,
    field,
    go_to,
    open_sheet,
    pick,
    press,
    save_as,
    settle,
    tree_index,
    type_into,
)
from tests.support import contents, named

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def preview(qtbot):
    def wait():
        qtbot.waitUntil(
            lambda: isinstance(dialog(), ImportDialog) and dialog().model.plan is not None
        )
        return dialog()

    return wait


def drop(window, widget, point, *paths):
    """Through the window's handle, so that Qt finds the widget as it does for a real drag."""
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path) for path in paths])
    at = QPointF(widget.mapTo(window, point))
    how = (
        Qt.DropAction.CopyAction,
        mime,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (
        QDragEnterEvent(at, *how),
        QDragMoveEvent(at, *how),
        QDropEvent(at, *how),
    ):
        QApplication.sendEvent(window.windowHandle(), event)


def column_of(front, part):
    return [front.model.index(row, part).data() for row in range(front.model.rowCount())]


def at_cell(front, row, part, key):
    front.table.setCurrentIndex(front.model.index(row, part))
    QTest.keyClick(front.table, key)
    settle()


def pick_in_cell(front, row, part, text):
    at_cell(front, row, part, Qt.Key.Key_F2)
    choice = field(front, f"{part.name.title()} of this character")
    choice.hidePopup()
    pick(choice, text)


def test_the_gm_unticks_flips_and_places_by_keyboard(open_window, campaign, preview, qtmodeltester):
    window = open_window(campaign)
    save_as(choose(window, "File", "Import"), samples.STAR_WARS_ROSTER)
    front = preview()
    qtmodeltester.check(front.model)
    assert column_of(front, Part.STATUS) == ["New"] * 3
    assert "Soak 4 · Wounds 8/12" in column_of(front, Part.KEY_NUMBERS)[0]
    at_cell(front, 2, Part.NAME, Qt.Key.Key_Space)
    at_cell(front, 0, Part.DROID, Qt.Key.Key_Space)
    pick_in_cell(front, 1, Part.PARTY, "Unassigned")
    assert (front.summary.text(), campaign.characters()) == ("2 new, 1 unticked", [])
    click(front, "Import")
    assert [party.name for party in campaign.parties()] == ["Night Heron"]
    assert (named(campaign, "K-3X").droid, named(campaign, "Ilo Varn").party_id) == (False, None)
    choose(window, "Edit", "Undo")
    assert (campaign.characters(), campaign.parties()) == ([], [])


def test_the_preview_tells_changes_warnings_and_what_is_left_out(window, tmp_path, preview):
    import_files(window.desk.campaign, [samples.DROID])
    folder = tmp_path / "players"
    folder.mkdir()
    (folder / "droid.xml").write_text(samples.DROID.read_text().replace(">340<", ">500<"))
    (folder / "broken.json").write_text("{")
    save_as(choose(window, "File", "Import a folder"), folder)
    front = preview()
    assert front.summary.text() == "1 to update, 1 left out"
    assert "credits from 340 to 500" in front.details.toPlainText()
    assert "USERTALENT3" in column_of(front, Part.WARNINGS)[0]
    assert "broken.json" in front.left_out.toPlainText()
    pick_in_cell(front, 0, Part.STATUS, "Add as new")
    assert front.summary.text() == "1 new, 1 left out"
    click(front, "Tick none")
    assert not front.apply.isEnabled()


def test_a_filter_picks_a_few_out_of_a_collection(window, tmp_path, preview):
    npcs = [
        samples.adversary("Dock Guard", weapons=[]),
        samples.adversary("Dock Rat", type="Minion", weapons=[]),
        samples.adversary("Pilot", skills={"Resillience": 1}),
    ]
    (book := tmp_path / "book.json").write_bytes(samples.as_json(npcs))
    ImportDialog.ask(window.desk, [book])
    front = preview()
    click(front, "Only with warnings")
    assert column_of(front, Part.NAME) == ["Pilot"]
    click(front, "Only with warnings")
    type_into(field(front, "Filter"), "nobody", enter=True)
    assert (dialog(), front.details.toPlainText()) == (front, "")
    type_into(field(front, "Filter"), "")
    click(front, "Tick none")
    type_into(field(front, "Filter"), "minion DOCK")
    click(front, "Tick all")
    assert front.summary.text() == "1 new, 2 unticked · the filter hides 2 rows"
    click(front, "Import")
    assert [each.name for each in window.desk.campaign.listings(window.desk.party_id)] == [
        "Dock Rat"
    ]


def test_a_namesake_is_updated_only_when_the_gm_says_so(window, tmp_path, preview):
    before = named(window.desk.campaign, "K-3X")
    (file := tmp_path / "k.xml").write_text(
        samples.DROID.read_text().replace("B0-LT &amp; Son", "K-3X")
    )
    ImportDialog.ask(window.desk, [file])
    front = preview()
    assert column_of(front, Part.STATUS) == ["New"]
    pick_in_cell(front, 0, Part.STATUS, "Update K-3X (Night Heron)")
    assert field(front, "credits: the table's").isChecked()
    click(front, "credits: the file's")
    assert "credits from 85 to 340" in front.details.toPlainText()
    click(front, "Import")
    after = window.desk.campaign.character(before.id)
    assert (after.credits, after.wounds, after.party_id) == (340, before.wounds, before.party_id)


def test_a_file_without_characters_gets_its_reason(window, tmp_path, preview):
    ImportDialog.ask(window.desk, [tmp_path / "gone.xml"])
    front = preview()
    assert (front.summary.text(), front.apply.isVisible()) == ("Nothing to import", False)
    assert front.left_out.toPlainText().startswith("gone.xml: ")
    assert click(front, "Close") is None


def test_a_drop_on_a_party_takes_everyone_who_plays_its_game(window, preview):
    tree = window.roster.tree
    point = tree.visualRect(tree_index(window, "Night Heron")).center()
    drop(window, tree.viewport(), point, samples.DROID, samples.SCUM_ROSTER)
    assert column_of(preview(), Part.PARTY) == ["Night Heron", "Lantern", "Lantern"]
    click(dialog(), "Import")
    campaign = window.desk.campaign
    assert named(campaign, "B0-LT & Son").party_id == named(campaign, "Night Heron").id


def test_a_drop_on_the_board_leaves_collections_to_the_library(window, tmp_path, preview):
    (book := tmp_path / "book.json").write_bytes(samples.SAMPLES["adversaries"][1])
    go_to(window, "Night Heron")
    drop(window, window.page_area, window.page_area.rect().center(), samples.DROID, book)
    assert column_of(preview(), Part.PARTY) == ["Night Heron", "NPC library", "NPC library"]


def test_a_long_import_shows_progress_and_can_be_cancelled(window, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(import_dialog, "_SLICE_SECONDS", 0)
    (book := tmp_path / "book.json").write_bytes(samples.as_json([samples.adversary()] * 500))
    before = contents(window.desk.campaign)
    front = ImportDialog.ask(window.desk, [book])
    qtbot.waitUntil(lambda: front.progress.value() > 0)
    assert ("book.json" in front.summary.text(), front.apply.isEnabled()) == (True, False)
    assert click(front, "Cancel") is None
    assert contents(window.desk.campaign) == before


def test_the_preview_follows_a_change_made_elsewhere(window, preview):
    (sheet,) = import_files(window.desk.campaign, [samples.DROID]).new
    ImportDialog.ask(window.desk, [samples.DROID])
    front = preview()
    editing.edit_character(window.desk.campaign, sheet.id, wounds=7)
    assert "Wounds 7/14" in column_of(front, Part.KEY_NUMBERS)[0]


def test_the_welcome_imports_into_a_new_campaign(launcher, tmp_path, preview):
    launcher.show_welcome()
    chooser = save_as(click(launcher.window, "Import characters"), tmp_path / "first.medbay")
    save_as(chooser, samples.SCUM_ROSTER)
    click(preview(), "Import")
    assert launcher.window.desk.party.name == "Lantern"


def test_export_writes_the_party_on_show(window, campaign, tmp_path):
    go_to(window, "Night Heron")
    front = choose(window, "File", "Export")
    pick(field(front, "As"), "Excel")
    assert save_as(click(front, "Export"), tmp_path / "out") is None
    names = [sheet.name for sheet in import_files(campaign, [tmp_path / "out.xlsx"]).new]
    assert names == [each.name for each in window.desk.campaign.listings(window.desk.party_id)]


def test_characters_are_copied_between_campaigns(window, open_window, campaign):
    go_to(window, "K-3X")
    wounds = window.desk.character.wounds
    press(Qt.Key.Key_C, CONTROL)
    other = open_window(campaign)
    press(Qt.Key.Key_V, CONTROL)
    assert (other.desk.character.name, other.desk.character.wounds) == ("K-3X", wounds)


def test_an_editor_keeps_its_own_paste_and_cells_get_the_preview(window, preview):
    QApplication.clipboard().setText("Name\tSoak\nAda\t3")
    window.roster.search.setFocus()
    assert press(Qt.Key.Key_V, CONTROL) is None
    assert "Ada" in window.roster.search.text()
    choose(window, "Edit", "Paste characters")
    assert column_of(preview(), Part.NAME) == ["Ada"]


def test_a_picture_dropped_on_a_card_a_name_or_a_sheet_is_their_portrait(window, example, tmp_path):
    picture, file = QImage(40, 60, QImage.Format.Format_RGB32), tmp_path / "Face.PNG"
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(file))

    def pictured_after_drop(widget, point):
        drop(window, widget, point, file)
        assert dialog() is None
        return {each.name for each in example.characters() if each.portrait}

    board, tree = window.page_area.page.board, window.roster.tree
    assert not pictured_after_drop(board.viewport(), QPoint(20, board.height() - 20))
    assert window.statusBar().currentMessage().endswith("drop it on a character.")
    card = board.visualRect(board.members.index(1)).center()
    assert pictured_after_drop(board.viewport(), card) == {"Doc Ives"}
    name = tree.visualRect(tree_index(window, "Grosk")).center()
    assert pictured_after_drop(tree.viewport(), name) == {"Doc Ives", "Grosk"}
    open_sheet(window, "K-3X")
    page = window.page_area.page
    assert pictured_after_drop(page, page.rect().center()) == {"Doc Ives", "Grosk", "K-3X"}


def test_only_medbay_s_own_paste_gets_the_secrets(window, example):
    editing.edit_character(example, named(example, "K-3X").id, private_notes="A traitor")
    go_to(window, "K-3X")
    choose(window, "Edit", "Copy characters")
    assert "K-3X" in QApplication.clipboard().text()
    assert "A traitor" not in QApplication.clipboard().text()
    choose(window, "Edit", "Paste characters")
    assert named(example, "K-3X 2").private_notes == "A traitor"


@pytest.mark.parametrize("asked", [False, True])
def test_an_export_has_secrets_only_with_the_tick(window, example, tmp_path, asked):
    editing.edit_character(example, named(example, "K-3X").id, private_notes="A traitor")
    go_to(window, "K-3X")
    export = choose(window, "File", "Export")
    export.secrets.setChecked(asked)
    save_as(click(export, "Export"), tmp_path / "k.json")
    assert ("A traitor" in (tmp_path / "k.json").read_text(encoding="utf-8")) is asked


def test_a_vehicle_that_arrives_alone_is_shown(window, preview, tmp_path):
    (tmp_path / "skiff.xml").write_text("<CharVehicle><Name>Skiff</Name></CharVehicle>")
    go_to(window, "Second Wind")
    ImportDialog.ask(window.desk, [tmp_path / "skiff.xml"])
    click(preview(), "Import")
    assert window.desk.party_id is None


def test_the_preview_opens_at_the_first_clash_and_filters_without_accents(
    window, tmp_path, preview
):
    rows = [f"Zoë {number},,1" for number in range(40)]
    (file := tmp_path / "crowd.csv").write_text(
        "\n".join(["Name,Party,Wounds", *rows, "K-3X,Night Heron,1"]), encoding="utf-8"
    )
    ImportDialog.ask(window.desk, [file])
    front = preview()
    settle()
    current = front.table.currentIndex()
    assert (current.data(), front.clashes.rowCount()) == ("K-3X", 1)
    assert front.table.viewport().rect().contains(front.table.visualRect(current).center())
    type_into(front.filter, "zoe")
    assert front.model.rowCount() == 40
