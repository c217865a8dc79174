"""Vehicles and further records arrive once, and importing again takes back no play."""

import pytest
from msgspec.structs import replace

from models.rules.scum_and_villainy.sector import FactionSheet, Npc
from models.rules.star_wars.catalogue_entries import OwnEntry, WeaponEntry
from models.rules.star_wars.sheet import Weapon
from models.rules.star_wars.state import Group
from models.rules.star_wars.vehicle import Arc, Seat, Station, Vehicle
from models.services import Campaign, possessions, roster
from models.services.exporting import export, one_party, whole_campaign
from models.services.importing import Batch, ImportPlan, Status
from tests.models.exchange.test_contract import bring
from tests.samples import DROID, adversary, as_json, hyperdrive

SKIFF = {
    "Key": "SKIFF",
    "Name": "Skiff",
    **{"Silhouette": "2", "Speed": "3", "Armor": "1", "HullTrauma": "6", "SystemStrain": "4"},
    "VehicleWeapons": [{"Key": "HARPOON", "FiringArcs": {"Fore": "true"}}],
    "inventoryID": "SKIFF_1",
}
SITE_SKIFF = {
    "name": "Skiff",
    "characteristics": {"Silhouette": 2, "Speed": 3, "Handling": "+1"},
    "derived": {"armour": 1, "hull": 6, "system": 4, "defence": {"fore": 1, "port": None}},
    "weapons": [{"name": "Harpoon", "arc": "Forward", "damage": 3, "range": "Close"}],
}
FOUNDRY_SKIFF = {
    "_id": "v1",
    "name": "Skiff",
    "type": "vehicle",
    "system": {
        "stats": {
            **{"silhouette": {"value": 2}, "speed": {"max": 3}, "armour": {"value": 1}},
            **{"hullTrauma": {"value": 0, "max": 6}, "systemStrain": {"value": 0, "max": 4}},
            "handling": {"value": -1},
        }
    },
    "items": [{"name": "Harpoon", "type": "shipweapon", "system": {"firingarc": {"fore": True}}}],
}
OGGDUDE = DROID.read_text().replace(
    "<Credits>",
    "<Vehicles><CharVehicle><ItemKey>SKIFF</ItemKey><Key>v1</Key><Name>Skiff</Name>"
    "<Gear><CharGear><ItemKey>ERP</ItemKey><Count>2</Count></CharGear></Gear>"
    "</CharVehicle></Vehicles><Credits>",
    1,
)
FILES = {
    "oggdude": OGGDUDE.encode(),
    "hyperdrive": as_json(hyperdrive(Vehicles=[SKIFF])),
    "adversaries": as_json([adversary(vehicles=[SITE_SKIFF])]),
    "foundry": as_json(FOUNDRY_SKIFF),
}


def the_vehicle(campaign):
    (vehicle,) = possessions.everything(campaign)
    return vehicle


@pytest.fixture
def other(tmp_path):
    with Campaign.create(tmp_path / "other.medbay") as campaign:
        yield campaign


@pytest.fixture
def party(campaign):
    return roster.add_party(campaign, Group(name="Tide Pool"))


@pytest.mark.parametrize("name", ["hyperdrive", "adversaries", "foundry"])
def test_a_vehicle_has_its_figures(campaign, name):
    bring(campaign, FILES[name])
    skiff = the_vehicle(campaign)
    assert (skiff.silhouette, skiff.speed, skiff.armor, skiff.hull_threshold) == (2, 3, 1, 6)
    assert skiff.weapons[0].arcs == (Arc.FORE,)


def test_oggdude_s_vehicle_has_its_key_and_cargo_and_says_that_it_lacks_figures(campaign):
    report = bring(campaign, FILES["oggdude"])
    skiff = the_vehicle(campaign)
    assert (skiff.key, skiff.hull_threshold, skiff.cargo[0].stock) == ("SKIFF", None, 2)
    assert str(report) == "1 character and 1 vehicle added."
    assert any("Skiff: Its figures are unknown" in each for each in report.warnings)


@pytest.mark.parametrize("name", ["oggdude", "hyperdrive", "adversaries"])
def test_a_vehicle_goes_where_its_owner_is_sent(campaign, party, name):
    batch = Batch()
    batch.read_bytes(FILES[name], "file")
    plan = ImportPlan(campaign, batch)
    plan.send(plan.arrivals[0], party.id)
    (sheet,) = plan.apply().new
    assert (sheet.party_id, the_vehicle(campaign).party_id) == (party.id, party.id)
    campaign.undo()
    assert possessions.everything(campaign) == []


