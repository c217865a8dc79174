import json

import pytest

from models.rules.scum_and_villainy.crew import Crew
from models.rules.star_wars.vehicle import Vehicle
from models.services import Campaign, Refusal, exporting, importing, possessions, roster


def names(campaign, party_id):
    return [each.name for each in possessions.of_party(campaign, party_id)]


def test_they_keep_their_order_through_moves_and_undo(hangar, campaign):
    a, b, c = map(hangar.launch, "ABC")
    possessions.move(campaign, [c], hangar.party, before=a)
    assert names(campaign, hangar.party) == ["C", "A", "B"]
    possessions.move(campaign, [c], hangar.party, before=c)
    possessions.move(campaign, [b, c], None)
    assert (names(campaign, hangar.party), names(campaign, None)) == (["A"], ["B", "C"])
    campaign.undo()
    campaign.undo()
    assert names(campaign, hangar.party) == ["A", "B", "C"]


def test_a_party_of_another_game_cannot_own_one(hangar, campaign):
    ship, crew = hangar.launch(), roster.add_party(campaign, Crew(name="Scum")).id
    assert not possessions.can_own(campaign, [ship], crew)
    with pytest.raises(Refusal, match="cannot go to Scum"):
        possessions.move(campaign, [ship], crew)


def test_a_copy_has_only_the_crew_that_is_copied_with_it(hangar, campaign):
    ilo = hangar.add("Ilo")
    ship = hangar.launch(pilot=ilo)
    [alone] = possessions.copy(campaign, [ship], hangar.party)
    assert (alone.name, alone.crew) == ("Wren 2", ())
    twin = roster.duplicate_party(campaign, hangar.party)
    assert possessions.of_party(campaign, twin.id)[0].crew[0].who == campaign.members(twin.id)[0].id


def test_a_disbanded_party_leaves_its_vehicles_unassigned(hangar, campaign):
    ship = hangar.launch()
    roster.delete_party(campaign, hangar.party)
    assert hangar[ship].party_id is None


def test_characters_and_vehicles_go_in_one_step(hangar, campaign):
    ids = [hangar.add("Ilo"), hangar.launch()]
    roster.send(campaign, ids, None)
    assert (campaign.undo_name, [hangar[each].party_id for each in ids]) == (
        "Move Ilo and Wren",
        [None, None],
    )
    roster.delete_members(campaign, ids)
    assert campaign.characters() == possessions.everything(campaign) == []
    campaign.undo()
    assert [hangar[each].name for each in ids] == ["Ilo", "Wren"]


def test_search_finds_a_model_without_case_or_accents(hangar, campaign):
    ship = hangar.launch(model="Gréve hauler")
    hangar.launch("Kite")
    assert possessions.search(campaign, "GREVE vehicle") == {ship}


def test_an_exported_party_brings_its_crewed_ship_and_no_secret(hangar, campaign, tmp_path):
    hangar.launch(pilot=hangar.add("Ilo"), hull=7, private_notes="It is bugged")
    data = exporting.export(campaign, exporting.one_party(campaign, hangar.party))
    assert "bugged" not in json.dumps(json.loads(data))
    (tmp_path / "party.json").write_bytes(data)
    with Campaign.create(tmp_path / "other.medbay") as other:
        importing.import_files(other, [tmp_path / "party.json"])
        [ship], [pilot] = other.records(Vehicle), other.characters()
        assert (ship.hull, ship.party_id, ship.crew[0].who) == (7, pilot.party_id, pilot.id)
