"""Exact chances for a pool of narrative dice."""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import astuple

from models.rules.chances import Counts, Distribution, add_dice
from models.rules.star_wars.dice import FACES, Die, Pool, Symbols


@lru_cache(maxsize=512)
def tally(pool: Pool, free: Symbols, *measures: str) -> Distribution[Counts]:
    """How the named counts of `Symbols` fall together. `free` is added to the roll."""

    def counts(symbols: Symbols) -> Counts:
        return tuple(getattr(symbols, measure) for measure in measures)

    numbers = zip(Die, astuple(pool), strict=True)
    return add_dice(counts(free), ((list(map(counts, FACES[d])), n) for d, n in numbers if n))


@lru_cache(maxsize=512)
def chance_to_pass(pool: Pool, free: Symbols = Symbols()) -> Fraction:
    """`free` symbols are added to the roll, as by a talent."""
    return gains(pool, free).chance(lambda roll: roll.passed)


def chance_of(symbol: str, pool: Pool, free: Symbols = Symbols()) -> Fraction:
    """Of at least one `triumph`, `despair`, `net_advantage`, `light` or `dark`."""
    return tally(pool, free, symbol).chance(lambda counts: counts[0] > 0)


@lru_cache(maxsize=512)
def gains(
    pool: Pool, free: Symbols, *, advantage: bool = False, advantage_on_pass: int = 0
) -> Distribution[Symbols]:
    """The Successes, and if asked the Advantage, that are left after cancelling.

    With nothing spent by the GM, that is all that a healing rule reads from a roll.
    """
    measures = ("net_success", "net_advantage") if advantage else ("net_success",)
    counts = tally(pool, free, *measures)
    if advantage and advantage_on_pass:
        counts = counts.map(lambda net: (net[0], net[1] + advantage_on_pass) if net[0] > 0 else net)
    left = counts.map(lambda net: tuple(max(0, count) for count in net))
    return left.map(lambda count: Symbols(*count))
