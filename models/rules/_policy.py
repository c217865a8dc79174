"""The best choice at every turn of a small game against the dice, found exactly."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Generic, TypeVar

_S = TypeVar("_S", bound=Hashable)
_M = TypeVar("_M")

Score = tuple[int, ...]
"""What passing through a state earns towards each aim, the foremost first. Empty earns nothing."""


class Policy(Generic[_S, _M]):
    """Makes the most of the first aim, then of the second among what ties, and so on.

    `options` gives each move open in a state, with the ways in which it leads to each next state.
    No state may lead back to itself. Of two moves that tie on every aim, the earlier is chosen.
    """

    def __init__(
        self,
        starts: Iterable[_S],
        options: Callable[[_S], Sequence[tuple[_M, Mapping[_S, int]]]],
        score: Callable[[_S], Score],
    ) -> None:
        self._options: dict[_S, Sequence[tuple[_M, Mapping[_S, int]]]] = {}
        self._rolls_ahead: dict[_S, int] = {}  # filled so that a state follows all it leads to
        self._totals: set[int] = set()
        rolls = max(self._explore(start, options) for start in starts)
        scores = {state: score(state) for state in self._rolls_ahead}

        # Counting in parts of this size, every division by the ways of a roll comes out whole.
        self._certain = lcm(*self._totals) ** rolls
        # An aim's expected score is one digit of a number in this base, so aims compare in order.
        largest = max((abs(n) for each in set(scores.values()) for n in each), default=0)
        self._base_bits = (4 * largest * len(scores) * self._certain).bit_length() + 1
        self._aims = max(map(len, scores.values()))
        packed = {each: self._pack(each) for each in set(scores.values())}

        self._worth: dict[_S, int] = {}
        self._best: dict[_S, tuple[_M, Mapping[_S, int]]] = {}
        for state, earned in scores.items():
            self._worth[state] = packed[earned] + self._choose(state)

    def move(self, state: _S) -> _M | None:
        """None where the game is over."""
        return self._best[state][0] if state in self._best else None

    def outcomes(self, state: _S) -> Mapping[_S, int]:
        """Where the best move leads."""
        return self._best[state][1] if state in self._best else {}

    def expected(self, state: _S) -> tuple[Fraction, ...]:
        """The mean score towards each aim, from this state on."""
        worth, half, digits = self._worth[state], 1 << self._base_bits - 1, []
        for _ in range(self._aims):
            worth, digit = divmod(worth + half, 2 * half)
            digits.append(Fraction(digit - half, self._certain))
        return tuple(reversed(digits))

    def visits(self, start: _S) -> tuple[dict[_S, int], int]:
        """The ways in which best play passes through each state, and the ways in all."""
        ways = {start: self._certain}
        for state in reversed(self._rolls_ahead):
            if state in ways and (outcomes := self.outcomes(state)):
                share = ways[state] // sum(outcomes.values())
                for following, weight in outcomes.items():
                    ways[following] = ways.get(following, 0) + share * weight
        return ways, self._certain

    def _explore(
        self, state: _S, options: Callable[[_S], Sequence[tuple[_M, Mapping[_S, int]]]]
    ) -> int:
        known, most = self._rolls_ahead, 0
        self._options[state] = open_now = options(state)
        for _, outcomes in open_now:
            self._totals.add(total := sum(outcomes.values()))
            for following in outcomes:
                if (ahead := known.get(following)) is None:
                    ahead = self._explore(following, options)
                most = max(most, ahead + (total > 1))
        return known.setdefault(state, most)

    def _pack(self, score: Score) -> int:
        packed = 0
        for earned in score:
            packed = (packed << self._base_bits) + earned * self._certain
        return packed

    def _choose(self, state: _S) -> int:
        best, worth_of = None, self._worth
        for option in self._options[state]:
            weighted = total = 0
            for following, ways in option[1].items():
                weighted += ways * worth_of[following]
                total += ways
            worth = weighted // total
            if best is None or worth > best:
                best, self._best[state] = worth, option
        return best or 0
