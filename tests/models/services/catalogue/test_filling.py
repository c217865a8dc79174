"""Unknown figures, filling them, importing again, and the GM's own entries."""

import pytest
from msgspec.structs import replace

from models.rules.games import GAMES
from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.catalogue_entries import Section, WeaponEntry
from models.rules.star_wars.character.descriptions import pieces, text_and_page, text_of
from models.rules.star_wars.checks import build_check
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.sheet import Armor, Gear, Kind, Sheet, Talent, Weapon
from models.services import Campaign, exporting, roster
from models.services.importing import Batch, ImportPlan
from models.services.star_wars import catalogue as service
from models.services.star_wars import catalogue_sets, sheets
from models.upgrades import UPGRADES
from tests.samples.catalogue import ADVERSARIES, OGGDUDE, RUSSIAN, sailor
from tests.support import contents, named


def add(campaign, name="A", **fields):
    return roster.add_character(campaign, Sheet(name=name, **fields), None).id


def remove_sets():
    for each in catalogue_sets.installed():
        catalogue_sets.remove(each.data_set.name)


def test_without_a_set_the_figures_are_unknown_and_the_import_says_so(campaign, bring):
    report = bring(sailor())
    assert any("No figures for SPARKER and BOATHOOK" in each for each in report.warnings)
    listed = GAMES["star-wars"].summary(named(campaign, "Wren"))
    assert [each["damage"] for each in listed["weapons"]] == [None, None]


@pytest.mark.parametrize("set_first", [True, False])
def test_a_character_is_filled_before_or_after_and_keeps_stated_totals(
    campaign, install, bring, set_first
):
    for step in [lambda: install(OGGDUDE), lambda: bring(sailor())][:: 1 if set_first else -1]:
        step()
    wren = named(campaign, "Wren")
    assert (wren.species, wren.career, wren.specializations) == (
        "Marrowkin",
        "Docker",
        ("Deck Rigger",),
    )
    listed = GAMES["star-wars"].summary(wren)
    assert [(w["name"], w["damage"]) for w in listed["weapons"]] == [
        ("Sparker Pistol", 6),
        ("Boathook", 5),
    ]
    assert listed["talents"][1] == {
        "name": "Sea Legs",
        "rank": 1,
        "description": "Add [BOOST] on a wet deck.",
    }
    assert (wren.soak, wren.wound_threshold, wren.strain_threshold, wren.armor[0].soak) == (
        6,
        14,
        13,
        2,
    )
    assert [build_check(wren, skill).pool.boost for skill in ("Coordination", "Resilience")] == [
        1,
        1,
    ]
    assert service.with_blanks(campaign) == []


def test_filling_is_one_step_and_overwrites_nothing_typed(campaign, install):
    typed = Weapon("Sparker pistol", "Gunnery", 2, note="Mine", description="Ours.", price=0)
    ids = [
        add(campaign, weapons=(typed, Weapon("Boathooks", "Brawl"))),
        add(campaign, talents=(Talent("Sea legs"),)),
    ]
    before = contents(campaign)
    assert len(install(OGGDUDE).filled) == 2
    kept, hook = campaign.character(ids[0]).weapons
    assert kept == replace(typed, key="SPARKER", page=kept.page, encumbrance=1, hard_points=2)
    assert (hook.name, hook.skill, hook.damage, hook.adds_brawn) == ("Boathooks", "Brawl", 2, True)
    campaign.undo()
    assert contents(campaign) == before


def test_armor_that_no_file_has_counted_raises_soak_when_it_is_learnt(campaign, install, bring):
    by_hand = add(campaign, soak=2, armor=(Armor("Oilskin"),))
    bring(sailor())
    wren = named(campaign, "Wren")
    sheets.edit_sheet(campaign, wren.id, armor=(replace(wren.armor[0], soak=2),))
    install(OGGDUDE)
    assert (campaign.character(by_hand).soak, named(campaign, "Wren").soak) == (4, 6)
    sheets.edit_sheet(campaign, wren.id, armor=())
    assert named(campaign, "Wren").soak == 3  # Snug Fit went with it


