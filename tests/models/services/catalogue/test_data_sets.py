"""Reading, installing and combining data sets."""

import json
from random import Random
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from desktop.cli import main
from models.exchange import limits
from models.exchange.catalogue import archives
from models.rules.refusal import Refusal
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue_craft import vehicle_of
from models.rules.star_wars.character import trees
from models.rules.star_wars.sheet import Cell, Quality
from models.services import Campaign
from models.services.importing import Batch, ImportPlan, import_files
from models.services.star_wars import catalogue_sets
from models.services.star_wars.catalogue import catalogue_of
from tests import samples
from tests.samples.catalogue import (
    ADVERSARIES,
    OGGDUDE,
    RUSSIAN,
    tags,
    weapon,
    write_folder,
    write_zip,
)


def weapons(*records):
    return {"Weapons.xml": tags(Weapons=tags(Weapon=list(records)))}


def read(*paths):
    batch = Batch()
    batch.read(paths)
    return batch


def names():
    return [each.data_set.name for each in catalogue_sets.installed()]


def test_a_weapon_has_its_figures_text_and_page(catalogue):
    sparker = catalogue.find(entries.WeaponEntry, name="sparker  PISTOL").copy()
    assert (sparker.skill, sparker.damage, sparker.critical, sparker.range) == (
        "Ranged (Light)",
        6,
        3,
        "Medium",
    )
    assert sparker.qualities == (Quality("Stun Setting"), Quality("Pierce", 1))
    assert sparker.description == "Spend [THREAT][THREAT] to jam it."
    assert (sparker.page, sparker.encumbrance, sparker.price) == ("Dockside Annual, p. 12", 1, 300)


@pytest.mark.parametrize(
    ("skill", "figures", "damage", "adds_brawn"),
    [
        ("BRAWL", {}, 0, True),
        ("LTSABER", {}, 0, False),
        ("MELEE", {"Damage": 5}, 5, False),
        ("RANGLT", {"DamageAdd": 2}, 2, True),
        ("MELEE", {"DamageAdd": -1}, -1, True),
        ("MECH", {"Damage": 15, "DamageAdd": 10}, 15, False),
    ],
)
def test_when_damage_adds_brawn(campaign, install, skill, figures, damage, adds_brawn):
    install(weapons(weapon("X ", "Thing", skill, **figures)))
    found = catalogue_of(campaign).find(entries.WeaponEntry, "X").figures
    assert (found.damage, found.adds_brawn) == (damage, adds_brawn)


def test_a_folder_a_zip_and_other_encodings_read_alike(tmp_path):
    files = OGGDUDE | {"Weapons.xml": RUSSIAN["Weapons.xml"]}
    sources = [write_zip(tmp_path / "set.zip", files)]
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        encoded = {name: text.encode(encoding) for name, text in files.items()}
        sources.append(write_folder(tmp_path / encoding, encoded))
    batch = read(*sources)
    assert (len(batch.data_sets), batch.skipped) == (4, [])
    assert len({frozenset(each.entries) for each in batch.data_sets}) == 1


def test_a_malformed_file_or_record_is_named_and_the_rest_installed(campaign, install):
    bad = weapons(weapon("OK", "Fine"), weapon("BAD", "Bent", Damage="lots"))
    report = install(OGGDUDE | bad | {"Armor.xml": "<Armors><Armor></Armors>"})
    assert [(each.file, each.label) for each in report.skipped] == [
        ("Armor.xml", ""),
        ("Weapons.xml", "Bent"),
    ]
    assert [each.name for each in catalogue_of(campaign).all(entries.WeaponEntry)] == ["Fine"]


def test_damaged_text_never_raises(tmp_path):
    chance = Random(1)
    for number, (name, text) in enumerate([*OGGDUDE.items(), *ADVERSARIES.items()] * 6):
        words = text.replace(">", "> ").replace("<", " <").split(" ")
        values = [n for n, word in enumerate(words) if word and word[0] != "<"]
        for place in chance.sample(values, min(3, len(values))):
            words[place] = chance.choice(["", "-7", "2147483647", "x", "<Key/>", "1.5", "null"])
        batch = read(write_folder(tmp_path / str(number), {name: " ".join(words)}))
        assert batch.data_sets or batch.skipped


def test_wide_boxes_merge_by_span_and_a_link_needs_one_end(catalogue):
    power, rigger = (
        catalogue.find(entries.PowerEntry, "TIDE"),
        catalogue.find(entries.SpecializationEntry, "RIGGER"),
    )
    assert [(box.span, box.cost) for box in power.boxes] == [(4, 10), (1, 5), (1, 10), (2, 15)]
    assert {box.cell for box in trees.neighbours(power, power.boxes[0])} == {Cell(1, 0), Cell(1, 2)}
    assert rigger.links == ((Cell(0, 0), Cell(1, 0)), (Cell(1, 0), Cell(1, 1)))


def test_a_vehicle_takes_its_weapons_from_another_set(campaign, install):
    install({"Skiff.xml": OGGDUDE["Vehicles/Skiff.xml"]})
    install({"Weapons.xml": OGGDUDE["Weapons.xml"]})
    catalogue = catalogue_of(campaign)
    skiff = vehicle_of(catalogue.find(entries.VehicleEntry, "SKIFF"), catalogue)
    [gun] = skiff.weapons
    assert (skiff.handling, skiff.hull_threshold, gun.name, gun.damage) == (-1, 9, "Deck Gun", 5)
    assert gun.qualities == (Quality("Linked", 2), Quality("Accurate", 1))


