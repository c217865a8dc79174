"""What an attack or initiative may bring, found by putting every roll through its rule."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from models.rules.chances import Distribution
from models.rules.star_wars.attacks import hit_of, most_activations
from models.rules.star_wars.checks import Check
from models.rules.star_wars.damage import take_hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight.initiative import rank
from models.rules.star_wars.odds import gains, tally
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.state import Slot


def after_attack(
    attacker: Sheet, weapon: Weapon, target: Sheet, check: Check, *, stun: bool = False
) -> Distribution[Sheet]:
    """The target after the damage, and before any critical."""
    hits = gains(check.pool, check.free).map(lambda roll: hit_of(attacker, weapon, roll, stun=stun))
    return hits.map(lambda hit: take_hit(target, hit).value if hit else target)


def chance_of_critical_hit(
    attacker: Sheet, weapon: Weapon, target: Sheet, check: Check
) -> Fraction:
    """That the roll can pay for one."""
    rolls = tally(check.pool, check.free, "net_success", "net_advantage", "triumph")
    # Only whether there is enough matters, which leaves few rolls to put through the rule.
    alike = rolls.map(
        lambda n: (max(0, n[0]), (weapon.critical if n[1] >= weapon.critical else 0), n[2] > 0)
    )

    def pays(counts: tuple[int, int, bool]) -> int:
        success, advantage, triumph = counts
        roll = Symbols(success, advantage, triumph, failure=triumph)
        return most_activations(weapon, target, hit_of(attacker, weapon, roll), roll)

    return alike.chance(pays)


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
