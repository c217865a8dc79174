import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from models.rules.scum_and_villainy.sheet import Sheet as Scoundrel
from models.rules.star_wars.sheet import Kind, Skill, Weapon
from models.rules.star_wars.state import Side
from models.services import editing, roster
from models.services.star_wars import encounter
from tests.desktop.games.star_wars.at_the_table import (
    drop,
    hover,
    names,
    open_tab,
    press_in,
    said_of,
    select,
    type_symbols,
)
from tests.driving import choose, click, dialog, field, menu_action, pick, settle, type_into
from tests.models.services.star_wars.table import Table, injuries
from tests.support import contents, named

Key = Qt.Key


@pytest.fixture
def table(campaign):
    table = Table(campaign)
    table.ana = table.add("Ana <b>& co", weapons=(Weapon("Pistol", "Ranged (Light)", 6),))
    table.bo = table.add("Bo", skills=(Skill("Cool", 3),))
    table.trooper = table.shelve("Trooper", kind=Kind.MINION, wound_threshold=5)
    table.boss = table.shelve("Boss", kind=Kind.NEMESIS)
    return table


@pytest.fixture
def window(open_window, campaign, table):
    return open_window(campaign)


@pytest.fixture
def tab(window):
    return open_tab(window, "Encounter")


def test_a_fight_from_the_first_drop_to_the_end(window, tab, table, campaign):
    click(tab, "Add the party")
    adding = drop(tab.sides[Side.NPC], table.trooper)
    type_into(adding.group, 3, enter=True)
    (troopers,) = encounter.spent_copies(campaign)
    assert (troopers.count, names(tab.sides[Side.NPC])) == (3, ["Trooper"])

    rolling = press_in(tab, Key.Key_N)
    assert [row.symbols is not None for row in rolling.rows] == [False, False, True]
    type_into(field(rolling, "Ana <b>& co: Successes"), 9)
    click(rolling, "Roll the rest")
    click(rolling, "Set initiative")
    press_in(tab, Key.Key_N)
    assert tab.next.text() == "Next: Ana <b>&& co"
    press_in(tab, Key.Key_N)
    assert tab.slots.accessibleDescription().startswith("PC Ana <b>& co")

    attack = click(tab, "Attack")
    type_symbols(attack.check.entry, success=2)
    click(attack, "Apply")
    assert "next down in 5" in said_of(tab.sides[Side.NPC], "Trooper")

    before = contents(campaign)
    click(choose(window, "Campaign", "End encounter"), "End encounter")
    assert names(tab.sides[Side.PC]) == names(tab.sides[Side.NPC]) == []
    assert campaign.listing(troopers.id) is None
    campaign.undo()
    assert contents(campaign) == before
    assert said_of(tab.sides[Side.PC], "Ana <b>& co").startswith("Acting")


def test_copies_can_outlast_the_encounter(window, table, campaign):
    (copy,) = encounter.join(campaign, [table.boss])
    passing = choose(window, "Campaign", "Pass time")
    click(passing, "Pass time")
    resting = choose(window, "Campaign", "Rest")
    click(resting, "Opposition")
    click(resting, "Delete the 1 copy made for this encounter")
    click(resting, "Rest")
    assert campaign.listing(copy.id)


def test_what_a_drop_does(tab, table, campaign):
    pcs, npcs = tab.sides[Side.PC], tab.sides[Side.NPC]
    drop(npcs, table.boss, table.bo)
    drop(npcs, table.bo, action=Qt.DropAction.CopyAction)
    drop(pcs, table.bo)
    assert (pcs.rows.ids, names(npcs)) == ([table.bo], ["Boss", "Bo"])
    assert table.boss not in npcs.rows.ids
    assert not hover(npcs, roster.add_character(campaign, Scoundrel(name="Stray")).id)
    assert npcs.refusal == "Stray belongs to another game."


def test_the_party_menu_adds_groups_by_search(window, table):
    adding = choose(window, "Party", "Add to the encounter")
    type_into(adding.search, "nobody")
    assert not adding.apply.isEnabled()
    type_into(adding.search, "troop")
    type_into(adding.copies, 2)
    click(adding, "Add")
    npcs = window.page_area.page.content.sides[Side.NPC]
    assert [(s.name, s.count) for s in npcs.rows.sheets.values()] == [
        ("Trooper", 4),
        ("Trooper 2", 4),
    ]


