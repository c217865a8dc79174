"""The two stories that Medbay is built on, clicked through the real dialogs."""

from PySide6.QtCore import Qt

from tests.driving import choose, click, click_card, dialog, field, pick, press, type_into
from tests.support import journal_text, named


def xandra_rolls_a_four(window):
    recover = click_card(window, "Xandra Starblaze", "Recover")
    assert "not in downtime" in recover.limits.text()
    click(recover, "Begin downtime")
    pick(recover.healer, "A hired doctor")
    assert recover.dice.pool == 1
    type_into(recover.dice.typed, "4")
    return recover


def test_xandra_ends_at_five_of_six(window, example):
    recover = xandra_rolls_a_four(window)
    assert (recover.clock.filled, recover.clock.preview) == (3, 2)
    assert "One more cred would clear all harm." in recover.advice.text()
    click(recover, "Recover")
    xandra = named(example, "Xandra Starblaze")
    assert [hurt.description for hurt in xandra.harm] == ["Blaster burn", "Broken hand"]
    assert (str(xandra.healing), xandra.cred) == ("5 of 6", 1)


def test_one_cred_clears_all_of_xandras_harm(window, example):
    recover = xandra_rolls_a_four(window)
    type_into(recover.raises, 1)
    click(recover, "Recover")
    xandra = named(example, "Xandra Starblaze")
    assert (xandra.harm, xandra.healing.filled, xandra.cred) == ((), 0, 0)


def test_a_droid_is_repaired_refused_patched_and_bathed(window, example):
    repair = click_card(window, "K-3X", "Repair")
    assert repair.healer.currentText().startswith("Tessa Rook")
    assert "Average: 8 wounds of 12" in repair.check.reasons.text()
    type_into(field(repair, "Success"), 1)
    type_into(field(repair, "Advantage"), 2)
    click(repair, "Repair")
    droid = named(example, "K-3X")
    assert (droid.wounds, droid.strain) == (6, 1)  # one Success, and Machine Mender

    repair = click_card(window, "K-3X", "Repair")
    click(repair, "Roll")
    assert "has had this encounter's Mechanics check. This lifts when" in repair.limits.text()
    assert not repair.apply.isEnabled()

    click(repair, "Use one: heal 3 wounds")
    assert repair.doses.count.text() == "1 of 5 today"
    assert named(example, "K-3X").stock("Emergency repair patch") == 3

    click(repair, "Put in")
    click(click(repair, "Pass 3 hours"), "Pass time")
    click(repair, "Take out")
    click(repair, "Close")
    droid = named(example, "K-3X")
    assert (droid.wounds, droid.strain, len(droid.criticals), example.now.hour) == (0, 1, 1, 17)


def test_the_gm_overrules_a_limit_and_the_journal_says_so(window, example):
    for _ in range(2):
        repair = click_card(window, "K-3X", "Repair")
        pick(repair.healer, "K-3X")
        click(repair, "Has a tool kit")  # a companion's, which is not to hand
        assert (
            "+1 difficulty: self-repair; +1 difficulty: no tool kit" in repair.check.reasons.text()
        )
        type_into(field(repair, "Success"), 1)
        if repair.overrule.isVisible():
            click(repair, "Overrule")
        click(repair, "Repair")
    assert named(example, "K-3X").wounds == 6
    assert "The GM overrules a limit: K-3X has had this encounter's" in journal_text(example)


def test_a_triumph_on_a_critical_heals_wounds_when_the_gm_says_so(window, example):
    repair = click_card(window, "K-3X", "Repair")
    pick(repair.target, "Critical: Off-Balance")
    for symbol, count in (("Success", 1), ("Triumph", 1), ("Threat", 2)):
        type_into(field(repair, symbol), count)
    click(repair, "Triumph heals wounds:")
    type_into(field(repair, "Strain from Threat"), 2)
    click(repair, "Repair")
    droid = named(example, "K-3X")
    assert (droid.criticals, droid.wounds, droid.strain) == ((), 6, 5)


def test_crossing_the_threshold_asks_for_the_critical(window, example):
    type_into(click_card(window, "K-3X", "Damage").amount, 9, enter=True)
    type_into(dialog().d100, 23)
    assert "total 33" in dialog().preview.text()
    press(Qt.Key.Key_Return)
    assert [hurt.name for hurt in named(example, "K-3X").criticals] == ["Off-Balance", "Stunned"]
    choose(window, "Edit", "Undo")
    assert named(example, "K-3X").criticals_due == 1
