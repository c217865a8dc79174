import os
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from models.services import (
    Campaign,
    CampaignError,
    ChangedElsewhere,
    Refusal,
    clock,
    editing,
    roster,
)
from models.services.journal import add_note
from models.store import database
from tests.mishaps import full_disk, read_only
from tests.support import contents, named

posix = pytest.mark.skipif(os.name == "nt", reason="Windows holds an open file in place")


def assert_fails_whole(campaign, cause, attempt):
    before, heard = contents(campaign), []
    campaign.subscribe(heard.append)
    with pytest.raises(CampaignError, match=cause):
        attempt()
    assert contents(campaign) == before and not heard
    assert cause in campaign.trouble


def test_a_full_disk_saves_nothing_and_play_resumes_with_space(example):
    def attempt():
        editing.edit_chronicle(example, notes=Random(1).randbytes(50_000).hex())

    with full_disk(example):
        assert_fails_whole(example, "the disk is full", attempt)
    attempt()
    assert not example.trouble
    with Campaign.open(example.path) as again:
        assert contents(again) == contents(example)


@pytest.mark.parametrize(
    ("locked", "cause"), [("", "folder is read-only"), ("c", "file is read-only")]
)
def test_a_read_only_campaign_can_be_read_and_says_why_it_cannot_be_saved(example, locked, cause):
    if os.name == "nt" and not locked:
        pytest.skip("Windows ignores a folder's read-only mark")
    with TemporaryDirectory() as name:
        folder = Path(name)
        example.save_copy(folder / "c")
        folder.chmod(0o777)
        (folder / "c").chmod(0o666)
        with read_only(folder / locked), Campaign.open(folder / "c") as campaign:
            assert_fails_whole(campaign, cause, lambda: clock.rest(campaign))
            assert_fails_whole(campaign, cause, campaign.undo)


@posix
@pytest.mark.parametrize("mishap", ["moved", "deleted", "replaced"])
def test_a_file_that_goes_while_open_is_rescued_in_a_copy(example, tmp_path, mishap):
    old, before = example.path, contents(example)
    old.unlink() if mishap == "deleted" else old.rename(tmp_path / "moved")
    if mishap == "replaced":
        Campaign.create(old).close()
    assert "moved, deleted or replaced" in example.trouble
    assert_fails_whole(example, "moved, deleted or replaced", lambda: clock.rest(example))

    example.save_copy(tmp_path / "rescued.medbay", carry_on=True)
    assert contents(example) == before and not example.trouble
    clock.rest(example)
    with Campaign.open(tmp_path / "rescued.medbay") as again:
        assert contents(again) == contents(example) != before
    assert old.exists() == (mishap == "replaced")


@posix
def test_a_file_that_is_put_back_is_saved_again(example, tmp_path):
    moved = example.path.rename(tmp_path / "moved")
    with pytest.raises(CampaignError):
        clock.rest(example)
    moved.rename(example.path)
    clock.rest(example)
    assert not example.trouble


def test_text_that_is_no_text_is_refused(example):
    with pytest.raises(Refusal, match="cannot hold this text"):
        add_note(example, "half a pair \ud83d")


@pytest.mark.parametrize("write", [clock.rest, Campaign.undo])
def test_the_second_writer_is_refused_catches_up_and_can_try_again(example, write):
    droid, heard = named(example, "K-3X").id, []
    with Campaign.open(example.path) as second:
        contents(second)
        second.subscribe(heard.append)
        editing.edit_character(example, droid, player="First")
        with pytest.raises(ChangedElsewhere):
            write(second)
        assert contents(second) == contents(example) and not second.trouble
        assert droid in heard[0].characters
        write(second)
        assert example.catch_up() and not example.catch_up()
        assert contents(example) == contents(second)


def test_a_write_that_slips_in_during_an_action_is_not_overwritten(example):
    droid = named(example, "K-3X").id
    with Campaign.open(example.path) as other:  # noqa: SIM117
        with pytest.raises(ChangedElsewhere), example.action("Slow"):
            editing.edit_character(example, droid, notes="Mine")
            editing.edit_character(other, droid, player="Theirs")
    assert example.character(droid).player == "Theirs"


def test_an_undo_and_a_new_step_elsewhere_are_noticed(example):
    """The cursor ends where it began."""
    clock.rest(example)
    with Campaign.open(example.path) as other:
        other.undo()
        clock.end_encounter(other)
    with pytest.raises(ChangedElsewhere):
        example.undo()


def test_a_sheet_deleted_elsewhere_before_it_was_read_is_only_unreadable(example):
    droid = named(example, "K-3X").id
    with Campaign.open(example.path) as second:
        roster.delete_characters(example, [droid])
        with pytest.raises(CampaignError, match="no longer found"):
            second.character(droid)
        second.catch_up()
        assert second.listing(droid) is None and not second.damage


def test_a_held_file_is_waited_for_by_a_write_but_not_by_a_look(example, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.05)
    with Campaign.open(example.path) as campaign, closing(sqlite3.connect(example.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_fails_whole(campaign, "another program is holding", lambda: clock.rest(campaign))
        other.rollback()
        other.execute("BEGIN EXCLUSIVE")
        assert not campaign.catch_up()
        other.rollback()
        clock.rest(campaign)
