"""What the roll dialogs share: typed dice, the cred, and the questions afterwards."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from desktop.games.scum_and_villainy.recovery.plan_terms import CrewTerms
from models.rules.scum_and_villainy.crew import WAR, Faction
from models.rules.scum_and_villainy.plan_steps import BeginDowntime
from models.rules.scum_and_villainy.sheet import Ability, Activity, Armor, HealingClock, Injury
from models.services import editing
from tests.driving import choose, click, click_card, dialog, field, go_to, pick, press, type_into
from tests.support import journal_text, named

XANDRA, JUNO, PIM, CREW = "Xandra Starblaze", "Juno Marrow", "Pim Tallow", "Second Wind"
ENTER = Qt.Key.Key_Return


def edit(campaign, name, **fields):
    editing.edit_character(campaign, named(campaign, name).id, **fields)


def activity(window, name, title):
    go_to(window, name)
    return click(choose(window, "Character", "Downtime activity"), title)


def test_enter_adds_no_dice_to_those_typed(window):
    roll = click_card(window, XANDRA, "Action")
    type_into(roll.modifier, 2)
    type_into(roll.dice.typed, "5 2")
    assert roll.preview.text() == "This roll takes 3 dice, not 2. Type them all, or only the best."
    assert press(ENTER) is roll
    assert (roll.dice.typed.text(), roll.at_once.isEnabled()) == ("5 2", False)


def test_too_many_dice_are_neither_applied_nor_rolled_over(window):
    roll = click_card(window, XANDRA, "Action")
    type_into(roll.dice.typed, "6 2")
    assert press(ENTER) is roll
    assert (roll.dice.typed.text(), roll.preview.text()) == ("6 2", "This roll takes 1 die, not 2.")


def test_a_pool_says_where_each_die_comes_from(window):
    roll = click_card(window, XANDRA, "Action")
    click(roll, "Push, 2 stress")
    pick(roll.inputs.helper, "Pim")
    reasons = "3d from Scrap (2), harm (-1), a push (+1) and Pim Tallow's help (+1)."
    assert roll.dice.reasons.text() == reasons


def test_keys_alone_begin_downtime_and_recover(window, example):
    go_to(window, JUNO)
    for key in (Qt.Key.Key_R, Qt.Key.Key_4, Qt.Key.Key_1, ENTER):
        press(key)
    assert (named(example, CREW).in_downtime, named(example, JUNO).healing.filled) == (True, 2)
    assert press(ENTER) is None
    assert named(example, JUNO).healing.filled == 4


def test_beginning_downtime_from_an_activity_offers_old_hands(window, example):
    at_war = {"factions": (Faction("Foe", WAR),), "abilities": (Ability("Old Hands"),)}
    editing.edit_party(example, named(example, CREW).id, **at_war)
    recover = click_card(window, JUNO, "Recover")
    begin = click(recover, "Begin downtime")
    click(begin, "Old Hands applies: no activity is lost")
    click(begin, "Begin downtime")
    assert recover.purse.text().startswith("2 free activities left")


def test_a_patient_whom_flesh_wound_heals_has_nothing_to_recover_from(window, example):
    edit(example, XANDRA, healing=HealingClock(3))
    recover = click_card(window, XANDRA, "Recover")
    click(recover, "Begin downtime")
    assert (recover.harm.text(), recover.clock.filled) == ("No harm", 0)
    assert recover.preview.text() == f"{XANDRA} has no harm to recover from."
    assert not recover.apply.isEnabled()


def test_lesser_harm_alone_asks_for_no_dice(window, example):
    choose(window, "Party", "Begin downtime")
    recover = click_card(window, PIM, "Recover")
    assert not any(each.isVisible() for each in (recover.dice, recover.contact, recover.raises))
    assert recover.focusWidget() is recover.healer
    assert press(ENTER) is None
    assert named(example, PIM).harm == ()


def test_the_ships_share_shows_what_it_pays_and_can_be_raised(window, example):
    choose(window, "Party", "Begin downtime")
    recover = click_card(window, XANDRA, "Recover")
    type_into(recover.dice.typed, "1 1")
    type_into(recover.raises, 3)
    assert (recover.from_ship.value(), recover.dice.result.text()) == (
        2,
        "Result: critical, raised",
    )
    type_into(recover.raises, 1)
    assert recover.from_ship.value() == 0
    type_into(recover.from_ship, 1)
    type_into(recover.raises, 2)
    type_into(recover.from_ship, 2)
    click(recover, "Recover")
    assert (named(example, XANDRA).cred, named(example, CREW).cred) == (1, 1)


def test_treating_oneself_into_a_trauma_asks_for_its_name(window, example):
    edit(example, JUNO, stress=8)
    choose(window, "Party", "Begin downtime")
    recover = click_card(window, JUNO, "Recover")
    pick(recover.healer, "Themself")
    type_into(recover.dice.typed, "4 4")
    click(click(recover, "Recover"), "Name it")
    assert named(example, JUNO).traumas == ("Reckless", "Cold")


def test_each_trauma_from_a_skipped_vice_is_asked_for_in_turn(window, example):
    edit(example, JUNO, stress=8)
    edit(example, PIM, stress=8, traumas=("Cold",))
    for command, verb in (("End downtime", "End downtime"), ("Start a job", "Start")):
        choose(window, "Party", "Begin downtime")
        opened = choose(window, "Party", command)
        if verb == "Start":
            click(opened, "Make the engagement roll")
        first = click(opened, verb)
        assert click(click(first, "Name it"), "Name it") is None
        assert [named(example, each).traumas[1] for each in (JUNO, PIM)] == ["Cold", "Haunted"]
        for _ in range(4):
            example.undo()


def test_a_catastrophe_and_the_trauma_of_resisting_it_are_both_asked(window, example):
    harm = click_card(window, JUNO, "Harm")
    click(harm, "4: fatal")
    click(harm, "Resist, at a cost in stress")
    assert harm.risk.text() == "With 7 of 9 stress, the chance of a trauma is 29.6%."  # (4/6)³
    type_into(harm.dice.typed, "1 2 3")
    assert harm.dice.result.text() == "Result: 3 stress"
    click(click(click(harm, "Harm"), "Decide"), "Name it")
    assert "Juno Marrow lives, with a lasting loss." in journal_text(example)
    assert named(example, JUNO).traumas == ("Reckless", "Cold")


def test_typing_after_the_level_describes_the_harm(window, example):
    go_to(window, "Doc Ives")
    harm = press(Qt.Key.Key_H)
    for key in "2Shot 3 times":
        QTest.keyClick(harm.focusWidget(), key)
    press(ENTER)
    assert named(example, "Doc Ives").harm == (Injury(2, "Shot 3 times"),)


def test_projects_and_laying_low_preview_their_clocks(window):
    choose(window, "Party", "Begin downtime")
    for title, shown in (("Long-term project", (5, 8, 3)), ("Lay low", (3, 8, 3))):
        opened = activity(window, "Doc Ives", title)
        type_into(opened.dice.typed, "6 1")
        assert (opened.clock.filled, opened.clock.segments, opened.clock.preview) == shown
        click(opened, "Cancel")


def test_training_passes_over_a_track_that_is_already_full(window):
    assert field(activity(window, "Doc Ives", "Train"), "Track").value == "Insight"


def test_the_first_xp_typed_replaces_the_nought(window):
    award = choose(window, "Party", "Award other xp")
    press(Qt.Key.Key_2)
    assert field(award, f"{XANDRA}'s xp").value() == 2


def test_advice_looks_past_a_downtime_that_offers_no_hope(window, example):
    choose(window, "Party", "Begin downtime")
    editing.edit_party(example, named(example, CREW).id, cred=0)
    edit(example, JUNO, cred=0, activities=(Activity.TRAIN,))
    recover = click_card(window, JUNO, "Recover")
    type_into(recover.dice.typed, "1 1")
    # Three segments are left, which two rolls of 2d miss only with two results of 1-3.
    assert "by the end of the next downtime is then 93.8%" in recover.best_play.text()


def test_a_full_tracker_of_long_injuries_fits_a_laptop(window, example):
    harm = tuple(
        Injury(level, "A plasma burn across the back and both arms") for level in (1, 1, 2, 2, 3)
    )
    edit(example, JUNO, harm=harm, stress=8, armor_used=(Armor.ARMOR,))
    for caption, ticks in (
        ("Recover", ()),
        ("Harm", ("4: fatal", "Armor (used)", "Resist, at a cost in stress")),
    ):
        opened = click_card(window, JUNO, caption)
        for each in ticks:
            click(opened, each)
        type_into(opened.dice.typed, "1" * opened.dice.pool)
        assert opened.limits.isVisible()
        assert opened.height() < 700
        click(opened, "Cancel")


def test_a_plans_first_step_speaks_of_war_only_to_a_crew_at_war(window, example):
    terms = CrewTerms(window.desk, named(example, CREW).id)
    terms.open_task(BeginDowntime(named(example, CREW).id))
    begin = dialog()
    words = " ".join(each.text() for each in begin.findChildren(QLabel) if each.isVisible())
    assert ("Flesh Wound" in words, "war" in words, begin.spared.isVisible()) == (
        True,
        False,
        False,
    )
