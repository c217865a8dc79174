"""Weapons and armor in a roster's cells."""

import pytest
from msgspec.structs import replace

from models.exchange import _tables
from models.rules.star_wars import stats
from models.rules.star_wars.sheet import (
    Armor,
    Gear,
    Motivation,
    Power,
    Quality,
    Sheet,
    Talent,
    Weapon,
)
from models.services import roster
from models.services.exporting import FileType, export, some_characters
from tests.models.exchange.reading import only
from tests.models.exchange.test_contract import bring
from tests.samples import AWKWARD

RIFLE = Weapon(
    "Gate rifle",
    skill="Ranged (Heavy)",
    damage=9,
    critical=3,
    range="Long",
    qualities=(Quality("Stun Setting"),),
)
STAFF = Weapon(
    "Staff (long)",
    skill="Melee",
    damage=2,
    adds_brawn=True,
    critical=4,
    range="Engaged",
    qualities=(Quality("Defensive", 1), Quality("Disorient", 2)),
    stock=2,
)


def with_cells(**cells):
    return only(_tables.write_csv([["Name", "Brawn", *cells], ["Ada", 3, *cells.values()]]))[0]


def test_a_weapon_as_the_books_print_it():
    assert only((AWKWARD / "roster-weapon-stats.csv").read_bytes())[0].weapons == (RIFLE,)


@pytest.mark.parametrize(
    "line",
    [
        "Gate rifle (Ranged (Heavy); Damage 9; Critical 3; Range (Long); Stun setting).",
        "Gate rifle (Ranged: Heavy, Dam 9, Crit 3, Long, Stun Setting)",
        "Gate rifle [Ranged Heavy; 9 damage; crit: 3; long range; Qualities: Stun setting]",
        "Gate rifle: Ranged (Heavy); 9; 3; Long; Stun Setting",
        "Gate rifle; Ranged (Heavy); Damage 9; Critical 3; Range [Long]; Stun setting",
    ],
)
def test_other_ways_to_type_a_stat_line(line):
    assert with_cells(Weapons=f"{line}; Lightsaber").weapons == (RIFLE, Weapon("Lightsaber"))


@pytest.mark.parametrize(
    "name", ["Knife", "Pistol (spare)", "Grenade (stun)", "Bow (long)", "Mk 2: 9"]
)
def test_a_name_alone_has_unknown_figures(name):
    (weapon,) = with_cells(Weapons=name).weapons
    assert (weapon.name, weapon.known) == (name, False)


def test_one_line_of_equipment_is_sorted_by_its_figures():
    sheet = with_cells(
        Equipment="Gate rifle (Ranged [Heavy]; Damage 9; Critical 3; Range [Long]; Stun setting), "
        "plate (+2 soak, +1 defense, Cortosis), 2 stimpacks, lamp"
    )
    assert (sheet.weapons, sheet.gear) == ((RIFLE,), (Gear("Stimpack", 2), Gear("lamp")))
    assert sheet.armor == (Armor("plate", 2, 1, qualities=(Quality("Cortosis"),)),)


def test_a_stated_defense_plays_as_stated_beside_a_defensive_weapon():
    sheet = with_cells(Defense="2/1", Weapons="Staff (Melee; Damage +2; Defensive 1)")
    assert (stats.defense(sheet, close=True), stats.defense(sheet, close=False)) == (2, 1)


@pytest.fixture
def ada(campaign):
    sheet = Sheet(
        name="Ada",
        silhouette=2,
        dark_side=True,
        melee_defense=1,
        talents=(Talent("Knack", 2, key="KNACK", description="Helps."),),
        powers=(Power("Move", key="MOVE"), Power("Last Word", signature=True)),
        motivations=(Motivation("Home"),),
        weapons=(replace(RIFLE, key="GATE", encumbrance=4), STAFF, Weapon("Relic")),
        armor=(Armor("Vest", 1, 1, qualities=(Quality("Superior"),)),),
        gear=(Gear("Old bag", counts_as="Medpac"), Gear("Stimpack", 3, key="STIMPACK")),
    )
    return roster.add_characters(campaign, [sheet], None)[0]


@pytest.mark.parametrize("file_type", [FileType.CSV, FileType.XLSX])
def test_a_roster_carries_figures_to_another_campaign(campaign, ada, file_type):
    sheet, warnings = only(export(campaign, some_characters(campaign, [ada.id]), file_type))
    assert (sheet.weapons, sheet.armor, warnings) == (
        (RIFLE, STAFF, Weapon("Relic")),
        ada.armor,
        "",
    )
    assert (sheet.silhouette, sheet.dark_side, sheet.melee_defense) == (2, True, 1)
    assert [(each.name, each.signature) for each in sheet.powers] == [
        ("Move", False),
        ("Last Word", True),
    ]
    assert (sheet.motivations, sheet.gear[0]) == (ada.motivations, ada.gear[0])


def test_an_edited_entry_keeps_what_its_cell_cannot_hold(campaign, ada):
    data = export(campaign, some_characters(campaign, [ada.id]), FileType.CSV)
    assert bring(campaign, data).unchanged == [ada]
    for old, new in (
        ("Damage 9", "Damage 10"),
        ("Knack 2", "Knack 3"),
        ("Stimpack x3", "Stimpack"),
    ):
        data = data.replace(old.encode(), new.encode())
    (sheet,) = bring(campaign, data).updated
    assert sheet.weapons == (replace(ada.weapons[0], damage=10), *ada.weapons[1:])
    assert sheet.talents == (replace(ada.talents[0], rank=3),)
    assert sheet.gear[1] == replace(ada.gear[1], stock=1)


def test_a_weapon_listed_by_name_alone_keeps_its_figures(campaign, ada):
    (sheet,) = bring(campaign, b"Name,Brawn,Weapons\nAda,4,Gate rifle").updated
    assert sheet.weapons[0] == ada.weapons[0]
