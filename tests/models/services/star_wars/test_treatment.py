import pytest

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.remedies import FOR_DROIDS, FOR_ORGANICS
from models.rules.star_wars.sheet import Gear, Kind, Talent
from models.rules.star_wars.treatment import Spends
from models.services import LimitReached, Refusal, clock
from models.services.star_wars.treatment import (
    Treatment,
    give_dose,
    healers,
    treat,
    treatment_check,
)
from tests.models.services.star_wars.table import Table, injuries, injury_names
from tests.support import contents, journal_text


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def medic(table):
    return table.add("Medic", gear=(Gear("Tool kit"), Gear("Emergency medpac")))


@pytest.mark.parametrize("kind", Kind)
def test_difficulty_follows_the_wounds_for_every_kind(campaign, table, medic, kind):
    patients = [table.add("Hurt", kind=kind, wounds=wounds) for wounds in (6, 7, 12, 13)]
    checks = [treatment_check(campaign, Treatment(who, medic)) for who in patients]
    assert [check.difficulty for check in checks] == [1, 2, 2, 3]


@pytest.mark.parametrize(
    ("droid", "skill", "dice"), [(True, "Mechanics", 3), (False, "Medicine", 4)]
)
def test_self_care_and_no_kit_stack(campaign, table, droid, skill, dice):
    who = table.add("Hurt", droid=droid, wounds=1)
    check = treatment_check(campaign, Treatment(who, who))
    assert (check.skill, check.difficulty) == (skill, dice)


def test_a_failed_check_heals_strain_and_uses_up_the_encounter(campaign, table, medic):
    who = table.add("Hurt", wounds=5, strain=5)
    treat(campaign, Treatment(who, medic), Symbols(advantage=2))
    assert (table[who].wounds, table[who].strain) == (5, 3)
    with pytest.raises(LimitReached, match="when the encounter ends"):
        treat(campaign, Treatment(who, table.add("Other")), Symbols(2))
    clock.end_encounter(campaign)
    assert treat(campaign, Treatment(who, medic), Symbols(2)).wounds == 3


def test_each_healer_tries_a_critical_once_a_week(campaign, table, medic):
    who = table.add("Hurt", criticals=injuries("Winded"))
    treat(campaign, Treatment(who, medic, 0), Symbols())
    assert not treatment_check(campaign, Treatment(who, table.add("Other"), 0)).limits
    clock.pass_time(campaign, 6 * 24)
    with pytest.raises(LimitReached, match="lifts on day 8"):
        treat(campaign, Treatment(who, medic, 0), Symbols(1))
    clock.pass_time(campaign, 24)
    assert treat(campaign, Treatment(who, medic, 0), Symbols(1)).criticals == ()


@pytest.mark.parametrize(
    ("critical", "roll", "spends", "after"),
    [
        (None, Symbols(1, 2), Spends(advantage_heals_strain=False), (4, 5, 2)),
        (None, Symbols(triumph=1), Spends(), (4, 5, 2)),
        (None, Symbols(triumph=2), Spends(triumph_criticals=(0, 1)), (3, 5, 0)),
        (0, Symbols(1, 1, triumph=1), Spends(triumph_wounds=2), (3, 4, 1)),
        (None, Symbols(1, threat=3), Spends(), (4, 5, 2)),
        (None, Symbols(1, threat=3), Spends(threat_strain=2, threat_delays=True), (4, 7, 2)),
        (None, Symbols(despair=1), Spends(despair_wounds=2), (7, 5, 2)),
    ],
)
def test_other_symbols_do_only_what_the_gm_chooses(
    campaign, table, medic, critical, roll, spends, after
):
    who = table.add("Hurt", wounds=5, strain=5, criticals=injuries("Winded", "Hamstrung"))
    sheet = treat(campaign, Treatment(who, medic, critical), roll, spends)
    assert (sheet.wounds, sheet.strain, len(sheet.criticals)) == after


