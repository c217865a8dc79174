import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QImage, QTextCursor
from PySide6.QtTest import QTest

from desktop.features.help import pages
from desktop.features.help.guide import GuideWindow
from desktop.games import ui_for
from desktop.kit import theme
from tests.driving import LEFT, choose, settle, type_into

FILLER = "A paragraph.\n\n" * 80


@pytest.fixture
def guide(application, qtbot, tmp_path, monkeypatch):
    """A guide to three pages, the first of which has a picture wider than the window."""
    picture = QImage(3000, 300, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "wide.png"))
    for name, markdown in {
        "first-evening.md": "# Start\n\n[Onward](tanks.md#oil-baths) [Away](https://example.com/)"
        "\n\n![Wide](wide.png)\n\nGive a <name>.",
        "tanks.md": f"# Tanks\n\nBacta first.\n\n{FILLER}## Oil baths\n\nNo bacta.\n\n{FILLER}",
        "command-line.md": "# Commands\n\n```\ncode\n```\n",
    }.items():
        (tmp_path / name).write_text(markdown, encoding="utf-8")
    monkeypatch.setattr(pages, "DOCS", tmp_path)
    shown = GuideWindow(None)
    qtbot.addWidget(shown)
    shown.bring_up()
    settle()
    return shown


def listed(guide):
    items = map(guide.contents.item, range(guide.contents.count()))
    return [item.text() for item in items if not item.isHidden()]


def place_of(guide, words):
    cursor = guide.view.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 1)
    return guide.view.cursorRect(cursor).center()


def test_pages_for_play_come_before_the_command_line(guide):
    assert listed(guide) == ["Start", "Tanks", "Commands"]


def test_a_link_turns_to_its_page_and_heading(guide):
    QTest.mouseClick(guide.view.viewport(), LEFT, pos=place_of(guide, "Onward"))
    settle()
    assert guide.contents.currentItem().text() == "Tanks"
    assert 0 <= place_of(guide, "Oil baths").y() < 60


def test_a_link_that_needs_the_network_is_plain_text(guide):
    assert guide.view.anchorAt(place_of(guide, "Onward"))
    assert not guide.view.anchorAt(place_of(guide, "Away"))


def test_angle_brackets_are_text(guide):
    assert "Give a <name>." in guide.view.toPlainText()


def test_a_picture_is_shown_and_fits_the_window(guide):
    shown = guide.view.viewport().grab().toImage()
    middle = [shown.pixelColor(shown.width() // 2, y) for y in range(shown.height())]
    assert Qt.GlobalColor.red in middle
    assert guide.view.horizontalScrollBar().maximum() == 0


def test_a_search_narrows_the_pages_and_steps_through_the_matches(guide):
    type_into(guide.search, "BACTA")
    assert listed(guide) == ["Tanks"]
    found = []
    for _ in range(3):
        found.append(guide.view.textCursor().block().text())
        QTest.keyClick(guide.search, Qt.Key.Key_Return)
    assert found == ["Bacta first.", "No bacta.", "Bacta first."]
    type_into(guide.search, "zzz")
    assert listed(guide) == []
    type_into(guide.search, "")
    assert len(listed(guide)) == 3


def test_a_page_follows_the_theme(guide):
    guide.bring_up("command-line.md")
    try:
        theme.choose("dark")
        settle()
        code = QTextCursor(guide.view.document().find("code")).blockFormat()
        assert code.background().color() == theme.colours().window
    finally:
        theme.choose("system")


def test_the_help_menu_opens_one_guide_beside_the_window(window):
    assert choose(window, "Help", "Guide") is None
    choose(window, "Help", "Keyboard shortcuts")
    (guide,) = window.findChildren(GuideWindow)
    assert guide.isVisible()
    assert guide.view.toPlainText().startswith("Keyboard shortcuts")


def test_the_shortcuts_page_has_every_key_of_the_window(window):
    page = (pages.DOCS / "shortcuts.md").read_text(encoding="utf-8")
    cells = re.findall(r"^\| (.+?) \|", page, re.MULTILINE)
    documented = {key for cell in cells for key in re.split(", | or ", cell)}
    keys = [{key.toString() for key in each.shortcuts()} for each in window.findChildren(QAction)]
    assert {"F1"} in keys
    assert [each for each in keys if each and not each & documented] == []


def test_the_shortcuts_page_has_each_games_letters(window, example):
    page = (pages.DOCS / "shortcuts.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([A-Z]) \|(.*)\|(.*)\|$", page.split("\n## ")[1], re.MULTILINE)
    documented = {
        (game, letter)
        for letter, *cells in rows
        for game, cell in zip(("scum-and-villainy", "star-wars"), cells, strict=True)
        if cell.strip()
    }
    members = [each for party in example.parties() for each in example.listings(party.id)]
    used = {
        (sheet.game, command.key)
        for sheet in (example.character(each.id) for each in members)
        for command in ui_for(sheet.game).commands(window.desk, sheet)
        if command.key
    }
    assert used
    assert used <= documented
