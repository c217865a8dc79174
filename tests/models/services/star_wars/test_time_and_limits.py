"""Time reaches the right people, and a limit lasts no longer than it should."""

import pytest

from models.rules.star_wars import stats
from models.rules.star_wars.checks import Adjustments, build_check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.sheet import Armor, Condition, Gear, Kind, Talent
from models.rules.star_wars.state import Group
from models.rules.words import percent
from models.services import LimitReached, clock, editing, exporting, pasting, roster
from models.services.importing import Batch
from models.services.planning import plan_recovery
from models.services.star_wars import attacks, encounter, sheets, treatment
from models.services.star_wars.treatment import Treatment, treat, treatment_check
from tests.models.services.star_wars.table import Table, injuries
from tests.support import named

PASS = Symbols(success=1)


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def repair(table):
    return Treatment(table.add("Droid", droid=True, wounds=6), table.add("Mechanic"))


def test_only_the_chosen_parties_rest_and_a_library_never_does(campaign, table):
    others = roster.add_party(campaign, Group(name="Others")).id
    ours, theirs, bathing = (table.add(name, wounds=11, droid=True) for name in "ABC")
    shelved = table.shelve("Foe", wounds=11, strain=3)
    roster.move_characters(campaign, [theirs, bathing], others)
    treatment.enter_tank(campaign, bathing)
    clock.rest(campaign, parties=[table.party, table.library])
    assert [table[who].wounds for who in (ours, theirs, bathing, shelved)] == [10, 11, 0, 11]
    clock.rest(campaign)
    assert [table[who].wounds for who in (ours, theirs, shelved)] == [9, 10, 11]
    assert campaign.now.day == 3


def test_a_fight_goes_on_while_another_party_ends_its_encounter(campaign, table, repair):
    others = roster.add_party(campaign, Group(name="Others")).id
    table.fight(repair.patient, repair.healer)
    sheets.put_condition(campaign, [repair.healer], Condition("Dazzled"))
    treat(campaign, repair, PASS)
    clock.end_encounter(campaign, parties=[others])
    assert len(table.encounter.slots) == 2 and table[repair.healer].conditions
    assert treatment_check(campaign, repair).limits
    clock.end_encounter(campaign, parties=[table.party])
    assert not (table.encounter.slots or treatment_check(campaign, repair).limits)


@pytest.mark.parametrize(("wounds", "after"), [(4, 0), (8, 6), (11, 11), (17, 17)])
def test_rest_heals_only_the_minions_who_stand(campaign, table, wounds, after):
    who = table.add("Troopers", kind=Kind.MINION, count=3, wound_threshold=5, wounds=wounds)
    standing = stats.standing(table[who])
    clock.rest(campaign, 7)
    assert (table[who].wounds, stats.standing(table[who])) == (after, standing)


@pytest.mark.parametrize("lined_up_first", [False, True])
def test_a_repair_between_fights_leaves_the_next_fight_s_check(
    campaign, table, repair, lined_up_first
):
    clock.end_encounter(campaign)
    if lined_up_first:
        encounter.join(campaign, [repair.patient])
    treat(campaign, repair, PASS)
    table.fight(repair.patient)
    treat(campaign, repair, PASS)
    table.fight(repair.healer)
    with pytest.raises(LimitReached):
        treat(campaign, repair, PASS)


@pytest.mark.parametrize("how", ["joins", "attacks"])
def test_whoever_fights_leaves_the_tank(campaign, table, repair, how):
    treatment.enter_tank(campaign, repair.patient)
    if how == "joins":
        encounter.join(campaign, [repair.patient])
    else:
        attacks.make_attack(campaign, attacks.Attack(repair.patient), PASS)
    clock.pass_time(campaign, 4)
    assert table[repair.patient].wounds == 6


@pytest.mark.parametrize("owner", ["Droid", "Friend"])
def test_a_healer_uses_the_best_kit_to_hand(campaign, table, repair, owner):
    table.add("Friend")
    assert str(treatment_check(campaign, repair).pool) == "GGPP"
    editing.edit_character(campaign, repair.healer, gear=(Gear("Tool kit"),))
    editing.edit_character(campaign, named(campaign, owner).id, gear=(Gear("Custom tool kit"),))
    assert str(treatment_check(campaign, repair).pool) == "GGBP"
    chance = percent(chance_to_pass(treatment_check(campaign, repair).pool))
    assert f"Easy, {chance} to pass" in plan_recovery(campaign, table.party).sentences()[0]


@pytest.mark.parametrize(
    ("roll", "strain"), [(PASS, 2), (Symbols(success=1, threat=1), 3), (Symbols(), 3)]
)
def test_a_physician_s_kit_adds_an_advantage_to_a_pass(campaign, table, roll, strain):
    patient = table.add("Hurt", wounds=4, strain=3, gear=(Gear("Physician's kit"),))
    assert treat(campaign, Treatment(patient, table.add("Medic")), roll).strain == strain


def test_gearhead_and_physical_training_reach_their_whole_skills(campaign, table):
    sheet = table[table.add("Able", talents=(Talent("Gearhead"), Talent("Physical Training")))]
    assert build_check(sheet, "Mechanics", adjustments=Adjustments(setback=2)).pool.setback == 1
    assert [build_check(sheet, each).pool.boost for each in ("Athletics", "Resilience")] == [1, 1]


def test_a_clock_that_is_set_back_takes_the_limits_with_it(campaign, table):
    patient = table.add("Hurt", wounds=9, criticals=injuries("Winded"))
    care = Treatment(patient, table.add("Medic"), critical=0)
    clock.set_time(campaign, 200, 8)
    treat(campaign, care, Symbols())
    treatment.give_dose(campaign, patient, patient)
    clock.set_time(campaign, 20, 8)
    assert treatment_check(campaign, care).limits[0].lifts == "This lifts on day 27."
    assert treatment.give_dose(campaign, patient, patient).care.doses == 2


def test_a_pasted_character_has_used_nothing(campaign, table, repair):
    treat(campaign, repair, PASS)
    batch = Batch()
    batch.read_bytes(
        exporting.export(campaign, exporting.some_characters(campaign, [repair.patient])), ""
    )
    (copy,) = pasting.paste(campaign, batch, table.party)
    assert not treatment_check(campaign, Treatment(copy.id, repair.healer)).limits


def test_a_copy_is_tended_by_the_attendant_s_copy_or_by_nobody(campaign, table, repair):
    treatment.enter_tank(campaign, repair.patient, attendant=repair.healer)
    patient, attendant = campaign.members(roster.duplicate_party(campaign, table.party).id)
    (alone,) = roster.copy_characters(campaign, [repair.patient], None)
    assert (patient.care.immersion.attendant, alone.care.immersion.attendant) == (attendant.id, "")


@pytest.mark.parametrize("edit", [editing.edit_character, sheets.edit_sheet])
@pytest.mark.parametrize("armor", [Armor("Padded", soak=2), {"name": "Padded", "soak": 2}])
def test_there_is_one_way_to_edit_a_sheet(campaign, table, edit, armor):
    who = table.add("Ada")
    edit(campaign, who, armor=[armor])
    assert table[who].soak == 4
    edit(campaign, who, armor=[], soak=7)
    assert table[who].soak == 7
