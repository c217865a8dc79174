"""The players' window knows a roll by its line in the journal, so every wording is tried here."""

from contextlib import suppress
from random import Random

import pytest

from models.rules.scum_and_villainy.dice import Band, KeptDie
from models.rules.star_wars.dice import Pool, Symbols
from models.services import Refusal, editing
from models.services._table.games import TABLE_GAMES
from models.services.players_window import rolls
from models.services.scum_and_villainy import dice
from models.services.star_wars import checks, game_sessions, number_dice
from tests.endurance.scene import set_the_scene
from tests.endurance.services import WRITERS, call_at_random
from tests.support import named

_TRIES = 16


class WatchedDice(Random):
    thrown = False

    def getrandbits(self, count):
        self.thrown = True
        return super().getrandbits(count)


def lines_of_rolls(campaign, service):
    """What the service journals, each time that it throws dice."""
    for seed in range(_TRIES):
        campaign.dice = WatchedDice()
        with campaign.rehearsal() as action, suppress(Refusal):
            call_at_random(campaign, service, Random(seed))
            if campaign.dice.thrown:
                yield list(action.lines)


def is_a_roll(text):
    return any(game.tells_of_a_roll(text) for game in TABLE_GAMES.values())


def test_every_service_that_throws_dice_journals_a_roll(example):
    set_the_scene(example)
    told = [(name, lines) for name in sorted(WRITERS) for lines in lines_of_rolls(example, name)]
    assert len({name for name, _ in told}) >= 30
    assert {name: lines for name, lines in told if not any(map(is_a_roll, lines))} == {}


@pytest.mark.parametrize("given", [(6, 2), KeptDie(4), *Band], ids=str)
def test_each_way_to_enter_six_sided_dice_is_a_roll(example, given):
    dice.record_roll(example, 2, given, "The lock")
    assert rolls(example)[0].text.startswith("The lock")


@pytest.mark.parametrize("symbol", Symbols.__struct_fields__)
@pytest.mark.parametrize("count", [0, 1, 2])
def test_each_symbol_is_a_roll(example, symbol, count):
    checks.record_roll(example, Pool(ability=2), Symbols(**{symbol: count}), "The lock")
    assert rolls(example)[0].text.startswith("The lock")


@pytest.mark.parametrize("sides", [6, 10, 100])
def test_each_numbered_die_is_a_roll(example, sides):
    number_dice.record_die(example, sides, purpose="The lock")
    assert rolls(example)[0].text.startswith("The lock")


def test_the_d10_for_morality_is_a_roll(example):
    grosk = named(example, "Grosk")
    editing.edit_character(example, grosk.id, morality=50)
    game_sessions.end(example, grosk.party_id, present=[grosk.id], d10={grosk.id: 7})
    assert "Morality" in rolls(example)[0].text
