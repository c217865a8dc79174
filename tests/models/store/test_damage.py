import re

import pytest

from models.services import (
    Campaign,
    CampaignError,
    Refusal,
    UnreadableRecord,
    clock,
    editing,
    roster,
    upkeep,
)
from tests.mishaps import ruin_table, sql
from tests.support import contents, named

NOT_UTF8 = "CAST(x'4bff80' AS TEXT)"
DAMAGE = {
    "not JSON": "document = x'7b7b'",
    "not UTF-8": f"document = {NOT_UTF8}",
    "a number": "document = 7",
    "a wrong type inside": "document = json_set(CAST(document AS TEXT), '$.id', 7)",
    "an unknown field": "document = json_set(CAST(document AS TEXT), '$.hat', 7)",
    "another's id": "document = json_set(CAST(document AS TEXT), '$.id', 'other')",
    "an unknown version": "version = 99",
    "a version that is text": f"version = {NOT_UTF8}",
    "an unknown game": "game = 'chess'",
    "a game that is not UTF-8": f"game = {NOT_UTF8}",
}
ROWS = {
    "character": ("character", "name = 'K-3X'"),
    "party": ("party", "name = 'Night Heron'"),
    "game state": ("campaign", "id = 'star-wars'"),
    "chronicle": ("campaign", "id = 'campaign'"),
}


def stored(path, table, where):
    return sql(path, f"SELECT hex(document), hex(version), hex(game) FROM {table} WHERE {where}")


def without_journal(campaign):
    return contents(campaign) | {"journal": None}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize(("table", "where"), ROWS.values(), ids=ROWS)
def test_a_damaged_row_stops_nothing_is_kept_and_can_be_mended(example, table, where, damage):
    sound, path = without_journal(example), example.path
    sql(path, f"UPDATE {table} SET {damage} WHERE {where}")
    damaged = stored(path, table, where)
    assert len(damaged) == 1
    assert len(upkeep.check(path)) >= 1

    with Campaign.open(path) as campaign:
        assert len(contents(campaign)["characters"]) >= len(sound["characters"]) - 1
        assert len(campaign.damage) == 1
        assert len(campaign.parties()) == len(sound["parties"])
        assert campaign.now == example.now
        editing.edit_character(campaign, named(campaign, "Tessa Rook").id, player="Sam")
        campaign.undo()
        assert stored(path, table, where) == damaged

        upkeep.mend(campaign)
        assert without_journal(campaign) == sound
        assert campaign.damage == upkeep.check(path) == []
        campaign.undo()
        assert stored(path, table, where) == damaged


def test_keywords_that_another_release_worded_otherwise_are_no_fault(example):
    sql(example.path, "UPDATE character SET keywords = keywords || ' hero'")
    assert upkeep.check(example.path) == []


def test_an_unreadable_sheet_is_listed_searched_deleted_and_brought_back(example):
    droid = named(example, "K-3X").id
    sql(example.path, "UPDATE character SET document = x'ff' WHERE id = ?", droid)
    with Campaign.open(example.path) as campaign:
        with pytest.raises(UnreadableRecord, match="K-3X cannot be read"):
            campaign.character(droid)
        assert campaign.search("k-3x droid") == {droid}
        clock.rest(campaign)
        roster.delete_characters(campaign, [droid])
        assert campaign.damage == []
        campaign.undo()
    assert sql(example.path, "SELECT document FROM character WHERE id = ?", droid) == [(b"\xff",)]


def test_a_stand_in_is_never_saved_over_the_damaged_row(example):
    sql(example.path, "UPDATE campaign SET document = x'ff' WHERE id = 'campaign'")
    with Campaign.open(example.path) as campaign, pytest.raises(Refusal, match="until it is mend"):
        clock.rest(campaign)


@pytest.mark.parametrize(
    "damage", [f"name = {NOT_UTF8}", "position = 'first'", "party_id = x'ff'", "party_id = 'gone'"]
)
def test_a_damaged_listing_leaves_the_sheet_in_play(example, damage):
    droid = named(example, "K-3X").id
    sql(example.path, f"UPDATE character SET {damage} WHERE id = ?", droid)
    assert upkeep.check(example.path) == [
        "K-3X is listed under another name or place than is saved."
    ]
    with Campaign.open(example.path) as campaign:
        assert len(campaign.characters()) == len(example.characters())
        roster.duplicate_characters(campaign, [droid])
        editing.edit_character(campaign, droid, player="Sam")
        assert not any("listed" in fault for fault in upkeep.check(example.path))


def test_the_members_of_a_lost_party_are_unassigned(example):
    members = len(example.members(named(example, "Night Heron").id))
    sql(example.path, "DELETE FROM party WHERE name = 'Night Heron'")
    assert "K-3X's party is missing, or of another game." in upkeep.check(example.path)
    with Campaign.open(example.path) as campaign:
        assert [sheet.party_id for sheet in campaign.members(None)] == [None] * members


def test_beyond_the_history_a_chronicle_starts_afresh_and_a_sheet_is_left(example):
    upkeep.compact(example, 0)
    sql(example.path, "DELETE FROM campaign WHERE id = 'campaign'")
    sql(example.path, "UPDATE character SET document = x'ff' WHERE name = 'K-3X'")
    with Campaign.open(example.path) as campaign:
        upkeep.mend(campaign)
        clock.rest(campaign)
        assert campaign.now.day == example.now.day + 1
        with pytest.raises(Refusal, match="Restore a backup"):
            upkeep.mend(campaign)
    [fault] = upkeep.check(example.path)
    assert fault.startswith("K-3X cannot be read")


def test_a_damaged_journal_entry_shows_what_is_left_of_it(example):
    sql(
        example.path, f"UPDATE journal SET text = {NOT_UTF8}, day = 'x', about = x'ff' WHERE id = 1"
    )
    assert example.journal(text="k\N{REPLACEMENT CHARACTER}")[0].id == 1
    assert upkeep.check(example.path) == ["Entry 1 of the journal is damaged."]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE history SET snapshots = x'00' WHERE id = 2", "Step 2 .*Rest 1 night.* is damaged"),
        ("UPDATE history SET snapshots = 'text' WHERE id = 4", "Step 4 .* is damaged"),
        ("DELETE FROM history WHERE id = 2", "Step 2 .* is missing"),
        ("UPDATE journal SET text = 'Forged' WHERE id = 1", "Step 1 .* changed outside Medbay"),
        ("UPDATE portrait SET image = x'00'", "K-3X's portrait is missing or damaged"),
    ],
)
def test_check_reads_the_history_in_both_directions(example, damage, fault):
    clock.rest(example)
    editing.set_portrait(example, named(example, "K-3X").id, b"a picture")
    clock.rest(example)
    example.undo()
    assert upkeep.check(example.path) == []
    sql(example.path, damage)
    [found] = upkeep.check(example.path)
    assert re.match(fault, found)


def test_check_finds_a_ruined_page_that_opening_does_not_read(example):
    example.close()
    ruin_table(example.path, "portrait")
    Campaign.open(example.path).close()
    with pytest.raises(CampaignError, match="damaged"):
        upkeep.check(example.path)
