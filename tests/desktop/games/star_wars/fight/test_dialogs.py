"""Attack, Damage and Heal."""

from fractions import Fraction
from itertools import product

import pytest
from PySide6.QtCore import Qt

from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from models.rules.star_wars.dice import FACES
from models.rules.star_wars.sheet import Kind, Quality, Weapon
from models.services import editing
from tests.desktop.games.star_wars.at_the_table import type_symbols
from tests.driving import choose, click, click_card, dialog, go_to, pick, press, type_into
from tests.models.services.star_wars.table import Table, injuries, injury_names
from tests.support import contents

BLASTER = Weapon(
    "Blaster",
    "Ranged (Light)",
    6,
    critical=2,
    range="Medium",
    qualities=(Quality("Stun Setting"), Quality("Vicious", 1)),
)


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def window(open_window, campaign, table):
    return open_window(campaign)


@pytest.fixture
def attack(window, table):
    table.guard = table.add("Guard", kind=Kind.NEMESIS, ranged_defense=1)
    opened = AttackDialog.ask(window.desk, table.add("Vex", weapons=(BLASTER,)))
    pick(opened.inputs.target, "Guard")
    return opened


def test_an_attack_is_previewed_then_applied_as_shown(attack, table, campaign):
    before = contents(campaign)
    pick(attack.inputs.range, "Medium")
    assert str(attack.check.dice.pool) == "GGPPK"
    assert not attack.apply.isEnabled()
    type_symbols(attack.check.entry, success=2, advantage=2)
    roll = attack.rolls.rolls[0]
    type_into(roll.d100, 88)
    type_into(roll.limb, "left leg")
    assert contents(campaign) == before
    shown = attack.preview.text().splitlines()
    click(attack, "Apply")
    assert [entry.text for entry in reversed(campaign.journal(limit=len(shown)))] == shown
    guard = table[table.guard]
    assert (guard.wounds, guard.criticals[0].detail) == (6, "left leg")
    campaign.undo()
    assert contents(campaign) == before


def test_stun_and_declining_the_critical(attack, table):
    click(attack, "Set to stun")
    type_symbols(attack.check.entry, triumph=1)
    click(attack, "Take back Critical")
    assert attack.rolls.rolls[0].isHidden()
    click(attack, "Apply")
    guard = table[table.guard]
    assert (guard.wounds, guard.strain, guard.criticals) == (0, 5, ())


def test_out_of_range_waits_for_an_overrule(attack):
    pick(attack.inputs.range, "Long")
    type_symbols(attack.check.entry, success=1)
    assert not attack.apply.isEnabled()
    click(attack, "Overrule")
    assert attack.apply.isEnabled()
    pick(attack.inputs.weapon, "Unarmed")
    assert (attack.inputs.range.currentText(), attack.limits.text()) == ("Engaged", "")


def test_enter_rolls_and_enter_applies(window, table, campaign):
    AttackDialog.ask(window.desk, table.add("Vex"))
    assert press(Qt.Key.Key_Return).apply.isEnabled()
    assert press(Qt.Key.Key_Return) is None
    assert campaign.undo_name == "Vex attacks"


@pytest.mark.parametrize(
    ("numbers", "ticks", "wounds", "strain"),
    [
        ({}, (), 3, 0),
        ({"pierce": 1}, (), 4, 0),
        ({"breach": 1}, (), 7, 0),
        ({}, ("As strain (stun)",), 0, 3),
        ({}, ("Soak 4 applies",), 7, 0),
        ({}, ("Soak 4 applies", "As strain (stun)"), 0, 7),
    ],
)
def test_damage(window, table, numbers, ticks, wounds, strain):
    who = table.add("Vex", soak=4)
    damage = click_card(window, "Vex", "Damage")
    assert not damage.apply.isEnabled()
    for name, number in {"amount": 7, **numbers}.items():
        type_into(getattr(damage, name), number)
    for text in ticks:
        click(damage, text)
    assert click(damage, "Damage") is None
    assert (table[who].wounds, table[who].strain) == (wounds, strain)


