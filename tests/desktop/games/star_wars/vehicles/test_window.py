"""Vehicles, worked as a GM works them."""

import pytest
from PySide6.QtCore import QModelIndex, QPointF, QRect, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMenu

from desktop.games.star_wars.catalogue.drags import pack_entry
from desktop.games.star_wars.vehicles.line_up import VehicleRow
from desktop.kit.controls.basics import em
from desktop.kit.item_models import drags
from desktop.shell.board.cards import CARD_HEIGHT, CARD_WIDTH
from models.rules.star_wars.catalogue_entries import VehicleEntry, WeaponEntry
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Gear, ItemDamage, Quality, Weapon
from models.rules.star_wars.vehicle import Arc, Station, Vehicle, VehicleWeapon
from models.rules.star_wars.vehicles import figures
from models.services import editing, possessions
from models.services.star_wars import catalogue
from models.services.star_wars.encounter import join, roll_initiative, tracker
from models.services.star_wars.turns import take_turn
from tests.desktop.games.star_wars.at_the_table import from_menu
from tests.driving import (
    LEFT,
    choose,
    click,
    click_card,
    dialog,
    field,
    go_to,
    menu_action,
    open_sheet,
    pick,
    press,
    settle,
    tree_index,
    type_into,
)

MOVE = Qt.DropAction.MoveAction


def ship(campaign, name="The Heron"):
    return next(each for each in possessions.everything(campaign) if each.name == name)


def who(campaign, name):
    return next(each for each in campaign.characters() if each.name == name)


def roll(asking, **symbols):
    for name, number in symbols.items():
        type_into(asking.check.entry.boxes[name], number)


def drop_on_tree(window, mime, name):
    taken = window.roster.tree.rows.dropMimeData(mime, MOVE, -1, 0, tree_index(window, name))
    settle()
    return taken


def test_a_ship_is_shot_crippled_and_repaired(window, example):
    go_to(window, "Night Heron")
    making = choose(window, "Party", "New vehicle")
    type_into(field(making, "Name"), "Cutter")
    type_into(field(making, "Hull threshold"), 8)
    click(making, "Create")
    assert window.desk.possession.name == "Cutter"

    firing = click_card(window, "The Heron", "Fire")
    assert (firing.attacker.currentText(), firing.target.currentText()) == ("K-3X", "Cutter")
    roll(firing, success=3, advantage=2)
    click(firing, "Linked")
    assert "is disabled, with a critical" in firing.preview.text()
    critical = click(firing, "Attack")
    type_into(critical.d100, 95)
    assert click(critical, "Inflict") is None
    cutter = ship(example, "Cutter")
    assert (cutter.hull, cutter.criticals[0].name) == (10, "Engine Damaged")
    assert figures.is_disabled(cutter)

    repairing = click_card(window, "Cutter", "Repair")
    assert repairing.mechanic.currentText().startswith("K-3X")
    assert "Hard: 10 hull trauma of 8" in repairing.check.reasons.text()
    assert repairing.chances.chances[0][0] == "Under way again"
    roll(repairing, success=3)
    assert repairing.tracks.wounds.track.after == 7
    click(repairing, "Repair")

    repairing = click_card(window, "Cutter", "Repair")
    assert "Engine Damaged" in repairing.target.currentText()
    pick(repairing.target, "Hull")
    assert "lifts when the encounter ends" in repairing.limits.text()
    pick(repairing.target, "Critical")
    roll(repairing, success=1)
    click(repairing, "Repair")

    docking = click(click_card(window, "Cutter", "Repair"), "Dock")
    type_into(field(docking, "Credits a point"), 100)
    type_into(field(docking, "Days"), 0)
    pick(docking.payer, "Ilo")
    click(click(docking, "Dock"), "Close")
    cutter = ship(example, "Cutter")
    assert (cutter.hull, cutter.criticals, who(example, "Ilo Varn").credits) == (0, (), 550)


def test_a_letter_damages_the_selected_ship(window, example):
    go_to(window, "The Heron")
    asking = press(Qt.Key.Key_D)
    type_into(field(asking, "Amount"), 59)
    click(asking, "Personal scale: 10 count as 1")
    click(asking, "Damage")
    assert ship(example).hull == 9 + 5 - 3


def test_it_is_searched_dragged_renamed_deleted_and_undone(window, example):
    heron = ship(example)
    type_into(window.roster.search, "marsh")
    assert window.roster.tree.rows.matches == 1
    mime = window.roster.tree.rows.mimeData([tree_index(window, "The Heron")])
    type_into(window.roster.search, "")
    assert not drop_on_tree(window, mime, "Second Wind")
    assert drop_on_tree(window, mime, "Port Veshka NPCs")
    assert drop_on_tree(window, mime, "Night Heron")  # out of a library, so as a copy
    assert len(possessions.everything(example)) == 2

    open_sheet(window, "The Heron")
    asking = choose(window, "Character", "Rename")
    type_into(field(asking, "Rename"), "<b>Egret", enter=True)
    assert tree_index(window, "<b>Egret").parent().data() == "Night Heron"
    choose(window, "Character", "Delete")
    assert window.desk.sheet_id is None
    for _ in range(4):
        example.undo()
    assert possessions.everything(example) == [heron]


