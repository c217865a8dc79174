from collections import Counter
from fractions import Fraction
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from models.rules._policy import Policy
from models.rules.chances import add_dice

pairs = st.tuples(st.integers(-3, 3), st.integers(-3, 3))


@given(
    pairs,
    st.lists(st.tuples(st.lists(pairs, min_size=1, max_size=3), st.integers(0, 2)), max_size=3),
)
def test_sums_match_counting_every_roll(start, dice):
    rolls = product([start], *(faces for faces, number in dice for _ in range(number)))
    counted = Counter(tuple(map(sum, zip(*roll, strict=True))) for roll in rolls)
    assert add_dice(start, dice).weights == counted


def test_a_count_that_fills_its_slot_does_not_spill():
    for number in (63, 64, 65):
        assert add_dice((0,), [([(1,), (1,)], number)]).weights == {(number,): 2**number}


def test_the_least_gain_on_one_aim_outweighs_any_on_the_next():
    moves = {"start": [("rich", {"rich": 1}), ("gamble", {"won": 1, "lost": 10**30})]}
    scores = {"start": (), "rich": (0, 10**9), "won": (1, -5), "lost": (0, -5)}
    policy = Policy(["start"], lambda state: moves.get(state, []), scores.get)
    assert policy.move("start") == "gamble"
    assert policy.expected("start") == (Fraction(1, 10**30 + 1), -5)
    ways, total = policy.visits("start")
    assert Fraction(ways["won"], total) == Fraction(1, 10**30 + 1)
    assert "rich" not in ways
