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


FORTUNES = dict(zip(Band, ("poor", "limited", "standard", "great"), strict=True))


class KeptDie(Value, frozen=True):
    """A roll of which only the die that counts is known: the best, or of no dice the worse."""

    face: int


Dice = Sequence[int] | KeptDie | Band
"""A roll: every die, the kept one alone, or only the result."""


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


def kept_die(pool: int, faces: Dice) -> int:
    if isinstance(faces, Band):
        if band_of(pool, faces) < Band.FULL:
            raise Refusal(f"This roll needs the die that was kept, and not only {faces}.")
        return 6
    shown = (faces.face,) if isinstance(faces, KeptDie) else faces
    if not isinstance(faces, KeptDie) and len(shown) != dice_to_roll(pool):
        needed = counted(dice_to_roll(pool), "die", "dice")
        raise Refusal(f"This roll takes {needed}, not {len(shown)}.")
    if not all(1 <= face <= 6 for face in shown):
        raise Refusal("A die shows a number from 1 to 6.")
    return max(shown) if pool > 0 else min(shown)


def band_of(pool: int, faces: Dice) -> Band:
    if isinstance(faces, Band):
        if faces is Band.CRITICAL and pool < 2:
            raise Refusal(f"A critical takes two sixes, and this roll is of {pool}d.")
        return faces
    kept = kept_die(pool, faces)
    if kept == 6:
        two_sixes = not isinstance(faces, KeptDie) and faces.count(6) > 1
        return Band.CRITICAL if pool > 0 and two_sixes else Band.FULL
    return Band.PARTIAL if kept >= 4 else Band.BAD


def describe_roll(pool: int, faces: Dice) -> str:
    """`2d: 5, 2`, for the journal."""
    if isinstance(faces, Band):
        return f"{pool}d: {faces}"
    if isinstance(faces, KeptDie):
        return f"{pool}d, keeping {faces.face}"
    shown = ", ".join(map(str, faces))
    return f"{pool}d: {shown}" if pool > 0 else f"0d, worse of {shown}"