def test_characters_are_dragged_to_stations(window, example):
    grosk = who(example, "Grosk").id
    mime = drags.pack_ids(drags.CHARACTERS, [grosk])
    assert drop_on_tree(window, mime, "The Heron")
    menu = QApplication.activePopupWidget()
    menu_action(menu, "As gunner").trigger()
    menu.close()
    assert grosk in ship(example).seated(Station.GUNNER)

    crew = open_sheet(window, "The Heron").crew
    pilot, gunner = crew.stations[Station.PILOT], crew.stations[Station.GUNNER]
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(pilot, kind(QPointF(9, 9), MOVE, mime, LEFT, Qt.KeyboardModifier(0)))
    assert ship(example).seated(Station.PILOT) == (grosk,)
    assert pilot.pools[grosk].pool.setback == 1
    was = gunner.pools[grosk].pool.difficulty
    type_into(crew.against, 1)
    assert gunner.pools[grosk].pool.difficulty == was + 2
    click(gunner, "Relieve Grosk as gunner")
    assert grosk not in ship(example).seated(Station.GUNNER)


def test_the_sheet_edits_figures_and_weapons(window, example):
    tab = open_sheet(window, "The Heron")
    type_into(field(tab, "Handling"), 2, enter=True)
    type_into(field(tab, "Silhouette"), 5, enter=True)
    type_into(field(tab, "Port"), 2, enter=True)
    type_into(field(tab, "Armor"), "", enter=True)
    tab.weapons.table.activated.emit(tab.weapons.model.index(1, 3))
    editor = dialog()
    click(editor, "Aft")
    click(editor, "OK")
    heron = ship(example)
    assert (heron.handling, heron.defense.port, heron.armor) == (2, 2, None)
    assert heron.weapons[1].arcs == (Arc.FORE, Arc.AFT)


def test_entries_of_the_catalogue_are_dropped_on_a_party_and_on_a_ship(window, example):
    skiff = catalogue.define(
        example, VehicleEntry(name="Skiff", figures=Vehicle(name="Skiff", armor=1))
    )
    gun = WeaponEntry(name="Gun", figures=Weapon("Gun", damage=4), vehicle_scale=True)
    go_to(window, "Night Heron")
    board = window.page_area.page.board.members
    assert board.dropMimeData(pack_entry(skiff), MOVE, -1, 0, QModelIndex())
    assert drop_on_tree(window, pack_entry(catalogue.define(example, gun)), "Skiff")
    added = ship(example, "Skiff")
    assert (board.ids[-1], added.armor, added.weapons[0].damage) == (added.id, 1, 4)


@pytest.mark.parametrize(
    "command", ["Damage", "Repair", "Fire", "Pilot", "Critical", "Collision", "Dock"]
)
def test_a_ship_of_unknown_figures_says_what_it_lacks(window, example, command):
    heron = ship(example)
    blank = dict.fromkeys(
        ("silhouette", "speed", "handling", "armor", "hull_threshold", "strain_threshold")
    )
    possessions.edit(example, heron.id, **blank)
    open_sheet(window, "The Heron").repaint()
    asking = choose(window, "Character", command)
    if command in ("Critical", "Collision"):
        type_into(asking.d100, 85 if command == "Critical" else 5)
        assert asking.apply.isEnabled() is (command == "Critical")
    if command != "Critical":
        assert "is not known. Enter it on the sheet." in asking.preview.text()


def test_a_damaged_item_is_repaired_through_the_same_dialog(window, example):
    tessa = who(example, "Tessa Rook")
    cracked = Gear("Scanner", price=200, damaged=ItemDamage.MODERATE)
    editing.edit_character(example, tessa.id, gear=(*tessa.gear, cracked))
    asking = click(open_sheet(window, "Tessa Rook", "Gear"), "Repair")
    assert asking.tools.isChecked() and "100 credits" in asking.quote.text()
    click(asking, "Rushed: +1 difficulty")
    assert asking.check.difficulty.text() == "Hard"
    pick(asking.payer, "Tessa")
    roll(asking, success=1)
    click(asking, "Repair")
    tessa = who(example, "Tessa Rook")
    assert (tessa.gear[-1].damaged, tessa.credits) == (ItemDamage.NONE, 320)


def test_the_planner_opens_the_ships_repair_filled_in(window, example, qtbot):
    go_to(window, "The Heron")
    planner = choose(window, "Campaign", "Plan recovery")
    qtbot.waitUntil(lambda: not planner.is_working)
    [view] = planner.views
    assert "a dock would still charge" in " ".join(view.plan.outlook)
    view.buttons[1].click()
    assert dialog().target.currentText() == "System strain"


def test_a_ship_is_copied_and_pasted_with_its_pilot(window, example):
    go_to(window, "Night Heron")
    window.desk.select([who(example, "Ilo Varn").id, ship(example).id])
    choose(window, "Edit", "Copy")
    assert choose(window, "Edit", "Paste") is None
    assert ship(example, "The Heron 2").seated(Station.PILOT) == (who(example, "Ilo Varn 2").id,)


