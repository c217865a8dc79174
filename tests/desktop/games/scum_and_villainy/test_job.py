import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from desktop.games.scum_and_villainy import opening
from desktop.games.scum_and_villainy.dice.typed import read_roll
from desktop.kit.controls.gauges import ClockWidget
from models.rules.scum_and_villainy.crew import StarSystem, State
from models.rules.scum_and_villainy.dice import Band, KeptDie
from models.rules.scum_and_villainy.sector import Npc
from models.rules.scum_and_villainy.sheet import Ability
from models.services import editing
from models.services.scum_and_villainy import factions, people
from tests.desktop.games.scum_and_villainy.steps import click_box, click_spot, crew_tab, open_menu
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
    type_into,
)
from tests.support import journal_text, named

CREW, DOC, JUNO, PIM = "Second Wind", "Doc Ives", "Juno Marrow", "Pim Tallow"
ENTER = Qt.Key.Key_Return


def give(campaign, who, *names):
    editing.edit_character(campaign, named(campaign, who).id, abilities=tuple(map(Ability, names)))


@pytest.mark.parametrize(
    ("text", "pool", "needs_die", "roll"),
    [
        ("5", 2, False, KeptDie(5)),
        ("5", 1, False, (5,)),
        ("2", 0, True, KeptDie(2)),
        ("5, 2", 2, False, (5, 2)),
        ("5 2", 3, False, None),
        ("66", 4, True, Band.CRITICAL),
        ("66", 0, False, (6, 6)),
        ("1-3", 2, False, Band.BAD),
        ("1-", 2, False, None),
        ("4/5", 2, True, None),
        ("c", 2, False, Band.CRITICAL),
        ("c", 1, False, None),
    ],
)
def test_what_is_typed_is_read_as_dice_a_kept_die_or_a_result(text, pool, needs_die, roll):
    assert read_roll(text, pool, needs_die=needs_die) == roll


def test_the_best_die_alone_is_the_roll(window, example):
    type_into(click_card(window, DOC, "Action").dice.typed, "5", enter=True)
    assert "Doc Ives rolls a risky Doctor (2d, keeping 5): success with" in journal_text(example)


def test_a_called_failure_is_applied_and_not_rolled_over(window, example):
    choose(window, "Party", "Begin downtime")
    recover = click_card(window, JUNO, "Recover")
    click(recover, "1-3")
    assert press(ENTER) is None
    assert named(example, JUNO).healing.filled == 3


def test_a_called_die_is_read_as_what_it_costs(window):
    go_to(window, DOC)
    resist = press(Qt.Key.Key_S)
    click(resist.dice, "4")
    assert resist.dice.result.text() == "Result: 2 stress"


def test_one_click_marks_stress_and_ticks_a_clock(window, example):
    table = crew_tab(window, CREW, "Board")
    click_spot(window, DOC, "Set stress to 4")
    click_spot(window, JUNO, "Tick the healing clock")
    QTest.mouseClick(table.job.clocks.faces[0], LEFT)
    assert (named(example, DOC).stress, named(example, JUNO).healing.filled) == (4, 3)
    assert named(example, CREW).obstacles[0].filled == 5
    assert click_spot(window, JUNO, "Take a trauma").windowTitle() == "A trauma for Juno Marrow"


def test_a_factions_clock_is_ticked_from_the_board(window, example):
    faces = crew_tab(window, CREW, "Board").findChildren(ClockWidget)
    QTest.mouseClick(next(f for f in faces if f.accessibleName().startswith("Put a name")), LEFT)
    assert factions.faction_named(example, "The Gilt Hand").clocks[0].filled == 3


