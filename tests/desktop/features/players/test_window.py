"""The players' window, worked from the GM's."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from shiboken6 import isValid

from desktop.features.players.remote import Remote
from desktop.kit.portraits import as_portrait
from models.rules.players_window import Place
from models.rules.records import ProgressClock
from models.rules.star_wars.dice import Pool, Symbols
from models.services import editing, roster
from models.services.star_wars import checks
from tests.driving import choose, click, dialog, go_to, menu_action, press, save_as, settle
from tests.support import named


@pytest.fixture
def players(window):
    go_to(window, "Night Heron")
    press(Qt.Key.Key_F8)
    return window.findChild(Remote).window


def look(players):
    settle()
    return players.grab().toImage()


def is_all(image, colour):
    plain = QImage(image.size(), image.format())
    plain.fill(QColor(colour))
    return image == plain


def red_picture():
    picture = QImage(160, 90, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    return picture


def test_it_follows_each_action_and_undo_and_stays_on_its_party(window, players):
    campaign, first = window.desk.campaign, look(players)
    go_to(window, "Port Veshka NPCs")
    assert look(players) == first
    editing.edit_character(campaign, named(campaign, "K-3X").id, wounds=1)
    assert look(players) != first
    campaign.undo()
    assert look(players) == first


def test_it_leaves_the_keyboard_and_the_screen_to_the_gm(window, players):
    assert players.isVisible() and not players.isFullScreen()
    assert players.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    assert players.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)


def test_one_key_blanks_it_even_under_a_dialog(window, players, qtbot):
    first = look(players)
    window.activateWindow()
    settle()
    QTest.keyClick(window, Qt.Key.Key_F9)
    assert is_all(look(players), "black")
    choose(window, "Campaign", "Roll dice")
    press(Qt.Key.Key_F9)
    assert look(players) == first


def test_the_last_roll_is_shown_and_taken_away(window, players):
    assert "no recent roll" in choose(window, "View", "Show the players the last roll").text()
    click(dialog(), "OK")
    checks.record_roll(window.desk.campaign, Pool(ability=1), Symbols(success=1), "The lock")
    for shown in ("The lock (G): 1 Success.", ""):
        choose(window, "View", "Show the players the last roll")
        assert players.scene.roll == shown


def test_a_portrait_or_a_picture_fills_it_on_request(window, players, tmp_path):
    def middle():
        return look(players).pixelColor(players.rect().center())

    campaign, first = window.desk.campaign, look(players)
    editing.set_portrait(campaign, named(campaign, "Sarn Oleth").id, as_portrait(red_picture()))
    go_to(window, "Sarn Oleth")
    choose(window, "View", "Show the players", "Sarn Oleth's portrait")
    assert middle().red() > 250
    choose(window, "View", "Show the players", "No picture")
    assert look(players) == first
    red_picture().save(str(tmp_path / "map.png"))
    save_as(choose(window, "View", "Show the players", "A picture"), tmp_path / "map.png")
    assert middle() == QColor("red")
    (tmp_path / "bad.png").write_text("no picture")
    problem = save_as(choose(window, "View", "Show the players", "A picture"), tmp_path / "bad.png")
    assert "not a picture" in problem.text()


def test_a_deleted_party_leaves_it_empty_until_undo(window, players):
    campaign, first = window.desk.campaign, look(players)
    roster.delete_party(campaign, named(campaign, "Night Heron").id)
    assert is_all(look(players), "black")
    campaign.undo()
    assert look(players) == first


def test_it_closes_by_itself_or_with_the_campaign(window, players):
    players.close()
    assert not menu_action(window.menuBar(), "View", "Players' window").isChecked()
    choose(window, "View", "Players' window")
    assert players.isVisible()
    window.close()
    settle()
    settle()
    assert not isValid(players)


def test_with_no_players_it_says_so(open_window, campaign):
    window = open_window(campaign)
    assert "Add one first" in choose(window, "View", "Players' window").text()
    assert not menu_action(window.menuBar(), "View", "Players' window").isChecked()


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (300, 900)])
def test_a_crowd_stays_inside_the_margins(players, size):
    crowd = (replace(players.scene.party[0], name="Wide " * 40),) * 30
    scene = replace(
        players.scene,
        party=crowd,
        others=crowd,
        clocks=(ProgressClock("Long " * 40),) * 30,
        order=(Place("Wide " * 40, ours=True, spent=True),) * 60,
        roll="Words " * 200,
    )
    players.show_scene(scene, {})
    players.resize(*size)
    image = look(players)
    edge, (width, height) = max(2, size[0] // 100), size
    strips = [
        (0, 0, edge, height),
        (width - edge, 0, edge, height),
        (0, height - edge, width, edge),
    ]
    assert all(is_all(image.copy(*each), image.pixelColor(0, 0)) for each in strips)


def test_it_fills_a_second_screen_and_survives_its_unplugging(example, tmp_path):
    """Qt takes its screens as it starts, so this needs a process of its own."""
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
        {"name": "television", "x": 1366, "y": 0, "width": 1920, "height": 1080},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    root = Path(__file__).parents[4]
    done = subprocess.run(
        [sys.executable, "-m", "tests.desktop.features.players.two_screens", example.path],
        env=os.environ
        | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(root)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.stdout.splitlines() == ["fills television", "hidden", "fills television"], (
        done.stderr
    )
