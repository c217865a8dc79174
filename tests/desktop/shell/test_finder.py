import pytest
from PySide6.QtCore import Qt

from desktop.features.help.guide import GuideWindow
from desktop.games.star_wars.catalogue.browser import Browser
from models.rules.star_wars.catalogue_entries import TalentEntry
from models.rules.star_wars.sheet import Sheet, Talent
from models.rules.star_wars.vehicle import Vehicle
from models.services import editing, journal, possessions, roster
from models.services.scum_and_villainy import factions, people
from models.services.star_wars import catalogue, encounter
from tests.driving import choose, dialog, settle
from tests.support import named


def find(window, words):
    finder = choose(window, "Edit", "Find anything")
    finder.words.setText(words)
    return finder


def go(qtbot, window, words):
    qtbot.keyClick(find(window, words).words, Qt.Key.Key_Return)
    settle()
    return dialog()


def test_it_lists_the_commands_with_their_keys_and_runs_one(qtbot, window):
    finder = find(window, "")
    assert ("Rest", "Ctrl+Shift+R") in [(each.name, each.kind) for each in finder.matches.found]
    finder.reject()
    assert go(qtbot, window, "rest").windowTitle() == "Rest"


@pytest.mark.parametrize("words", ["k-3x", "GRÓSK", "xandra"])
def test_it_opens_a_sheet(qtbot, window, words):
    go(qtbot, window, words)
    assert window.desk.character.name.casefold().startswith(words[:2].casefold())
    assert window.desk.sheet_id


def test_it_runs_a_command_on_a_character_of_any_party(qtbot, window):
    assert go(qtbot, window, "repair k-3x").windowTitle() == "Repair K-3X"


def test_the_arrows_choose_among_the_matches(qtbot, window):
    finder = find(window, "night heron")
    assert finder.matches.found[0].kind == "Party"
    qtbot.keyClick(finder.words, Qt.Key.Key_Down)
    qtbot.keyClick(finder.words, Qt.Key.Key_Up)
    qtbot.keyClick(finder.words, Qt.Key.Key_Return)
    assert window.desk.party.name == "Night Heron"


def test_it_finds_words_in_the_notes_of_a_sheet_and_of_the_journal(qtbot, window, example):
    grosk = named(example, "Grosk").id
    editing.edit_character(
        example, grosk, notes="So much before it. " * 9 + "Owes <b>Zorbulon</b>."
    )
    journal.add_note(example, "The quasar password")
    finder = find(window, "zorbulon")
    [found] = finder.matches.found
    assert found.name.endswith("Owes <b>Zorbulon</b>.") and found.kind == "Notes of Grosk"
    finder.reject()
    go(qtbot, window, "zorbulon")
    assert (window.desk.sheet_id, window.desk.tab) == (grosk, "Notes")
    go(qtbot, window, "quasar")
    assert [line.text for line in window.journal.model.lines] == ["The quasar password"]


def test_it_opens_the_guide_at_the_section(qtbot, window):
    go(qtbot, window, "contribution rank doubles")
    guide = window.findChild(GuideWindow)
    assert guide.isVisible() and guide.contents.currentItem().text() == "Star Wars game sessions"


def test_it_says_when_nothing_matches_and_enter_does_nothing(qtbot, window):
    finder = go(qtbot, window, "qqqzzz")
    assert finder.isVisible() and not finder.matches.found


def test_it_opens_a_vehicle_and_a_faction(qtbot, window, example):
    [ship] = possessions.add(example, [Vehicle(name="Rusty Mynock")], None)
    go(qtbot, window, "mynock")
    assert window.desk.sheet_id == ship.id
    faction = next(each for each in people.find(example) if each.kind == "faction")
    go(qtbot, window, faction.name)
    assert window.desk.tab == "Factions"


def test_it_opens_the_catalogue_at_an_entry(qtbot, window, example):
    catalogue.define(example, TalentEntry(name="Quillfoot", figures=Talent("Quillfoot")))
    finder = find(window, "quillf")
    assert finder.matches.found[0].kind == "Catalogue: talent"
    qtbot.keyClick(finder.words, Qt.Key.Key_Return)
    assert window.findChild(Browser).isVisible()


def offered(window, words):
    finder = find(window, words)
    found = [(each.name, each.kind) for each in finder.matches.found]
    finder.reject()
    return found


def test_a_command_alone_is_offered_for_the_members_on_show(qtbot, window, example):
    heron = named(example, "K-3X").party_id
    possessions.add(example, [Vehicle(name="Rusty Mynock")], heron)
    catalogue.define(example, TalentEntry(name="Repair", figures=Talent("Repair")))
    window.desk.show_party(heron)
    found = offered(window, "repair")
    assert found[0] == ("Repair: K-3X", "Night Heron")
    assert ("Repair: Rusty Mynock", "Not now") in found
    damaged = [name for name, _ in offered(window, "dam") if name.startswith("Damage: ")]
    assert {f"Damage: {each.name}" for each in example.listings(heron)} < set(damaged)
    assert not [name for name, _ in offered(window, "harm") if name.startswith("Harm: ")]
    assert go(qtbot, window, "repair").windowTitle() == "Repair K-3X"


def test_the_selected_character_s_command_comes_first_and_once(window, example):
    grosk = named(example, "Grosk")
    window.desk.show_party(grosk.party_id)
    window.desk.select([grosk.id])
    found = offered(window, "damage")
    assert found[0] == ("Damage", "D") and ("Damage: Grosk", "Night Heron") not in found
    assert ("Damage: K-3X", "Night Heron") in found


def test_it_runs_a_command_on_a_vehicle_of_any_party(qtbot, window, example):
    possessions.add(example, [Vehicle(name="Rusty Mynock")], None)
    assert go(qtbot, window, "mynock damage").windowTitle() == "Damage Rusty Mynock"


def test_a_command_s_small_words_do_not_crowd_out_the_name(window, example):
    possessions.add(example, [Vehicle(name=f"Stormrider {n}") for n in range(5)], None)
    possessions.add(example, [Vehicle(name="Wayfarer")], None)
    assert offered(window, "add to encounter wayf")[0][0] == "Add to the encounter: Wayfarer"


def test_a_foe_in_the_fight_is_on_show_and_comes_before_the_library_s_original(window, example):
    library = next(each for each in example.parties() if each.library)
    original = roster.add_character(example, Sheet(name="Zealot"), library.id)
    droid = named(example, "K-3X")
    encounter.join(example, [droid.id, original.id])
    window.desk.show_party(droid.party_id)
    assert ("Damage: Zealot", "Opposition") in offered(window, "damage")
    assert offered(window, "damage zealot") == [
        ("Damage: Zealot", "Opposition"),
        ("Damage: Zealot", library.name),
    ]


def test_it_finds_private_notes_and_those_of_factions_and_npcs(window, example):
    editing.edit_character(example, named(example, "Grosk").id, private_notes="Quisling spy")
    possessions.add(example, [Vehicle(name="Mynock", private_notes="Quisling beacon")], None)
    people.add_npc(example, "Maud", notes="A quisling")
    factions.add_faction(example, "Hand")
    factions.edit_faction(example, "Hand", notes="Pays the quislings")
    assert offered(window, "quisling") == [
        ("Hand", "Faction"),
        ("Maud", "NPC"),
        ("Quisling spy", "Notes of Grosk"),
        ("Quisling beacon", "Notes of Mynock"),
    ]
