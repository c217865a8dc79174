from fractions import Fraction

import pytest

from models.rules.star_wars.sheet import Care, Kind, Skill
from models.services import clock
from models.services.star_wars import treatment
from tests.desktop.games.star_wars.at_the_table import type_symbols
from tests.driving import choose, click, click_card, pick, type_into
from tests.models.services.star_wars.table import Table, injuries, injury_names
from tests.support import contents


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def window(open_window, campaign, table):
    return open_window(campaign)


def test_strain_checks_are_part_of_ending_the_encounter(window, table, campaign):
    ana = table.add("Ana", strain=5, skills=(Skill("Discipline", 2),))
    bo = table.add("Bo", strain=5)
    for fields in ({}, {"strain": 5, "dead": True}, {"strain": 5, "kind": Kind.RIVAL}):
        table.add("Not asked", **fields)
    before = contents(campaign)
    ending = choose(window, "Campaign", "End encounter")
    first, _skipped = ending.checks[0].shown
    assert first.choice.currentText() == "Discipline"
    type_symbols(first.entry, success=3)
    click(ending, "End encounter")
    assert (table[ana].strain, table[bo].strain, campaign.now.encounter) == (2, 5, 2)
    campaign.undo()
    assert contents(campaign) == before


def test_rest_and_bacta_checks_are_gathered_in_one_step(window, table, campaign):
    rester = table.add("Rester", criticals=injuries("Winded", "Crippled", "Blinded"))
    soaker = table.add("Soaker", criticals=injuries("Winded"))
    treatment.enter_tank(campaign, soaker)
    before = contents(campaign)
    resting = choose(window, "Campaign", "Rest")
    click(resting, "A week")
    week, _, tank = resting.checks[0].shown
    assert tank.title.text() == "Soaker: Resilience after bacta"
    pick(week.choice, "Crippled")
    type_symbols(week.entry, triumph=1)
    pick(week.also.choices[0], "Blinded")
    type_symbols(tank.entry, success=1)
    click(resting, "Rest")
    assert (injury_names(table[rester]), injury_names(table[soaker])) == (["Winded"], [])
    campaign.undo()
    assert contents(campaign) == before


def test_a_failed_day_in_bacta_brings_up_the_next(window, table, campaign):
    who = table.add("Soaker", criticals=injuries("Winded"))
    treatment.enter_tank(campaign, who)
    passing = choose(window, "Campaign", "Pass time")
    checks = passing.checks[0]
    assert checks.isHidden()
    type_into(passing.hours, 72)
    type_symbols(checks.shown[0].entry, failure=1)
    type_symbols(checks.shown[1].entry, success=1)
    assert len(checks.shown) == 2
    click(passing, "Pass time")
    assert table[who].criticals == ()


def test_roll_all_leaves_no_check_empty(window, table):
    for name in ("Ana", "Bo"):
        table.add(name, strain=5)
    ending = choose(window, "Campaign", "End encounter")
    click(ending, "Roll all")
    assert [row.entry.symbols is not None for row in ending.checks[0].shown] == [True, True]


def test_ending_the_encounter_warns_of_the_dying(window, table):
    who = table.add("Vex", criticals=injuries("The End is Nigh"))
    ending = choose(window, "Campaign", "End encounter")
    warning = ending.checks[0].dying
    assert warning.isVisible() and warning.text().startswith("The End is Nigh for Vex.")
    click(ending, "End encounter")
    assert not table[who].dead


def test_each_due_check_shows_its_odds_and_three_fit_without_scrolling(window, table):
    for name in ("Ana", "Bo"):
        table.add(name, strain=1)
    table.add("Cy", criticals=injuries("Winded"), care=Care(nights_rested=7))
    ending = choose(window, "Campaign", "End encounter")
    ana, _, cy = ending.checks[0].shown
    assert ana.healed.columns == [("0", Fraction(1, 4)), ("1", Fraction(3, 4))]
    assert cy.odds.chances[0] == ("Chance to pass", Fraction(891, 2048))
    assert cy.visibleRegion().boundingRect() == cy.rect()


def test_a_check_earned_in_bacta_is_offered_after_leaving_it(window, table, campaign):
    who = table.add("Soaker", criticals=injuries("Winded"))
    treatment.enter_tank(campaign, who)
    clock.pass_time(campaign, 24)
    treatment.leave_tank(campaign, who)
    due = click_card(window, "Soaker", "Resilience")
    type_symbols(due.checks[0].shown[0].entry, success=1)
    click(due, "Apply")
    assert table[who].criticals == ()
