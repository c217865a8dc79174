"""The conditions that the rules name."""

from msgspec.structs import replace

from models.rules.star_wars.modifiers import Effect, Modifier, Occasion
from models.rules.star_wars.sheet import Condition, Expiry

_ATTACKING = (Occasion.ATTACKING,)


def on_next_check(name: str, effect: Effect) -> Condition:
    return Condition(name, (Modifier(effect),), Expiry.NEXT_CHECK)


def for_rounds(condition: Condition, rounds: int) -> Condition:
    return replace(condition, ends=Expiry.ROUNDS, rounds=rounds)


AIMING = Condition("Aiming", (Modifier(Effect.BOOST, 1, _ATTACKING),), Expiry.DISTURBED)
CALLED_SHOT = Condition("Called shot", (Modifier(Effect.SETBACK, 2, _ATTACKING),), Expiry.DISTURBED)
ASSISTED = on_next_check("Assisted", Effect.BOOST)
IN_COVER = Condition("In cover", (Modifier(Effect.COVER),))
PRONE = Condition(
    "Prone",
    (
        Modifier(Effect.ATTACKER_SETBACK, 1, (Occasion.RANGED,)),
        Modifier(Effect.ATTACKER_BOOST, 1, (Occasion.MELEE,)),
    ),
)
GUARDED = Condition(
    "Guarded stance",
    (Modifier(Effect.MELEE_DEFENSE), Modifier(Effect.SETBACK, 1, _ATTACKING)),
    Expiry.ROUNDS,
    1,
)
DISORIENTED = Condition("Disoriented", (Modifier(Effect.SETBACK),), Expiry.ROUNDS, 1)
IMMOBILIZED = Condition("Immobilized", (Modifier(Effect.NO_MANEUVERS),), Expiry.ROUNDS, 1)
STAGGERED = Condition("Staggered", (Modifier(Effect.NO_ACTIONS),), Expiry.ROUNDS, 1)

STANCES = (AIMING, CALLED_SHOT, ASSISTED, IN_COVER, GUARDED)
"""The benefits of maneuvers, which Threat can take away."""

_BY_NAME = {each.name.casefold(): each.modifiers for each in (IMMOBILIZED, STAGGERED, PRONE)}


def modifiers_of(condition: Condition) -> tuple[Modifier, ...]:
    """One that only bears a name that the rules use does what that name means."""
    return condition.modifiers or _BY_NAME.get(condition.name.strip().casefold(), ())
