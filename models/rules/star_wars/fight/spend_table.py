"""What symbols buy on any check or attack. A weapon's own spends are with its qualities."""

from models.rules.star_wars.equipment.damaged_items import LEVELS
from models.rules.star_wars.injuries.usual_conditions import PRONE, on_next_check
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Condition, Expiry
from models.rules.star_wars.spends import REPEATABLE, Deed, Needs, Spend, Symbol, Whom

CRITICAL = "Critical"
DESTROYS = len(LEVELS) - 1

_ADVANTAGE, _TRIUMPH, _THREAT, _DESPAIR = Symbol
_BOOST = on_next_check("Boost waiting", Effect.BOOST)
_SETBACK = on_next_check("Setback waiting", Effect.SETBACK)
_UPGRADE = on_next_check("Upgrade waiting", Effect.UPGRADE)
_HARDER = on_next_check("Difficulty upgrade waiting", Effect.DIFFICULTY_UPGRADE)
_EXPOSED = Condition("Exposed", (Modifier(Effect.NO_DEFENSE),), Expiry.ROUND)
_DEFENSE = Modifier(Effect.MELEE_DEFENSE), Modifier(Effect.RANGED_DEFENSE)
_ON_GUARD = Condition("Well placed", _DEFENSE, Expiry.ROUNDS, 1)
_UNHINDERED = Condition("Ignoring the environment", (), Expiry.ROUNDS, 1)


def _puts(
    name: str,
    symbol: Symbol,
    cost: int,
    whom: Whom,
    condition: Condition,
    needs: Needs = Needs.CHECK,
) -> Spend:
    times = REPEATABLE if condition.ends is Expiry.NEXT_CHECK else 1
    return Spend(name, symbol, cost, Deed.CONDITION, whom, needs, condition=condition, times=times)


GENERAL_SPENDS = (
    Spend("Heal 1 strain", _ADVANTAGE, 1, Deed.HEAL_STRAIN, times=REPEATABLE),
    _puts("Boost the next ally", _ADVANTAGE, 1, Whom.NEXT_ALLY, _BOOST, Needs.FIGHT),
    Spend("Notice something", _ADVANTAGE, 1, times=REPEATABLE),
    Spend("Free maneuver", _ADVANTAGE, 2, Deed.MANEUVER, needs=Needs.FIGHT),
    _puts("Setback for the target", _ADVANTAGE, 2, Whom.TARGET, _SETBACK),
    _puts("Boost an ally", _ADVANTAGE, 2, Whom.ALLY, _BOOST),
    _puts("Cancel their defense", _ADVANTAGE, 3, Whom.TARGET, _EXPOSED, Needs.FIGHT),
    _puts("Ignore the environment", _ADVANTAGE, 3, Whom.ROLLER, _UNHINDERED, Needs.FIGHT),
    _puts("Gain 1 defense", _ADVANTAGE, 3, Whom.ROLLER, _ON_GUARD, Needs.FIGHT),
    Spend("Disarm", _ADVANTAGE, 3, Deed.DROP_ITEM, Whom.TARGET, Needs.ATTACK),
    Spend("Hamper, not wound", _ADVANTAGE, 3, Deed.SPARE, Whom.TARGET, Needs.HIT),
    _puts("Upgrade an ally", _TRIUMPH, 1, Whom.ALLY, _UPGRADE),
    _puts("Upgrade their difficulty", _TRIUMPH, 1, Whom.TARGET, _HARDER),
    Spend("A decisive deed", _TRIUMPH, 1, times=REPEATABLE),
    Spend("Destroy", _TRIUMPH, 2, Deed.DAMAGE_ITEM, Whom.TARGET, Needs.HIT, amount=DESTROYS),
    Spend("Suffer 1 strain", _THREAT, 1, Deed.STRAIN, times=REPEATABLE),
    Spend("Lose a benefit", _THREAT, 1, Deed.LOSE_STANCE),
    Spend("An enemy's free maneuver", _THREAT, 2, Deed.MANEUVER, Whom.ENEMY, Needs.FIGHT),
    _puts("Boost the target", _THREAT, 2, Whom.TARGET, _BOOST),
    _puts("Setback for an ally", _THREAT, 2, Whom.ALLY, _SETBACK),
    _puts("Fall prone", _THREAT, 3, Whom.ROLLER, PRONE, Needs.FIGHT),
    Spend("Give the enemy an opening", _THREAT, 3, needs=Needs.FIGHT),
    _puts("Upgrade an ally's difficulty", _DESPAIR, 1, Whom.ALLY, _HARDER),
    Spend("Damage own gear", _DESPAIR, 1, Deed.DAMAGE_ITEM, times=DESTROYS),
)


def critical_spend(rating: int, times: int = REPEATABLE) -> Spend:
    return Spend(CRITICAL, _ADVANTAGE, rating, Deed.CRITICAL, Whom.STRUCK, Needs.HIT, times=times)


def ammunition_spend(empty: Condition) -> Spend:
    return _puts("Out of ammunition", _DESPAIR, 1, Whom.ROLLER, empty, Needs.ATTACK)
