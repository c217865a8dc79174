"""Patch is the healer's action roll, and it ends without a calendar."""

import pytest

from models.rules.scum_and_villainy.action_roll import Attempt, Edge
from models.rules.scum_and_villainy.harm import penalties_by_row
from models.rules.scum_and_villainy.sheet import Actions, Injury
from models.services import LimitReached, editing
from models.services.scum_and_villainy import downtime, jobs, recovery


@pytest.fixture(autouse=True)
def ward(campaign, table):
    table.edit(harm=(Injury(2),))
    table.learn("Patch", table.mate_id)
    editing.edit_character(campaign, table.mate_id, actions=Actions(doctor=2))


def test_a_patch_lasts_through_a_job_and_ends_with_downtime(campaign, table):
    recovery.patch(campaign, table.who, table.mate_id, dice=(4, 1))
    jobs.start_job(campaign, table.crew_id)
    assert not penalties_by_row(table.vex)
    downtime.begin_downtime(campaign, table.crew_id)
    assert penalties_by_row(table.vex) == {2: "-1d"}


def test_the_healer_s_own_harm_counts(campaign, table):
    editing.edit_character(campaign, table.mate_id, harm=(Injury(2), Injury(3)))
    assert recovery.patch_check(campaign, table.who, table.mate_id).pool == 1
    with pytest.raises(LimitReached, match="too hurt to act alone"):
        recovery.patch(campaign, table.who, table.mate_id, dice=(6,))


def test_a_push_help_and_a_gambit_add_dice_and_are_paid_for(campaign, table):
    how = {"attempt": Attempt("Doctor", edge=Edge.PUSH, gambit=True), "helper": table.who}
    assert recovery.patch_check(campaign, table.who, table.mate_id, **how).pool == 5
    recovery.patch(campaign, table.who, table.mate_id, dice=(1, 1, 1, 1, 5), **how)
    assert (table.mate.stress, table.vex.stress, table.crew.gambits) == (2, 1, 0)
    assert not penalties_by_row(table.vex)
