from PySide6.QtCore import Qt

from models.rules.scum_and_villainy.crew import WAR, Faction
from models.rules.scum_and_villainy.sheet import Ability, Activity, Asset, Injury
from models.services import editing, roster
from tests.desktop.games.scum_and_villainy.steps import click_cell, crew_tab
from tests.driving import choose, click, click_card, field, go_to, pick, press, type_into
from tests.support import journal_text, named

CREW = "Second Wind"
ENTER = Qt.Key.Key_Return


def test_three_clicks_roll_any_action(window, example):
    roll = click_card(window, "Doc Ives", "Action")
    click(roll, "Hack  1")
    assert click(roll, "Roll and apply") is None
    assert "Doc Ives rolls a risky Hack (1d: " in journal_text(example)
    assert window.statusBar().currentMessage().startswith("Doc Ives rolls a risky Hack")


def test_three_keys_roll_the_best_action_and_arrows_choose_another(window, example):
    go_to(window, "Doc Ives")
    press(Qt.Key.Key_A)
    press(ENTER)
    assert press(ENTER) is None
    assert "Doc Ives rolls a risky Doctor (2d: " in journal_text(example)
    window.activateWindow()
    for key in (Qt.Key.Key_A, Qt.Key.Key_Down, Qt.Key.Key_5, ENTER):
        press(key)
    assert "Doc Ives rolls a risky Hack (1d: 5)" in journal_text(example)


def test_three_clicks_or_keys_give_harm_of_any_level(window, example):
    harm = click_card(window, "Doc Ives", "Harm")
    click(harm, "3: needs help")
    click(harm, "Harm")
    window.activateWindow()
    for key in (Qt.Key.Key_H, Qt.Key.Key_2, ENTER):
        press(key)
    assert named(example, "Doc Ives").harm == (Injury(3), Injury(2))


def test_a_push_into_trauma_asks_for_its_name(window, example):
    roll = click_card(window, "Juno Marrow", "Action")
    click(roll, "Sway  2")
    assert roll.dice.pool == 1  # Tenacious makes level 3 harm cost a die
    click(roll, "Push, 2 stress")
    pick(roll.inputs.helper, "Pim")
    click(roll, "Spend a gambit (2 left)")
    type_into(roll.dice.typed, "1 2 3 4")
    trauma = click(roll, "Apply")
    click(trauma, "Name it later")
    click(click_card(window, "Juno Marrow", "Name trauma"), "Name it")
    assert named(example, "Juno Marrow").traumas == ("Reckless", "Cold")
    assert (named(example, "Pim Tallow").stress, named(example, CREW).gambits) == (5, 1)


def test_harm_offers_armor_and_resistance_before_the_catastrophe(window, example):
    harm = click_card(window, "Juno Marrow", "Harm")
    click(harm, "4: fatal")
    click(harm, "Armor")
    assert "Armor would bring Juno Marrow's load to 5 of 3" in harm.limits.text()
    click(harm, "Overrule")
    assert "a catastrophe" in harm.preview.text()
    click(harm, "Resist, at a cost in stress")
    assert not harm.apply.isEnabled()
    type_into(harm.dice.typed, "5 1 1")
    assert click(harm, "Harm") is None
    juno = named(example, "Juno Marrow")
    assert (juno.harm[-1].level, juno.stress, juno.armor_used) == (2, 8, ("armor",))

    harm = click_card(window, "Juno Marrow", "Harm")
    click(harm, "3: -1d")  # she is Tenacious
    fate = click(harm, "Harm")
    type_into(fate.loss, "A hand")
    click(fate, "Decide")
    assert named(example, "Juno Marrow").lasting_losses == ("A hand",)


