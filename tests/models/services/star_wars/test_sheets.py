import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.rules.refusal import LimitReached, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.conditions import USUAL_CONDITIONS
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import (
    Armor,
    Care,
    Characteristics,
    Condition,
    Expiry,
    Kind,
    Skill,
    Talent,
)
from models.services import clock
from models.services.star_wars import damage, sheets, skills
from tests.models.services.star_wars.table import Table, injuries
from tests.support import contents, journal_text


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.mark.parametrize("kind", Kind)
def test_a_total_and_a_hit_give_the_same_sheet(campaign, table, kind):
    who = table.add("A", kind=kind, count=2, wounds=3, strain=0, care=Care(nights_rested=2))

    @given(st.integers(0, 60), st.booleans())
    def check(amount, stun):
        with campaign.rehearsal():
            hit = damage.deal_damage(campaign, who, Hit(amount + 2, stun=stun))
        with campaign.rehearsal():
            total = {"strain": amount} if stun else {"wounds": 3 + amount}
            assert sheets.set_tracks(campaign, who, **total) == hit

    check()


def test_a_total_past_the_threshold_owes_a_critical_and_says_where_it_stops(campaign, table):
    who = table.add("A")
    after = sheets.set_tracks(campaign, who, wounds=30, strain=30)
    assert (after.wounds, after.strain, after.criticals_due) == (24, 30, 1)
    assert "wounds stop at twice the threshold" in journal_text(campaign)
    assert sheets.set_tracks(campaign, who, wounds=2, strain=1).wounds == 2
    assert campaign.undo_name == "Heal A"
    with pytest.raises(Refusal, match="from 0"):
        sheets.set_tracks(campaign, who, strain=-1)


def test_totals_move_by_the_difference_and_are_never_rebuilt(campaign, table):
    who = table.add("A", soak=7, ranged_defense=1)  # with parts that Medbay knows nothing of

    def totals(**fields):
        sheets.edit_sheet(campaign, who, **fields)
        now = table[who]
        return now.soak, now.ranged_defense, now.wound_threshold, now.strain_threshold

    assert totals(armor=(Armor("Vest", 1), Armor("Shell", 2, 1))) == (9, 2, 12, 12)
    assert totals(armor=(Armor("Vest", 1), Armor("Shell", 2, 1, worn=False))) == (8, 1, 12, 12)
    assert totals(characteristics=Characteristics(brawn=3, willpower=4)) == (9, 1, 12, 12)
    learnt = Talent("Enduring"), Talent("Toughened", 2), Talent("Grit", 3)
    assert totals(talents=learnt) == (10, 1, 16, 15)
    assert totals(talents=(), armor=(), characteristics=Characteristics()) == (7, 1, 12, 12)
    assert totals(armor=(Armor("Vest", 1),), soak=3) == (3, 1, 12, 12)


def test_what_follows_from_a_new_kind_or_critical(campaign, table):
    who = table.add("A", strain=4, care=Care(nights_rested=5))
    sheets.edit_sheet(campaign, who, kind=Kind.RIVAL, criticals=injuries("Stinger"))
    assert (table[who].strain, table[who].care.nights_rested) == (0, 0)
    with pytest.raises(Refusal, match="no luck to edit"):
        sheets.edit_sheet(campaign, who, luck=3)


def test_a_skill_put_back_as_it_was_is_not_stored(campaign, table):
    who = table.add("A")
    sheets.change_skill(campaign, who, "coercion", rank=2, characteristic="Brawn")
    assert "Coercion 0 (Willpower) becomes Coercion 2 (Brawn)" in journal_text(campaign)
    after = sheets.change_skill(campaign, who, "Coercion", rank=0, characteristic="Willpower")
    assert after.skills == ()


