from fractions import Fraction

import pytest

from models.rules.star_wars import stats
from models.rules.star_wars.commitments import Track
from models.rules.star_wars.sheet import Commitment, Kind
from models.rules.star_wars.state import Destiny
from models.services import LimitReached, Refusal, clock
from models.services.star_wars import destiny, game_sessions, number_dice
from models.services.star_wars._obligation import xp_limits
from tests.models.services.star_wars.table import Table


@pytest.fixture
def table(campaign):
    return Table(campaign)


def owing(*sizes):
    return tuple(Commitment(f"Debt {size}", size) for size in sizes)


def test_the_table_lays_the_living_pcs_values_end_to_end(campaign, table):
    table.add("Ana", obligations=owing(10, 0, 5))
    table.add("Gone", obligations=owing(10), dead=True)
    table.add("Pet", obligations=owing(10), kind=Kind.RIVAL)
    table.add("Bo", obligations=owing(90))
    bands = game_sessions.commitment_table(campaign, table.party, Track.OBLIGATION)
    assert [(each.owner, each.span, each.chance) for each in bands] == [
        ("Ana", "1–10", Fraction(1, 10)),
        ("Ana", "11–15", Fraction(1, 20)),
        ("Bo", "16–105", Fraction(85, 100)),
    ]


@pytest.mark.parametrize(
    ("d100", "ana", "bo"), [(1, 2, 1), (10, 2, 1), (11, 2, 4), (25, 1, 2), (26, 0, 0), (33, 0, 0)]
)
def test_obligation_lowers_strain_and_duty_raises_wounds_for_the_game_session(
    campaign, table, d100, ana, bo
):
    ids = [
        table.add("Ana", obligations=owing(10), duties=owing(10)),
        table.add("Bo", obligations=owing(15), duties=owing(15)),
    ]
    game_sessions.begin(campaign, table.party, obligation=d100, duty=d100)
    assert [stats.strain_threshold(table[who]) for who in ids] == [12 - ana, 12 - bo]
    assert [stats.wound_threshold(table[who]) for who in ids] == [12 + ana, 12 + bo]
    assert (campaign.now.session, campaign.undo_name) == (2, "Begin game session 2")
    clock.begin_game_session(campaign)
    assert [table[who].conditions for who in ids] == [(), ()]


def test_rolling_again_in_one_game_session_replaces_the_effect(campaign, table):
    who = table.add("Ana", obligations=owing(10))
    for d100, threshold in ((5, 10), (5, 10), (50, 12)):
        game_sessions.begin(campaign, table.party, obligation=d100, count=False)
        assert (stats.strain_threshold(table[who]), campaign.now.session) == (threshold, 1)


@pytest.mark.parametrize(("duty", "rank", "left"), [(100, 0, 100), (101, 1, 0)])
def test_duty_over_100_raises_the_contribution_rank(campaign, table, duty, rank, left):
    who = table.add("Ana", duties=owing(duty))
    game_sessions.begin(campaign, table.party)
    assert campaign.party(table.party).contribution_rank == rank
    assert table[who].duties[0].size == left


@pytest.mark.parametrize(("owed", "limited"), [(60, False), (61, True)])
def test_obligation_over_100_stops_every_pc_spending_xp(campaign, table, owed, limited):
    table.add("Ana", obligations=owing(40, owed))
    assert bool(xp_limits(campaign, table.add("Bo"))) == limited
    assert xp_limits(campaign, table.add("Pet", kind=Kind.RIVAL)) == []


@pytest.mark.parametrize(
    ("moralities", "pips", "pool"),
    [
        ((70, 30, None), (1, 1), (1, 1)),
        ((71,), (1, 1), (2, 1)),
        ((29, 10), (1, 1), (0, 2)),
        ((29, 95), (0, 2), (0, 3)),
    ],
)
def test_morality_sways_the_destiny_pool(campaign, table, moralities, pips, pool):
    for morality in moralities:
        table.add("Jedi", morality=morality)
    game_sessions.begin(campaign, table.party, pips=Destiny(*pips))
    assert destiny.destiny_pool(campaign) == Destiny(*pool)


@pytest.mark.parametrize(
    ("start", "conflict", "d10", "expected"),
    [
        ((50, False), 3, 7, (54, False, 12, 12)),
        ((31, False), 3, 1, (29, True, 12, 12)),
        ((25, False), 0, 10, (35, True, 12, 12)),
        ((65, True), 0, 5, (70, True, 12, 12)),
        ((65, True), 0, 6, (71, False, 12, 12)),
        ((20, True), 30, 1, (0, True, 14, 10)),
        ((19, True), 0, 1, (20, True, 11, 13)),
        ((80, False), 0, 1, (81, False, 12, 13)),
        ((90, False), 0, 10, (100, False, 12, 13)),
        ((99, False), 0, 10, (100, False, 12, 12)),
    ],
)
def test_morality_moves_by_the_d10_less_conflict(campaign, table, start, conflict, d10, expected):
    who = table.add("Jedi", morality=start[0], dark_side=start[1], conflict=conflict)
    game_sessions.end(campaign, table.party, [who], d10={who: d10})
    after = table[who]
    found = (after.morality, after.dark_side, after.wound_threshold, after.strain_threshold)
    assert (found, after.conflict) == (expected, 0)


def test_a_game_session_ends_once_and_only_for_those_who_played(campaign, table):
    here, away = table.add("Ana"), table.add("Bo", morality=50, conflict=2)
    game_sessions.end(campaign, table.party, [here], xp=15)
    assert (table[here].xp_earned, table[here].morality) == (15, None)
    assert (table[away].xp_earned, table[away].morality, table[away].conflict) == (0, 50, 2)
    with pytest.raises(LimitReached, match="Game session 1 has ended"):
        game_sessions.end(campaign, table.party, [here], xp=15)
    game_sessions.begin(campaign, table.party)
    game_sessions.end(campaign, table.party, [here], xp=15)
    assert table[here].xp_earned == 30


def test_a_number_die_shows_every_face_and_no_other(campaign):
    campaign.dice.seed(1)
    assert {number_dice.roll_die(campaign, 10) for _ in range(200)} == set(range(1, 11))
    for roll in (0, 101):
        with pytest.raises(Refusal, match="shows 1 to 100"):
            number_dice.record_die(campaign, 100, roll)


def test_triggered_obligation_is_off_the_sheets_once_the_game_session_ends(campaign, table):
    ana, absent = table.add("Ana", obligations=owing(10)), table.add("Bo")
    game_sessions.begin(campaign, table.party, obligation=5)
    assert [stats.strain_threshold(table[who]) for who in (ana, absent)] == [10, 11]
    game_sessions.end(campaign, table.party, [ana])
    assert [stats.strain_threshold(table[who]) for who in (ana, absent)] == [12, 12]


def test_last_evening_s_effects_end_in_one_line_as_the_next_begins(campaign, table):
    table.add("Ana", obligations=owing(10), duties=owing(10))
    table.add("Bo")
    for _ in range(2):
        game_sessions.begin(campaign, table.party, obligation=5, duty=5)
    told = [each.text for each in campaign.journal() if "triggered" in each.text]
    assert told == ["No longer in effect: Obligation triggered and Duty triggered."]