def test_a_stated_defense_does_not_count_a_weapon_twice(campaign, install):
    stated = add(campaign, melee_defense=1, weapons=(Weapon("Boathook"),))
    armored = add(
        campaign, melee_defense=1, weapons=(Weapon("Boathook"),), armor=(Armor("Vest", 0, 1),)
    )
    install(OGGDUDE)
    assert [stats.defense(campaign.character(who), close=True) for who in (stated, armored)] == [
        1,
        2,
    ]


@pytest.mark.parametrize("then", ["kept", "removed", "translated"])
@pytest.mark.parametrize("set_first", [True, False])
def test_filling_never_makes_a_file_look_changed(campaign, install, bring, set_first, then):
    for step in [lambda: install(OGGDUDE), lambda: bring(sailor())][:: 1 if set_first else -1]:
        step()
    if then == "removed":
        remove_sets()
    elif then == "translated":
        install(RUSSIAN)
    before = contents(campaign)
    assert (bring(sailor()).clashes, contents(campaign)) == ([], before)
    report = bring(sailor(sparkers=2, weapons=["SPARKER"]))
    [sparker] = named(campaign, "Wren").weapons
    assert (sparker.name, sparker.stock, sparker.damage) == ("Sparker Pistol", 2, 6)
    assert report.clashes == []


def test_a_translated_set_keeps_the_rules_working(campaign, install):
    install(RUSSIAN)
    who = add(
        campaign,
        talents=(Talent("SURG", 2, key="SURG"),),
        gear=(Gear("STIMPACK", 3, key="STIMPACK"),),
    )
    service.fill_blanks(campaign)
    sheets.spend_xp(campaign, who, sheets.Advance.TALENT, "Выдержка")
    sheet = campaign.character(who)
    assert [each.name for each in sheet.talents] == ["Хирург", "Выдержка"]
    assert (
        stats.total(sheet, Effect.WOUNDS_HEALED, Occasion.DOCTORING),
        sheet.strain_threshold,
    ) == (2, 13)
    assert (sheet.gear[0].name, sheet.stock("Stimpack")) == ("Стимулятор", 3)


def test_dice_that_medbay_knows_by_name_do_not_count_twice(campaign, install):
    who = add(campaign, talents=(Talent("Gearhead"),), gear=(Gear("Medpac"),))
    install(OGGDUDE)
    sheet = campaign.character(who)
    assert stats.total(sheet, Effect.SETBACK, "Mechanics") == -1
    assert stats.total(sheet, Effect.BOOST, "Medicine", Occasion.DOCTORING) == 1


def test_placeholders_follow_the_rank_and_a_citation_gives_way_to_the_page(
    campaign, catalogue, install
):
    who = add(campaign, talents=(Talent("Sure Footing", 2), Talent("Grit")))
    service.fill_blanks(campaign)
    assert text_and_page(campaign.character(who).talents[1]) == "Dockside Annual, p. 12"
    install(ADVERSARIES)
    sheet = campaign.character(who)
    assert text_of(sheet.talents[0], sheet) == "Remove [SETBACK][SETBACK] on ice; add [BOOST]."
    assert text_of(sheet.talents[0]).startswith("Remove [SETBACK] per rank")
    assert (
        text_and_page(sheet.talents[1], sheet)
        == "Shrugs off 1 more strain. (Dockside Annual, p. 12)"
    )
    assert pieces("a [Boost] [Short]") == [("a ", "BOOST"), (" [Short]", "")]
    assert pieces("Ranged [Light], [LIGHT]") == [("Ranged [Light], ", "LIGHT"), ("", "")]


def test_format_1_blanks_are_unknown_and_its_keys_are_filled(campaign, install):
    blank = {
        "name": "SPARKER",
        "skill": "",
        "damage": 0,
        "adds_brawn": False,
        "critical": 0,
        "range": "",
    }
    old = {
        "game": "star-wars",
        "weapons": [blank, blank | {"range": "Short"}],
        "armor": [{"soak": 0}],
    }
    new = UPGRADES[0].document("character", old)
    assert ([each["damage"] for each in new["weapons"]], new["armor"][0]["soak"]) == (
        [None, 0],
        None,
    )
    who = add(campaign, species="Marr", origin="key:1", weapons=(Weapon("SPARKER"),))
    install(OGGDUDE)
    sheet = campaign.character(who)
    assert (sheet.species, sheet.weapons[0].name, sheet.weapons[0].damage) == (
        "Marrowkin",
        "Sparker Pistol",
        6,
    )


