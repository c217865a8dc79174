"""The planner and the odds in the roll dialogs, on a small campaign of their own."""

from fractions import Fraction
from threading import Event

import pytest
from pypdfium2 import PdfDocument
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop.features.planner import dialog as planner_module
from models.rules.scum_and_villainy import sheet as sv
from models.rules.scum_and_villainy.crew import Crew
from models.rules.star_wars import sheet as sw
from models.rules.star_wars.state import Group
from models.services import editing, roster
from models.services.scum_and_villainy import downtime
from tests.driving import choose, click, click_card, dialog, go_to, pick, press, save_as, type_into
from tests.support import named

TALLEST = 700


@pytest.fixture
def window(open_window, campaign):
    ship = roster.add_party(campaign, Crew(name="Ship", cred=2)).id
    ana = sv.Sheet(name="Ana", harm=(sv.Injury(2, "Burn"),), healing=sv.HealingClock(3))
    doc = sv.Sheet(name="<b>Doc", actions=sv.Actions(doctor=2))
    roster.add_characters(campaign, [ana, doc], ship)
    tess = sw.Sheet(
        name="Tess",
        characteristics=sw.Characteristics(intellect=3),
        skills=(sw.Skill("Mechanics", 2),),
        gear=(sw.Gear("Tool kit"), sw.Gear("Emergency repair patch", 1)),
    )
    hurt = (sw.Critical("Hamstrung", 2),)
    droid = sw.Sheet(name="K", droid=True, wounds=14, strain=2, criticals=hurt)
    roster.add_characters(
        campaign, [droid, tess], roster.add_party(campaign, Group(name="Cell")).id
    )
    return open_window(campaign)


@pytest.fixture
def steps(qtbot):
    """Waits for the plan, and gives the text of its steps."""

    def read(planner):
        qtbot.waitUntil(lambda: not planner.is_working)
        return [step.text for view in planner.views for step in view.plan.steps]

    return read


def plan(window, name):
    go_to(window, name)
    return choose(window, "Campaign", "Plan recovery")


def test_a_crews_plan_is_followed_to_the_end(window, campaign, steps):
    planner = plan(window, "Ship")
    assert steps(planner)[0] == "Begin downtime."
    click(click(planner, "Begin"), "Begin downtime")
    click(planner, "A contact helps")
    assert steps(planner)[0] == "Recover with <b>Doc (3 dice)."
    assert {each.textFormat() for each in planner.findChildren(QLabel)} == {Qt.TextFormat.PlainText}

    recover = click(planner, "Recover")
    assert recover.contact.isChecked()
    assert recover.healer.currentText().startswith("<b>Doc")
    type_into(recover.dice.typed, "1 2 3")
    assert "do not raise it, then Recover again for free" in recover.best_play.text()
    click(recover, "Recover")
    steps(planner)

    recover = click(planner, "Recover")
    type_into(recover.dice.typed, "1 2 3")
    assert "raise it with 1 cred, which clears all harm" in recover.best_play.text()
    click(recover, "Do that")
    click(recover, "Recover")
    assert steps(planner) == []
    assert planner.aim.text() == "Nobody is hurt."
    assert (named(campaign, "Ana").harm, named(campaign, "Ship").cred) == ((), 1)


def test_the_budget_and_healers_are_the_gms(window, campaign, steps):
    downtime.begin_downtime(campaign, named(campaign, "Ship").id)
    planner = plan(window, "Ana")
    assert planner.subject.currentText() == "Ana"
    type_into(planner.terms.cred, 0)
    planner.terms.healers.ticks[named(campaign, "<b>Doc").id].trigger()
    assert steps(planner)[0] == "Recover with a hired doctor (0 dice)."
    recover = click(planner, "Recover")
    type_into(recover.dice.typed, "4 4")
    assert "do not raise it" in recover.best_play.text()


def test_a_partys_plan_is_followed_by_keyboard_and_mouse(window, campaign, steps):
    planner = plan(window, "Cell")
    assert steps(planner)[0] == "Tess gives 1 repair patch."
    planner.views[0].buttons[0].setFocus()
    repair = press(Qt.Key.Key_Space)
    repair.doses.give.window().activateWindow()
    press(Qt.Key.Key_Return)
    assert named(campaign, "K").wounds == 11
    click(repair, "Close")
    assert steps(planner)[0].startswith("Tess repairs the wounds: Average")
    assert planner.terms.patches.value() == 0
    assert planner.focusWidget() is planner.views[0].buttons[0]

    planner.views[0].buttons[1].click()
    repair = dialog()
    assert (repair.target.value, repair.kit.isChecked()) == (0, True)
    assert repair.healer.currentText().startswith("Tess")
    type_into(repair.check.entry.boxes["success"], 1)
    click(repair, "Repair")
    assert not any("Hamstrung" in step for step in steps(planner))


