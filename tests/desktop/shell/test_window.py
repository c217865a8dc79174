import gc

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton
from shiboken6 import isValid

from desktop.kit import settings, theme
from desktop.kit.painting.colours import DARK
from desktop.kit.portraits import LONGEST_SIDE
from desktop.shell.launcher import Launcher
from desktop.shell.main_window import MainWindow
from models.rules.records import ProgressClock
from models.rules.star_wars.state import Group, HouseRules, State
from models.services import Campaign, editing, roster
from tests.driving import (
    choose,
    click,
    click_card,
    dialog,
    field,
    find_button,
    go_to,
    menu_action,
    open_sheet,
    pick,
    press,
    save_as,
    settle,
    type_into,
)
from tests.support import journal_text, named

CTRL = Qt.KeyboardModifier.ControlModifier


def test_the_first_run_offers_the_example_and_the_next_reopens_it(launcher):
    launcher.start()
    click(launcher.window, "Explore the example campaign")
    go_to(launcher.window, "Night Heron")
    click_card(launcher.window, "K-3X", "Patch")
    launcher.window.close()
    again = Launcher()
    again.start()
    assert isinstance(again.window, MainWindow)
    assert again.window.desk.party.name == "Night Heron"
    assert named(again.window.desk.campaign, "K-3X").wounds == 5
    assert (
        menu_action(again.window.menuBar(), "Edit", "Undo").text()
        == "&Undo Give K-3X a repair patch"
    )


def test_a_new_campaign_and_the_recent_list(window, launcher, tmp_path):
    save_as(choose(window, "File", "New campaign"), tmp_path / "Q&A")
    assert launcher.window.windowTitle() == "Q&A – Medbay"
    assert menu_action(launcher.window.menuBar(), "File", "Open recent", "Q&A").text() == "Q&&A"
    choose(launcher.window, "File", "Open recent", "example")
    assert launcher.window.windowTitle() == "The Long Haul – Medbay"


def test_a_first_party_is_offered_only_while_there_is_none(open_window, campaign):
    page = open_window(campaign).page_area.page
    starter = find_button(page, "New party")
    roster.add_party(campaign, Group(name="Imported"))
    assert (page.subtitle.text(), starter.isVisible()) == ("Characters in no party", False)
    campaign.undo()
    assert (page.subtitle.text(), starter.isVisible()) == ("Begin with a party.", True)


def test_recent_files_of_one_name_are_told_apart(window, launcher, tmp_path):
    (tmp_path / "stick").mkdir()
    settle()
    launcher.create(tmp_path / "stick" / "example.medbay")
    settle()
    choose(launcher.window, "File", "Open recent", f"example, in {tmp_path.name}")
    assert launcher.window.windowTitle() == "The Long Haul – Medbay"
    assert menu_action(launcher.window.menuBar(), "File", "Open recent", "example, in stick")


def test_a_file_dialog_outlives_the_work_that_replaces_its_window(launcher, tmp_path):
    def collect_garbage(_):
        gc.collect()
        survived.append(isValid(chooser))

    survived = []
    launcher.show_welcome()
    launcher.ask_to_create(collect_garbage)
    chooser = dialog()
    save_as(chooser, tmp_path / "new.medbay")
    assert survived == [True]
    assert not isValid(chooser)


def test_parties_are_created_renamed_duplicated_and_deleted(window, example):
    new = choose(window, "Party", "New party")
    type_into(new.name, "Reserve")
    pick(new.game, "Star Wars")
    click(new, "Create")
    go_to(window, "Grosk")
    choose(window, "Character", "Move to", "Reserve")
    go_to(window, "Reserve")
    type_into(choose(window, "Party", "Rename").text, "Bench", enter=True)
    choose(window, "Party", "Duplicate")
    choose(window, "Party", "Delete")
    assert [sheet.name for sheet in example.members(None)] == ["Grosk"]
    assert [sheet.name for sheet in example.members(named(example, "Bench 2").id)] == ["Grosk"]