def test_figures_entered_once_fill_every_blank_namesake_and_later_imports(campaign, bring):
    add(campaign, "A", weapons=(Weapon("sparker", stock=3),))
    add(campaign, "B", weapons=(Weapon("SPARKER"), Weapon("Sparker", "Melee", 1)))
    with pytest.raises(Refusal, match="what damage"):
        service.give_figures(campaign, Weapon("Sparker"))
    assert len(service.give_figures(campaign, Weapon("Sparker", "Ranged (Heavy)", 9))) == 2
    bring(sailor())
    found = [[w.damage for w in named(campaign, name).weapons] for name in ("A", "B", "Wren")]
    assert (found, named(campaign, "A").weapons[0].stock) == ([[9], [9, 1], [9, None]], 3)


def test_a_correction_wins_and_reaches_only_the_copies_that_take_it(campaign, catalogue):
    entry = catalogue.find(WeaponEntry, "SPARKER")
    ids = [
        add(campaign, name, weapons=(replace(entry.copy(), stock=2, note=name),)) for name in "AB"
    ]
    better = replace(entry, name="Sparker", figures=replace(entry.figures, damage=7))
    assert len(service.outdated_by(campaign, better)) == 2
    service.define(campaign, better, update=ids[:1])
    copies = [campaign.character(who).weapons[0] for who in ids]
    assert [(w.name, w.damage, w.stock, w.note) for w in copies] == [
        ("Sparker", 7, 2, "A"),
        ("Sparker Pistol", 6, 2, "B"),
    ]
    assert service.catalogue_of(campaign).find(WeaponEntry, "SPARKER").figures.damage == 7
    service.forget(campaign, Section.WEAPONS, "SPARKER")
    assert service.catalogue_of(campaign).find(WeaponEntry, "SPARKER") == entry


def test_a_campaign_is_whole_where_no_set_is_installed(campaign, catalogue, bring, tmp_path):
    bring(sailor())
    own = service.define(campaign, WeaponEntry(name="Gaff", figures=Weapon("Gaff", "Melee", 4)))
    wren = named(campaign, "Wren")
    remove_sets()
    batch = Batch()
    batch.read_bytes(
        exporting.export(campaign, exporting.whole_campaign(campaign), private_notes=True), "all"
    )
    with Campaign.open(campaign.path) as again, Campaign.create(tmp_path / "new.medbay") as new:
        ImportPlan(new, batch).apply()
        for each in (again, new):
            assert named(each, "Wren") == wren
            assert service.catalogue_of(each).all(WeaponEntry) == [own]


@pytest.mark.parametrize("stowed_first", [True, False])
def test_an_npcs_stated_defense_comes_and_goes_with_its_weapon(campaign, install, stowed_first):
    hook = Weapon("Boathook", wielded=not stowed_first)
    who = add(campaign, kind=Kind.RIVAL, melee_defense=1, weapons=(hook,))
    install(OGGDUDE)
    sheet = campaign.character(who)
    for wielded, defense in ((True, 1), (False, 0)):
        armed = replace(sheet, weapons=(replace(sheet.weapons[0], wielded=wielded),))
        assert stats.defense(armed, close=True) == defense


def test_a_set_from_another_campaign_makes_no_file_look_changed(campaign, install, bring):
    bring(sailor())
    install(OGGDUDE)
    campaign.undo()  # the set stays, and the sheet's blanks are back
    assert str(bring(sailor())) == "1 character unchanged."
    batch = Batch()
    batch.read_bytes(sailor(sparkers=2).encode(), "wren.xml")
    (arrival,) = ImportPlan(campaign, batch).arrivals
    assert arrival.changes == ["Sparker Pistol stock from 1 to 2"]
