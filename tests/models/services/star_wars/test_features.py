"""Each talent, species and item that Medbay applies, beside the same scene without it."""

import pytest

from models.rules.refusal import LimitReached
from models.rules.star_wars.character.features import GEAR, KNOWN_TALENTS, describe_feature
from models.rules.star_wars.checks import Adjustments
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.criticals import critical_total
from models.rules.star_wars.modifiers import Effect, Modifier, Occasion
from models.rules.star_wars.sheet import Gear, ItemDamage, Talent
from models.services import clock
from models.services.star_wars import skills, talents, treatment, turns
from models.services.star_wars.talents import DesperateRepairs
from models.services.star_wars.treatment import Treatment
from tests.models.services.star_wars.table import Table, injuries, injury_names

PASS, FAIL = Symbols(success=1), Symbols(failure=1)


@pytest.fixture
def table(campaign):
    return Table(campaign)


def knowing(name, rank=2):
    return {"talents": (Talent(name, rank),)}


def test_the_sheet_can_say_what_each_does():
    assert all(map(describe_feature, [*KNOWN_TALENTS, *GEAR, "trandoshan"]))
    assert not describe_feature("Stim Application")


@pytest.mark.parametrize(
    ("talent", "droid", "roll", "wounds", "strain"),
    [
        ("Machine Mender", True, PASS, 3, 0),
        ("Machine Mender", True, FAIL, 0, 0),
        ("Machine Mender", False, PASS, 1, 0),
        ("Surgeon", False, PASS, 3, 0),
        ("Surgeon", True, PASS, 1, 0),
        ("Physician", False, PASS, 1, 2),
        ("Physician", False, FAIL, 0, 0),
        ("Physician", True, PASS, 1, 0),
        ("Solid Repairs", True, PASS, 1, 0),
    ],
)
def test_talents_on_a_check_for_wounds(campaign, table, talent, droid, roll, wounds, strain):
    patient = table.add("P", droid=droid, wounds=10, strain=10)
    after = treatment.treat(campaign, Treatment(patient, table.add("H", **knowing(talent))), roll)
    assert (10 - after.wounds, 10 - after.strain) == (wounds, strain)


@pytest.mark.parametrize(
    ("talent", "droid", "healed"),
    [
        ("Repair Patch Specialization", True, 5),
        ("Repair Patch Specialization", False, 5),
        ("Stimpack Specialization", False, 7),
        ("Stimpack Specialization", True, 3),
    ],
)
def test_talents_on_a_dose(campaign, table, talent, droid, healed):
    patient, giver = table.add("P", droid=droid, wounds=10), table.add("H", **knowing(talent))
    assert treatment.give_dose(campaign, patient, giver).wounds == 10 - healed


@pytest.mark.parametrize(
    ("species", "talent", "healed"),
    [("", "Grit", 1), ("", "Bacta Specialist", 3), ("Trandoshan", "Grit", 2)],
)
def test_two_hours_in_bacta(campaign, table, species, talent, healed):
    patient = table.add("P", species=species, wounds=10)
    treatment.enter_tank(campaign, patient, attendant=table.add("H", **knowing(talent)))
    clock.pass_time(campaign, 2)
    assert table[patient].wounds == 10 - healed


def test_a_trandoshan_heals_twice_as_fast_at_rest(campaign, table):
    ids = [table.add("P", species=species, wounds=10) for species in ("Trandoshan", "Human")]
    clock.rest(campaign, 3)
    assert [table[who].wounds for who in ids] == [4, 7]


@pytest.mark.parametrize(
    ("healer", "droid", "pool"),
    [
        ({}, True, "GGPPKKK"),
        (knowing("Gearhead"), True, "GGPPK"),
        (knowing("Gearhead"), False, "GGPPKKK"),
        (knowing("Deft Maker", 5), True, "GGPP"),
        (knowing("Mental Tools"), True, "GGPKKK"),
        ({"gear": (Gear("Tool kit"),)}, True, "GGPKKK"),
        ({"gear": (Gear("Medpac"),)}, False, "GGBPKKK"),
        ({"gear": (Gear("Medpac", 0),)}, False, "GGPPKKK"),
        ({"gear": (Gear("Medpac"),)}, True, "GGPPKKK"),
        ({"gear": (Gear("Emergency medpac"),)}, False, "GGPKKK"),
    ],
)
def test_what_shapes_a_treatments_pool(campaign, table, healer, droid, pool):
    patient, helper = table.add("P", droid=droid, wounds=1), table.add("H", **healer)
    care = Treatment(patient, helper, adjustments=Adjustments(setback=3))
    assert str(treatment.treatment_check(campaign, care).pool) == pool


@pytest.mark.parametrize(
    ("talent", "skill", "difficulty", "dice", "strain"),
    [
        ("Master Artisan", "Mechanics", 3, 2, 2),
        ("Master Artisan", "Mechanics", 1, 1, 0),
        ("Master Artisan", "Medicine", 3, 3, 0),
        ("Master Doctor", "Medicine", 2, 1, 2),
    ],
)
def test_a_master_pays_strain_for_an_easier_check(
    campaign, table, talent, skill, difficulty, dice, strain
):
    task = skills.Task(table.add("H", **knowing(talent)), skill, difficulty, Adjustments(ease=True))
    assert skills.skill_check(campaign, task).pool.difficulty == dice
    skills.roll_skill(campaign, task)
    assert table[task.who].strain == strain