def test_a_fight_is_flown_from_the_tracker(window, example):
    go_to(window, "The Heron")
    choose(window, "Character", "Add to the encounter")
    for who_acts in tracker(example).sheets:
        roll_initiative(example, who_acts, Symbols(1))
    take_turn(example, who(example, "Ilo Varn").id)
    tab = window.page_area.page.content
    flying = click(tab, "At the controls")
    click(flying, "Punch It")
    click(click(flying, "Angle shields"), "Angle")
    click(flying, "Close")
    [row] = tab.findChildren(VehicleRow)
    assert (row.speed.text(), ship(example).system_strain) == ("Speed 3/3", 7)
    assert "Defense 0/1" in row.facts.text()
    menu_action(row.maneuver.menu(), "Evasive").trigger()
    assert "Evasive Maneuvers" in row.facts.text()
    row.tracks[0].requested.emit(12)
    assert "suffers 3 hull trauma" in example.journal(limit=1)[0].text


@pytest.mark.parametrize("command", ["Pilot", "Repair"])
def test_the_crews_checks_spend_their_threat(window, example, command):
    go_to(window, "Night Heron")
    before = sum(sheet.strain for sheet in example.members(window.desk.party_id))
    asking = click_card(window, "The Heron", command)
    roll(asking, threat=1)
    click(asking, "Suffer 1 strain")
    asking.accept()
    assert sum(sheet.strain for sheet in example.members(window.desk.party_id)) == before + 1


def test_auto_fire_walks_from_one_vehicle_to_another(window, example):
    heron = ship(example)
    gun = VehicleWeapon("Repeater", damage=6, qualities=(Quality("Auto-fire"),))
    possessions.edit(example, heron.id, weapons=(gun,))
    skiff = Vehicle(name="Skiff", silhouette=3, armor=1, hull_threshold=20, strain_threshold=9)
    ids = [each.id for each in possessions.add_copies(example, [skiff, skiff], heron.party_id)]
    go_to(window, "Night Heron")
    firing = click_card(window, "The Heron", "Fire")
    click(firing, "Auto-fire")
    from_menu(firing, "Also at", "Skiff 2")
    roll(firing, success=1, advantage=2)
    from_menu(firing.spends, "Auto-fire", "Skiff 2")
    click(firing, "Attack")
    assert [example.record(each, Vehicle).hull for each in ids] == [6, 6]


def test_the_page_follows_when_everyone_on_it_is_dragged_away(window, example):
    heron = ship(example)
    possessions.move(example, [heron.id], None)
    go_to(window, "The Heron")
    assert drop_on_tree(window, drags.pack_ids(drags.POSSESSIONS, [heron.id]), "Night Heron")
    assert (window.desk.party_id, window.desk.selection) == (heron.party_id, (heron.id,))


def test_the_narrowest_card_has_room_for_attack(window):
    go_to(window, "Tessa Rook")
    board = window.page_area.page.board
    cell = QRect(0, 0, em(CARD_WIDTH), em(CARD_HEIGHT))
    buttons = board.itemDelegate().buttons(cell, board.currentIndex())
    assert [each.caption for _, each in buttons][2:] == ["Stimpack", "Skill", "Attack"]


def test_choosing_a_weapon_of_the_same_name_shows_its_own_figures(window, example):
    guns = VehicleWeapon("Laser", damage=4), VehicleWeapon("Laser", damage=6)
    possessions.edit(example, ship(example).id, weapons=guns)
    go_to(window, "Night Heron")
    firing = click_card(window, "The Heron", "Fire")
    firing.weapon.setCurrentIndex(1)
    assert firing.facts.text().startswith("Damage 6")


def test_a_search_may_match_nobody(window):
    type_into(window.roster.search, "xyzzy")
    assert window.roster.tally.text() == "Nobody matches."


def test_a_library_s_vehicle_is_crewed_from_that_library(window, example):
    library = next(each for each in example.parties() if each.library)
    possessions.add(example, [Vehicle(name="Patrol boat")], library.id)
    menu = field(open_sheet(window, "Patrol boat"), "Seat a pilot").findChild(QMenu)
    menu.aboutToShow.emit()
    offered = [action.text() for action in menu.actions()]
    assert offered == [each.name for each in example.listings(library.id)]


@pytest.mark.parametrize(("acting", "firing"), [("Ilo Varn", "Ilo Varn"), ("Grosk", "K-3X")])
def test_whoever_is_acting_fires_only_if_they_are_aboard(window, example, acting, firing):
    grosk = who(example, "Grosk").id
    crew = tuple(seat for seat in ship(example).crew if seat.who != grosk)
    possessions.edit(example, ship(example).id, crew=crew)
    go_to(window, "The Heron")
    choose(window, "Character", "Add to the encounter")
    join(example, [grosk])
    for each in tracker(example).sheets:
        roll_initiative(example, each, Symbols(1))
    take_turn(example, who(example, acting).id, overrule=True)
    assert click_card(window, "The Heron", "Fire").attacker.currentText() == firing
