"""Plans followed to the letter through the services, with seeded dice."""

from functools import cache
from statistics import fmean, stdev

import pytest

from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import band_of
from models.rules.scum_and_villainy.plan_steps import Recover
from models.rules.scum_and_villainy.sheet import Actions, Injury, Sheet
from models.rules.star_wars import plan_steps, stats
from models.rules.star_wars import sheet as sw
from models.rules.star_wars.state import Group
from models.services import Refusal, clock, planning, roster
from models.services.scum_and_villainy import dice, downtime, recovery
from models.services.scum_and_villainy.planning import advise_recover
from models.services.star_wars import treatment
from tests.support import contents, named

RUNS = 400


def agrees(runs, exact):
    assert stdev(runs) > 0, "the case is too certain to test anything"
    return fmean(runs) == pytest.approx(exact, abs=3 * stdev(runs) / len(runs) ** 0.5)


def test_a_crews_forecast_agrees_with_playing_it_out(campaign):
    crew = roster.add_party(campaign, Crew(name="Ship", cred=1, in_downtime=True)).id
    who = roster.add_character(campaign, Sheet(name="Ana", harm=(Injury(2),), cred=1), crew).id
    roster.add_character(campaign, Sheet(name="Doc", actions=Actions(doctor=1)), crew)

    @cache
    def next_task(*standing):
        return planning.plan_recovery(campaign, crew).patients[0].steps[0].task

    @cache
    def raises(healer, band, *standing):
        return advise_recover(campaign, who, healer, band).raises

    def play():
        downtimes = 1
        while (sheet := campaign.character(who)).harm:
            standing = sheet, campaign.party(crew)
            if isinstance(task := next_task(*standing), Recover):
                faces = dice.roll_pool(campaign, 1)
                cred = raises(task.healer, band_of(1, faces), *standing)
                recovery.recover(campaign, who, task.healer, dice=faces, raises=cred)
            else:
                downtime.begin_downtime(campaign, crew)
                downtimes += 1
        return downtimes == 1, 2 - sheet.cred - campaign.party(crew).cred

    (plan,), runs = planning.plan_recovery(campaign, crew).patients, []
    for _ in range(RUNS):
        with campaign.rehearsal():
            runs.append(play())
    assert agrees([clear for clear, _ in runs], plan.curves[-1].chances[plan.deadline])
    assert agrees([cred for _, cred in runs], plan.figures["expected_cred"])


@pytest.mark.parametrize(("wounds", "hours", "tanks", "curve"), [(23, 6, 1, 0), (14, 26, 0, 1)])
def test_a_partys_forecast_agrees_with_playing_it_out(campaign, wounds, hours, tanks, curve):
    party = roster.add_party(campaign, Group(name="Crew")).id
    who = roster.add_character(campaign, sw.Sheet(name="Ana", wounds=wounds), party).id
    gear = sw.Gear("Medpac"), sw.Gear("Stimpack", 2)
    doctor = sw.Sheet(name="Doc", skills=(sw.Skill("Medicine", 3),), gear=gear)
    roster.add_character(campaign, doctor, party)
    deadline = campaign.now.after(hours)

    @cache
    def plan_now(now, *members):
        left = now.hours_until(deadline)
        return planning.plan_recovery(campaign, party, hours=left, bacta_tanks=tanks).patients

    def play():
        while (plans := plan_now(campaign.now, *campaign.members(party))) and plans[0].steps:
            match plans[0].steps[0].task:
                case plan_steps.GiveDose(_, giver):
                    treatment.give_dose(campaign, who, giver)
                case plan_steps.MakeCheck(_, healer, kit):
                    treatment.treat(campaign, treatment.Treatment(who, healer, has_kit=kit))
                case plan_steps.EnterTank():
                    treatment.enter_tank(campaign, who)
                case plan_steps.PassTime(span):
                    clock.pass_time(campaign, span)
                case plan_steps.Rest(nights):
                    clock.rest(campaign, nights)
                case other:
                    pytest.fail(f"a plan begins with {other}")
        assert campaign.now.hours_until(deadline) >= 0
        return campaign.character(who)

    (plan,), runs = plan_now(campaign.now, *campaign.members(party)), []
    for _ in range(RUNS):
        with campaign.rehearsal():
            runs.append(play())
    met = [not sheet.wounds if curve else not stats.is_incapacitated(sheet) for sheet in runs]
    assert agrees(met, plan.curves[curve].chances[plan.deadline])
    assert agrees([sheet.wounds for sheet in runs], plan.figures["expected_wounds"])


def test_sentences_name_the_hurt_the_aim_and_the_assumptions(example):
    before = contents(example)
    sentences = planning.plan_recovery(example, named(example, "Night Heron").id).sentences()
    assert {"Grosk", "K-3X", "Aim", "Assumes"} <= {each.split(":")[0] for each in sentences}
    empty = roster.add_party(example, Group(name="New"))
    assert planning.plan_recovery(example, empty.id).sentences() == []
    example.undo()
    assert contents(example) == before


def test_a_prepared_plan_no_longer_needs_the_campaign(example):
    who = named(example, "K-3X").id
    expected, work = (
        planning.plan_recovery(example, who=who),
        planning.prepare_plan(example, who=who),
    )
    treatment.give_dose(example, who, who)
    assert work() == expected != planning.plan_recovery(example, who=who)
    assert [patient.name for patient in expected.patients] == ["K-3X"]


def test_a_plan_needs_a_subject_and_known_terms(example):
    with pytest.raises(Refusal, match="Choose a party"):
        planning.plan_recovery(example)
    with pytest.raises(TypeError, match="huors"):
        planning.plan_recovery(example, example.parties()[0].id, huors=6)