def test_vicious_reaches_each_critical_that_the_damage_causes(window, table):
    who = table.add("Vex", wounds=12)
    damage = click_card(window, "Vex", "Damage")
    type_into(damage.amount, 3)
    type_into(damage.vicious, 2)
    click(damage, "A critical hit")
    click(damage, "Damage")
    for _ in range(2):
        type_into(dialog().d100, 51)
        click(dialog(), "Inflict")
    assert dialog() is None
    assert injury_names(table[who]) == ["Hamstrung", "Winded"]


@pytest.mark.parametrize("accepted", [False, True])
def test_a_hit_while_down_offers_a_critical(window, table, accepted):
    who = table.add("Vex", wounds=13)
    damage = click_card(window, "Vex", "Damage")
    type_into(damage.amount, 2)
    assert not damage.critical.isEnabled()
    type_into(damage.amount, 3)
    if accepted:
        click(damage, "Already down: inflict a critical")
    assert (click(damage, "Damage") is not None) == accepted
    assert table[who].criticals_due == accepted


def test_a_critical_hit_on_minions_rolls_no_table(window, table):
    who = table.add("Troopers", kind=Kind.MINION, count=3, wound_threshold=5)
    damage = click_card(window, "Troopers", "Damage")
    type_into(damage.amount, 3)
    click(damage, "A critical hit: one more drops")
    assert click(damage, "Damage") is None
    assert table[who].wounds == 6


def test_heal_is_one_step(window, table, campaign):
    who = table.add("Vex", wounds=13, strain=4, criticals=injuries("Winded", "Crippled"))
    before = contents(campaign)
    go_to(window, "Vex")
    heal = choose(window, "Character", "Heal")
    type_into(heal.wounds, 5)
    type_into(heal.strain, 4)
    pick(heal.critical, "Crippled")
    click(heal, "Heal")
    assert (table[who].wounds, table[who].strain, injury_names(table[who])) == (8, 0, ["Winded"])
    campaign.undo()
    assert contents(campaign) == before


def test_an_attack_shows_what_it_may_do_to_the_target(attack, table, campaign):
    editing.edit_character(campaign, table.guard, soak=7, wounds=11, ranged_defense=0)
    assert str(attack.check.dice.pool) == "GGP"
    rolls = [a + b + c for a, b, c in product(*(FACES[die] for die in "GGP"))]
    past_soak = [roll for roll in rolls if 6 + roll.net_success > 7]
    assert attack.victim.odds.chances == [
        ("Gets past soak", Fraction(len(past_soak), 512)),
        ("A critical hit", Fraction(sum(roll.net_advantage >= 2 for roll in past_soak), 512)),
        ("Damage downs them", Fraction(sum(roll.net_success >= 3 for roll in rolls), 512)),
    ]


def test_each_critical_of_an_attack_shows_its_own_severities(attack, table, campaign):
    editing.edit_character(campaign, table.guard, wounds=12)
    type_symbols(attack.check.entry, success=1, advantage=4)
    type_into(attack.rolls.rolls[0].d100, 50)
    click(attack, "Critical")
    shown = [{name: 100 * odds for name, odds in r.odds.chances} for r in attack.rolls.rolls]
    assert shown == [
        {"Easy": 30, "Average": 50, "Hard": 20},
        {"Easy": 10, "Average": 50, "Hard": 35, "Daunting": 5},
    ]


def test_four_criticals_from_one_hit_leave_the_dialog_on_a_laptops_screen(attack, table, campaign):
    bleeding = injuries("Bleeding Out")
    editing.edit_character(campaign, table.guard, wounds=12, soak=0, criticals=bleeding)
    type_symbols(attack.check.entry, success=5, advantage=2)
    for number in range(4):
        type_into(attack.rolls.rolls[number].d100, 1)
    assert attack.apply.isEnabled() and attack.height() < 700


def test_heal_waits_for_something_to_heal(window, table):
    table.add("Vex", wounds=3)
    go_to(window, "Vex")
    assert not choose(window, "Character", "Heal").apply.isEnabled()
