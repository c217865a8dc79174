"""What an attack or initiative may bring, found by putting every roll through its rule."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod

from models.rules.chances import Distribution
from models.rules.star_wars.attacks import bare_hit, most_activations, with_successes
from models.rules.star_wars.checks import Check
from models.rules.star_wars.damage import Hit, take_hit
from models.rules.star_wars.dice import Pool, Symbols
from models.rules.star_wars.fight.initiative import rank
from models.rules.star_wars.fight.reactions import Block
from models.rules.star_wars.odds import gains, tally
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.state import Slot


def after_attack(
    attacker: Sheet,
    weapon: Weapon,
    target: Sheet,
    check: Check,
    *,
    stun: bool = False,
    block: Block | None = None,
) -> Distribution[Sheet]:
    """The target after the damage, and before any critical or the strain of a block."""
    bare = bare_hit(attacker, weapon, stun=stun)
    hits = gains(check.pool, check.free).map(lambda roll: _landed(bare, roll, block))
    return hits.map(lambda hit: take_hit(target, hit).value if hit else target)


def chance_of_critical_hit(
    attacker: Sheet, weapon: Weapon, target: Sheet, check: Check, *, block: Block | None = None
) -> Fraction:
    """That the roll can pay for one."""
    bare = bare_hit(attacker, weapon)
    rolls = _paying_rolls(check.pool, check.free, weapon.critical)
    return rolls.chance(
        lambda roll: most_activations(weapon, target, _landed(bare, roll, block), roll)
    )


def _landed(bare: Hit, roll: Symbols, block: Block | None) -> Hit | None:
    hit = with_successes(bare, roll)
    return block.against(hit) if hit and block else hit


@lru_cache(maxsize=256)
def _paying_rolls(pool: Pool, free: Symbols, rating: int) -> Distribution[Symbols]:
    """Only whether there is enough to pay matters, which leaves few rolls for the rule."""
    rolls = tally(pool, free, "net_success", "net_advantage", "triumph")
    alike = rolls.map(lambda n: (n[0], n[1] >= rating or n[2] > 0) if n[0] > 0 else (0, False))
    return alike.map(lambda n: Symbols(n[0], rating if n[1] else 0))


def chances_of_first_slot(slots: Sequence[Distribution[Slot]]) -> list[Fraction]:
    """Each distribution is of one roller's slot. Of two that rank alike, the earlier leads."""
    results = sorted(
        (rank(slot), place, ways)
        for place, spread in enumerate(slots)
        for slot, ways in spread.weights.items()
    )
    no_better = [spread.total for spread in slots]
    total, first = prod(no_better), [0] * len(slots)
    for _, place, ways in results:
        first[place] += ways * prod(no_better[:place]) * prod(no_better[place + 1 :])
        no_better[place] -= ways
        if not no_better[place]:  # they are sure to do as well, so no worse result can lead
            break
    return [Fraction(ways, total) for ways in first]
