"""The window says when an older copy has taken the campaign's place, and offers the play back."""

import shutil

import pytest

from models.services import Campaign, clock
from models.services.backups import back_up
from tests.desktop.features.backups.steps import name_file, notice
from tests.driving import click
from tests.support import contents


@pytest.fixture
def older(example, tmp_path):
    return shutil.copy(example.path, tmp_path / "older.medbay")


def test_while_it_is_open(window, example, older, launcher, tmp_path):
    assert notice(window) is None
    clock.rest(example, 2)
    evening = contents(example)
    shutil.copyfile(older, example.path)
    assert "up to “Rest 2 nights”" in notice(window).text.text()
    name_file(click(notice(window), "Get it back"), tmp_path / "back.medbay")
    assert contents(launcher.window.desk.campaign) == evening


def test_while_it_is_closed_and_only_until_the_gm_knows(open_window, example, older):
    clock.rest(example)
    example.close()
    back_up(example.path)
    shutil.copyfile(older, example.path)
    click(notice(open_window(Campaign.open(example.path))), "Hide")
    assert notice(open_window(Campaign.open(example.path))) is None
