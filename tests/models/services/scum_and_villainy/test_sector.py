import pytest

from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.crew import Faction, ShipSystem
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.sector import FactionSheet, Npc
from models.rules.scum_and_villainy.sheet import Friend, Standing
from models.services import Campaign, Refusal
from models.services.players import players_view
from models.services.scum_and_villainy import factions, people, ship
from tests.support import journal_text


def test_a_turn_is_one_secret_step_and_a_full_goal_raises_the_tier(campaign):
    factions.add_faction(campaign, "Hand", 2, "Find the thief")
    factions.add_faction(campaign, "Wardens", 1, "Chart the lane")
    factions.take_faction_turn(campaign, {"Hand": Band.CRITICAL, "Wardens": [4]})
    factions.take_faction_turn(campaign, {"hand": Band.FULL})
    hand, wardens = (factions.faction_named(campaign, name) for name in ("Hand", "Wardens"))
    assert (hand.tier, hand.goal, hand.clocks) == (3, "", ())
    assert wardens.clocks == (ProgressClock("Chart the lane", 8, 2, secret=True),)
    assert players_view(campaign).story(campaign.now.session) == []
    with pytest.raises(Refusal, match="Hand has no goal"):
        factions.take_faction_turn(campaign, {"Wardens": None, "Hand": None})
    assert factions.faction_named(campaign, "Wardens") == wardens


def test_a_reworded_goal_keeps_its_clock(campaign):
    factions.add_faction(campaign, "Hand", goal="Find the theif")
    factions.take_faction_turn(campaign, {"Hand": Band.FULL})
    factions.edit_faction(campaign, "Hand", goal="Find the thief")
    assert factions.faction_named(campaign, "Hand").clocks == (
        ProgressClock("Find the thief", 8, 3, secret=True),
    )


def test_a_higher_status_takes_more_jobs(campaign, table):
    table.edit_crew(factions=(Faction("Hand", -1),))
    statuses = []
    for _ in range(8):
        factions.work_for(campaign, table.crew_id, "hand")
        statuses.append(table.crew.factions[0].status)
    assert statuses == [0, 1, 1, 2, 2, 2, 3, 3]


def test_a_faction_known_only_by_its_status_is_renamed_and_removed_everywhere(campaign, table):
    table.edit_crew(factions=(Faction("Hand", 2), Faction("Other")))
    npc = people.add_npc(campaign, "Maud", "Keeper", "hand").id
    with pytest.raises(Refusal, match="already a faction called other"):
        factions.edit_faction(campaign, "Hand", name="other")
    factions.edit_faction(campaign, "Hand", name="Gilt Hand", tier=4)
    assert (table.crew.factions[0], campaign.record(npc, Npc).faction) == (
        Faction("Gilt Hand", 2),
        "Gilt Hand",
    )
    factions.remove_faction(campaign, "Gilt Hand")
    assert (factions.faction_names(campaign), campaign.record(npc, Npc).faction) == (["Other"], "")
    campaign.undo()
    with Campaign.open(campaign.path) as reopened:
        assert [(each.name, each.tier) for each in reopened.records(FactionSheet)] == [
            ("Gilt Hand", 4)
        ]


def test_search_finds_factions_npcs_friends_and_contacts(campaign, table):
    factions.add_faction(campaign, "Séance Club")
    people.add_npc(campaign, "Maud", "Medium", "Séance Club")
    table.edit(friends=(Friend("Seamus", Standing.RIVAL),))
    table.edit_crew(contacts=(Friend("Sean"),))
    assert [each.kind for each in people.find(campaign, "SEA")] == [
        "faction",
        "npc",
        "contact",
        "friend",
    ]
    assert [each.name for each in people.find(campaign, "vex rival")] == ["Seamus"]
    assert campaign.search("seamus") == {table.who}


def test_verbs_agree_with_a_plural_crew_or_faction(campaign, table):
    table.edit_crew(name="Void Rats", hull=ShipSystem(rating=2))
    ship.damage_ship(campaign, table.crew_id, "hull")
    factions.add_faction(campaign, "Ashen Knives", goal="The docks")
    factions.take_faction_turn(campaign, {"Ashen Knives": [2]})
    for told in ("Void Rats take 1 damage to the hull", "Ashen Knives work towards the goal"):
        assert told in journal_text(campaign)