def test_durable_physical_training_and_rapid_recovery(campaign, table):
    names = "Durable", "Physical Training", "Rapid Recovery"
    who = table.add("P", strain=5, talents=tuple(Talent(name, 2) for name in names))
    assert critical_total(table[who], 50) == 30
    boosts = [
        skills.skill_check(campaign, skills.Task(who, s)).pool.boost for s in ("Resilience", "Cool")
    ]
    assert boosts == [2, 0]
    clock.end_encounter(campaign)
    assert table[who].strain == 3


def test_second_wind_is_once_an_encounter(campaign, table):
    who = table.add("P", strain=9, **knowing("Second Wind"))
    assert talents.second_wind(campaign, who).strain == 7
    with pytest.raises(LimitReached, match="lifts when the encounter ends"):
        talents.second_wind(campaign, who)
    clock.end_encounter(campaign)
    assert talents.second_wind(campaign, who).strain == 5


def test_the_gm_defines_a_second_wind_of_their_own(campaign, table):
    with pytest.raises(LimitReached, match="does not have Second Wind"):
        talents.second_wind(campaign, table.add("P", strain=9))
    flask = Gear("Flask", modifiers=(Modifier(Effect.STRAIN_HEALED, 4, (Occasion.SECOND_WIND,)),))
    assert talents.second_wind(campaign, table.add("Q", strain=9, gear=(flask,))).strain == 5


@pytest.mark.parametrize(("roll", "strain", "left"), [(PASS, 0, 1), (FAIL, 9, 2)])
@pytest.mark.parametrize("themself", [False, True])
def test_desperate_repairs_is_once_a_game_session(campaign, table, roll, strain, left, themself):
    hurt, talent = injuries("Minor Nick", "Blinded"), knowing("Desperate Repairs", 1)
    droid = table.add("D", droid=True, wounds=4, strain=9, criticals=hurt, **talent)
    job = DesperateRepairs(droid, droid if themself else table.add("H", **talent), 1)
    assert talents.desperate_repairs_check(campaign, job).difficulty == 3
    after = talents.repair_desperately(campaign, job, roll)
    assert (after.wounds, after.strain) == (4, strain)
    assert injury_names(after) == ["Minor Nick", "Blinded"][:left]
    again = DesperateRepairs(droid, job.mechanic)
    clock.rest(campaign)
    with pytest.raises(LimitReached, match="next game session"):
        talents.repair_desperately(campaign, again, PASS)
    clock.begin_game_session(campaign)
    assert talents.desperate_repairs_check(campaign, again).limits == ()


@pytest.mark.parametrize(
    ("droid", "injury", "talent", "cause"),
    [
        (False, "Stinger", "Desperate Repairs", "not a droid"),
        (True, "Bleeding Out", "Desperate Repairs", "worse than Hard"),
        (True, "Stinger", "Grit", "does not have"),
    ],
)
def test_the_limits_of_desperate_repairs(campaign, table, droid, injury, talent, cause):
    patient = table.add("D", droid=droid, criticals=injuries(injury))
    job = DesperateRepairs(patient, table.add("H", **knowing(talent)), 0)
    with pytest.raises(LimitReached, match=cause):
        talents.repair_desperately(campaign, job, PASS)
    assert talents.repair_desperately(campaign, job, PASS, overrule=True).criticals == ()


def test_mental_tools_cannot_be_left_behind(campaign, table):
    droid, mechanic = (
        table.add("P", droid=True, wounds=1),
        table.add("H", **knowing("Mental Tools")),
    )
    care = Treatment(droid, mechanic, has_kit=False)
    assert treatment.treatment_check(campaign, care).difficulty == 1


def test_desperate_repairs_cost_the_droid_a_round_of_a_fight(campaign, table):
    droid = table.add("D", droid=True, strain=9)
    mechanic = table.add("H", **knowing("Desperate Repairs", 1))
    with campaign.rehearsal():
        calm = talents.repair_desperately(campaign, DesperateRepairs(droid, mechanic), PASS)
    table.fight(mechanic, droid)
    turns.take_turn(campaign, mechanic)
    talents.repair_desperately(campaign, DesperateRepairs(droid, mechanic), PASS)
    turns.take_turn(campaign, droid)
    assert [each.name for each in table[droid].conditions] == ["Staggered", "Immobilized"]
    turns.next_round(campaign)
    assert table[droid].conditions == calm.conditions == ()


def test_a_damaged_kit_can_be_left_behind_or_give_way_to_a_whole_one(campaign, table):
    patient = table.add("P", wounds=1)
    doctor = table.add("H", gear=(Gear("Medpac", damaged=ItemDamage.MINOR),))

    def pool(has_kit=None):
        care = Treatment(patient, doctor, has_kit=has_kit)
        return str(treatment.treatment_check(campaign, care).pool)

    assert (pool(), pool(has_kit=False)) == ("GGBPK", "GGPP")
    table.add("Friend", gear=(Gear("Emergency medpac"),))
    assert pool() == "GGP"
