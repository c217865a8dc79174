"""The dice in icepool, typed out apart from Medbay's own faces, as a second opinion."""

from fractions import Fraction

import icepool

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.odds import tally

# Net Success, net Advantage, Triumph, Despair.
_O, _S, _A, _SS, _AA, _SA = (0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (1, 1)
_F, _T, _FF, _TT, _FT = (-1, 0), (0, -1), (-2, 0), (0, -2), (-1, -1)
_FACES = {
    "G": [_O, _S, _S, _SS, _A, _A, _SA, _AA],
    "Y": [_O, _S, _S, _SS, _SS, _A, _SA, _SA, _SA, _AA, _AA, (1, 0, 1, 0)],
    "B": [_O, _O, _S, _SA, _AA, _A],
    "P": [_O, _F, _FF, _T, _T, _T, _TT, _FT],
    "R": [_O, _F, _F, _FF, _FF, _T, _T, _FT, _FT, _TT, _TT, (-1, 0, 0, 1)],
    "K": [_O, _O, _F, _F, _T, _T],
}


def narrative_die(letters):
    """The sum of a pool. Every die is built anew, so nothing is cached between calls."""
    total = icepool.Die([icepool.Vector((0, 0, 0, 0))])
    for letter in letters:
        total += icepool.Die([icepool.Vector((*face, 0, 0)[:4]) for face in _FACES[letter]])
    return total


def chances(die):
    return {tuple(outcome): Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def joint_distribution(pool):
    """Medbay's own, of net Successes, net Advantage, Triumphs and Despairs, as `narrative` has."""
    return tally(pool, Symbols(), "net_success", "net_advantage", "triumph", "despair")
