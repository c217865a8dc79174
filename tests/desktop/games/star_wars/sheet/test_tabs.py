"""The other tabs of the sheet, creation and giving."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

from desktop.games.star_wars.controls.modifiers_editor import ModifierRow
from desktop.kit.editors.entries import EntriesEditor
from models.rules.star_wars import stats
from models.rules.star_wars.injuries.critical_table import CRITICAL_TABLE
from models.rules.star_wars.modifiers import Effect, Modifier, Occasion
from models.rules.star_wars.sheet import Commitment, Kind, Quality
from models.services import editing
from tests.desktop.games.star_wars.on_the_sheet import (
    add_entry,
    cell,
    click_box,
    click_cell,
    from_popup,
    from_row_menu,
    type_in_cell,
)
from tests.driving import (
    LEFT,
    choose,
    click,
    dialog,
    field,
    go_to,
    open_sheet,
    pick,
    settle,
    tree_index,
    type_into,
)
from tests.models.services.star_wars.table import injuries
from tests.support import contents, journal_text, named


def test_looking_at_every_tab_changes_nothing(window, example, qtmodeltester):
    before = contents(example)
    for title in ("Injuries", "Talents", "Gear", "Profile"):
        for editor in open_sheet(window, "Sarn Oleth", title).findChildren(EntriesEditor):
            qtmodeltester.check(editor.model)
    go_to(window, "Night Heron")
    assert contents(example) == before


def test_a_long_effect_wraps_in_a_narrow_window(window, example):
    hurt = injuries("Winded", "Maimed", "Discouraging Wound")
    editing.edit_character(example, named(example, "Grosk").id, criticals=hurt)
    table = open_sheet(window, "Grosk", "Injuries").criticals.table
    table.setFixedWidth(700)
    settle()
    assert table.rowHeight(1) >= 2 * table.fontMetrics().height() > table.rowHeight(0)
    assert table.viewport().height() >= table.verticalHeader().length()


def test_adversary_says_what_it_does(window):
    talents = open_sheet(window, "Sarn Oleth", "Talents").talents
    assert "difficulty upgrade for attackers" in cell(talents, 0, "Medbay applies").data()


def test_the_risk_of_the_next_critical_counts_durable(window):
    labels = open_sheet(window, "Grosk", "Injuries").findChildren(QLabel)
    risk = "The next critical roll is at +0 (+10 for 1 unhealed critical, -10 for Durable)."
    assert any(each.text().startswith(risk) for each in labels)


def test_a_critical_is_entered_changed_and_healed_and_its_loss_stays(window, example):
    tab = open_sheet(window, "Ilo Varn", "Injuries")
    add_entry(tab.criticals, "gruesome injury")
    type_in_cell(tab.criticals, 0, "What it struck", "Agility")
    assert stats.characteristic(named(example, "Ilo Varn"), "Agility") == 2
    from_row_menu(tab.criticals, 0, "Heal")
    ilo = named(example, "Ilo Varn")
    assert (ilo.criticals, stats.characteristic(ilo, "Agility")) == ((), 2)
    from_row_menu(tab.lasting, 0, "Remove")
    assert stats.characteristic(named(example, "Ilo Varn"), "Agility") == 3


def test_the_effect_of_every_critical_fits_its_column(window, example):
    every = injuries(*(result.name for result in CRITICAL_TABLE))
    editing.edit_character(example, named(example, "Grosk").id, criticals=every)
    editor = open_sheet(window, "Grosk", "Injuries").criticals
    effect = cell(editor, 0, "Effect").column()
    assert editor.table.sizeHintForColumn(effect) <= editor.table.columnWidth(effect)


def test_what_is_used_up_can_be_corrected_and_lifts_on_time(window, example):
    tab = open_sheet(window, "K-3X", "Injuries")
    click_box(tab.doses, 5)
    click(tab, "Wound check used")
    assert "has had 5 repair patches" in click(window.page_area, "Patch").text()
    dialog().reject()
    click(choose(window, "Campaign", "Rest"), "Rest")
    assert (tab.doses.track.value, field(tab, "Nights rested").value()) == (0, 1)
    click(tab, "Wound check used")
    click(tab, "Dead")
    droid = named(example, "K-3X")
    assert (droid.care.treated_in_encounter, droid.dead) == (example.now.encounter, True)


def test_a_condition_is_changed_in_place_and_ended(window, example):
    tab = open_sheet(window, "Ilo Varn", "Injuries")
    condition = click(tab, "Add")
    pick(condition.name, "Disoriented")
    click(condition, "Apply")
    condition = click_cell(tab.conditions, 0, "Modifiers")
    type_into(condition.rounds, 3)
    click(condition, "Apply")
    (only,) = named(example, "Ilo Varn").conditions
    assert (only.rounds, only.modifiers) == (3, (Modifier(Effect.SETBACK),))
    from_row_menu(tab.conditions, 0, "End now")
    assert named(example, "Ilo Varn").conditions == ()


def test_the_gm_defines_a_talent_and_the_party_can_learn_it(window, example):
    tab = open_sheet(window, "Tessa Rook", "Talents")
    add_entry(tab.talents, "Hot solder")
    type_in_cell(tab.talents, 3, "Rank", 2)
    define = click(click_cell(tab.talents, 3, "Medbay applies"), "Add a modifier")
    pick(field(define, "Effect"), "wounds healed")
    pick(field(define, "When"), "giving a repair patch")
    click(define, "Save")
    assert "gain +1 wounds healed (giving a repair patch)" in journal_text(example)
    add_entry(open_sheet(window, "Ilo Varn", "Talents").talents, "Hot solder")
    learnt = [named(example, name).talents[-1] for name in ("Tessa Rook", "Ilo Varn")]
    assert learnt[0].modifiers == learnt[1].modifiers
    assert (
        stats.total(named(example, "Tessa Rook"), Effect.WOUNDS_HEALED, Occasion.GIVING_PATCH) == 2
    )


def test_the_editor_keeps_a_modifier_that_it_would_not_offer(application):
    odd = Modifier(Effect.BOOST, -2, ("Cool", "A lost skill"))
    assert ModifierRow(odd, ["Cool"]).modifier == odd


def test_second_wind_is_used_and_then_needs_overruling(window, example):
    tab = open_sheet(window, "Ilo Varn", "Talents")
    assert click(tab, "Use Second Wind") is None
    click(click(tab, "Use Second Wind"), "Overrule")
    assert named(example, "Ilo Varn").strain == 1


def test_desperate_repairs_picks_the_droid_and_its_critical(window, example):
    go_to(window, "Tessa Rook")
    repairs = choose(window, "Character", "Desperate Repairs")
    type_into(field(repairs, "Success"), 1)
    click(repairs, "Repair")
    droid = named(example, "K-3X")
    assert (droid.wounds, droid.strain, droid.criticals) == (8, 0, ())


def test_taking_off_armor_lowers_soak(window, example):
    click_cell(open_sheet(window, "Ilo Varn", "Gear").armor, 0, "Worn")
    assert named(example, "Ilo Varn").soak == 2


def test_a_weapons_qualities_are_typed(window, example):
    qualities = click_cell(open_sheet(window, "Ilo Varn", "Gear").weapons, 0, "Qualities")
    type_into(qualities.qualities, "Pierce 500")
    assert not qualities.apply.isEnabled()
    type_into(qualities.qualities, "Pierce 2, Ion", enter=True)
    assert named(example, "Ilo Varn").weapons[0].qualities == (Quality("Pierce", 2), Quality("Ion"))


def test_gear_and_credits_are_given_from_menus(window, example):
    tab = open_sheet(window, "Ilo Varn", "Gear")
    click(click(from_row_menu(tab.gear, 1, "Give to", "Grosk"), "All"), "Give")
    click(tab, "Give")
    type_into(from_popup("Give to", "Grosk").amount, 250, enter=True)
    grosk, ilo = named(example, "Grosk"), named(example, "Ilo Varn")
    assert (grosk.stock("Stimpack"), grosk.credits, ilo.credits) == (3, 310, 1000)


@pytest.mark.parametrize(("receiver", "taken"), [("Grosk", True), ("Doc Ives", False)])
def test_a_weapon_is_dragged_to_a_name_of_its_own_game(window, example, receiver, taken):
    model, tree = open_sheet(window, "Ilo Varn", "Gear").weapons.model, window.roster.tree
    mime = model.mimeData([model.index(0, 0)])
    place = QPointF(tree.visualRect(tree_index(window, receiver)).center())
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(
            place, model.supportedDragActions(), mime, LEFT, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(tree.viewport(), event)
    settle()
    assert len(named(example, "Grosk").weapons) == 2 + taken
    assert len(named(example, "Ilo Varn").weapons) == 1 - taken


def test_the_profile_edits_what_the_rules_read(window, example):
    tab = open_sheet(window, "Ilo Varn", "Profile")
    pick(field(tab, "Kind"), "Minion")
    for name, value in (("Minions", 3), ("Force rating", 1), ("Morality", 50), ("Conflict", 2)):
        type_into(field(tab, name), value, enter=True)
    click(tab, "Droid")
    add_entry(tab.obligations, "A favor")
    ilo = named(example, "Ilo Varn")
    assert (ilo.kind, ilo.count, ilo.droid) == (Kind.MINION, 3, True)
    assert (ilo.force_rating, ilo.morality, ilo.conflict) == (1, 50, 2)
    assert ilo.obligations[-1] == Commitment("A favor", 10)


def test_overspending_warns_and_goes_ahead(window, example):
    spend = click(open_sheet(window, "Ilo Varn", "Profile"), "Spend xp")
    assert not spend.apply.isEnabled()
    pick(spend.name, "Medicine")
    assert (spend.cost.value(), spend.warnings.text()) == (
        15,
        "10 more xp is spent than was earned.",
    )
    type_into(spend.cost, 20)
    click(spend, "Spend")
    ilo = named(example, "Ilo Varn")
    assert (ilo.skill("Medicine").rank, ilo.xp_spent) == (3, 185)


def test_creation_follows_the_species_and_never_blocks(window, example):
    go_to(window, "Night Heron")
    new = choose(window, "Character", "New character")
    type_into(new.who.name, "Hrrl")
    type_into(field(new, "Agility"), 6)
    pick(new.who.species, "Droid")
    assert new.who.droid.isChecked()
    pick(new.who.species, "Wookiee")
    assert new.totals.text() == "Wounds 17 · Strain 9 · Soak 3 · -90 of 90 xp left · 500 credits"
    assert "Agility is past 5" in new.warnings.text()
    click(new, "Create")
    made = named(example, "Hrrl")
    assert (made.droid, made.characteristics.agility, window.desk.sheet_id) == (False, 6, made.id)


def test_a_library_creates_npcs(window, example):
    go_to(window, "Port Veshka NPCs")
    new = choose(window, "Character", "New character")
    assert new.who.kind.value is Kind.RIVAL
    pick(new.who.kind, "Minion")
    type_into(new.who.name, "Guards", enter=True)
    guards = named(example, "Guards")
    assert (guards.count, guards.wound_threshold, guards.xp_earned) == (4, 5, 0)
