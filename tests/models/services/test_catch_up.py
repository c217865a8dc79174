"""Recording the state that paper has."""

import pytest

from models.rules.scum_and_villainy.sheet import Injury
from models.rules.star_wars.sheet import Attempt, Critical
from models.rules.star_wars.vehicle import Vehicle
from models.services import Refusal, catch_up, editing, hand_outs, possessions
from tests.support import contents, named


def caught_up(campaign, name, cells):
    catch_up.record_state(campaign, {named(campaign, name).id: cells})
    return named(campaign, name)


def test_the_columns_follow_the_printed_page(example):
    def columns(party):
        tables = catch_up.tables(example, named(example, party).id)
        return [each.name for each in tables[0].columns], len(tables[0].rows)

    assert columns("Night Heron") == (
        ["Wounds", "Strain", "Doses today", "Criticals", "Credits", "XP to spend", "XP earned"],
        4,
    )
    assert columns("Second Wind")[0][2:7] == [
        "Level 1 harm",
        "Healing clock",
        "Stress",
        "Trauma",
        "Cred",
    ]


def test_typing_what_is_there_changes_nothing(example):
    before, step = contents(example), example.undo_name
    for party in example.parties():
        rows = (row for table in catch_up.tables(example, party.id) for row in table.rows)
        catch_up.record_state(example, {row.id: row.cells for row in rows})
    assert (contents(example), example.undo_name) == (before, step)


def test_a_whole_party_is_one_step(example):
    before = contents(example)
    crew = named(example, "Second Wind")
    typed = {each.id: {"Stress": "6"} for each in example.members(crew.id)}
    catch_up.record_state(example, typed | {crew.id: {"Engines damage": "1", "Heat": "+2"}})
    assert [each.stress for each in example.members(crew.id)] == [6] * 4
    after = example.party(crew.id)
    assert (after.engines.damage, after.star_systems[0].heat) == (1, crew.star_systems[0].heat + 2)
    example.undo()
    assert contents(example) == before


def test_typed_harm_does_not_empty_the_clock(example):
    juno = caught_up(example, "Juno Marrow", {"Level 2 harm": "Stabbed, Burnt"})
    assert ([each.description for each in juno.injuries(2)], juno.healing.filled) == (
        ["Stabbed", "Burnt"],
        2,
    )
    doc = caught_up(example, "Doc Ives", {"Healing clock": "4", "Level 1 harm": "Winded"})
    assert (doc.harm, doc.healing.filled) == ((Injury(1, "Winded"),), 4)


def test_harm_with_a_comma_stays_one_injury_with_its_patch(example):
    kept = Injury(1, "Cut, deeply", patched=True)
    editing.edit_character(example, named(example, "Doc Ives").id, harm=(kept,))
    doc = caught_up(example, "Doc Ives", {"Level 1 harm": "Cut, deeply, Winded"})
    assert doc.harm == (kept, Injury(1, "Winded"))


def test_wounds_past_the_threshold_owe_no_critical(example):
    droid = caught_up(example, "K-3X", {"Wounds": "15", "Doses today": "3", "Credits": "1,250"})
    assert (droid.wounds, droid.criticals_due, len(droid.criticals)) == (15, 0, 1)
    assert (droid.care.doses, droid.care.dose_day, droid.credits) == (3, example.now.day, 1250)


def test_criticals_are_kept_completed_looked_up_and_invented(example):
    tried = Critical("Crippled", 3, detail="left arm", attempts=(Attempt("x", 3),))
    editing.edit_character(
        example, named(example, "K-3X").id, criticals=(tried, Critical("Stinger", 1))
    )
    typed = "crip (left arm), off bal; 45, Gruesome (agi), Melted hand (hard)"
    assert caught_up(example, "K-3X", {"Criticals": typed}).criticals == (
        tried,
        Critical("Off-Balance", 1, active=False),
        Critical("Bowled Over", 2, active=False),
        Critical("Gruesome Injury", 4, detail="Agility"),
        Critical("Melted hand", 3),
    )


@pytest.mark.parametrize(
    ("cells", "earned", "spent"),
    [
        ({"XP to spend": "+15"}, 15, 0),
        ({"XP to spend": "5"}, 0, 10),
        ({"XP earned": "+20"}, 20, 0),
        ({"XP to spend": "10", "XP earned": "+20"}, 20, 25),
    ],
)
def test_xp(example, cells, earned, spent):
    was = named(example, "K-3X")
    assert was.xp_earned - was.xp_spent == 15
    now = caught_up(example, "K-3X", cells)
    assert (now.xp_earned - was.xp_earned, now.xp_spent - was.xp_spent) == (earned, spent)


def test_a_debt_is_typed_after_an_equals_sign(example):
    assert caught_up(example, "K-3X", {"Credits": "=-50"}).credits == -50


def test_a_vehicle_is_caught_up(example):
    home = named(example, "Night Heron").id
    (ship,) = possessions.add(example, [Vehicle(name="Skiff", hull_threshold=10)], home)
    assert ship.id in [row.id for row in catch_up.tables(example, home)[-1].rows]
    catch_up.record_state(example, {ship.id: {"Hull trauma": "12", "Critical hits": "engine dam"}})
    after = possessions.get(example, ship.id)
    assert (after.hull, after.criticals_due) == (12, ())
    assert [each.name for each in after.criticals] == ["Engine Damaged"]


@pytest.mark.parametrize(
    ("name", "cells", "cause"),
    [
        ("K-3X", {"Wounds": "lots"}, 'K-3X: Wounds takes a number, not "lots"'),
        ("K-3X", {"Wounds": "25"}, "from 0 to 24"),
        ("K-3X", {"Wounds": "1.5"}, "takes a number"),
        ("K-3X", {"Strain": "-9"}, "not -6"),
        ("K-3X", {"Credits": "9" * 5000}, "takes a number"),
        ("K-3X", {"Criticals": "S"}, "no single critical"),
        ("K-3X", {"Criticals": "Gruesome"}, "Say what Gruesome Injury struck"),
        ("K-3X", {"Stress": "1"}, "has no Stress"),
        ("Inspector Dree", {"Strain": "1"}, "has no Strain"),
        ("Doc Ives", {"Level 3 harm": "One, Two"}, "Level 3 has 1 slot"),
        ("Doc Ives", {"Healing clock": "2"}, "With no harm"),
        ("Doc Ives", {"Trauma": "a, b, c, d, e"}, "room for 4"),
    ],
)
def test_a_cell_that_cannot_be_is_named_and_nothing_is_saved(example, name, cells, cause):
    before = contents(example)
    typed = {named(example, "Grosk").id: {"Wounds": "1"}, named(example, name).id: cells}
    with pytest.raises(Refusal, match=cause):
        catch_up.record_state(example, typed)
    assert contents(example) == before


def test_what_came_from_paper_is_not_sent_back_on_a_slip(example):
    doc = named(example, "Doc Ives")
    hand_outs.hand_out(example, [doc.party_id, doc.id])
    editing.edit_character(example, doc.id, stress=2, cred=0)
    caught_up(example, "Doc Ives", {"Stress": "5", "Level 1 harm": "Winded"})
    assert hand_outs.changes(example, doc.id) == [f"Cred {doc.cred} to 0"]
    assert hand_outs.changes(example, doc.party_id) == []
