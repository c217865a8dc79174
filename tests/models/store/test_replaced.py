"""Another copy takes the campaign's place, or the clock is wrong: no play is lost."""

import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from models.services import (
    Campaign,
    CampaignError,
    ChangedElsewhere,
    clock,
    editing,
    is_campaign,
    upkeep,
)
from models.services.backups import back_up, list_backups, replaced_play, restore, settle
from models.store import backups
from tests.support import contents, named

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows holds an open file")


def restored(backup, path):
    restore(backup, path)
    with Campaign.open(path) as campaign:
        return contents(campaign)


@pytest.mark.parametrize("steps", range(1, 6))
def test_a_copy_with_as_many_writes_is_noticed_before_any_write(example, tmp_path, steps):
    """Its change counter is the same, so SQLite alone would go on trusting its cache."""
    droid, other = named(example, "K-3X").id, shutil.copy(example.path, tmp_path / "other.medbay")
    with Campaign.open(other) as theirs:
        for number in range(steps):
            editing.edit_character(theirs, droid, notes=f"Theirs {number} " * 900)
            editing.edit_character(example, droid, player=f"Ours {number}")
        wanted = contents(theirs)
    shutil.copyfile(other, example.path)
    with pytest.raises(ChangedElsewhere):
        editing.edit_character(example, droid, wounds=1)
    assert example.path.read_bytes() == other.read_bytes()
    assert contents(example) == wanted
    editing.edit_character(example, droid, wounds=1)
    assert upkeep.check(example.path) == []


@pytest.mark.parametrize("notice", [Campaign.catch_up, Campaign.close])
@pytest.mark.parametrize("start", ["the older copy", "a backup"])
def test_play_overwritten_while_open_is_kept_to_its_last_step(example, tmp_path, notice, start):
    older = shutil.copy(example.path, tmp_path / "older.medbay")
    clock.rest(example)
    campaign = example
    if start == "a backup":
        example.close()
        back_up(example.path)
        campaign = Campaign.open(example.path)
    editing.set_portrait(campaign, named(campaign, "K-3X").id, b"picture")
    clock.rest(campaign, 2)
    campaign.undo()
    evening = contents(campaign)
    shutil.copyfile(older, example.path)
    notice(campaign)
    campaign.close()
    with Campaign.open(example.path) as replaced:
        assert restored(replaced_play(replaced), tmp_path / "back.medbay") == evening
    assert upkeep.check(tmp_path / "back.medbay") == []


@not_on_windows
def test_play_whose_file_is_swapped_while_open_is_kept_on_closing(example, tmp_path):
    older = shutil.copy(example.path, tmp_path / "older.medbay")
    clock.rest(example)
    evening = contents(example)
    older.replace(example.path)
    example.close()
    with Campaign.open(example.path) as replaced:
        assert restored(replaced_play(replaced), tmp_path / "back.medbay") == evening


def test_play_overwritten_by_rubbish_is_kept(example, tmp_path):
    back_up(example.path)
    clock.rest(example)
    evening = contents(example)
    example.path.write_bytes(b"rubbish" * 2000)
    with pytest.raises(CampaignError, match="damaged"):
        example.catch_up()
    example.close()
    assert restored(list_backups(example.path)[0], tmp_path / "back.medbay") == evening


def test_a_backup_that_the_campaign_does_not_descend_from_is_never_thinned(example, tmp_path):
    older = shutil.copy(example.path, tmp_path / "older.medbay")
    clock.rest(example, 3)
    example.close()
    evening = back_up(example.path)
    shutil.copyfile(older, example.path)
    with Campaign.open(example.path) as campaign:
        assert replaced_play(campaign) == evening
        settle(campaign)
        for _ in range(12):
            clock.rest(campaign)
            back_up(campaign.path)
        assert replaced_play(campaign) is None
    assert evening.file in [each.file for each in list_backups(example.path)]


def test_undo_another_window_and_compacting_replace_nothing(example):
    back_up(example.path)
    with Campaign.open(example.path) as other:
        clock.rest(other)
    assert example.catch_up()
    back_up(example.path)
    example.undo()
    upkeep.compact(example, keep=0)
    assert replaced_play(example) is None


def test_a_clock_that_was_set_back_thins_no_new_backup(example, monkeypatch):
    class Wrong(datetime):
        ahead = timedelta(days=400)

        @classmethod
        def now(cls, zone):
            return datetime.now(UTC) + cls.ahead

    monkeypatch.setattr(backups, "datetime", Wrong)
    made = []
    for number in range(24):
        Wrong.ahead = timedelta(days=400 + 40 * number if number < 12 else 0)
        clock.rest(example)
        made.insert(0, back_up(example.path))
    assert list_backups(example.path)[:6] == made[:6]


@not_on_windows
@pytest.mark.parametrize("look", [back_up, is_campaign, lambda path: Campaign.open(path).close()])
def test_looking_at_the_file_leaves_the_window_s_lock(example, look):
    intrude = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"
    with example._store.writing():
        look(example.path)
        done = subprocess.run([sys.executable, "-c", intrude, example.path], capture_output=True)
    assert b"database is locked" in done.stderr


def test_a_commit_is_made_to_outlast_a_power_cut(example):
    database = example._store._database
    assert (database.pragma("synchronous"), database.pragma("fullfsync")) == (3, 1)
