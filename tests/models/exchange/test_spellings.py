"""Rules that go by name find the spellings that real files use, and near misses are told."""

import json
import zipfile

import pytest
from defusedxml import ElementTree

from models.exchange.star_wars._codes import without_adversary_codes, without_oggdude_codes
from models.exchange.star_wars._entries import typed_talent
from models.rules.star_wars.sheet import Quality
from tests.models.exchange.reading import only
from tests.models.exchange.test_public_samples import PUBLIC
from tests.samples import AWKWARD, adversary, as_json, scum_actor, scum_ship


def npc(**fields):
    return only(as_json([adversary(**{"talents": [], "abilities": []} | fields)]))


@pytest.mark.parametrize("listed", ["talents", "abilities"])
@pytest.mark.parametrize(
    ("typed", "name", "rank", "told"),
    [
        ("adversary 2", "Adversary", 2, False),
        ("Adversary (2)", "Adversary", 2, False),
        ("Adversary II", "Adversary", 2, False),
        ("Adversary2", "Adversary", 2, False),
        ("Adversary 2.", "Adversary", 2, False),
        ("Adversary 2 (attacks on them are harder)", "Adversary", 2, False),
        ("Adversary 2: attacks on them are harder", "Adversary", 2, False),
        ("Advesary 2", "Adversary", 2, True),
        ("Lethal Blow 3", "Lethal Blows", 3, True),
        ("Gear Head", "Gearhead", 1, False),
        ("Stim pack Specialisation", "Stimpack Specialization", 1, False),
        ("Improved Parry", "Parry (Improved)", 1, False),
        ("Deflect 2", "Deflect", 2, False),
        ("Mark II", "Mark II", 1, False),
    ],
)
def test_talents(listed, typed, name, rank, told):
    sheet, warnings = npc(**{listed: [typed]})
    assert [(each.name, each.rank) for each in sheet.talents] == [(name, rank)]
    assert (f"is read as {name}." in warnings) is told


def test_adversary_among_the_abilities_has_its_rank():
    sheet, _ = only((AWKWARD / "adversary-as-ability.json").read_bytes())
    assert sheet.talent_rank("Adversary") == 2


def test_a_talent_in_both_lists_counts_once():
    assert npc(talents=["Adversary 2"], abilities=["Adversary 2"])[0].talent_rank("Adversary") == 2


def test_abilities_that_are_fields():
    sheet, _ = npc(abilities=["Silhouette 0", "Force Power: Move", "Dark Side Force User"])
    assert (sheet.silhouette, sheet.dark_side, sheet.powers[0].name) == (0, True, "Move")
    assert [each.name for each in sheet.talents] == ["Dark Side Force User"]


@pytest.mark.parametrize(
    ("typed", "quality", "told"),
    [
        ("Autofire", Quality("Auto-fire"), False),
        ("stun setting", Quality("Stun Setting"), False),
        ("Pierce2", Quality("Pierce", 2), False),
        ("Viscious 1", Quality("Vicious", 1), True),
        ("Peirce 2", Quality("Pierce", 2), True),
        ("Multi-optic Sight", Quality("Multi-optic Sight"), False),
    ],
)
def test_qualities(typed, quality, told):
    sheet, warnings = npc(weapons=[{"name": "Horn", "damage": 3, "qualities": [typed]}])
    assert (sheet.weapons[0].qualities, bool(warnings)) == ((quality,), told)


def test_a_weapon_s_skill_and_range_and_a_species_and_a_dose():
    horn = {"name": "Horn", "damage": 3, "skill": "Ranged: Hleavy", "range": "Meduim"}
    sheet, warnings = npc(weapons=[horn], tags=["species:Trandoshian"], gear=["Stimpcak"])
    found = (sheet.weapons[0].skill, sheet.weapons[0].range, sheet.species, sheet.gear[0].name)
    assert found == ("Ranged (Heavy)", "Medium", "Trandoshan", "Stimpack")
    assert all(f"is read as {name}." in warnings for name in found)


def test_scum_and_villainy_s_abilities_and_upgrades():
    sheet, warnings = only("Name,Playbook,Abilities\nBo,stich,Fleshwound; Physiker; Own Knack")
    assert [each.name for each in sheet.abilities] == ["Flesh Wound", "Physicker", "Own Knack"]
    assert (sheet.playbook, warnings.count("is read as")) == ("Stitch", 2)
    upgrades = [
        {"name": name, "type": "crew_upgrade"} for name in ("(A) Med Bay", "Thrill Seekers")
    ]
    crew, warnings = only(as_json(scum_ship() | {"items": upgrades}))
    assert crew.has("Medical Bay") and crew.has("Thrillseekers")
    assert warnings == 'The upgrade "Med Bay" is read as Medical Bay.'
    ability = [{"name": "(St) Under pressure!", "type": "ability"}]
    assert only(as_json(scum_actor(items=ability)))[0].has("Under Pressure")


def test_the_site_s_entities_are_read_in_names_too():
    sheet, _ = npc(name="Tough &lt;2&gt;", description="&lt;p&gt;Big &amp; slow&lt;/p&gt;")
    assert (sheet.name, sheet.notes) == ("Tough <2>", "Big & slow")


def test_codes_become_medbay_s():
    assert (
        without_oggdude_codes("[BO][SETBAK][FP] at [Short]")
        == "[BOOST][SETBACK][FORCEPOINT] at [Short]"
    )
    assert without_adversary_codes(":average-1: check, :darkside: {ranks}") == (
        "Average ([CHALLENGE][DIFFICULTY]) check, [DARK] {ranks}"
    )


@pytest.mark.skipif(not PUBLIC.exists(), reason="other people's files are kept outside the project")
def test_no_real_talent_is_taken_for_a_slip():
    with zipfile.ZipFile(PUBLIC / "oggdude-data.zip") as archive:
        names = [
            e.findtext("Name") for e in ElementTree.fromstring(archive.read("Data/Talents.xml"))
        ]
    for file in (PUBLIC / "adversaries-data" / "talents").glob("*.json"):
        names += [each["name"] for each in json.loads(file.read_bytes())]
    warnings = []
    for name in names:
        typed_talent(name, warnings)
    assert (len(names) > 1000, warnings) == (True, [])
