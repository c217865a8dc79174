"""The Prepared tab, its forecast and its page, and the tracker that it starts."""

import pytest
from pypdfium2 import PdfDocument
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from desktop.kit.item_models import drags
from desktop.kit.painting.tracks import box_at
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.catalogue_entries import VehicleEntry
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.prepared import PreparedEncounter, Squad
from models.rules.star_wars.sheet import Kind, Skill, Talent
from models.rules.star_wars.spends import Pick
from models.rules.star_wars.state import Seen, Side
from models.rules.star_wars.vehicle import Vehicle
from models.services import editing, possessions
from models.services.star_wars import catalogue, encounter, prepared, turns
from models.services.star_wars.attacks import Attack, make_attack
from models.services.star_wars.damage import inflict_critical
from tests.desktop.games.star_wars.at_the_table import (
    drop,
    names,
    open_tab,
    press_in,
    said_of,
    select,
    type_symbols,
)
from tests.desktop.games.star_wars.on_the_sheet import add_entry, type_in_cell
from tests.driving import (
    LEFT,
    choose,
    click,
    dialog,
    menu_action,
    pick,
    press,
    save_as,
    settle,
    type_into,
)
from tests.models.services.star_wars.table import Table, gun

Key = Qt.Key


@pytest.fixture
def table(campaign):
    table = Table(campaign)
    table.ana, table.bo = table.add("Ana", weapons=(gun(),)), table.add("Bo", soak=5)
    table.trooper = table.shelve(
        "Trooper", kind=Kind.MINION, weapons=(gun(),), skills=(Skill("Ranged (Light)", group=True),)
    )
    weapons = gun(), gun("Ensnare 2, Guided 2", name="Launcher")
    table.boss = table.shelve(
        "Boss <b>", kind=Kind.NEMESIS, weapons=weapons, talents=(Talent("Adversary", 2),)
    )
    return table


@pytest.fixture
def window(open_window, campaign, table):
    return open_window(campaign)


@pytest.fixture
def plan(campaign, table):
    squads = Squad(table.trooper, "Trooper", 2, 4), Squad(table.boss, "Boss", wave=2)
    return prepared.prepare(
        campaign, PreparedEncounter(name="Ambush", notes="Hold the ramp.", squads=squads)
    )


@pytest.fixture
def tracker(window, campaign, table):
    """It is the boss's turn, and then Ana's."""
    (boss,) = encounter.join(campaign, [table.boss])
    table.boss = boss.id
    table.fight(boss.id, table.ana, table.bo)
    turns.take_turn(campaign, boss.id)
    return open_tab(window, "Encounter")


def test_it_is_prepared_by_dragging_and_started_in_a_click(window, table, campaign):
    tab = open_tab(window, "Prepared")
    for _ in range(2):
        drop(tab, table.trooper)
    type_into(tab.editor.name, "Ambush", enter=True)
    add_entry(tab.editor.squads, "Boss <b>")
    type_in_cell(tab.editor.squads, 1, "Wave", 2)
    (saved,) = prepared.prepared_encounters(campaign)
    assert [(s.copies, s.group_size, s.wave) for s in saved.squads] == [(2, 4, 1), (1, 1, 2)]
    click(tab, "Start")
    tracker = window.page_area.page.content
    assert tracker.round.text() == "Ambush · Not begun"
    click(tracker, "Send in wave 2")
    assert names(tracker.sides[Side.NPC]) == ["Trooper", "Trooper 2", "Boss <b>"]
    assert not tracker.wave.isVisible()


def test_a_vehicle_of_the_catalogue_is_shelved_and_prepared_in_one_step(window, plan, campaign):
    catalogue.define(campaign, VehicleEntry(name="Skiff", figures=Vehicle(name="Skiff", armor=1)))
    editor = open_tab(window, "Prepared").editor
    add_entry(editor.flights, "skiff")
    type_in_cell(editor.flights, 0, "Copies", 2)
    [skiff], [flight] = campaign.records(Vehicle), editor.plan.value.flights
    assert campaign.party(skiff.party_id).library
    assert (skiff.armor, flight.vehicle_id, flight.copies, flight.side) == (
        1,
        skiff.id,
        2,
        Side.NPC,
    )
    campaign.undo()
    campaign.undo()
    assert not campaign.records(Vehicle)


def test_find_anything_opens_a_prepared_encounter_by_its_notes(window, plan, campaign):
    prepared.prepare(campaign, PreparedEncounter(name="Later"))
    finder = choose(window, "Edit", "Find anything")
    type_into(finder.words, "hold ramp", enter=True)
    assert window.page_area.page.content.editor.name.text() == "Ambush"