def test_a_vehicle_bought_later_joins_its_owner(campaign, party):
    (sheet,) = bring(campaign, as_json(hyperdrive())).new
    roster.move_characters(campaign, [sheet.id], party.id)
    bring(campaign, FILES["hyperdrive"])
    assert the_vehicle(campaign).party_id == party.id


@pytest.mark.parametrize("name", FILES)
def test_importing_again_neither_duplicates_a_vehicle_nor_takes_back_play(campaign, party, name):
    bring(campaign, FILES[name])
    skiff = the_vehicle(campaign)
    possessions.edit(campaign, skiff.id, name="Puddle", hull=2, armor=3, hull_threshold=6)
    possessions.move(campaign, [skiff.id], party.id)
    played = the_vehicle(campaign)
    assert list(bring(campaign, FILES[name]).others) == [Status.UNCHANGED]
    assert the_vehicle(campaign) == played


def test_a_figure_that_changed_in_the_file_arrives_beside_the_damage(campaign):
    bring(campaign, FILES["hyperdrive"])
    possessions.edit(campaign, the_vehicle(campaign).id, hull=2, armor=2)
    report = bring(campaign, as_json(hyperdrive(Vehicles=[SKIFF | {"Armor": "4"}])))
    assert (the_vehicle(campaign).armor, the_vehicle(campaign).hull) == (4, 2)
    assert "armor: 2 at the table, 4 in the file" in report.clashes[0]


def test_two_vehicles_of_one_name_are_two(campaign):
    data = as_json([adversary(vehicles=["Skiff", "Skiff"])])
    bring(campaign, data)
    bring(campaign, data)
    assert len(possessions.everything(campaign)) == 2


@pytest.mark.parametrize("whole", [True, False])
def test_medbay_s_json_carries_a_vehicle_and_its_crew(campaign, party, other, whole):
    (pilot,) = bring(campaign, as_json(hyperdrive())).new
    roster.move_characters(campaign, [pilot.id], party.id)
    skiff = Vehicle(name="Skiff", hull_threshold=6, hull=1, crew=(Seat(Station.PILOT, pilot.id),))
    (skiff,) = possessions.add(campaign, [skiff], party.id)
    data = export(campaign, whole_campaign(campaign) if whole else one_party(campaign, party.id))
    bring(other, data)
    assert replace(the_vehicle(other), import_bases=()) == skiff
    for each in (campaign, other):
        possessions.edit(each, skiff.id, hull=4)
        bring(each, data)
        assert the_vehicle(each).hull == 4


def test_a_campaign_in_play_takes_the_further_records_that_it_lacks(campaign, other):
    with campaign.action("Prepare") as action:
        action.put(FactionSheet(id="f" * 32, name="Lamplighters", tier=2))
        action.put(Npc(id="e" * 32, name="Marro"))
    roster.add_party(other, Group(name="Begun"))
    with other.action("Prepare") as action:
        action.put(FactionSheet(id="d" * 32, name="lamplighters", tier=4))
    data = export(campaign, whole_campaign(campaign))
    assert [str(bring(other, data)) for _ in range(2)] == ["1 NPC added.", "No characters."]
    assert [each.tier for each in other.records(FactionSheet)] == [4]


def test_foundry_s_factions_arrive_once(campaign):
    values = {"tier": 3, "goal": "Light the docks", "goal_clock": {"value": 2, "max": 6}}
    faction = {
        "name": "Lamplighters",
        "type": "faction",
        "system": values | {"status": {"value": [6]}},
    }
    data = as_json(
        {"name": "Sector", "type": "universe", "system": {"name": ""}, "items": [faction]}
    )
    report = bring(campaign, data)
    bring(campaign, data)
    (found,) = campaign.records(FactionSheet)
    assert (found.tier, found.goal, found.clocks[0].filled) == (3, "Light the docks", 2)
    assert (str(report), "Lamplighters +2" in report.warnings[0]) == ("1 faction added.", True)


def test_another_campaign_s_entry_does_not_undo_the_gm_s_correction(campaign, other):
    for each, damage in ((campaign, 5), (other, 7)):
        entry = WeaponEntry(name="Pike", key="PIKE", figures=Weapon("Pike", damage=damage))
        with each.action("Define") as action:
            action.put(OwnEntry(id=str(damage) * 32, entry=entry))
    roster.add_party(other, Group(name="Begun"))
    bring(other, export(campaign, whole_campaign(campaign)))
    assert [own.entry.figures.damage for own in other.records(OwnEntry)] == [7]
