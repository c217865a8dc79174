"""An attendant's talent counts only while they can tend the tank."""

import pytest

from models.rules.star_wars.plan_steps import EnterTank, MakeCheck
from models.rules.star_wars.sheet import Care, Characteristics, Talent
from models.services import Refusal, clock, editing, planning, roster
from models.services.star_wars import damage, treatment
from tests.models.services.star_wars.table import Table

SPECIALIST = (Talent("Bacta Specialist", 2),)


@pytest.fixture
def table(campaign):
    table = Table(campaign)
    table.nurse = table.add("Nurse", talents=SPECIALIST)
    table.patient = table.add("Patient", wounds=10, care=Care(treated_in_encounter=1))
    return table


def wounds_planned(table, **terms):
    plan = planning.plan_recovery(table.campaign, table.party, hours=2, **terms)
    return next(p.figures["expected_wounds"] for p in plan.patients if p.who == table.patient)


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda campaign, nurse: None, 7),
        (lambda campaign, nurse: roster.delete_characters(campaign, [nurse]), 9),
        (lambda campaign, nurse: editing.edit_character(campaign, nurse, dead=True), 9),
        (lambda campaign, nurse: damage.inflict_strain(campaign, nurse, 13), 9),
        (lambda campaign, nurse: treatment.enter_tank(campaign, nurse), 9),
        (lambda campaign, nurse: editing.edit_character(campaign, nurse, talents=()), 9),
    ],
    ids=["tending", "deleted", "dead", "down", "in a tank", "talent gone"],
)
def test_the_tank_and_the_plan_follow_the_attendant_as_they_are_now(campaign, table, change, left):
    treatment.enter_tank(campaign, table.patient, attendant=table.nurse)
    change(campaign, table.nurse)
    assert wounds_planned(table) == left
    clock.pass_time(campaign, 2)
    assert table[table.patient].wounds == left


def test_the_journal_says_when_a_tank_is_left_untended(campaign, table):
    treatment.enter_tank(campaign, table.patient, attendant=table.nurse)
    roster.delete_characters(campaign, [table.nurse])
    assert campaign.journal(limit=1)[0].text == "Nobody now tends Patient."
    campaign.undo()
    assert table[table.patient].care.immersion.attendant == table.nurse


def test_nobody_tends_a_tank_from_inside_it_or_while_down(campaign, table):
    with pytest.raises(Refusal, match="Nurse cannot tend"):
        treatment.enter_tank(campaign, table.nurse, attendant=table.nurse)
    treatment.enter_tank(campaign, table.patient)
    damage.inflict_strain(campaign, table.nurse, 13)
    with pytest.raises(Refusal, match="Nurse cannot tend"):
        treatment.set_attendant(campaign, table.patient, table.nurse)


def test_a_plan_that_puts_the_specialist_in_a_tank_has_them_tend_none(campaign, table):
    editing.edit_character(campaign, table.nurse, wounds=4, care=Care(treated_in_encounter=1))
    assert wounds_planned(table, bacta_tanks=1) == 7
    assert wounds_planned(table, bacta_tanks=2) == 9
    plan = planning.plan_recovery(campaign, table.party, bacta_tanks=2)
    tasks = [step.task for patient in plan.patients for step in patient.steps]
    assert [task.attendant for task in tasks if isinstance(task, EnterTank)] == [None, None]


def test_a_library_is_no_company_in_a_plan_either(campaign, table):
    table.shelve("Surgeon", characteristics=Characteristics(intellect=5))
    guard = table.shelve("Guard", wounds=4)
    (plan,) = planning.plan_recovery(campaign, who=guard).patients
    assert {s.task.healer for s in plan.steps if isinstance(s.task, MakeCheck)} == {guard}
