import pytest
from PySide6.QtCore import Qt

from models.rules.star_wars.sheet import Talent, Tank
from models.services import roster
from tests.desktop.games.star_wars.at_the_table import (
    drop,
    hover,
    names,
    open_tab,
    press_in,
    said_of,
    select,
    type_symbols,
)
from tests.driving import click, pick
from tests.models.services.star_wars.table import Table, injuries


@pytest.fixture
def table(campaign):
    table = Table(campaign)
    table.droid = table.add("Droid", droid=True, wounds=5)
    table.hurt = table.add("Hurt", wounds=8, criticals=injuries("Crippled"))
    table.nurse = table.add("Nurse", talents=(Talent("Bacta Specialist"),))
    return table


@pytest.fixture
def tab(open_window, campaign, table):
    return open_tab(open_window(campaign), "Infirmary")


def test_the_wrong_tank_refuses_while_hovering(tab, table, campaign):
    oil, bacta = tab.wards[Tank.OIL_BATH], tab.wards[Tank.BACTA]
    assert hover(oil, table.droid)
    assert not hover(oil, table.droid, table.hurt)
    assert not hover(bacta, table.shelve("Stranger"))
    assert "not in this party" in bacta.refusal
    assert not hover(bacta, table.droid)
    assert bacta.refusal.startswith("Droid is a droid")
    drop(bacta, table.droid)
    assert table[table.droid].care.immersion is None


def test_a_dropped_patient_heals_as_time_passes(tab, table, qtmodeltester):
    oil = tab.wards[Tank.OIL_BATH]
    drop(oil, table.droid)
    qtmodeltester.check(oil.rows)
    assert said_of(oil, "Droid") == "5 hours left · Until day 1, 13:00"
    passing = click(tab, "Pass 5 hours")
    passing.hours.setValue(2)
    click(passing, "Pass time")
    assert said_of(oil, "Droid").startswith("3 hours left")
    drop(tab.wards[None], table.droid)
    assert (names(oil), table[table.droid].wounds) == ([], 3)


def test_buttons_and_keys_do_what_drags_do(tab, table):
    bacta = tab.wards[Tank.BACTA]
    select(tab.wards[None], "Hurt")
    click(tab, "Put in the bacta tank")
    assert said_of(bacta, "Hurt").startswith(
        "8 hours left · 1 critical: check in 24 h · Tended by Nurse"
    )
    choosing = click(tab, "Attendant")
    pick(choosing.attendant, "Nobody")
    click(choosing, "Set")
    assert said_of(bacta, "Hurt").startswith("16 hours left")
    select(bacta, "Hurt")
    press_in(tab, Qt.Key.Key_Space)
    assert names(tab.wards[None]) == ["Droid", "Hurt", "Nurse"]


def test_a_check_that_was_skipped_stays_due(tab, table, campaign):
    drop(tab.wards[Tank.BACTA], table.hurt)
    roster.delete_characters(campaign, [table.nurse])
    click(click(tab, "Pass 16 hours"), "Pass time")
    click(click(tab, "Pass 8 hours"), "Pass time")
    due = click(tab, "Resilience")
    type_symbols(due.checks[0].shown[0].entry, success=1)
    click(due, "Apply")
    assert said_of(tab.wards[Tank.BACTA], "Hurt") == "No wounds left"
    assert tab.checks.isHidden()
