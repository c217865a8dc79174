"""Pools of six-sided dice and their four results."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from models.rules.refusal import Limit, Refusal
from models.rules.values import Value
from models.rules.words import counted, listed


class Band(IntEnum):
    BAD = 0
    PARTIAL = 1
    FULL = 2
    CRITICAL = 3

    def __str__(self) -> str:
        return ("1-3", "4/5", "6", "critical")[self]

    @property
    def ticks(self) -> int:
        """The segments that this result marks on a clock."""
        return (1, 2, 3, 5)[self]

    def raised(self, steps: int) -> "Band":
        if not 0 <= steps <= Band.CRITICAL - self:
            raise Refusal(f"A result of {self} cannot be raised by {counted(steps, 'step')}.")
        return Band(self + steps)


class Term(NamedTuple):
    """Some dice of a pool, and the reason for them."""

    dice: int
    reason: str


class Check(Value, frozen=True):
    """What to roll, and the limits that stand in the way."""

    terms: tuple[Term, ...]
    limits: tuple[Limit, ...] = ()

    def __str__(self) -> str:
        """`2d from Scrap (2), harm (-1) and a gambit (+1)`."""
        first, *rest = self.terms
        if not rest:
            return f"{self.pool}d from {first.reason}"
        parts = (f"{first.reason} ({first.dice})", *(f"{t.reason} ({t.dice:+})" for t in rest))
        return f"{self.pool}d from {listed(parts)}"

    @property
    def pool(self) -> int:
        return max(0, sum(term.dice for term in self.terms))


def extra_dice(*, contact: bool = False, modifier: int = 0) -> tuple[Term, ...]:
    """What the table adds to a pool."""
    terms = Term(int(contact), "a contact"), Term(modifier, "the modifier")
    return tuple(term for term in terms if term.dice)


def dice_to_roll(pool: int) -> int:
    """An empty pool rolls two dice and keeps the worse."""
    return pool if pool > 0 else 2


def kept_die(pool: int, faces: Sequence[int]) -> int:
    if len(faces) != dice_to_roll(pool):
        needed = counted(dice_to_roll(pool), "die", "dice")
        raise Refusal(f"This roll takes {needed}, not {len(faces)}.")
    if not all(1 <= face <= 6 for face in faces):
        raise Refusal("A die shows a number from 1 to 6.")
    return max(faces) if pool > 0 else min(faces)


def band_of(pool: int, faces: Sequence[int]) -> Band:
    kept = kept_die(pool, faces)
    if kept == 6:
        return Band.CRITICAL if pool > 0 and faces.count(6) > 1 else Band.FULL
    return Band.PARTIAL if kept >= 4 else Band.BAD


def describe_roll(pool: int, faces: Sequence[int]) -> str:
    """`2d: 5, 2`, for the journal."""
    shown = ", ".join(map(str, faces))
    return f"{pool}d: {shown}" if pool > 0 else f"0d, worse of {shown}"
