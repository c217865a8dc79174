"""The front of the sheet, and the rolls made from it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QScrollArea

from desktop.games.star_wars.sheet.skills_model import SkillsModel
from models.rules.star_wars.character.skills import SKILLS
from models.rules.star_wars.sheet import Sheet, Skill
from models.services import editing
from tests.desktop.games.star_wars.on_the_sheet import click_box, click_skill
from tests.driving import (
    choose,
    click,
    click_card,
    dialog,
    field,
    find_button,
    go_to,
    open_sheet,
    pick,
    press,
    settle,
    type_into,
)
from tests.support import contents, journal_text, named

Key = Qt.Key


def words_on(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def test_every_example_sheet_fits_a_laptop_without_scrolling(window, example):
    for sheet in example.characters(Sheet):
        area = open_sheet(window, sheet.name).findChild(QScrollArea)
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)


def test_the_model_holds_every_skill_once(application, qtmodeltester):
    model = SkillsModel(Sheet(name="A"))
    qtmodeltester.check(model)
    assert sorted(model.places()) == list(SKILLS)
    model.show_sheet(Sheet(name="A", skills=tuple(Skill(f"Own {n}") for n in range(9))))
    qtmodeltester.check(model)
    assert (len(model.places()), model.rowCount()) == (44, 16)


@pytest.mark.parametrize("name", ["wounds", "strain"])
def test_every_box_of_a_track_sets_its_total_past_the_threshold_too(window, example, name):
    track = getattr(open_sheet(window, "Ilo Varn"), name)
    for number in range(1, 18):
        click_box(track, number)
        assert getattr(named(example, "Ilo Varn"), name) == number
    click_box(track, 17)
    assert track.accessibleName() == f"{name.capitalize()}: 16 of 12"


@pytest.mark.parametrize("name", ["Ilo Varn", "Inspector Dree", "Sarn Oleth", "Dock enforcers"])
def test_clicking_typing_and_damage_agree_over_the_threshold(window, example, name):
    tab, results = open_sheet(window, name), []
    total = tab.wounds.track.threshold + 1

    def by_dialog():
        damage = click(window.page_area, "Damage")
        type_into(damage.amount, total + named(example, name).soak)
        if critical := click(damage, "Damage"):
            critical.reject()

    for route in (
        lambda: click_box(tab.wounds, total),
        lambda: type_into(field(tab, "Wounds"), total, enter=True),
        by_dialog,
    ):
        route()
        results.append(named(example, name))
        choose(window, "Edit", "Undo")
    assert results[0] == results[1] == results[2]
    assert (results[0].wounds, results[0].criticals_due) == (total, name != "Dock enforcers")


def test_a_typed_total_stops_at_twice_the_threshold_and_offers_the_critical(window, example):
    wounds = field(open_sheet(window, "Ilo Varn"), "Wounds")
    type_into(wounds, 99, enter=True)
    assert wounds.value() == 24
    assert "wounds stop at twice the threshold" in journal_text(example)
    assert find_button(window.page_area, "Roll critical").isEnabled()


def test_a_minion_group_says_why_the_next_is_still_up(window):
    tab = open_sheet(window, "Dock enforcers")
    click_box(tab.wounds, 5)
    assert "4 of 4 standing. The next drops after 1 more wound" in words_on(tab)
    assert not tab.strain.isVisible()


def test_a_half_typed_number_lands_on_its_own_sheet(window, example):
    type_into(field(open_sheet(window, "Ilo Varn"), "Brawn"), 7)
    open_sheet(window, "Tessa Rook")
    ilo = named(example, "Ilo Varn")
    assert (ilo.characteristics.brawn, ilo.soak, ilo.wound_threshold) == (7, 8, 12)
    assert named(example, "Tessa Rook").characteristics.brawn == 1
    assert "Brawn is past 6." in words_on(open_sheet(window, "Ilo Varn"))


def test_three_clicks_from_the_board_roll_a_skill(window, example):
    check = click_card(window, "Tessa Rook", "Skill")
    pick(check.skill, "Mechanics")
    assert click(check, "Roll and record") is None
    assert "(Mechanics YYGPP: " in example.journal()[0].text
    assert window.statusBar().currentMessage().startswith("Tessa Rook ")


def test_three_keys_from_the_board_roll_a_skill(window, example):
    go_to(window, "Tessa Rook")
    window.page_area.setFocus()
    for key in (Key.Key_S, Key.Key_V, Key.Key_Return):
        press(key)
    assert dialog() is None
    assert "(Vigilance GGPP: " in example.journal()[0].text


def test_a_clicked_skill_takes_typed_dice_and_changes_nothing_else(window, example):
    before = named(example, "K-3X")
    check = click_skill(open_sheet(window, "K-3X").skills, "Computers", rank=5)
    click(check, "Hard")
    assert "Hard: the task; +1 Boost: Slicing spike" in check.check.reasons.text()
    type_into(field(check, "Triumph"), 1)
    click(check, "Record")
    assert "passes (Computers YYGGBPPP: 1 Success, 1 Triumph)" in example.journal()[0].text
    assert named(example, "K-3X") == before


def test_a_roll_that_is_cancelled_or_barred_leaves_no_trace(window, example):
    before = contents(example)
    check = click_skill(open_sheet(window, "Grosk").skills, "Brawl")
    assert "+1 difficulty: Agonizing Wound" in check.check.reasons.text()
    check.accept()
    assert "incapacitated" in check.limits.text()
    click(check, "Cancel")
    assert contents(example) == before


def test_ranks_are_edited_by_mouse_and_keyboard(window, example):
    tab = open_sheet(window, "Ilo Varn")
    click(tab, "Edit ranks")
    ranks = []
    for rank in (1, 2, 3, 4, 5, 5):
        assert click_skill(tab.skills, "Stealth", rank) is None
        ranks.append(named(example, "Ilo Varn").skill("Stealth").rank)
    for key in (Key.Key_7, Key.Key_Minus):
        QTest.keyClick(tab.skills, key)
        ranks.append(named(example, "Ilo Varn").skill("Stealth").rank)
    assert ranks == [1, 2, 3, 4, 5, 4, 7, 6]
    assert "Stealth is past rank 5." in words_on(tab)


def test_a_minions_one_mark_is_the_group_skill(window, example):
    tab = open_sheet(window, "Dock enforcers")
    click(tab, "Edit ranks")
    click_skill(tab.skills, "Cool", 1)
    assert named(example, "Dock enforcers").skill("Cool") == Skill("Cool", group=True)


def test_a_skill_is_added_changed_and_removed(window, example):
    tab = open_sheet(window, "Ilo Varn")
    new = click(tab, "Add a skill")
    type_into(new.name, "Cool")
    assert not new.apply.isEnabled()
    type_into(new.name, "<b>Cards</b>")
    click(new, "Add")
    click(tab, "Edit ranks")
    change = click_skill(tab.skills, "<b>Cards</b>")
    pick(change.characteristic, "Agility")
    type_into(change.rank, 1)
    assert str(change.dice.pool) == "YGG"
    click(change, "Save")
    assert named(example, "Ilo Varn").skills[-1] == Skill("<b>Cards</b>", 1, "Agility")
    assert "&lt;b&gt;Cards" in tab.skills.currentIndex().data(Qt.ItemDataRole.ToolTipRole)
    QTest.keyClick(tab.skills, Key.Key_F2)
    click(click(dialog(), "Remove this skill"), "Save")
    assert len(tab.skills.skills.places()) == 35


def test_a_weapon_or_the_key_opens_its_attack(window):
    tab = open_sheet(window, "Grosk")
    attack = click(tab, "Sawn-off carbine · 9")
    assert attack.inputs.weapon.currentText() == "Sawn-off carbine"
    attack.reject()
    settle()
    QTest.keyClick(tab.skills, Key.Key_A)
    assert dialog().inputs.weapon.currentText() == "Boarding axe"


def test_a_value_under_a_modifier_shows_both(window, example):
    tab = open_sheet(window, "Ilo Varn")
    condition = choose(window, "Character", "Temporary modifier")
    pick(condition.name, "Obligation")
    click(click(condition, "For everyone in the party"), "Apply")
    assert (field(tab, "Strain threshold").value(), tab.strain.track.threshold) == (12, 11)
    assert {"now 11", "Obligation triggered"} <= set(words_on(tab))
    assert len(named(example, "Grosk").conditions) == 1


def test_huge_values_do_not_break_the_page(window, example):
    most = {"wound_threshold": 999_999_999, "wounds": 999_999_999, "soak": 999_999_999}
    editing.edit_character(example, named(example, "Grosk").id, **most)
    before = contents(example)
    tab = open_sheet(window, "Grosk")
    assert not tab.grab().isNull()
    window.desk.finishing_edits.emit()
    assert contents(example) == before


def test_a_groups_wounds_are_counted_against_the_whole_groups_threshold(window):
    words = {each.text() for each in open_sheet(window, "Dock enforcers").findChildren(QLabel)}
    assert {"of 20, at", "each"} <= words