def test_a_skill_of_the_gms_own_is_added_renamed_and_removed(campaign, table):
    who = table.add("A")
    sheets.add_skill(campaign, who, Skill("Cards", 1, "Cunning"))
    assert sheets.change_skill(campaign, who, "Cards", name="Sabacc").skills == (
        Skill("Sabacc", 1, "Cunning"),
    )
    assert str(skills.skill_check(campaign, skills.Task(who, "sabacc", 1)).pool) == "YGP"
    assert sheets.remove_skill(campaign, who, "Sabacc").skills == ()


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda *at: sheets.add_skill(*at, Skill("cool")), "already has"),
        (lambda *at: sheets.add_skill(*at, Skill(" ")), "needs a name"),
        (lambda *at: sheets.change_skill(*at, "Cool", name="Chill"), "keeps its name"),
        (lambda *at: sheets.change_skill(*at, "Cool", characteristic="Luck"), "characteristics"),
        (lambda *at: sheets.remove_skill(*at, "Cool"), "everyone has"),
        (lambda *at: sheets.end_condition(*at, "Aiming"), "not under Aiming"),
        (lambda c, who: sheets.put_condition(c, [who], Condition("")), "needs a name"),
        (lambda c, who: sheets.put_condition(c, [who], Condition("X", (), Expiry.ROUNDS)), "round"),
        (lambda c, who: skills.roll_skill(c, skills.Task(who, "Cool", -1)), "negative"),
    ],
)
def test_a_bad_edit_names_its_cause_and_changes_nothing(campaign, table, edit, cause):
    who = table.add("A")
    before = contents(campaign)
    with pytest.raises(Refusal, match=cause):
        edit(campaign, who)
    assert contents(campaign) == before


def test_obligation_applies_once_apart_from_the_base_value(campaign, table):
    who = table.add("A")
    obligation = next(each for each in USUAL_CONDITIONS if each.name.startswith("Obligation"))
    sheets.put_condition(campaign, [who, who], obligation)
    sheets.edit_sheet(campaign, who, strain_threshold=14)
    assert (table[who].strain_threshold, stats.strain_threshold(table[who])) == (14, 13)
    clock.begin_game_session(campaign)
    assert stats.strain_threshold(table[who]) == 14


def test_each_condition_ends_at_its_own_time(campaign, table):
    who = table.add("A")
    for ends in Expiry:
        sheets.put_condition(campaign, [who], Condition(ends.name, (), ends, 3))
    for event, ended in [
        (lambda: clock.pass_time(campaign, 1), set()),
        (
            lambda: skills.roll_skill(campaign, skills.Task(who, "Cool")),
            {"NEXT_CHECK", "DISTURBED"},
        ),
        (lambda: clock.end_encounter(campaign), {"ROUND", "ROUNDS", "ENCOUNTER"}),
        (lambda: clock.pass_time(campaign, 24), {"DAY"}),
        (lambda: clock.begin_game_session(campaign), {"GAME_SESSION"}),
        (lambda: sheets.end_condition(campaign, who, "never"), {"NEVER"}),
    ]:
        before = set(table[who].conditions)
        event()
        assert {each.name for each in before - set(table[who].conditions)} == ended


def test_a_skill_roll_gives_the_reason_for_each_die_and_is_journalled(campaign, table):
    sure = Condition("Sure", (Modifier(Effect.SUCCESS),))
    who = table.add("A", criticals=injuries("Off-Balance", "Head Ringer"), conditions=(sure,))
    task = skills.Task(who, "Perception", 1, purpose="spot the tail")
    assert skills.skill_check(campaign, task).explain() == (
        "Cunning 2, Perception 0; Easy: the task; +1 difficulty: Head Ringer; "
        "+1 Setback: Off-Balance; +1 Success: Sure."
    )
    assert skills.roll_skill(campaign, task, Symbols()).passed
    assert "(spot the tail) and passes (Perception GGPPK: 1 Success)" in journal_text(campaign)
    assert str(skills.skill_check(campaign, task).pool) == "GGPP"


def test_the_incapacitated_roll_only_by_the_gms_word(campaign, table):
    task = skills.Task(table.add("A", strain=13), "Cool")
    with pytest.raises(LimitReached, match="incapacitated"):
        skills.roll_skill(campaign, task)
    skills.roll_skill(campaign, task, overrule=True)
    assert "overrules" in journal_text(campaign)


def test_someone_made_a_minion_owes_no_roll_on_the_table(campaign):
    table = Table(campaign)
    who = table.add("Guard", kind=Kind.RIVAL, criticals_due=1)
    sheets.edit_sheet(campaign, who, kind=Kind.MINION)
    assert table[who].criticals_due == 0
