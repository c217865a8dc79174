"""What the GM is told before the next game session."""

from msgspec.structs import replace

from models.rules.records import ProgressClock
from models.rules.session_brief import Topic
from models.rules.star_wars.prepared import Flight, PreparedEncounter, Squad
from models.rules.star_wars.sheet import Attempt, Care
from models.services import editing, hand_outs
from models.services.session_brief import brief
from tests.support import named


def told(campaign, party, topic):
    points = brief(campaign, [named(campaign, party).id])
    return {each.lead: each.words for each in points if each.topic is topic}


def test_who_is_hurt_and_what_is_due(example):
    editing.edit_character(example, named(example, "Grosk").id, care=Care(nights_rested=7))
    hurt = told(example, "Night Heron", Topic.HURT)
    assert "Tessa Rook" not in hurt
    assert hurt["K-3X"].startswith("wounds 8 of 12; strain 3 of 12; Off-Balance (Easy)")
    assert "1 Resilience check due" in hurt["Grosk"]
    juno = told(example, "Second Wind", Topic.HURT)["Juno Marrow"]
    assert "Cracked ribs (level 3); healing clock 2 of 6; stress 7 of 9" in juno


def test_limits_say_when_they_lift(example):
    droid, day = named(example, "K-3X"), example.now.day
    attempts = (Attempt(named(example, "Tessa Rook").id, day - 5), Attempt(droid.id, day - 7))
    tried = replace(droid.criticals[0], attempts=attempts)
    editing.edit_character(example, droid.id, care=Care(dose_day=day, doses=5), criticals=(tried,))
    assert told(example, "Night Heron", Topic.LIMITS)["K-3X"] == (
        f"5 of 5 repair patches used, all back on day {day + 1}; "
        f"Tessa Rook may try Off-Balance again on day {day + 2}"
    )


def test_clocks_count_from_two_thirds_and_secrets_are_marked(example):
    clocks = (ProgressClock("Early", 6, 3), ProgressClock("Late", 6, 4, secret=True))
    editing.edit_party(example, named(example, "Night Heron").id, clocks=clocks)
    nearly = told(example, "Night Heron", Topic.CLOCKS)
    assert (nearly["Late"], "Early" in nearly) == ("4 of 6 (Night Heron, secret)", False)


def test_debts_xp_prepared_encounters_and_stale_paper(example):
    droid, thug = named(example, "K-3X"), named(example, "Dock enforcers")
    squads = (Squad(thug.id, "Thugs", 2, 3), Squad(thug.id, "Boss", wave=2))
    with example.action("Prepare") as action:
        action.put(
            PreparedEncounter(
                id="ambush", name="Ambush", squads=squads, flights=(Flight("x", "Skiff", wave=2),)
            )
        )
    hand_outs.hand_out(example, [droid.id])
    editing.edit_character(example, droid.id, wounds=0)
    assert told(example, "Night Heron", Topic.DEBTS)["Night Heron"] == "Obligation 55 in all"
    assert told(example, "Second Wind", Topic.DEBTS)["Second Wind"].startswith("2 debt")
    assert told(example, "Night Heron", Topic.XP)["K-3X"] == "15 xp"
    assert (
        told(example, "Night Heron", Topic.PREPARED)["Ambush"] == "2 × Thugs (3); then Boss, Skiff"
    )
    assert told(example, "Night Heron", Topic.STANDING)["Paper out of date"] == "K-3X"
