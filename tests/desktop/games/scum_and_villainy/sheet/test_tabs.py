from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from models.rules.scum_and_villainy.crew import Maxima, State
from models.rules.scum_and_villainy.sheet import Asset, Friend, Injury, Item
from models.services import editing
from tests.desktop.games.scum_and_villainy.steps import add, click_box, click_cell, crew_tab, track
from tests.driving import (
    choose,
    click,
    dialog,
    field,
    menu_action,
    open_sheet,
    pick,
    press,
    settle,
    tree_index,
    type_into,
)
from tests.support import named

XANDRA, CREW = "Xandra Starblaze", "Second Wind"


def test_creation_warns_and_never_blocks(window, example):
    new = choose(window, "Character", "New character")
    type_into(new.name, "Wren <b>&")
    pick(new.playbook, "Pilot")
    assert not new.warnings.isVisible()
    click_box(new, "Helm dots", 3)
    pick(new.starting, "Xeno")
    type_into(new.special.lineEdit(), "Star sense")
    assert "No action starts above 2: Helm." in new.warnings.text()
    assert "Star sense is not a special ability" in new.warnings.text()
    click(new, "Create")
    wren = named(example, "Wren <b>&")
    assert (wren.actions.helm, [a.name for a in wren.abilities]) == (3, ["Xeno", "Star sense"])
    assert window.desk.selection == (wren.id,)


def test_the_background_tab_edits_what_the_rules_read(window, example):
    tab = open_sheet(window, XANDRA, "Background")
    type_into(field(tab, "Healing clock segments"), 8, enter=True)
    type_into(field(tab, "Stress boxes"), 12, enter=True)
    add(tab, "a loss", "An eye")
    add(tab, "a friend", "Bix")
    click(tab, "Dead")
    xandra = named(example, XANDRA)
    assert (xandra.healing.size, xandra.lasting_losses, xandra.dead) == (8, ("An eye",), True)
    assert xandra.friends[-1] == Friend("Bix")
    assert (
        track(open_sheet(window, XANDRA, "Sheet"), "Stress").accessibleName() == "Stress: 3 of 12"
    )


def test_the_sheet_marks_armor_and_takes_a_custom_ability(window, example):
    tab = open_sheet(window, XANDRA)
    click(tab, "Armor")
    click(tab, "Special armor")
    add(tab, "an ability", "Third arm")
    assert named(example, XANDRA).armor_used == ("special",)
    assert named(example, XANDRA).has("Third arm")


def test_ticking_too_much_gear_says_so(window):
    tab = open_sheet(window, XANDRA, "Gear")
    click_cell(tab.gear.table, 3, 2)
    click_cell(tab.gear.table, 6, 2)
    assert track(tab, "Load carried").accessibleName() == "Load carried: 9 of 8"


def test_gear_and_assets_are_dragged_to_a_crewmate(window, example):
    tab, rows = open_sheet(window, "Juno Marrow", "Gear"), window.roster.tree.rows
    for editor in (tab.gear, tab.assets):
        dragged = editor.model.mimeData([editor.model.index(0, 0)])
        assert not rows.canDropMimeData(dragged, Qt.CopyAction, -1, 0, tree_index(window, "K-3X"))
        assert rows.dropMimeData(dragged, Qt.CopyAction, -1, 0, tree_index(window, "Doc Ives"))
    doc = named(example, "Doc Ives")
    assert (doc.items[-1], doc.assets) == (
        Item("Blaster pistol"),
        (Asset("Forged customs seal", 2),),
    )
    assert named(example, "Juno Marrow").assets == ()


def test_cred_is_given_from_a_menu_and_stashed(window, example):
    tab = open_sheet(window, "Juno Marrow", "Gear")
    click(tab, "Give")
    menu = QApplication.activePopupWidget()
    menu_action(menu, "Give to", "Pim Tallow").trigger()
    menu.close()
    click(dialog(), "Give")
    click(click(tab, "Stash"), "Stash")
    juno = named(example, "Juno Marrow")
    assert (juno.cred, juno.stash, named(example, "Pim Tallow").cred) == (0, 3, 1)