def test_changing_the_skill_keeps_a_typed_initiative(tab, table):
    click(tab, "Add the party")
    rolling = click(tab, "Roll initiative")
    type_into(field(rolling, "Bo: Advantage"), 2)
    pick(field(rolling, "Bo: skill"), "Cool")
    assert str(rolling.rows[1].dice.pool) == "YYG"
    click(rolling, "Set initiative")
    assert [(s.roller_id, s.success, s.advantage) for s in table.encounter.slots] == [
        (table.bo, 0, 2)
    ]
    assert [row.who for row in click(tab, "Roll initiative").rows] == [table.ana]


def test_keys_act_on_the_selected_combatant(tab, table, campaign):
    table.fight(table.ana, table.bo)
    select(tab.sides[Side.PC], "Bo")
    press_in(tab, Key.Key_Space)
    assert table.acting == table.bo
    click(press_in(tab, Key.Key_Space), "Cancel")
    type_into(press_in(tab, Key.Key_D).amount, 5, enter=True)
    assert table[table.bo].wounds == 3
    select(tab.sides[Side.PC], "Bo")
    press_in(tab, Key.Key_Delete)
    assert tab.sides[Side.PC].rows.ids == [table.ana]
    assert campaign.listing(table.bo)


def test_the_next_turn_key_leaves_typing_and_other_tabs_alone(window, tab, table):
    table.fight(table.ana)
    window.roster.search.setFocus()
    press_in(tab, Key.Key_N)
    open_tab(window, "Board").setFocus()
    press_in(tab, Key.Key_N)
    assert (window.roster.search.text(), table.encounter.round) == ("n", 0)


def test_the_menu_changes_sides_and_ends_a_round(tab, table):
    table.fight(table.ana, table.bo)
    select(tab.sides[Side.PC], "Bo")
    click(tab, "Take turn")
    menu = tab.bar.findChild(QMenu)
    menu_action(menu, "Move to the NPC side").trigger()
    assert [index.data() for index in tab.sides[Side.NPC].selectedIndexes()] == ["Bo"]
    menu_action(menu, "End the round now").trigger()
    assert tab.round.text().endswith("Round 2")


def test_a_turn_reminds_charges_and_asks_for_criticals(tab, table, campaign):
    editing.edit_character(campaign, table.ana, criticals=injuries("Hamstrung", "At the Brink"))
    editing.edit_character(campaign, table.bo, criticals=injuries("Bleeding Out"), wounds=12)
    table.fight(table.ana, table.bo)
    press_in(tab, Key.Key_N)
    press_in(tab, Key.Key_N)
    assert "Hamstrung: no free maneuver" in tab.acting.reminders.text()
    click(tab, "Takes an action (1 strain)")
    critical = click(tab, "Next: Bo")
    assert table[table.ana].strain == 0
    assert critical.windowTitle() == "A critical injury for Bo"
    click(critical, "Roll later")
    assert "1 critical to roll" in said_of(tab.sides[Side.PC], "Bo")
    assert click(tab, "Roll critical").windowTitle() == "A critical injury for Bo"


def test_deleting_combatants_or_the_party_breaks_nothing(
    window, tab, table, campaign, qtmodeltester
):
    table.fight(table.ana, table.bo)
    select(tab.sides[Side.PC], "Bo")
    press_in(tab, Key.Key_Space)
    qtmodeltester.check(tab.sides[Side.PC].rows)
    roster.delete_characters(campaign, [table.bo])
    window.grab()
    click(tab, "Next: Ana <b>& co")
    assert table.acting == table.ana
    roster.delete_party(campaign, table.party)
    settle()
    assert open_tab(window, "Encounter").sides[Side.PC].rows.ids == [table.ana]
    assert dialog() is None and named(campaign, "Foes").id == window.desk.party_id


def test_enter_opens_whoever_is_selected_though_the_keyboard_is_on_the_other_side(
    window, tab, table, campaign
):
    rival = table.add("Rival", kind=Kind.RIVAL)
    encounter.join(campaign, [table.ana, rival])
    select(tab.sides[Side.PC], "Ana <b>& co")
    window.desk.select([rival])
    press_in(tab, Key.Key_Return)
    assert window.desk.sheet_id == rival
