import pytest

from models.services import Campaign, CampaignError, clock, editing, upkeep
from models.services.backups import Occasion, list_backups
from models.upgrades import UPGRADES, Upgrade, current_format
from tests.mishaps import AND_BACK, THERE, sql
from tests.support import contents, named


@pytest.fixture
def add_steps():
    real = list(UPGRADES)
    yield lambda *steps: UPGRADES.extend(steps)
    UPGRADES[:] = real


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


def shout(table, document):
    return document | {"player": document["player"].upper()} if table == "character" else document


def test_steps_run_in_order_over_tables_sheets_and_history(example, add_steps):
    droid = named(example, "K-3X").id
    for player in ("ann", "bo", "cy"):
        editing.edit_character(example, droid, player=player)
    example.undo()
    add_steps(THERE, AND_BACK, Upgrade(document=shout))

    with Campaign.open(example.path) as campaign:
        assert version(example.path) == current_format()
        assert campaign.character(droid).player == "BO"
        campaign.redo()
        assert campaign.character(droid).player == "CY"
        campaign.undo()
        campaign.undo()
        assert campaign.character(droid).player == "ANN"
        assert upkeep.check(example.path) == []
        while campaign.undo_name:
            campaign.undo()
        campaign.redo()
        assert len(campaign.parties()) == len(example.parties())


def test_a_backup_of_the_old_format_comes_first(example, add_steps):
    old = version(example.path)
    add_steps(THERE, AND_BACK)
    Campaign.open(example.path).close()
    Campaign.open(example.path).close()
    [backup] = list_backups(example.path)
    assert (backup.occasion, version(backup.file)) == (Occasion.MIGRATION, old)


def test_without_a_backup_there_is_no_migration(example, add_steps, home):
    (home / "backups").write_text("in the way")
    before = example.path.read_bytes()
    add_steps(THERE, AND_BACK)
    with pytest.raises(CampaignError, match="keep a backup"):
        Campaign.open(example.path)
    assert example.path.read_bytes() == before


def test_a_failed_step_leaves_the_one_before_it_whole(example, add_steps):
    before, old = contents(example), version(example.path)
    add_steps(THERE, Upgrade(statements=(*AND_BACK.statements, "DROP TABLE nonsense")))
    with pytest.raises(CampaignError, match=r"Could not upgrade .* nonsense"):
        Campaign.open(example.path)
    assert version(example.path) == old + 1
    assert sql(example.path, "SELECT DISTINCT mood FROM party") == [("grim",)]

    UPGRADES[-1] = AND_BACK
    with Campaign.open(example.path) as campaign:
        assert contents(campaign) == before


def test_damage_does_not_hold_back_the_rest(example, add_steps):
    count = len(example.characters())
    clock.rest(example)
    sql(example.path, "UPDATE character SET document = '{}' WHERE name = 'K-3X'")
    sql(example.path, "UPDATE history SET snapshots = x'00' WHERE id = 1")
    add_steps(THERE, AND_BACK)
    with Campaign.open(example.path) as campaign:
        assert len(campaign.characters()) == count - 1
    assert sql(example.path, "SELECT document FROM character WHERE name = 'K-3X'") == [("{}",)]


def test_check_reads_an_old_file_without_upgrading_it(example, add_steps):
    before = example.path.read_bytes()
    add_steps(THERE, AND_BACK)
    assert upkeep.check(example.path) == []
    assert example.path.read_bytes() == before


def test_an_older_medbay_that_has_the_file_open_stops_writing(example, add_steps):
    add_steps(THERE, AND_BACK)
    Campaign.open(example.path).close()
    del UPGRADES[-2:]
    before = example.path.read_bytes()
    with pytest.raises(CampaignError, match="newer Medbay"):
        editing.edit_chronicle(example, notes="From the past")
    assert example.path.read_bytes() == before