@pytest.mark.parametrize("notes", ["", "They will be back."])
def test_the_opposition_goes_with_its_last_copy_unless_written_on(
    window, plan, table, campaign, notes
):
    fight = prepared.start(campaign, plan.id, table.party)
    home = encounter.spent_copies(campaign, fight)[0].party_id
    editing.edit_party(campaign, home, notes=notes)
    window.desk.show_party(home)
    click(choose(window, "Campaign", "End encounter"), "End encounter")
    assert (home in [each.id for each in campaign.parties()]) == bool(notes)


def test_notes_being_typed_stay_with_their_encounter(window, plan, campaign):
    tab = open_tab(window, "Prepared")
    type_into(tab.editor.notes, "Flee at half.")
    click(tab, "New")
    assert [each.notes for each in prepared.prepared_encounters(campaign)] == ["Flee at half.", ""]
    menu_action(tab.editor.bar.findChild(QMenu), "Delete").trigger()
    assert tab.editor.name.text() == "Ambush"


def test_the_forecast_follows_its_inputs(window, plan):
    forecast = click(open_tab(window, "Prepared"), "Forecast")
    cells = forecast.grid.cells
    assert forecast.verdict.text().startswith("Ana is most at risk, from Trooper (4)")
    assert cells.index(0, 0).data().startswith("Gun, medium: YYGPP\n")
    click(forecast, "In cover")
    pick(forecast.range, "Short")
    assert cells.index(0, 0).data().startswith("Gun, short: YYGPK\n")
    assert "every target is in cover" in forecast.assumptions.text()
    click(forecast, "The party's")
    assert cells.index(0, 1).data().startswith("Gun, short: GGRPK\n")
    forecast.grab()


def test_it_prints_on_one_page(window, plan, tmp_path):
    printing = click(open_tab(window, "Prepared"), "Print")
    save_as(click(printing, "Export PDF"), tmp_path / "ambush.pdf")
    settle()
    (page,) = PdfDocument(tmp_path / "ambush.pdf")
    text = page.get_textpage().get_text_range()
    for words in ("Ambush", "WAVE 2", "Wounds 2", "Boss <b>", "Adversary 2", "Hold the ramp."):
        assert words in text


def test_two_fights_are_shown_in_turn_and_ended_alone(window, plan, table, campaign):
    first = prepared.start(campaign, plan.id, table.party)
    tab = open_tab(window, "Encounter")
    select(tab.sides[Side.PC], "Bo")
    menu_action(tab.bar.findChild(QMenu), "Move to another fight", "A new fight").trigger()
    drop(tab.sides[Side.NPC], table.boss)
    assert [names(view) for view in tab.sides.values()] == [["Bo"], ["Boss <b>"]]
    click(tab, "Ambush")
    assert names(tab.sides[Side.PC]) == ["Ana"]
    click(choose(window, "Campaign", "End encounter"), "End encounter")
    assert [names(view) for view in tab.sides.values()] == [["Bo"], ["Boss <b>"]]
    assert encounter.fight_of(campaign, table.bo) != first
    [opposition] = (p for p in campaign.parties() if p.name == encounter.OPPOSITION)
    assert [each.name for each in campaign.members(opposition.id)] == ["Boss <b>"]


def test_the_acting_character_is_shown_and_maneuvers_take_a_click(tracker, table):
    assert tracker.acting.heading.text() == "Boss <b>'s turn · Nemesis · Adversary 2"
    click(tracker, "Take cover")
    assert "Another costs 2 strain" in tracker.acting.cost.text()
    click(tracker, "Aim")
    boss = table[table.boss]
    assert (boss.strain, [each.name for each in boss.conditions]) == (2, ["In cover", "Aiming"])
    assert click(tracker, "Launcher").inputs.weapon.currentText() == "Launcher"


def test_a_repeated_attack_takes_three_keys(tracker, table, campaign):
    first = click(tracker, "Launcher")
    pick(first.inputs.target, "Bo")
    pick(first.inputs.range, "Long")
    click(click(first, "Blank"), "Apply")
    again = press_in(tracker, Key.Key_A)
    assert again.attack == Attack(table.boss, 1, table.bo, Range.LONG)
    press(Key.Key_Return)
    assert press(Key.Key_Return) is None
    assert sum("attacks Bo with Launcher" in entry.text for entry in campaign.journal()) == 2


