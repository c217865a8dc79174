import pytest

from models.rules.scum_and_villainy.crew import ShipSystem
from models.rules.scum_and_villainy.sheet import Actions, Armor, Injury
from models.services.importing import import_files
from tests.models.exchange.reading import left_out, only
from tests.samples import as_json, as_pack, scum_actor, scum_ship


@pytest.mark.parametrize("layout", ["data", "system"])
def test_a_foundry_character(layout):
    sheet, warnings = only(as_json(scum_actor(layout)))
    assert (sheet.playbook, sheet.actions) == ("Muscle", Actions(doctor=1, rig=2, scrap=2))
    assert (sheet.harm, sheet.healing.filled) == ((Injury(1, "Winded"), Injury(2, "Cut")), 3)
    assert (sheet.stress, sheet.traumas, sheet.cred) == (4, ("Cold", "Haunted"), 2)
    assert (sheet.has("Flesh Wound"), sheet.armor_used, warnings) == (True, (Armor.ARMOR,), "")


def test_the_template_s_zero_is_no_trauma():
    assert only(as_json(scum_actor(values={"trauma": {"list": [0]}})))[0].traumas == ()


def test_blades_in_the_dark_is_declined():
    other = scum_actor(values={"attributes": {"insight": {"skills": {"hunt": {"value": 1}}}}})
    assert "a game that Medbay does not play" in left_out(as_pack(scum_ship(), other))[0]


def test_a_ship_becomes_the_crew_of_its_characters_and_a_full_clock_is_reported(campaign, tmp_path):
    pack = tmp_path / "actors.db"
    pack.write_bytes(as_pack(scum_actor(values={"healing-clock": 6}), scum_ship()))
    report = import_files(campaign, [pack])
    (crew,) = campaign.parties()
    assert (crew.quality, crew.hull, crew.cred, crew.debt) == (2, ShipSystem(3, 1), 5, 1)
    assert (crew.ship, crew.modules) == ("Stardancer", ("Medical Bay",))
    (sheet,) = campaign.members(crew.id)
    assert (len(sheet.harm), sheet.healing.filled) == (2, 6)
    assert "clock is full" in report.warnings[0]