def test_the_panel_adds_clocks_and_keeps_gambits_heat_and_damage(window, example):
    table = crew_tab(window, CREW, "Board")
    type_into(table.job.adder.name, "<b>Alarm</b>")
    click(table, "Add a clock of 6")
    menu = open_menu(table.job.clocks.faces[2].parentWidget())
    menu_action(menu, "Keep it secret").trigger()
    menu.close()
    click_box(table, "Gambits", 3)
    click_box(table, "Heat", 8)
    click_box(table, "Engines", 2)
    click_box(table, "Hull", 2)
    crew = named(example, CREW)
    clock, here = crew.obstacles[2], crew.star_systems[0]
    assert (clock.name, clock.size, clock.secret) == ("<b>Alarm</b>", 6, True)
    assert (crew.gambits, here.heat, here.wanted) == (3, 0, 1)
    assert (crew.engines.damage, crew.hull.damage) == (1, 0)


def test_an_ability_is_offered_only_when_it_bears_on_the_roll(window, example):
    roll = click_card(window, PIM, "Action")
    click(roll, "Rig  2")
    with pytest.raises(AssertionError, match="no 'Overclock"):
        click(roll, "Overclock: working on the ship")
    click(roll, "Spend a gambit (2 left)")
    click(roll, "Overclock: working on the ship")
    pick(field(roll, "System"), "Engines")
    pick(field(roll, "Clock"), "Reach the ship")
    click(roll, "6")
    click(roll, "Apply")
    crew = named(example, CREW)
    assert (crew.engines.working, crew.obstacles[0].filled) == (3, 6)  # limited, and Tinker


def test_a_doctor_is_not_offered_doctor_in_place_of_doctor(window):
    roll = click_card(window, DOC, "Action")
    assert "Doctor" not in " ".join(b.text() for b in roll.findChildren(QCheckBox) if b.isVisible())
    click(roll, "Sway  0")
    click(roll, "I'm a Doctor, Not a...")
    assert roll.dice.reasons.text() == "2d from Doctor."


def test_the_way_pays_for_helping(window, example):
    give(example, DOC, "The Way")
    roll = click_card(window, PIM, "Action")
    pick(roll.inputs.helper, DOC)
    click(roll, "The Way")
    type_into(roll.dice.typed, "4", enter=True)
    assert (named(example, DOC).stress, named(example, CREW).gambits) == (1, 1)


def test_an_ability_is_used_from_the_keyboard(window, example):
    give(example, DOC, "The Way", "Visions")
    go_to(window, DOC)
    use = press(Qt.Key.Key_U)
    type_into(use.extras, 2)
    assert "Doc Ives takes 3 stress" in use.preview.text()
    click(use, "The Way")
    click(use, "Use")
    assert (named(example, DOC).stress, named(example, CREW).gambits) == (1, 1)


def test_the_gm_words_an_ability_once_and_gives_it_a_perk(window, example):
    table = field(open_sheet(window, DOC), "Abilities")
    define = choose(window, "Party", "Define an ability")
    pick(define.name, "Patch")
    type_into(define.summary, "As our book has it")
    pick(field(define, "Perk 1: at"), "An action roll")
    type_into(field(define, "Perk 1: only for"), "Doctor")
    click(define, "Save")
    assert table.model().index(1, 1).data() == "As our book has it"
    assert example.state(State).abilities[0].perks[0].only == ("Doctor",)
    assert (
        click_card(window, DOC, "Action").dice.reasons.text()
        == "3d from Doctor (2) and Patch (+1)."
    )


def test_skipped_upkeep_and_a_six_on_the_entanglement_ask_for_more(window, example):
    go_to(window, CREW)
    end = click(window.page_area.page, "End the job")
    click(end, "Skip it")
    click(end.upkeep, "6")
    pick(end.upkeep.system, "Comms")
    click(end.entanglement, "6")
    assert end.preview.text().startswith("A 6 rolls again")
    click(end.entanglement, "3")
    assert (end.entanglement.name.text(), end.apply.isEnabled()) == ("Interrogation", False)
    click(end, "Level 2 harm and 2 heat")
    pick(end.entanglement.subject, DOC)
    click(end.debt, "1-3")
    assert click(end, "Begin downtime") is None
    crew = named(example, CREW)
    assert (crew.comms.damage, crew.star_systems[0].heat, crew.debt_clock) == (1, 6, 4)
    assert named(example, DOC).harm[0].description == "Interrogated"


