"""What the players are shown of a party and its fight."""

import pytest

from models.rules.game import Health, Urgency
from models.rules.players_window import Figure, Gauge
from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.activities import Effort
from models.rules.star_wars.dice import Pool, Symbols
from models.rules.star_wars.state import Seen
from models.services import editing, journal
from models.services.players_window import rolls, scene
from models.services.scum_and_villainy import activities
from models.services.star_wars import attacks, checks, damage, encounter, turns
from tests.support import named


@pytest.fixture
def fight(example):
    """K-3X, then Sarn Oleth, then Inspector Dree."""
    droid = named(example, "K-3X")
    encounter.join(example, [droid.id])
    foes = [
        encounter.join_copies(example, named(example, name).id)[0]
        for name in ("Sarn Oleth", "Inspector Dree")
    ]
    for place, sheet in enumerate((droid, *foes)):
        encounter.roll_initiative(example, sheet.id, Symbols(success=5 - place))
    turns.advance(example)
    return droid, *foes


def test_the_partys_health_and_pools(example):
    heron, wind = (scene(example, named(example, n).id) for n in ("Night Heron", "Second Wind"))
    assert heron.party[0].gauges == (Gauge("Wounds", 8, 12), Gauge("Strain", 3, 12))
    assert heron.party[0].injuries == ("Off-Balance",)
    assert heron.pools == (("Light side", 3), ("Dark side", 2))
    juno = next(each for each in wind.party if each.name == "Juno Marrow")
    assert (juno.injuries, juno.healing.filled) == (("Cracked ribs (3)",), 2)
    assert ("Gambits", named(example, "Second Wind").gambits) in wind.pools


def test_only_open_clocks_show(example):
    party = named(example, "Night Heron")
    clocks = (ProgressClock("Doors"), ProgressClock("Traitor", secret=True))
    editing.edit_party(example, party.id, clocks=clocks)
    names = [each.name for each in scene(example, party.id).clocks]
    assert "Doors" in names and "Traitor" not in names


def test_an_enemy_is_at_first_a_name_and_a_word(example, fight):
    droid, sarn, _ = fight
    editing.edit_character(
        example, sarn.id, wounds=2, criticals=[{"name": "Stinger", "severity": 1}]
    )
    assert scene(example, droid.party_id).others[0] == Figure(
        sarn.name, Health("Hurt", Urgency.HURT)
    )
    encounter.set_seen(example, [sarn.id], Seen.FULLY)
    assert scene(example, droid.party_id).others[0].gauges[0].value == 2


def test_the_order_follows_the_turns(example, fight):
    droid, sarn, _ = fight
    while not scene(example, droid.party_id).others[0].acting:
        turns.advance(example)
    order = scene(example, droid.party_id).order
    assert [(each.name, each.spent, each.current) for each in order] == [
        ("K-3X", True, False),
        (sarn.name, True, True),
        ("NPC", False, False),
    ]


@pytest.mark.parametrize("taker", [1, 2])
@pytest.mark.parametrize("hidden", [1, 2])
def test_one_not_revealed_leaves_no_slot_and_no_turn(example, fight, hidden, taker):
    droid = fight[0]
    encounter.set_seen(example, [fight[hidden].id], Seen.HIDDEN)
    if not encounter.tracker(example).encounter.turn:
        turns.advance(example)
    for who in (None, fight[taker], fight[3 - taker]):
        if who:
            turns.take_turn(example, who.id)
        shown = scene(example, droid.party_id)
        assert (len(shown.order), len(shown.others)) == (2, 1)
        assert fight[hidden].name not in repr((shown.order, shown.others, rolls(example)))


def test_the_other_fight_of_a_split_party_is_not_theirs(example, fight):
    assert scene(example, named(example, "Second Wind").id).order == ()
    encounter.leave(example, [fight[0].id])
    assert scene(example, fight[0].party_id).others == ()


def test_a_roll_shows_when_chosen_and_goes_with_undo(example):
    party = named(example, "Night Heron").id
    checks.record_roll(example, Pool(ability=2), Symbols(success=2), "The lock")
    journal.add_note(example, "I fudged it (GG): 2 Successes.")
    (roll,) = rolls(example)
    assert scene(example, party).roll == ""
    assert scene(example, party, roll=roll).roll == "The lock (GG): 2 Successes."
    example.undo()
    example.undo()
    checks.record_roll(example, Pool(ability=1), Symbols(), "Not for showing")
    assert scene(example, party, roll=roll).roll == ""


def test_an_attack_and_a_critical_are_rolls(example, fight):
    droid, sarn, _ = fight
    editing.edit_character(example, droid.id, wounds=0, soak=20)
    before = len(rolls(example))
    attacks.make_attack(
        example, attacks.usual_attack(example, sarn.id), Symbols(success=1), overrule=True
    )
    damage.inflict_critical(example, droid.id, d100=5)
    critical, attack, *earlier = rolls(example)
    assert ("rolled 5" in critical.text, attack.text.startswith(sarn.name), len(earlier)) == (
        True,
        True,
        before,
    )


def test_rolls_of_both_games_are_found(example):
    doc = named(example, "Doc Ives")
    activities.work_on_project(example, doc.id, doc.clocks[0].name, "Rig", Effort(), overrule=True)
    checks.record_roll(example, Pool(ability=1), Symbols(), "A blank")
    assert [each.text.split()[0] for each in rolls(example)] == ["A", "Doc"]