def test_the_later_set_wins_a_key_and_the_earlier_name_still_finds_it(campaign, catalogue, install):
    install(RUSSIAN)
    found = catalogue_of(campaign).find(entries.WeaponEntry, name="Sparker Pistol")
    assert (found.name, found.figures.skill) == ("Искровик", "Ranged (Light)")
    assert len(catalogue_of(campaign).all(entries.WeaponEntry)) == 3
    assert catalogue_of(campaign).search("искр") == [found]


@pytest.mark.parametrize(("custom", "damage"), [("CustomItem", 9), ("DescOnly", 6)])
def test_a_custom_record_beats_stock_that_comes_later(campaign, install, custom, damage):
    install(
        weapons(weapon("SPARKER", "Sparker Pistol", Damage=9, Description="Ours.", Custom=custom))
    )
    install(OGGDUDE)
    found = catalogue_of(campaign).find(entries.WeaponEntry, "SPARKER")
    assert (found.figures.damage, found.description) == (damage, "Ours.")


@pytest.mark.parametrize("order", [(OGGDUDE, ADVERSARIES), (ADVERSARIES, OGGDUDE)])
def test_real_text_replaces_a_citation_in_either_order(campaign, install, order):
    assert [install(files).skipped for files in order] == [[], []]
    [grit] = catalogue_of(campaign).search("grit")
    assert (grit.key, grit.description) == ("GRIT", "Shrugs off {ranks} more strain.")


def test_a_set_serves_other_campaigns_and_is_replaced_and_removed(campaign, tmp_path):
    folder = write_folder(tmp_path / "Data", OGGDUDE)
    import_files(campaign, [folder])
    import_files(campaign, [write_folder(folder, weapons(weapon("NEW", "New")))])
    import_files(campaign, [write_folder(tmp_path / "other" / "Data", RUSSIAN)])
    assert names() == ["Data", "Data (2)"]
    with Campaign.create(tmp_path / "other.medbay") as other:
        assert [each.key for each in catalogue_of(other).all(entries.WeaponEntry)] == [
            "NEW",
            "SPARKER",
        ]
        ImportPlan(
            other, read(write_zip(tmp_path / "z.zip", ADVERSARIES)), instead_of="Data"
        ).apply()
        catalogue_sets.remove("Data (2)")
    assert [each.name for each in catalogue_of(campaign).all(entries.WeaponEntry)] == ["Hook knife"]
    with pytest.raises(Refusal, match="No data set called Data"):
        catalogue_sets.remove("Data")


def test_a_damaged_installed_set_is_listed_and_stops_nothing(campaign, catalogue):
    [installed] = catalogue_sets.installed()
    installed.file.write_text("{")
    assert "cannot be read" in catalogue_sets.installed()[0].problem
    assert not catalogue_of(campaign)
    catalogue_sets.remove(names()[0])
    assert names() == []


def test_npcs_beside_a_set_come_in_and_a_file_of_npcs_is_no_set(campaign, tmp_path):
    npcs = samples.as_json([samples.adversary("Bruiser", weapons=["Hook knives", "hook knife"])])
    report = import_files(
        campaign, [write_zip(tmp_path / "site.zip", ADVERSARIES | {"talents/npcs.json": npcs})]
    )
    assert [each.damage for each in report.new[0].weapons][1] == 1
    assert (len(report.new), len(report.installed)) == (1, 1)


def test_a_companion_file_alone_is_declined(tmp_path):
    batch = read(write_folder(tmp_path, ADVERSARIES) / "skills.json")
    assert (len(batch), batch.barren) == (0, [tmp_path / "skills.json"])
    assert "holds no characters" in batch.skipped[0].reason


def test_a_zip_past_a_limit_is_refused(tmp_path, monkeypatch):
    large = write_zip(tmp_path / "large.zip", {"Weapons.xml": b" " * (limits.MOST_BYTES + 1)})
    assert "Unpacked, it is larger than the limit of 64 MB" in read(large).skipped[0].reason
    monkeypatch.setattr(archives, "MOST_MEMBERS", 10)
    assert "limit of 10 files" in read(write_zip(tmp_path / "many.zip", OGGDUDE)).skipped[0].reason


def test_a_zip_that_cannot_be_unpacked_says_why(tmp_path):
    whole = write_zip(tmp_path / "cut.zip", OGGDUDE)
    whole.write_bytes(whole.read_bytes()[:500])
    with ZipFile(tmp_path / "odd.zip", "w", ZIP_BZIP2) as odd:
        odd.writestr("Weapons.xml", OGGDUDE["Weapons.xml"])
    cut, packed = read(whole, tmp_path / "odd.zip").skipped
    assert "zip is damaged" in cut.reason and "Unpack the zip" in packed.reason


def test_the_command_line_installs_lists_and_removes(tmp_path, capsys):
    file = str(tmp_path / "cli.medbay")
    assert main(["import", file, str(write_zip(tmp_path / "docks.zip", OGGDUDE))]) == 0
    capsys.readouterr()
    assert main(["catalogue", file, "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    hook = listed["weapons"][0]
    assert [hook[f] for f in ("key", "damage", "adds_brawn", "critical")] == [
        "BOATHOOK",
        2,
        True,
        4,
    ]
    sections = ("armor", "gear", "talents", "species", "careers", "specializations", "force_powers")
    assert [len(listed[each]) for each in (*sections, "vehicles")] == [1, 2, 7, 1, 1, 2, 1, 1]
    assert main(["catalogue", file, "--remove", "docks"]) == 0
    assert "No data set is installed" in capsys.readouterr().out