def test_the_downtime_board_runs_all_eight_activities(window, example):
    board = crew_tab(window, CREW, "Downtime")
    choose(window, "Party", "Begin downtime")

    def take(row, activity, face=5):
        click_cell(board.table, row)
        opened = click(board, activity.label)
        if opened.dice.isVisible():
            type_into(opened.dice.typed, str(face) * (opened.dice.pool or 2))
        assert click(opened, opened.apply.text()) is None

    for number, activity in enumerate(list(Activity)[:8]):
        take([0, 2, 0, 1, 1, 3, 2, 3][number], activity)
    left = [board.members.index(row, 5).data() for row in range(4)]
    assert left == ["1 cred each"] * 4
    assert board.members.index(0, 6).data() == "Recover, Train"
    crew, doc = named(example, CREW), named(example, "Doc Ives")
    assert (crew.hull.damage, crew.star_systems[1].heat, doc.clocks[0].filled) == (0, 3, 7)
    assert named(example, "Pim Tallow").assets[-1] == Asset("Unnamed device", 3)
    assert named(example, "Juno Marrow").stress == 2


def test_the_downtime_model_follows_its_crew(window, example, qtmodeltester):
    board = crew_tab(window, CREW, "Downtime")
    qtmodeltester.check(board.members)
    click_cell(board.table, 3)
    roster.delete_characters(
        example, [member.id for member in example.listings(window.desk.party_id)]
    )
    assert board.members.rowCount() == 0
    example.undo()
    assert board.members.index(3, 0).data() == "Pim Tallow"


def test_overindulging_offers_its_consequences(window, example):
    go_to(window, "Doc Ives")
    vice = click(press(Qt.Key.Key_D), "Indulge vice")
    click(vice, "Begin downtime")
    assert "the chance to overindulge is 83.3%" in vice.risk.text()
    type_into(vice.dice.typed, "1")
    assert not vice.consequence.isVisible()
    type_into(vice.dice.typed, "2")
    pick(field(vice, "Consequence"), "Big Talk")
    click(vice, "Apply")
    assert named(example, CREW).star_systems[0].heat == 4


def test_a_hedonist_shifts_the_die(window, example):
    editing.edit_character(example, named(example, "Doc Ives").id, abilities=(Ability("Hedonist"),))
    choose(window, "Party", "Begin downtime")
    go_to(window, "Doc Ives")
    vice = click(press(Qt.Key.Key_D), "Indulge vice")
    type_into(vice.dice.typed, "3")
    type_into(field(vice, "Hedonist's shift"), -2)
    click(vice, "Apply")
    doc = named(example, "Doc Ives")
    assert (doc.stress, doc.stash) == (0, 9)


def test_ending_downtime_offers_the_skipped_vice_ticked(window, example):
    choose(window, "Party", "Begin downtime")
    ending = choose(window, "Party", "End downtime")
    assert "Juno Marrow takes 1 stress (8 of 9)." in ending.preview.text()
    click(ending, "Juno Marrow takes stress")
    click(ending, "End downtime")
    assert (named(example, "Juno Marrow").stress, named(example, CREW).in_downtime) == (7, False)


def test_old_hands_is_offered_as_a_tick_at_war(window, example):
    at_war = {"factions": (Faction("Foe", WAR),), "abilities": (Ability("Old Hands"),)}
    editing.edit_party(example, named(example, CREW).id, **at_war)
    board = crew_tab(window, CREW, "Downtime")
    begin = choose(window, "Party", "Begin downtime")
    click(begin, "Old Hands applies: no activity is lost")
    click(begin, "Begin downtime")
    assert board.members.index(0, 5).data() == "2 free"
    click(board, "Old Hands applies")
    assert board.members.index(0, 5).data() == "1 free"


def test_a_full_crew_track_offers_its_advance(window, example):
    award = choose(window, "Party", "Award other xp")
    type_into(award.crew_xp, 3)
    click(award, "Award")
    advance = click(window.page_area.page, "Advance the crew")
    click(advance, "Two boxes")
    pick(field(advance, "First box"), "Medical Bay")
    click(advance, "Advance")
    crew = named(example, CREW)
    assert (crew.modules[-1], crew.upgrades[-1]) == ("Medical Bay", "Dark Hyperspace Lane Maps")
