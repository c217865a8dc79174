"""What every dialog that rolls dice does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.vehicle import VehicleWeapon
from models.services import possessions
from tests.driving import choose, click, click_card, field, go_to, pick, type_into
from tests.support import named


def test_enter_rolls_from_any_input_and_then_confirms(window, example):
    go_to(window, "Night Heron")
    repair = click_card(window, "K-3X", "Repair")
    boost = field(repair, "Boost")
    type_into(boost, 1, enter=True)
    assert repair.check.is_rolled and repair.isVisible()
    assert repair.check.entry.pool.boost == 1
    QTest.keyClick(boost, Qt.Key.Key_Return)
    assert any("tries to repair K-3X" in line.text for line in example.journal(limit=5))


def test_a_typed_zero_is_a_blank_roll_that_enter_does_not_replace(window):
    go_to(window, "Night Heron")
    repair = click_card(window, "K-3X", "Repair")
    success = field(repair, "Success")
    success.selectAll()
    QTest.keyClicks(success, "0")
    assert repair.check.entry.symbols == Symbols()


def test_one_enter_rolls_for_both_vehicles_of_a_collision(window):
    go_to(window, "The Heron")
    choose(window, "Character", "Duplicate")
    collision = choose(window, "Character", "Collision")
    collision.other.setCurrentIndex(1)
    QTest.keyClick(collision.d100, Qt.Key.Key_Return)
    assert collision.d100.shown and collision.other_d100.shown


def test_a_ships_gun_shows_the_injury_that_it_inflicts(window, example):
    gun = VehicleWeapon("Laser", damage=1, critical=3)
    possessions.edit(example, possessions.everything(example)[0].id, weapons=(gun,))
    go_to(window, "Night Heron")
    firing = click_card(window, "The Heron", "Fire")
    pick(firing.target, "Grosk")
    type_into(field(firing, "Success"), 1)
    type_into(field(firing, "Advantage"), 3)
    assert [each.spend.name for each in firing.spends.bought] == ["Critical"]
    type_into(firing.rolls.rolls[0].d100, 45)
    shown = firing.rolls.rolls[0].name.text()
    click(firing, "Attack")
    assert named(example, "Grosk").criticals[1].name == shown