def test_boxes_take_clicks_without_moving_the_selection(tracker, table, window):
    view = tracker.sides[Side.PC]

    def click_box(number, box):
        gauge = view.gauges(view.rows.index(0))[number]
        across = range(int(gauge.boxes.left()), int(gauge.boxes.right()))
        xs = [x for x in across if box_at(gauge.boxes, x, gauge.track) == box - 1]
        point = QPointF(xs[len(xs) // 2], gauge.boxes.center().y()).toPoint()
        QTest.mouseClick(view.viewport(), LEFT, pos=point)

    click_box(0, 5)
    click_box(1, 3)
    click_box(1, 3)
    assert (table[table.ana].wounds, table[table.ana].strain) == (5, 2)
    assert window.desk.selection == (table.boss,)
    click_box(0, 13)
    assert dialog().windowTitle() == "A critical injury for Ana"


def test_a_guided_shot_comes_before_the_next_round(tracker, table, campaign):
    make_attack(campaign, Attack(table.boss, 1, table.bo), Symbols(0, 3), spends=[Pick("Guided")])
    for _ in range(2):
        press_in(tracker, Key.Key_N)
    attack = click(tracker, "Guided attack")
    assert (str(attack.check.dice.pool), attack.attack.target) == ("GGPP", table.bo)
    click(click(attack, "Blank"), "Apply")
    assert tracker.next.text() == "Begin round 2"


def test_the_ensnared_can_break_free(tracker, table, campaign):
    make_attack(campaign, Attack(table.boss, 1, table.ana), Symbols(1, 2), spends=[Pick("Ensnare")])
    press_in(tracker, Key.Key_N)
    escape = click(tracker, "Break free")
    type_symbols(escape.check.entry, success=1)
    click(escape, "Record")
    assert not table[table.ana].conditions


def test_the_menu_hides_someone_from_the_players(tracker, table):
    menu_action(tracker.bar.findChild(QMenu), "Players see", "Nothing").trigger()
    assert table.encounter.combatant(table.boss).seen is Seen.HIDDEN


def test_a_vehicle_is_dropped_on_a_side(tracker, table, campaign):
    (speeder,) = possessions.add(campaign, [Vehicle(name="Speeder")], table.party)
    drop(tracker.sides[Side.PC], speeder.id, kind=drags.POSSESSIONS)
    assert tracker.panels[Side.PC].vehicles.rows[speeder.id].isVisible()


def test_a_vehicle_changes_sides_within_its_own_fight_and_is_hidden(tracker, table, campaign):
    (speeder,) = possessions.add(campaign, [Vehicle(name="Speeder")], table.party)
    second = encounter.start_fight(campaign)
    drop(tracker.sides[Side.PC], speeder.id, kind=drags.POSSESSIONS)
    more = tracker.panels[Side.PC].vehicles.rows[speeder.id].more.menu()
    menu_action(more, "Move to the NPC").trigger()
    assert encounter.fight_of(campaign, speeder.id) == second
    row = tracker.panels[Side.NPC].vehicles.rows[speeder.id]
    menu_action(row.more.menu(), "Players see", "Nothing").trigger()
    assert row.facts.text().startswith("Hidden")


def test_a_long_side_scrolls_as_one_to_whoever_is_selected(window, tracker, table, campaign):
    encounter.join_copies(campaign, table.boss, 12)
    (speeder,) = possessions.add(campaign, [Vehicle(name="Speeder")], table.party)
    drop(people := tracker.sides[Side.NPC], speeder.id, kind=drags.POSSESSIONS)
    window.desk.select(people.rows.ids[-1:])
    settle()
    assert people.verticalScrollBar().maximum() == 0
    assert people.visibleRegion().contains(people.visualRect(people.currentIndex()).center())


def test_the_keys_stay_with_the_lists_of_the_tab_on_show(window, plan):
    click(open_tab(window, "Prepared"), "Start")
    tab = window.page_area.page.content
    assert window.focusWidget() is tab.sides[Side.PC]
    click(tab, "Roll initiative").reject()
    assert window.focusWidget() is tab.sides[Side.PC]
    assert open_tab(window, "Board") is window.focusWidget()


def test_the_party_list_stays_put_while_the_opposition_acts(window, tracker, table, campaign):
    encounter.join_copies(campaign, table.boss, 20)
    encounter.join_copies(campaign, table.boss, 20)
    bar = window.roster.tree.verticalScrollBar()
    window.desk.select([table.ana])
    settle()
    before = bar.value()
    window.desk.select(tracker.sides[Side.NPC].rows.ids[-1:])
    settle()
    assert bar.maximum() > before == bar.value()


def test_a_groups_row_counts_those_who_still_stand(window, table, campaign):
    [group] = encounter.join_copies(campaign, table.trooper, group_size=4)
    inflict_critical(campaign, group.id)
    said = said_of(open_tab(window, "Encounter").sides[Side.NPC], "Trooper")
    assert "3 up" in said and "No initiative" not in said
