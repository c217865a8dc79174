import os
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from models.services import Campaign, CampaignError, clock, upkeep
from tests.mishaps import folder_bytes, sql
from tests.support import contents


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def foreign_with_a_log(path):
    """Merely connecting to this and closing would merge the log into it."""
    other = path.with_name("other")
    with closing(sqlite3.connect(other)) as database:
        database.executescript("PRAGMA journal_mode = wal; CREATE TABLE recipes (name)")
        shutil.copy(other, path)
        shutil.copy(f"{other}-wal", f"{path}-wal")


def cut(length):
    return lambda path: path.write_bytes(path.read_bytes()[:length])


SPOILT = {
    "newer": (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Medbay, in format 99"),
    "foreign": (foreign, "another program's database"),
    "foreign, with a log": (foreign_with_a_log, "another program's database"),
    "text": (lambda path: path.write_text("Dear diary"), "it is not a database"),
    "empty": (cut(0), "the file is empty"),
    "cut in the header": (cut(50), "cut short"),
    "cut in the first page": (cut(1000), "cut short"),
    "cut at a page": (cut(8192), "cut short: 8,192 of its"),
    "cut by a byte": (cut(-1), "cut short"),
    "no cursor": (lambda path: sql(path, "DELETE FROM history_cursor"), "lost its place"),
    "no column": (lambda path: sql(path, "ALTER TABLE party DROP name"), "party table has no name"),
    "no journal": (lambda path: sql(path, "DROP TABLE journal"), "no such table: journal"),
}


@pytest.mark.parametrize("use", [Campaign.open, upkeep.check])
@pytest.mark.parametrize(("spoil", "cause"), SPOILT.values(), ids=SPOILT)
def test_a_file_is_refused_with_its_cause_and_left_as_it_was(example, spoil, cause, use):
    example.close()
    spoil(example.path)
    before = folder_bytes(example.path.parent)
    with pytest.raises(CampaignError, match=cause):
        use(example.path)
    assert folder_bytes(example.path.parent) == before


def test_opening_and_reading_change_no_byte(example):
    before = folder_bytes(example.path.parent)
    with Campaign.open(example.path) as again:
        assert contents(again) == contents(example)
    assert folder_bytes(example.path.parent) == before


def test_a_missing_file_is_not_created_by_opening(tmp_path):
    with pytest.raises(CampaignError, match="no campaign at"):
        Campaign.open(tmp_path / "gone.medbay")
    assert not list(tmp_path.iterdir())


def test_creating_never_replaces_a_file(example):
    before = folder_bytes(example.path.parent)
    with pytest.raises(CampaignError, match="already exists"):
        Campaign.create(example.path)
    assert folder_bytes(example.path.parent) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids ? in a name")
def test_a_name_is_never_read_as_an_address(tmp_path):
    path = tmp_path / "Ryloth 100% #2?mode=memory é.medbay"
    with Campaign.create(path) as campaign:
        clock.rest(campaign)
    with Campaign.open(path) as campaign:
        assert campaign.now.day == 2
    assert list(tmp_path.iterdir()) == [path]


def test_noise_anywhere_in_the_file_gives_only_campaign_errors(example, tmp_path):
    clock.rest(example)
    sound, random, noticed = example.path.read_bytes(), Random(1), 0
    for trial in range(60):
        data = bytearray(sound)
        for _ in range(40):
            data[random.randrange(len(data))] = random.randrange(256)
        (path := tmp_path / f"{trial}.medbay").write_bytes(data)
        try:
            with Campaign.open(path) as campaign:
                contents(campaign)
                campaign.journal(text="rest")
                campaign.undo()
                noticed += bool(upkeep.check(path))
        except CampaignError:
            noticed += 1
    assert noticed > 50
