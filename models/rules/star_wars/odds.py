"""Exact chances for a pool of narrative dice."""

from collections import Counter
from fractions import Fraction

from models.rules.star_wars.dice import FACES, Pool, Symbols


def chance_to_pass(pool: Pool, free: Symbols = Symbols()) -> Fraction:
    """`free` symbols are added to the roll, as by a talent."""
    ways = Counter({free.net_success: 1})
    for die in pool:
        before, ways = ways, Counter()
        for net, count in before.items():
            for face in FACES[die]:
                ways[net + face.net_success] += count
    return Fraction(sum(count for net, count in ways.items() if net > 0), ways.total())
