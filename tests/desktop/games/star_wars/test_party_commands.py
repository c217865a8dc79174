from fractions import Fraction

import pytest

from models.rules.star_wars.catalogue_entries import DataSet
from models.rules.star_wars.sheet import Kind
from models.services.star_wars import catalogue_sets, damage, destiny
from tests.driving import choose, click, field, find_button, type_into
from tests.models.services.star_wars.table import Table


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def page(open_window, campaign, table):
    return open_window(campaign).page_area.page


def test_the_destiny_pool_is_set_spent_and_shown(page, table, campaign):
    assert not find_button(page, "Spend light").isEnabled()
    setting = choose(page.window(), "Party", "Destiny pool")
    type_into(setting.pips.light, 2)
    click(setting, "Set")
    click(page, "Spend light")
    assert page.subtitle.text().startswith("Destiny: 1 light, 1 dark")
    damage.inflict_critical(campaign, table.add("Vex"), d100=26)
    assert page.subtitle.text().startswith("Destiny: 0 light, 2 dark")
    click(page, "Spend dark")
    assert page.subtitle.text().startswith("Destiny: 1 light, 1 dark")


def test_the_pool_can_be_rolled(page, table, campaign):
    table.add("Vex")
    setting = choose(page.window(), "Party", "Destiny pool")
    assert dict(setting.pips.odds["light"].columns) == {
        "0": Fraction(7, 12),
        "1": Fraction(1, 6),
        "2": Fraction(1, 4),
    }
    click(setting, "Roll a Force die for each PC")
    click(setting, "Set")
    pool = destiny.destiny_pool(campaign)
    assert pool.light + pool.dark in (1, 2)


def test_an_award_goes_to_the_ticked_pcs(page, table):
    ids = [table.add("Ana"), table.add("Bo"), table.add("Cy"), table.add("Pet", kind=Kind.RIVAL)]
    award = choose(page.window(), "Party", "Award")
    assert not award.apply.isEnabled()
    type_into(award.xp, 10)
    type_into(award.credits, 501)
    click(award, "Cy")
    click(award, "Award")
    found = [(table[who].xp_earned, table[who].credits) for who in ids]
    assert found == [(10, 251), (10, 250), (0, 0), (0, 0)]


def test_the_roller_gives_the_chance_of_each_pip_for_force_dice(page):
    rolling = choose(page.window(), "Campaign", "Roll dice")
    for die, number in (("Ability", 0), ("Difficulty", 0), ("Force", 1)):
        type_into(field(rolling, die), number)
    assert field(rolling, "A light pip 41.7%, A dark pip 58.3%")


def test_the_first_party_is_of_the_game_that_has_a_data_set(open_window, campaign):
    window = open_window(campaign)
    asking = choose(window, "Party", "New party")
    assert asking.game.currentText() == "Scum and Villainy"
    asking.reject()
    catalogue_sets.install(DataSet(name="Core"))
    assert choose(window, "Party", "New party").game.currentText() == "Star Wars"