@pytest.mark.parametrize(
    "spends",
    [
        Spends(triumph_criticals=(0,)),
        Spends(triumph_wounds=1),
        Spends(threat_strain=2),
        Spends(despair_wounds=1),
    ],
)
def test_symbols_that_were_not_rolled_cannot_be_spent(campaign, table, medic, spends):
    who, before = table.add("Hurt", wounds=5, criticals=injuries("Winded")), contents(campaign)
    with pytest.raises(Refusal, match=r"Triumph|Threat|Despair"):
        treat(campaign, Treatment(who, medic), Symbols(2, threat=1), spends)
    assert contents(campaign) == before


def test_the_incapacitated_treat_nobody(campaign, table):
    who = table.add("Down", wounds=13)
    with pytest.raises(LimitReached, match="incapacitated"):
        treat(campaign, Treatment(who, who), Symbols(3))
    with pytest.raises(LimitReached, match="incapacitated"):
        give_dose(campaign, who, who)


@pytest.mark.parametrize(
    ("droid", "healed"), [(True, [3, 3, 3, 3, 3, 3]), (False, [5, 4, 3, 2, 1, 0])]
)
def test_five_doses_a_day_and_an_overruled_sixth(campaign, table, medic, droid, healed):
    who = table.add(
        "Hurt", droid=droid, wound_threshold=30, wounds=30, criticals=injuries("Winded")
    )
    found = [table[who].wounds - give_dose(campaign, who, medic).wounds for _ in range(5)]
    with pytest.raises(LimitReached, match="midnight, on day 2"):
        give_dose(campaign, who, medic)
    found.append(table[who].wounds - give_dose(campaign, who, medic, overrule=True).wounds)
    assert found == healed
    assert "The GM overrules a limit" in journal_text(campaign)
    assert injury_names(table[who]) == ["Winded"]


@pytest.mark.parametrize(("hours", "healed"), [(15, 4), (16, 5)])
def test_doses_reset_at_midnight_without_rest(campaign, table, medic, hours, healed):
    who = table.add("Hurt", wounds=12)
    give_dose(campaign, who, medic)
    clock.pass_time(campaign, hours)
    assert give_dose(campaign, who, medic).wounds == 7 - healed


@pytest.mark.parametrize("own", [True, False])
def test_one_step_heals_counts_and_lowers_the_stock(campaign, table, own):
    kit = {"gear": (Gear("stimpack"),), "talents": (Talent("Stimpack Specialization", 2),)}
    who = table.add("Hurt", wounds=12, **kit)
    giver = who if own else table.add("Giver", **kit)
    before = contents(campaign)
    give_dose(campaign, who, giver)
    assert (table[who].wounds, table[who].care.doses, table[giver].stock("Stimpack")) == (5, 1, 0)
    with pytest.raises(LimitReached, match="no stimpacks left"):
        give_dose(campaign, who, giver)
    campaign.undo()
    assert contents(campaign) == before


def test_a_dose_needs_the_right_patient_within_reach(campaign, table, medic):
    droid, organic = table.add("Droid", droid=True, wounds=5), table.add("Organic", wounds=5)
    for arguments, options, reason in (
        ((droid, medic, FOR_ORGANICS), {}, "is a droid"),
        ((organic, medic, FOR_DROIDS), {}, "is not a droid"),
        ((droid, medic), {"engaged": False}, "not engaged"),
        ((droid, droid), {"free_appendage": False}, "no free appendage"),
    ):
        with pytest.raises(LimitReached, match=reason):
            give_dose(campaign, *arguments, **options)


def test_in_a_library_a_character_has_only_themself(campaign, table, medic):
    who, _stranger = table.shelve("Hurt", wounds=3), table.shelve("Stranger")
    assert [sheet.id for sheet in healers(campaign, who)] == [who]
    assert medic in [sheet.id for sheet in healers(campaign, table.add("Friend", wounds=3))]


@pytest.mark.parametrize(
    ("roll", "spends", "cause"),
    [
        (Symbols(threat=1), Spends(threat_strain=1, threat_delays=True), "not that much Threat"),
        (Symbols(success=2), Spends(triumph_wounds=2), "takes a Triumph"),
    ],
)
def test_a_check_on_a_critical_spends_only_what_it_rolled(
    campaign, table, medic, roll, spends, cause
):
    who = table.add("Hurt", wounds=4, criticals=injuries("Crippled"))
    with pytest.raises(Refusal, match=cause):
        treat(campaign, Treatment(who, medic, critical=0), roll, spends)