def test_the_ship_tab_edits_the_crew(window, example):
    tab = crew_tab(window, CREW, "Ship")
    click_box(tab, "Crew quality", 3)
    click_box(tab, "Weapons", 1)
    type_into(field(tab, "Engines damage"), 1, enter=True)
    add(tab, "a module", "Medical Bay")
    add(tab, "an upgrade", "Vault")
    pick(field(tab, "Location"), "Ossuary")
    click(click(tab, "Upkeep"), "Apply")
    type_into(field(tab, "Ship's name"), "Jackdaw", enter=True)
    add(tab, "a contact", "Wren")
    click_box(tab, "Thrillseekers", 3)
    click_box(tab, "Lucky Charm", 1)
    crew = named(example, CREW)
    assert (crew.quality, crew.weapons.rating, crew.engines.damage) == (3, 1, 1)
    assert (crew.has("Medical Bay"), crew.location) == (True, "Ossuary")
    assert (crew.ship_name, crew.contacts[-1].name) == ("Jackdaw", "Wren")
    assert (crew.has("Thrillseekers"), crew.has("Lucky Charm")) == (True, False)
    assert [(each.name, each.boxes) for each in crew.unfinished_upgrades] == [("Lucky Charm", 1)]
    assert track(tab, "Ship's cred").accessibleName() == "Ship's cred: 1 of 8"


def test_house_rules_reach_an_open_sheet(window):
    tab = open_sheet(window, XANDRA)
    rules = choose(window, "Campaign", "House rules")
    type_into(field(rules, "Dots in an action"), 4)
    click(rules, "Close")
    assert track(tab, "Scrap dots").accessibleName() == "Scrap dots: 2 of 4"


def test_unticking_lost_is_a_return_and_heals(window, example):
    tab = open_sheet(window, XANDRA, "Background")
    click(tab, "Lost")
    assert (named(example, XANDRA).lost, len(named(example, XANDRA).harm)) == (True, 3)
    click(tab, "Lost")
    assert (named(example, XANDRA).lost, named(example, XANDRA).harm) == (False, ())


def test_the_trackers_menu_corrects_a_level_without_emptying_the_clock(window, example):
    tracker = open_sheet(window, "Juno Marrow").harm.tracker

    def from_menu(row, text):
        click_cell(tracker, row)
        tracker.customContextMenuRequested.emit(tracker.rect().center())
        menu = QApplication.activePopupWidget()
        menu_action(menu, text).trigger()
        menu.close()
        juno = named(example, "Juno Marrow")
        return juno.harm, juno.healing.filled

    assert from_menu(0, "Correct to level 2") == ((Injury(2, "Cracked ribs"),), 2)
    assert from_menu(1, "Remove") == ((), 0)


def test_heat_is_clicked_or_typed_and_stops_at_the_house_maximum(window, example):
    table = crew_tab(window, CREW, "Ship").star_systems.table

    def typed(column, digits):
        table.setFocus()
        table.setCurrentIndex(table.model().index(0, column))
        QTest.keyClick(table, Qt.Key.Key_F2)
        type_into(table.focusWidget(), digits, enter=True)
        settle()
        return table.model().index(0, column).data()

    assert [typed(1, "80"), typed(2, "49"), typed(3, "75")] == [8, 4, 7]
    editing.edit_state(example, State, maxima=Maxima(heat=12))
    assert typed(1, "12") == 12
    click_cell(table, 1, 1)
    assert named(example, CREW).star_systems[1].heat == 1
    click_cell(table, 1, 2)
    assert named(example, CREW).star_systems[1].wanted == 0


def test_the_stash_stops_at_its_maximum(window, example):
    type_into(field(open_sheet(window, XANDRA, "Gear"), "Stash"), 400, enter=True)
    assert named(example, XANDRA).stash == 40


def test_harm_typed_in_a_slot_may_begin_with_a_commands_letter(window, example):
    tracker = open_sheet(window, "Doc Ives").harm.tracker
    click_cell(tracker, 1)
    for key in "Sprain":
        QTest.keyClick(window.focusWidget(), key)
    assert press(Qt.Key.Key_Return) is None
    assert named(example, "Doc Ives").harm == (Injury(2, "Sprain"),)


def test_only_a_penalty_in_force_stands_out(window, example):
    editing.edit_character(example, named(example, "Juno Marrow").id, harm=(Injury(3), Injury(1)))
    rows = open_sheet(window, "Juno Marrow").harm.tracker.model()
    cells = [rows.index(row, 2) for row in range(3)]
    shown = [(cell.data(), cell.data(Qt.ItemDataRole.FontRole).bold()) for cell in cells]
    assert shown == [("-1d", True), ("less effect", False), ("none", False)]


def test_a_long_injury_wraps_where_its_slot_is_too_narrow(window, example):
    tracker = open_sheet(window, "Doc Ives").harm.tracker
    harm = tuple(Injury(level, "A plasma burn across the back and arm") for level in (3, 2))
    editing.edit_character(example, named(example, "Doc Ives").id, harm=harm)
    wide, narrow, empty = map(tracker.rowHeight, range(3))
    assert empty <= wide < narrow
