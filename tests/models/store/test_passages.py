import sqlite3
from contextlib import closing
from random import Random

import pytest

from models.services import CampaignError, clock, editing, upkeep
from models.services.star_wars import damage, treatment
from models.store.passages import cut_up, put_together
from tests.models.services.star_wars.table import Table

SIZE = 100_000


@pytest.fixture
def table(campaign):
    return Table(campaign)


def prose(letters="etaoinshrdlu", seed=1):
    dice = Random(seed)
    words = ("".join(dice.choices(letters, k=dice.randint(2, 9))) for _ in range(SIZE // 6))
    return " ".join(words)[:SIZE]


def history_size(campaign):
    sizes = (
        "SELECT length(snapshots) AS n FROM history UNION ALL SELECT length(content) FROM passage"
    )
    with closing(sqlite3.connect(campaign.path)) as file:
        return file.execute(f"SELECT sum(n) FROM ({sizes})").fetchone()[0]


@pytest.mark.parametrize("size", [0, 1, 160, 161, 379, 380, 5000, 300_000])
def test_what_is_cut_up_is_put_together_again(size):
    document, passages = Random(size).randbytes(size), {}
    assert put_together(cut_up(document, passages), lambda ids: passages) == document


@pytest.mark.parametrize(
    "notes",
    [prose(), prose("宇宙船の医務室"), "All work and no play. " * 4500],
    ids=["latin", "kanji", "repeated"],
)
def test_a_wound_an_hour_or_a_word_beside_long_notes_takes_little_history(campaign, table, notes):
    who = table.add("Ana", notes=notes)
    editing.edit_chronicle(campaign, notes=notes)
    for change in (
        lambda: damage.inflict_wounds(campaign, who, 1),
        lambda: clock.pass_time(campaign, 1),
        lambda: editing.edit_character(campaign, who, notes=notes + " word"),
        lambda: editing.edit_chronicle(campaign, notes=f"{notes[:40_000]} word {notes[40_000:]}"),
    ):
        before = history_size(campaign)
        change()
        assert 0 < history_size(campaign) - before < 2000
    for _ in range(4):
        campaign.undo()
    assert (table[who].notes, table[who].wounds, campaign.chronicle.notes) == (notes, 0, notes)
    assert upkeep.check(campaign.path) == []


def test_dropping_old_history_drops_the_passages_that_only_it_held(campaign, table):
    who = table.add("Ana", notes=prose(seed=1))
    for seed in (2, 3):
        editing.edit_character(campaign, who, notes=prose(seed=seed))
    assert history_size(campaign) > 3 * SIZE
    upkeep.compact(campaign, keep=1)
    assert history_size(campaign) < 2.2 * SIZE
    campaign.undo()
    assert table[who].notes == prose(seed=2)


def test_a_damaged_passage_stops_undo_and_harms_no_later_step(campaign, table):
    who = table.add("Ana", notes=prose())
    damage.inflict_wounds(campaign, who, 1)
    with closing(sqlite3.connect(campaign.path)) as file, file:
        file.execute("UPDATE passage SET content = 'x' WHERE length(content) % 7 = 0")
    with pytest.raises(CampaignError, match="part of its text is lost"):
        campaign.undo()
    damage.inflict_wounds(campaign, who, 2)
    campaign.undo()
    assert (table[who].wounds, table[who].notes) == (1, prose())


def test_the_clock_finds_who_feels_time_without_the_others(campaign, table):
    from_bacta, _ = table.add("Ana", wounds=3), table.add("Bo", wounds=3)
    assert campaign.feeling_time() == []
    with campaign.action("Bacta"):
        treatment.enter_tank(campaign, from_bacta)
        assert campaign.feeling_time() == [table[from_bacta]]
    assert campaign.feeling_time() == [table[from_bacta]]
    campaign.undo()
    assert campaign.feeling_time() == []