def test_characters_by_keyboard(window, example):
    heron = named(example, "Night Heron").id
    press(Qt.Key.Key_F, CTRL)
    type_into(window.roster.search, "tessa", enter=True)
    window.roster.search.clear()
    press(Qt.Key.Key_D, CTRL)
    type_into(press(Qt.Key.Key_F2).text, "Double", enter=True)
    window.activateWindow()
    press(Qt.Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    assert [each.name for each in example.listings(heron)][:3] == ["K-3X", "Double", "Tessa Rook"]
    press(Qt.Key.Key_Delete)
    assert "Double" not in [each.name for each in example.listings(heron)]
    press(Qt.Key.Key_Z, CTRL)
    assert example.listings(heron)[1].name == "Double"


def test_damage_takes_three_keys_from_the_board(window, example):
    go_to(window, "K-3X")
    for key in (Qt.Key.Key_D, Qt.Key.Key_7, Qt.Key.Key_Return):
        press(key)
    assert (dialog(), named(example, "K-3X").wounds) == (None, 11)


def test_a_blocked_button_says_why(window):
    assert click_card(window, "Doc Ives", "Recover") is None
    assert window.statusBar().currentMessage() == "Doc Ives has no harm."


def test_undoing_the_open_character_leaves_their_sheet(window, example):
    go_to(window, "Grosk")
    choose(window, "Character", "Duplicate")
    open_sheet(window, "Grosk 2")
    choose(window, "Edit", "Undo")
    assert (window.desk.sheet_id, window.desk.party.name) == (None, "Night Heron")


def test_typing_survives_a_refresh_and_lands_on_its_own_character(window, example):
    notes = field(open_sheet(window, "Grosk", "Notes"), "Notes")
    type_into(notes, "Half a thought")
    editing.edit_character(example, named(example, "Grosk").id, soak=9)
    assert notes.toPlainText() == "Half a thought"
    go_to(window, "K-3X")
    type_into(field(window.page_area, "Notes"), "Another")
    window.close()
    with Campaign.open(example.path) as reopened:
        assert [named(reopened, name).notes for name in ("Grosk", "K-3X")] == [
            "Half a thought",
            "Another",
        ]


def test_a_name_stays_text(window, example):
    name = "<b>Zoë</b> & Co"
    editing.edit_character(example, named(example, "K-3X").id, name=name)
    repair = click_card(window, name, "Repair")
    labels = [each for each in window.findChildren(QLabel) if "Zoë" in each.text()]
    assert labels
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    repair.reject()
    editing.edit_character(example, named(example, name).id, soak=1)
    undo = menu_action(window.menuBar(), "Edit", "Undo")
    assert "<b>Zoë</b> && Co" in undo.text()
    assert "&lt;b&gt;Zoë" in undo.toolTip()


def test_a_pasted_portrait_is_scaled_down_and_undone(window, example):
    picture = QImage(2000, 3000, QImage.Format.Format_RGB32)
    picture.fill(QColor("orange"))
    QApplication.clipboard().setImage(picture)
    open_sheet(window, "Tessa Rook")
    before = named(example, "Tessa Rook").portrait
    click(window.page_area, "Portrait")
    menu_action(QApplication.activePopupWidget(), "Paste").trigger()
    QApplication.activePopupWidget().close()
    stored = QImage.fromData(example.portrait(named(example, "Tessa Rook").portrait))
    assert stored.height() == LONGEST_SIDE
    choose(window, "Edit", "Undo")
    assert named(example, "Tessa Rook").portrait == before
    QApplication.clipboard().clear()


def test_a_progress_clock_of_any_size(window, example):
    page = choose(window, "Campaign", "Campaign notes")
    type_into(field(page, "Segments"), 13)
    type_into(field(page, "Name of a new clock"), "Mutiny", enter=True)
    QTest.keyClick(field(page, "Mutiny: 0 of 13"), Qt.Key.Key_Right)
    added = example.chronicle.clocks[-1]
    assert (added.name, added.filled, added.size) == ("Mutiny", 1, 13)


def test_a_clock_is_renamed_and_shrunk(window, example):
    editing.edit_chronicle(example, clocks=(ProgressClock("Audit", 8, 6),))
    editor = click(choose(window, "Campaign", "Campaign notes"), "Edit")
    type_into(field(editor, "Name"), " ")
    assert not editor.apply.isEnabled()
    type_into(field(editor, "Name"), "Raid")
    type_into(field(editor, "Segments"), 4, enter=True)
    assert example.chronicle.clocks == (ProgressClock("Raid", 4, 4),)


def test_patch_is_on_a_card_only_where_the_crew_has_the_ability(window, example):
    board, xandra = window.page_area.page.board, window.page_area.page.board.members.index(0)

    def captions():
        return [each.caption for _, each in board.cards.buttons(board.visualRect(xandra), xandra)]

    assert "Patch" in captions()
    editing.edit_character(example, named(example, "Doc Ives").id, abilities=())
    assert captions() == ["Harm", "Recover", "Action"]


def test_notes_filters_and_the_recap(window, example, tmp_path):
    type_into(window.journal.note, "The harbourmaster lies", enter=True)
    click_card(window, "K-3X", "Patch")
    click(window.journal, "Only K-3X")
    assert all("K-3X" in entry.text for entry in window.journal.model.entries)
    click(window.journal, "Only K-3X")
    type_into(window.journal.words, "HARBOURMASTER LIES")
    assert window.journal.model.rowCount() == 1
    recap = choose(window, "Campaign", "Recap")
    assert "harbourmaster" not in recap.text.toPlainText()
    click(recap, "With the GM's notes and secrets")
    assert "\nGM: The harbourmaster lies" in recap.text.toPlainText()
    save_as(click(recap, "Save as Markdown"), tmp_path / "recap")
    assert "**GM:** The harbourmaster lies" in (tmp_path / "recap.md").read_text(encoding="utf-8")


def test_a_note_written_under_a_filter_is_seen(window):
    type_into(window.journal.words, "cargo")
    type_into(window.journal.note, "The harbourmaster lies", enter=True)
    assert window.journal.model.entries[-1].text == "The harbourmaster lies"


def test_the_roller_takes_typed_dice_of_both_games(window, example):
    roller = choose(window, "Campaign", "Roll dice")
    type_into(field(roller, "The dice, as they fell"), "6 6")
    click(roller, "Write in the journal")
    go_to(window, "Night Heron")
    roller = choose(window, "Campaign", "Roll dice")
    type_into(field(roller, "Triumph"), 1)
    click(roller, "Write in the journal")
    assert journal_text(example).endswith(
        "A roll (2d: 6, 6): critical.\nA roll (GGPP): 1 Success, 1 Triumph."
    )


def test_the_theme_is_chosen_and_remembered(window):
    choose(window, "View", "Dark")
    assert (theme.colours(), settings.theme()) == (DARK, "dark")
    assert window.grab().toImage().pixelColor(3, window.height() // 2) == DARK.card
    choose(window, "View", "As the system")


def test_a_weeks_rest_follows_the_house_rule(window, example):
    editing.edit_state(example, State, house_rules=HouseRules(week_length=5))
    rest = choose(window, "Campaign", "Rest")
    click(rest, "A week")
    click(rest, "Rest")
    assert (example.undo_name, example.now.day) == ("Rest 5 nights", 17)


def test_a_search_is_cleared_by_its_button_or_escape(window):
    search, rows = window.roster.search, window.roster.tree.rows
    (clear,) = search.actions()
    everyone = rows.rowCount()
    for empty in (clear.trigger, lambda: QTest.keyClick(search, Qt.Key.Key_Escape)):
        assert not clear.isVisible()
        type_into(search, "tessa")
        assert (rows.rowCount(), clear.isVisible()) == (1, True)
        empty()
        assert (rows.rowCount(), search.text()) == (everyone, "")


def test_a_replaced_window_outlives_the_dialog_that_replaced_it(launcher, tmp_path):
    launcher.show_welcome()
    alive = []
    launcher.ask_to_create(lambda _: (gc.collect(), alive.append(isValid(chooser))))
    save_as(chooser := dialog(), tmp_path / "new.medbay")
    assert alive == [True]


def test_a_typed_number_replaces_the_one_on_offer(window, example, qtbot):
    start = example.now
    passing = choose(window, "Campaign", "Pass time")
    qtbot.waitUntil(passing.isActiveWindow)
    QTest.keyClicks(QApplication.focusWidget(), "7")
    press(Qt.Key.Key_Return)
    assert start.hours_until(example.now) == 7


def test_enter_presses_the_button_that_was_tabbed_to(window, example, qtbot):
    start = example.now
    passing = choose(window, "Campaign", "Pass time")
    qtbot.waitUntil(passing.isActiveWindow)
    for _ in range(20):
        if not passing.cancel.hasFocus():
            press(Qt.Key.Key_Tab)
    assert press(Qt.Key.Key_Return) is None
    assert example.now == start


def test_the_letter_that_opens_a_cell_is_not_also_a_command(window, example):
    open_sheet(window, "K-3X", "Gear")
    table = field(window, "Gear")
    table.setFocus()
    table.setCurrentIndex(table.model().index(0, 0))
    assert press(Qt.Key.Key_D) is None
    window.desk.finishing_edits.emit()
    assert named(example, "K-3X").gear[0].name == "d"


def test_a_dialog_that_grows_stays_on_the_screen_with_its_confirm_button_in_place(window):
    rest = choose(window, "Campaign", "Rest")
    height, place = rest.height(), rest.apply.mapToGlobal(QPoint())
    rest.arrival.setMinimumHeight(2000)
    settle()
    assert rest.screen().availableGeometry().contains(rest.geometry())
    assert rest.height() > height and rest.apply.mapToGlobal(QPoint()) == place


@pytest.mark.parametrize("goes", [QPushButton.hide, lambda button: button.setEnabled(False)])
def test_the_keys_stay_with_the_page_when_what_had_them_goes(window, goes):
    go_to(window, "Night Heron")
    button = find_button(window.page_area.page, "More")
    button.setFocus()
    goes(button)
    assert window.focusWidget() is window.page_area.page.board
