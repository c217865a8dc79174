"""Exact distributions. Every weight is a whole number of equally likely ways."""

import struct
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import compress, product
from math import prod
from typing import Generic, TypeVar

from models.rules.values import Value

_T = TypeVar("_T", bound=Hashable)
_U = TypeVar("_U", bound=Hashable)

Counts = tuple[int, ...]

_WORD = struct.calcsize("<Q")


class Distribution(Value, Generic[_T], frozen=True):
    """Each possible outcome, and the number of ways in which it comes about."""

    weights: Mapping[_T, int]

    @property
    def total(self) -> int:
        return sum(self.weights.values())

    def chances(self) -> dict[_T, Fraction]:
        total = self.total
        return {outcome: Fraction(ways, total) for outcome, ways in self.weights.items()}

    def chance(self, holds: Callable[[_T], object]) -> Fraction:
        return self.mean(lambda outcome: bool(holds(outcome)))

    def mean(self, measure: Callable[[_T], int]) -> Fraction:
        weighted = sum(measure(outcome) * ways for outcome, ways in self.weights.items())
        return Fraction(weighted, self.total)

    def map(self, rule: Callable[[_T], _U]) -> "Distribution[_U]":
        weights: dict[_U, int] = {}
        for outcome, ways in self.weights.items():
            result = rule(outcome)
            weights[result] = weights.get(result, 0) + ways
        return Distribution(weights)


def add_dice(start: Counts, dice: Iterable[tuple[Sequence[Counts], int]]) -> Distribution[Counts]:
    """The sums of dice whose faces each count several things. Give each die with its number.

    The whole table of sums is one integer, with a slot of bits for each sum. Adding a die is then
    one shift and one addition for each of its faces, which Python does at the speed of C.
    """
    dice = [(faces, number) for faces, number in dice if number]
    sums = [
        range(
            first + sum(number * min(face[axis] for face in faces) for faces, number in dice),
            first + sum(number * max(face[axis] for face in faces) for faces, number in dice) + 1,
        )
        for axis, first in enumerate(start)
    ]
    strides = [prod(map(len, sums[axis + 1 :])) for axis in range(len(sums))]
    # A slot holds the number of all rolls, so no sum can spill into its neighbour.
    width = max(_WORD, prod(len(faces) ** number for faces, number in dice).bit_length() // 8 + 1)
    table = 1
    for faces, number in dice:
        shifts = Counter(8 * width * slot for slot in _slots(faces, strides)).items()
        for _ in range(number):
            table = sum(table * ways << shift for shift, ways in shifts)
    weights = _unpack(table, prod(map(len, sums)), width)
    return Distribution(dict(compress(zip(product(*sums), weights, strict=True), weights)))


def _slots(faces: Sequence[Counts], strides: Sequence[int]) -> list[int]:
    """How far each face moves a sum along the table, beyond the least that the die can add."""
    lows = list(map(min, zip(*faces, strict=True)))
    return [
        sum((count - low) * stride for count, low, stride in zip(face, lows, strides, strict=True))
        for face in faces
    ]


def _unpack(table: int, slots: int, width: int) -> Sequence[int]:
    data = table.to_bytes(slots * width, "little")
    if width == _WORD:
        return struct.unpack(f"<{slots}Q", data)
    return [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]
