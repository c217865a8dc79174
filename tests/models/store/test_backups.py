from datetime import UTC, datetime, timedelta
from threading import Thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.services import Campaign, CampaignError, Refusal, clock, editing, upkeep
from models.services.backups import Occasion, back_up, list_backups, restore
from models.store.backups import places_kept
from tests.mishaps import ruin_table, sql
from tests.support import contents, named

NOON = datetime(2030, 6, 30, 12).astimezone(UTC)


def moments_kept(moments):
    newest_first = sorted(moments, reverse=True)
    kept = places_kept(newest_first)
    return {each for place, each in enumerate(newest_first) if place in kept}


def test_a_backup_says_what_it_holds_and_restores_to_a_new_file(example, home, tmp_path):
    clock.rest(example)
    backup, then = back_up(example.path), contents(example)
    clock.rest(example)
    assert list_backups(example.path) == list_backups() == [backup]
    assert backup.file.is_relative_to(home)
    held = backup.contents
    assert (held.characters, held.last_step) == (len(then["characters"]), "Rest 1 night")
    assert held.parties == tuple(party.name for party in then["parties"])

    with pytest.raises(CampaignError, match="already exists"):
        restore(backup, example.path)
    restore(backup, tmp_path / "restored.medbay")
    with Campaign.open(tmp_path / "restored.medbay") as restored:
        assert contents(restored) == then
        assert restored.undo_name == "Rest 1 night"


def test_only_a_change_makes_another_backup(example):
    assert back_up(example.path)
    assert back_up(example.path) is None
    example.undo()
    assert back_up(example.path)


def test_a_damaged_file_does_not_displace_a_sound_backup(example):
    sound = back_up(example.path)
    clock.rest(example)
    ruin_table(example.path, "portrait")
    with pytest.raises(CampaignError, match="damaged"):
        back_up(example.path)
    assert list_backups(example.path) == [sound]
    assert {path.suffix for path in sound.file.parent.iterdir()} == {".medbay", ".json"}


def test_a_backup_counts_its_unreadable_sheets(example):
    sql(example.path, "UPDATE character SET document = x'ff' WHERE name = 'K-3X'")
    assert back_up(example.path).contents.unreadable == 1


def test_thinning_spares_special_backups_and_those_of_an_earlier_campaign(tmp_path):
    path = tmp_path / "ours.medbay"
    Campaign.create(path).close()
    earlier = back_up(path)
    path.unlink()
    with Campaign.create(path) as campaign:
        special, made = back_up(path, Occasion.COMPACTION), []
        for _ in range(10):
            clock.rest(campaign)
            made.insert(0, back_up(path))
    kept = list_backups(path)
    assert kept[:6] == made[:6] and kept[-2:] == [special, earlier]
    assert len(kept) <= 9  # one more if midnight fell in between
    assert len(list(special.file.parent.iterdir())) == 2 * len(kept)


def test_three_years_of_daily_play_thin_by_day_week_and_month():
    kept = set()
    for day in range(3 * 365, -1, -1):
        for minutes in (30, 15, 0):
            kept = moments_kept([*kept, NOON - timedelta(days=day, minutes=minutes)])
    ages = sorted((NOON - moment).days for moment in kept)
    assert ages[:15] == [0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 6, 7, 14, 21, 28]
    assert ages[15:17] == [30, 61] and len(ages) == 15 + 23


@given(st.sets(st.integers(0, 10**6), min_size=1))
def test_thinning_keeps_the_newest_and_is_done_at_once(minutes):
    moments = [NOON - timedelta(minutes=each) for each in minutes]
    kept = moments_kept(moments)
    assert max(moments) in kept and moments_kept(kept) == kept


def test_a_backup_made_during_play_is_whole(example):
    editing.edit_chronicle(example, notes="Long enough for several turns. " * 100_000)
    thread = Thread(target=back_up, args=[example.path])
    thread.start()
    for number in range(10):
        editing.edit_character(example, named(example, "K-3X").id, player=str(number))
    thread.join()
    [backup] = list_backups(example.path)
    assert upkeep.check(backup.file) == []


def test_compacting_backs_up_and_keeps_the_newest_steps_and_their_portraits(example):
    droid, digests = named(example, "K-3X").id, []
    for number in range(5):
        editing.set_portrait(example, droid, bytes([number]) * 50_000)
        digests.append(example.character(droid).portrait)
    example.undo()
    before = contents(example)

    done = upkeep.compact(example, keep=1)

    assert done.steps_dropped == 4
    assert example.path.stat().st_size == done.bytes_after < done.bytes_before
    assert contents(example) == before and upkeep.check(example.path) == []
    assert [bool(example.portrait(each)) for each in digests] == [False, False, True, True, True]
    example.redo()
    example.undo()
    example.undo()
    assert example.undo_name is None
    [backup] = list_backups(example.path)
    assert sql(backup.file, "SELECT count(*) FROM history") == [(6,)]


def test_without_a_backup_no_history_is_dropped(example, home):
    (home / "backups").write_text("in the way")
    with pytest.raises(CampaignError, match="keep a backup"):
        upkeep.compact(example, keep=0)
    with pytest.raises(Refusal):
        upkeep.compact(example, keep=-1)
    assert example.undo_name
