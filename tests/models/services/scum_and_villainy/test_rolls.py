import pytest

from models.rules.scum_and_villainy.action_roll import Attempt, Edge, Position
from models.rules.scum_and_villainy.character.stress import is_retired
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.sheet import Ability, Armor, HealingClock, Injury
from models.services import LimitReached, Refusal
from models.services.scum_and_villainy import rolls, stress
from models.services.scum_and_villainy.rolls import Resistance
from tests.support import contents, journal_text


def test_every_cost_of_a_roll_is_one_undo_step(campaign, table):
    before = contents(campaign)
    attempt = Attempt("Scrap", Position.DESPERATE, edge=Edge.PUSH, gambit=True)
    band = rolls.roll_action(campaign, table.who, attempt, table.mate_id, dice=[6, 6, 1, 2, 3])
    assert band is Band.CRITICAL
    assert (table.vex.stress, table.mate.stress, table.crew.gambits) == (2, 1, 0)
    assert table.vex.experience.prowess == 1
    assert "Vex rolls a desperate Scrap (5d: 6, 6, 1, 2, 3): a critical" in journal_text(campaign)
    campaign.undo()
    assert contents(campaign) == before


@pytest.mark.parametrize(
    ("position", "spent", "dice", "gambits"),
    [
        (Position.RISKY, False, [6, 1], 2),
        (Position.RISKY, False, [6, 6], 2),
        (Position.RISKY, False, [5, 5], 1),
        (Position.RISKY, True, [6, 1, 1], 0),
        (Position.CONTROLLED, False, [6, 1], 1),
        (Position.DESPERATE, False, [6, 1], 1),
    ],
)
def test_who_earns_a_gambit(campaign, table, position, spent, dice, gambits):
    rolls.roll_action(campaign, table.who, Attempt("Scrap", position, gambit=spent), dice=dice)
    assert table.crew.gambits == gambits


def test_a_gambit_that_the_crew_lacks_is_a_limit(campaign, table):
    table.edit_crew(gambits=0)
    attempt = Attempt("Scrap", gambit=True)
    with pytest.raises(LimitReached, match="no gambit"):
        rolls.roll_action(campaign, table.who, attempt)
    rolls.roll_action(campaign, table.who, attempt, overrule=True)
    assert "The GM overrules a limit: There is no gambit" in journal_text(campaign)


def test_armor_and_resistance_each_take_off_a_level(campaign, table):
    how = Resistance(dice=[4, 2])
    rolls.face_harm(campaign, table.who, 4, "Shot", armor=[Armor.HEAVY], resisting=how)
    assert table.vex.harm == (Injury(2, "Shot"),)
    assert (table.vex.stress, table.vex.armor_used, table.vex.catastrophe) == (2, ("heavy",), None)
    with pytest.raises(LimitReached, match="already used their heavy armor"):
        rolls.face_harm(campaign, table.who, 1, armor=[Armor.HEAVY])


def test_harm_lowered_to_nothing_leaves_the_clock_and_bodyguard_alone(campaign, table):
    table.learn("Bodyguard")
    table.edit(harm=(Injury(2),), healing=HealingClock(4), stress=3)
    rolls.face_harm(campaign, table.who, 1, armor=[Armor.ARMOR])
    assert (len(table.vex.harm), table.vex.healing.filled, table.vex.stress) == (1, 4, 3)
    rolls.face_harm(campaign, table.who, 1)
    assert (len(table.vex.harm), table.vex.healing.filled, table.vex.stress) == (2, 0, 2)


def test_under_pressure_counts_harm_after_armor(campaign, table):
    table.learn("Under Pressure", table.mate_id)
    rolls.face_harm(campaign, table.who, 2, armor=[Armor.ARMOR])
    assert table.crew.gambits == 1
    rolls.face_harm(campaign, table.who, 3, armor=[Armor.HEAVY])
    assert table.crew.gambits == 2


@pytest.mark.parametrize("armor", [[], [Armor.ARMOR]])
def test_harming_the_lost_is_overruled_once(campaign, table, armor):
    table.edit(lost=True)
    with pytest.raises(LimitReached, match="Vex is lost"):
        rolls.face_harm(campaign, table.who, 1, armor=armor)
    rolls.face_harm(campaign, table.who, 1, armor=armor, overrule=True)
    assert journal_text(campaign).count("The GM overrules") == 1


def test_armor_does_not_excuse_an_impossible_level(campaign, table):
    with pytest.raises(Refusal, match="not 5"):
        rolls.face_harm(campaign, table.who, 5, armor=[Armor.ARMOR])


def test_forged_in_fire_adds_a_die_to_resistance(campaign, table):
    table.edit_crew(abilities=(Ability("Forged in Fire"),))
    rolls.resist(campaign, table.who, Resistance("Insight", dice=[1, 5]))
    assert table.vex.stress == 1


@pytest.mark.parametrize(
    ("upgrade", "boxes"), [("Tracers", 9), ("Thrillseekers", 10), ("Smooth Criminals", 10)]
)
def test_the_last_stress_box_gives_a_trauma(campaign, table, upgrade, boxes):
    table.edit_crew(upgrades=(upgrade,))
    assert stress.set_stress(campaign, table.who, boxes - 1).traumas == ()
    assert stress.set_stress(campaign, table.who, boxes).stress == 0
    stress.name_trauma(campaign, table.who, "Afraid of airlocks")
    assert table.vex.traumas == ("Afraid of airlocks",)


def test_the_fourth_trauma_retires_unless_the_crew_is_driven(campaign, table):
    table.edit(traumas=("Cold", "Soft", "Haunted", "Vicious"))
    with pytest.raises(LimitReached, match="retired"):
        rolls.roll_action(campaign, table.who, Attempt("Scrap"))
    table.edit_crew(upgrades=("Driven",))
    assert not is_retired(table.vex, table.crew)


def test_the_characters_of_a_library_are_not_each_others_crew(campaign, table):
    table.learn("Under Pressure", table.mate_id)
    table.edit_crew(library=True)
    rolls.face_harm(campaign, table.who, 2)
    assert table.crew.gambits == 1
