import pytest
from PySide6.QtCore import Qt

from models.rules.star_wars import stats
from models.rules.star_wars.sheet import Commitment
from models.rules.star_wars.state import Destiny
from models.services.star_wars import destiny
from tests.driving import choose, click, field, pick, press, type_into
from tests.models.services.star_wars.table import Table


@pytest.fixture
def table(campaign):
    table = Table(campaign)
    table.ana = table.add("Ana", obligations=(Commitment("Debt", 15),), morality=75, conflict=2)
    table.bo = table.add("Bo")
    return table


@pytest.fixture
def window(open_window, campaign, table):
    return open_window(campaign)


def test_one_dialog_begins_a_game_session_from_the_tables_dice(window, table, campaign):
    begin = click(window.page_area.page, "Begin game session")
    assert "Force dice and the d100 for Obligation" in begin.preview.text()
    type_into(field(begin, "Dark"), 2)
    type_into(field(begin, "Obligation d100"), 11)
    assert "Debt, doubled. For this game session Ana has -4 strain" in begin.preview.text()
    click(begin, "Begin")
    assert destiny.destiny_pool(campaign) == Destiny(light=1, dark=2)
    assert [stats.strain_threshold(table[who]) for who in (table.ana, table.bo)] == [8, 10]
    assert campaign.now.session == 1  # the first evening has its number already

    begin = choose(window, "Campaign", "Begin the next game session")
    type_into(field(begin, "Obligation d100"), 2)
    press(Qt.Key.Key_Return)
    press(Qt.Key.Key_Return)
    assert (campaign.now.session, stats.strain_threshold(table[table.ana])) == (2, 10)


def test_ending_one_settles_morality_and_xp_in_one_step(window, table, campaign):
    end = choose(window, "Campaign", "End the game session")
    type_into(end.xp, 20)
    assert not end.apply.isEnabled()
    type_into(field(end, "Ana's Conflict"), 4)
    type_into(field(end, "Ana's d10"), 10)
    click(end, "Bo")
    click(end, "End it")
    ana = table[table.ana]
    assert (ana.morality, ana.strain_threshold, ana.xp_earned) == (81, 13, 20)
    assert table[table.bo].xp_earned == 0
    campaign.undo()
    assert (table[table.ana].morality, table[table.ana].conflict) == (75, 2)


def test_roll_dice_has_a_d100(window, campaign):
    rolling = choose(window, "Campaign", "Roll dice")
    roller = rolling.tabs.currentWidget()
    pick(roller.kind, "d100")
    assert not rolling.apply.isEnabled()
    type_into(roller.number, 42)
    click(rolling, "Write in the journal")
    assert campaign.journal(limit=1)[0].text == "A roll (d100): 42."