def test_an_ur_field_is_resisted_within_the_one_step(window, example):
    here = StarSystem("Tamber Reach", wanted=3)
    editing.edit_party(example, named(example, CREW).id, star_systems=(here,), debt=0)
    go_to(window, CREW)
    end = click(window.page_area.page, "End the job")
    click(end.entanglement, "1")
    click(end, "Level 1 harm each")
    click(end, "Doc Ives resists the harm")
    assert end.preview.text().startswith("Doc Ives's dice against the harm")
    press(Qt.Key.Key_4)
    click(end, "Begin downtime")
    assert (named(example, DOC).harm, named(example, DOC).stress) == ((), 3)
    assert named(example, PIM).harm[-1].description == "Ur field"
    assert example.undo_name == f"End the job for {CREW}"


def test_one_of_a_group_damages_the_system_of_their_choice(window, example):
    give(example, PIM, "Exceed Specs", "The Way")
    group = click(crew_tab(window, CREW, "Board"), "Group")
    with pytest.raises(AssertionError, match="no 'The Way"):
        click(group.members[named(example, PIM).id].abilities, "The Way")  # nothing to pay yet
    click(group, "Exceed Specs: for a die")
    pick(field(group, "Pim Tallow's system"), "Engines")
    click(group, "Roll all")
    click(group, "Apply")
    assert named(example, CREW).engines.damage == 1


def test_the_faction_board_is_edited_in_place_and_takes_a_turn(window, example):
    board = crew_tab(window, CREW, "Factions")
    type_into(board.new_name, "Ash & Ember", enter=True)
    card = board.cards["Ash & Ember"]
    type_into(field(card, "Goal"), "Burn the ledgers", enter=True)
    click(card, "Lower the status")
    turn = click(board, "Faction turn")
    click(turn, "Dockside Mutual acts")
    type_into(field(turn, "The dice of Ash & Ember"), "6")
    click(turn, "Roll all")
    click(turn, "Apply")
    new, idle = (factions.faction_named(example, n) for n in ("Ash & Ember", "Dockside Mutual"))
    assert (new.clocks[0].filled, new.clocks[0].secret, idle.clocks[0].filled) == (3, True, 3)
    type_into(field(card, "Name"), "Embers", enter=True)
    assert (named(example, CREW).factions[-1].name, "Embers" in board.cards) == ("Embers", True)


def test_people_are_found_noted_and_opened(window, example):
    tab = crew_tab(window, CREW, "People")
    type_into(tab.search, "lark")
    click(tab, "Make an NPC")
    type_into(field(tab.detail, "Notes"), "Owes us")
    tab.list.setCurrentIndex(tab.list.model().index(0))
    notes = {each.name: each.notes for each in example.records(Npc)}
    assert (notes["Lark, a fence"], "Owes" in notes["Assessor Maud Kessik"]) == ("Owes us", False)
    for text, title in (("wardens", "Factions"), ("brigg", "People"), ("oake", "Background")):
        opening.show_found(window.desk, people.find(example, text)[0])
        settle()
        assert window.desk.tab == title
        if title == "People":
            assert field(window.page_area.page.content.detail, "Role").text() == "Crane boss"


def test_a_project_is_never_assumed_to_be_a_clock_of_the_job_or_the_crew(window):
    go_to(window, JUNO)
    project = click(choose(window, "Character", "Downtime activity"), "Long-term project")
    offered = [project.project.itemText(row) for row in range(project.project.count())]
    assert (project.project.currentText(), offered) == ("", ["Clean the ship's papers"])


def test_enter_works_on_the_focused_activity(window):
    go_to(window, JUNO)
    choose(window, "Character", "Downtime activity")
    press(ENTER)
    assert dialog().windowTitle() == "Juno Marrow recovers"