def test_a_dose_comes_out_of_the_stock_that_the_plan_counted(window, campaign, steps):
    droid, tess = named(campaign, "K").id, named(campaign, "Tess")
    editing.edit_character(campaign, droid, gear=tess.gear[1:])
    editing.edit_character(campaign, tess.id, gear=tess.gear[:1])
    planner = plan(window, "Cell")
    assert steps(planner)[0] == "Tess gives 1 repair patch."
    repair = click(planner, "Patch")
    click(repair, "Use one: heal 3 wounds")
    click(repair, "Close")
    assert (named(campaign, "K").gear[0].stock, planner.terms.patches.value()) == (0, 0)
    assert not any("patch" in step for step in steps(planner))


def test_doses_that_no_sheet_lists_come_off_the_number_typed(window, campaign, steps):
    editing.edit_character(campaign, named(campaign, "Tess").id, gear=())
    planner = plan(window, "Cell")
    type_into(planner.terms.patches, 2)
    steps(planner)
    repair = click(planner, "Patch")
    click(repair, "Use one: heal 3 wounds")
    click(repair, "Close")
    assert planner.terms.patches.value() == 1
    campaign.undo()
    assert planner.terms.patches.value() == 2


def test_time_that_passes_comes_off_the_time_to_hand(window, campaign, steps):
    planner = plan(window, "K")
    type_into(planner.terms.oil_baths, 1)
    assert "Let 6 hours pass." in steps(planner)
    tank = click(planner, "Put in")
    click(tank, "Put in")
    click(tank, "Close")
    steps(planner)
    click(click(planner, "Pass time"), "Pass time")
    assert (named(campaign, "K").wounds, planner.terms.hours.value()) == (8, 0)
    assert not any("pass." in step and "Let" in step for step in steps(planner))


def test_the_plan_on_show_is_the_one_printed(window, steps, tmp_path, qtbot):
    planner = plan(window, "Cell")
    type_into(planner.terms.hours, 30)
    steps(planner)
    save_as(click(click(planner, "Print"), "Export PDF"), tmp_path / "plan.pdf")
    qtbot.waitUntil(lambda: dialog() is planner)
    with PdfDocument(tmp_path / "plan.pdf") as pdf:
        assert "In 30 hours" in pdf[0].get_textpage().get_text_bounded()


def test_the_window_answers_while_a_plan_is_worked_out(window, steps):
    release = Event()
    planner_module._WORKER.submit(release.wait, 10)
    planner = plan(window, "Cell")
    type_into(planner.terms.hours, 30)
    assert planner.is_working
    assert not planner.print_button.isEnabled()
    release.set()
    steps(planner)
    assert "in 30 hours" in planner.aim.text()
    assert planner.height() < TALLEST


def test_recover_shows_each_band_and_the_chance_to_clear(window):
    recover = click_card(window, "Ana", "Recover")
    assert dict(recover.dice.odds.chances)["1-3"] == Fraction(1, 4)
    assert recover.chances.chances[:2] == [
        ("Clears all harm", Fraction(11, 36)),
        ("With 1 cred", Fraction(3, 4)),
    ]
    click(recover, "A contact helps")
    assert dict(recover.dice.odds.chances)["1-3"] == Fraction(1, 8)
    type_into(recover.dice.typed, "1 1 1")
    assert recover.height() < TALLEST


def test_a_treatment_shows_what_it_may_heal(window):
    repair = click_card(window, "K", "Repair")
    pick(repair.healer, "Tess")
    passes = Fraction(10667, 18432)
    assert repair.check.odds.chances == [
        ("Chance to pass", passes),
        ("Triumph", Fraction(23, 144)),
        ("Despair", 0),
    ]
    wounds = dict(repair.odds.wounds.columns)
    assert wounds["0"] == 1 - passes
    assert dict(repair.odds.chances.chances)["Back on their feet"] == passes - wounds["1"]
    assert [amount for amount, _ in repair.odds.strain.columns] == ["0", "1", "2"]
    assert not repair.grab().isNull()
    for symbol in ("success", "triumph", "threat", "despair"):
        type_into(repair.check.entry.boxes[symbol], 2)
    assert repair.height() < TALLEST


def test_a_critical_roll_shows_each_severity_and_death(window):
    go_to(window, "K")
    critical = choose(window, "Character", "Critical injury")
    type_into(critical.vicious, 5)
    assert [(name, 100 * odds) for name, odds in critical.odds.chances] == [
        ("Easy", 0),
        ("Average", 30),
        ("Hard", 35),
        ("Daunting", 25),
        ("Death", 10),
    ]
