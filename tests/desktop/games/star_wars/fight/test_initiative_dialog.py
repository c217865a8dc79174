from fractions import Fraction
from itertools import product

import pytest
from PySide6.QtCore import Qt

from desktop.games.star_wars.fight.initiative_dialog import InitiativeDialog
from models.rules.star_wars.dice import FACES, Symbols
from models.rules.star_wars.sheet import Kind, Skill
from models.services.star_wars import encounter
from tests.driving import pick, press, type_into
from tests.models.services.star_wars.table import Table

TWO_GREEN = [((a + b).success, (a + b).advantage) for a, b in product(FACES["G"], repeat=2)]


@pytest.fixture
def rolling(open_window, campaign):
    """Ana and Bo are to roll. A guard already has a slot of 1 Success and 1 Advantage."""
    table = Table(campaign)
    players = [table.add("Ana", skills=(Skill("Cool", 2),)), table.add("Bo")]
    guard = table.add("Guard", kind=Kind.RIVAL)
    encounter.join(campaign, [*players, guard])
    encounter.roll_initiative(campaign, guard, Symbols(1, 1))
    return InitiativeDialog.ask(open_window(campaign).desk, players)


def first_slot(dialog):
    return [dict(line.odds.chances)["First slot"] for line in dialog.rows]


def test_the_chance_of_the_first_slot_counts_every_roll(rolling):
    rolls = list(product(TWO_GREEN, repeat=2))
    assert first_slot(rolling) == [
        Fraction(sum(ana >= max(bo, (1, 1)) for ana, bo in rolls), len(rolls)),
        Fraction(sum(bo > ana and bo >= (1, 1) for ana, bo in rolls), len(rolls)),
    ]


def test_the_odds_follow_the_skill_and_the_results_so_far(rolling):
    ana, bo = rolling.rows
    assert dict(ana.odds.chances)["A Success"] == Fraction(3, 4)
    pick(ana.skill, "Cool")
    assert dict(ana.odds.chances)["A Success"] == Fraction(8, 9)
    type_into(bo.success, 5)
    assert first_slot(rolling) == [0, 1]


def test_tab_runs_from_one_players_result_to_the_next(rolling):
    for _ in range(2):
        press(Qt.Key.Key_Tab)
    assert rolling.focusWidget() is rolling.rows[1].success


def test_the_first_enter_rolls_the_open_rows_and_the_second_confirms(rolling, campaign):
    type_into(rolling.rows[0].success, 7)
    assert press(Qt.Key.Key_Return) is rolling and rolling.rows[1].symbols is not None
    assert press(Qt.Key.Key_Return) is None
    slots = encounter.tracker(campaign).encounter.slots
    assert (len(slots), slots[0].success) == (3, 7)
