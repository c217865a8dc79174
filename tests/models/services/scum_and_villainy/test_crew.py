from contextlib import suppress
from random import Random

import pytest

from models.rules.scum_and_villainy.action_roll import Attempt, Edge, Position
from models.rules.scum_and_villainy.crew import Maxima, ShipSystem, State
from models.rules.scum_and_villainy.sheet import ACTIONS, Actions, Armor, Experience, Item, Load
from models.rules.scum_and_villainy.vice import Overindulgence
from models.services import Campaign, LimitReached, Refusal, editing
from models.services.scum_and_villainy import (
    activities,
    advancement,
    aftermath,
    downtime,
    giving,
    jobs,
    recovery,
    rolls,
    teamwork,
)
from models.services.scum_and_villainy.advancement import Award
from models.services.scum_and_villainy.aftermath import Aftermath
from tests.support import contents, named


def test_a_job_ends_downtime_and_resets_load_armor_and_gambits(campaign, table):
    table.edit(armor_used=(Armor.ARMOR,), items=(Item("Knife", carried=True),), traumas=("Cold",))
    table.edit_crew(gambits=5, gambits_a_job=2)
    jobs.start_job(
        campaign, table.crew_id, "Heist", {table.who: Load.LIGHT}, skipped_vice=[table.who]
    )
    vex = table.vex
    assert (vex.load, vex.armor_used, vex.load_carried, vex.stress) == (Load.LIGHT, (), 0, 1)
    assert (table.crew.gambits, table.crew.in_downtime, table.mate.load) == (2, False, Load.NORMAL)


def test_an_advance_spends_a_full_track_and_keeps_the_rest(campaign, table):
    with pytest.raises(LimitReached, match="0 of the 6 Prowess xp"):
        advancement.add_dot(campaign, table.who, "Skulk")
    advancement.award_xp(campaign, [Award(table.who, 7, "Prowess"), Award(table.who, 8)])
    advancement.add_dot(campaign, table.who, "Skulk")
    advancement.learn_ability(campaign, table.who, "Tenacious")
    assert (table.vex.actions.attribute("Prowess"), table.vex.has("Tenacious")) == (3, True)
    assert table.vex.experience == Experience(prowess=1)
    with pytest.raises(Refusal, match="already has tenacious"):
        advancement.learn_ability(campaign, table.who, "tenacious", overrule=True)


def test_the_house_rules_lift_a_maximum(campaign, table):
    table.edit(actions=Actions(scrap=3), experience=Experience(prowess=6))
    with pytest.raises(LimitReached, match="maximum of 3"):
        advancement.add_dot(campaign, table.who, "Scrap")
    editing.edit_state(campaign, State, maxima=Maxima(action=4))
    advancement.add_dot(campaign, table.who, "Scrap")
    assert table.vex.actions.scrap == 4


def test_a_crew_advances_by_an_ability_or_two_fittings(campaign, table):
    advancement.award_crew_xp(campaign, table.crew_id, 16)
    with pytest.raises(Refusal, match="one ability, up to two boxes"):
        advancement.advance_crew(campaign, table.crew_id, ability="Deadly", fittings=["Vault"])
    advancement.advance_crew(campaign, table.crew_id, fittings=["Vault", "Medical Bay"])
    advancement.advance_crew(campaign, table.crew_id, ability="Deadly")
    crew = table.crew
    assert (crew.upgrades, crew.modules, crew.xp) == (("Vault",), ("Medical Bay",), 0)
    assert crew.has("Deadly")


def test_a_full_hold_takes_more_cred_only_with_a_vault(campaign, table):
    table.edit_crew(cred=3)
    with pytest.raises(LimitReached, match="can keep 4"):
        giving.give_cred(campaign, table.who, table.crew_id, 2)
    table.edit_crew(upgrades=("Vault",))
    giving.give_cred(campaign, table.who, table.crew_id, 2)
    assert (table.vex.cred, table.crew.cred) == (0, 5)


@pytest.mark.parametrize("amount", [-1, 0, 3])
def test_cred_that_is_not_there_cannot_move_even_by_overruling(campaign, table, amount):
    with pytest.raises(Refusal, match="cred"):
        giving.give_cred(campaign, table.who, table.mate_id, amount, overrule=True)
    with pytest.raises(Refusal, match="cred"):
        giving.stash_cred(campaign, table.who, amount, overrule=True)


def test_upkeep_that_the_hold_cannot_cover_is_a_limit_and_never_debt(campaign, table):
    table.edit_crew(hull=ShipSystem(4), engines=ShipSystem(4), cred=1)
    with pytest.raises(LimitReached, match="1 of the 2 cred"):
        giving.pay_upkeep(campaign, table.crew_id)
    giving.pay_upkeep(campaign, table.crew_id, overrule=True)
    assert (table.crew.cred, table.crew.debt) == (0, 0)


def test_gear_arrives_unticked(campaign, table):
    table.edit(items=(Item("Knife"), Item("Medkit", 2, carried=True)))
    giving.give_item(campaign, table.who, table.mate_id, "items", 1)
    assert (table.vex.items, table.mate.items) == ((Item("Knife"),), (Item("Medkit", 2),))


def random_step(campaign, crew, choice):
    who, other = (choice(campaign.members(crew)).id for _ in range(2))
    action, overrule = choice(ACTIONS), {"overrule": choice([False, False, True])}
    attempt = Attempt(
        action, choice(list(Position)), edge=choice([None, *Edge]), gambit=choice([0, 1])
    )
    harm = {"armor": [choice(list(Armor))], "resisting": choice([None, rolls.Resistance()])}
    overdone = choice(list(Overindulgence))
    steps = [
        lambda: rolls.roll_action(campaign, who, attempt, other, **overrule),
        lambda: rolls.face_harm(campaign, who, choice([1, 2, 3, 4]), **harm, **overrule),
        lambda: activities.indulge_vice(campaign, who, consequence=overdone, **overrule),
        lambda: activities.work_on_project(campaign, who, "Plan", action, **overrule),
        lambda: activities.lay_low(campaign, who, "Ossuary", action, **overrule),
        lambda: activities.craft(campaign, who, "Gadget", **overrule),
        lambda: advancement.add_dot(campaign, who, action, **overrule),
        lambda: giving.give_cred(campaign, choice([who, crew]), other, 1, **overrule),
        lambda: giving.give_item(campaign, who, other, "items", 0),
        lambda: recovery.recover(campaign, who, other, **overrule),
        lambda: recovery.bring_back(campaign, who),
        lambda: teamwork.group_action(campaign, who, {who: attempt, other: attempt}, **overrule),
        lambda: aftermath.end_job(campaign, crew, Aftermath(heat=4, skip_upkeep=True, way=0)),
        lambda: downtime.begin_downtime(campaign, crew),
        lambda: jobs.start_job(campaign, crew, skipped_vice=[who]),
    ]
    with suppress(Refusal):
        choice(steps)()


@pytest.mark.parametrize("seed", range(2))
def test_random_play_is_saved_whole_and_undone_step_by_step(example, seed):
    crew, choice = named(example, "Second Wind").id, Random(seed).choice
    states = [contents(example)]
    for _ in range(70):
        random_step(example, crew, choice)
        if (now := contents(example)) != states[-1]:
            states.append(now)
    assert len(states) > 25
    example.close()
    with Campaign.open(example.path) as reopened:
        for state in reversed(states):
            assert contents(reopened) == state
            reopened.undo()
