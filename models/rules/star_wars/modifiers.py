"""The general modifiers of which talents, gear, injuries and conditions are made."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

import msgspec

from models.rules.star_wars.skills import CHARACTERISTICS
from models.rules.values import MAX_RATING, Value


class Effect(StrEnum):
    BOOST = "Boost"
    SETBACK = "Setback"
    NO_BOOST = "no Boost dice"
    DIFFICULTY = "difficulty"
    UPGRADE = "ability upgrade"
    DIFFICULTY_UPGRADE = "difficulty upgrade"
    EASE = "difficulty off for 2 strain"
    SUCCESS = "Success"
    ADVANTAGE = "Advantage"
    FAILURE = "Failure"
    THREAT = "Threat"
    WOUNDS_HEALED = "wounds healed"
    STRAIN_HEALED = "strain healed"
    KIT = "counts as a kit"
    CRITICAL_SUFFERED = "on criticals suffered"
    CRITICAL_INFLICTED = "on criticals inflicted"
    CHARACTERISTIC = "characteristic"
    WOUND_THRESHOLD = "wound threshold"
    STRAIN_THRESHOLD = "strain threshold"
    SOAK = "soak"


class Occasion(StrEnum):
    """Moments at which a modifier can apply, beside checks of a skill or characteristic."""

    REPAIRING = "repairing a droid"
    DOCTORING = "treating an organic"
    GIVING_PATCH = "giving a repair patch"
    GIVING_STIMPACK = "giving a stimpack"
    TENDING_BACTA = "tending a bacta tank"
    TENDING_OIL_BATH = "tending an oil bath"
    IN_BACTA = "in bacta"
    IN_OIL_BATH = "in an oil bath"
    RESTING = "resting"
    ENCOUNTER_END = "as an encounter ends"
    SECOND_WIND = "on a second wind"


class Modifier(Value, frozen=True):
    """`when` lists skills, characteristics or occasions. Any one will do; empty means always."""

    effect: Effect
    amount: Annotated[int, msgspec.Meta(ge=-MAX_RATING, le=MAX_RATING)] = 1
    when: tuple[str, ...] = ()

    def applies(self, effect: Effect, situation: tuple[str, ...]) -> bool:
        return self.effect is effect and (not self.when or any(w in situation for w in self.when))

    @property
    def description(self) -> str:
        """The journal names an edited entry by this."""
        return describe_modifiers([self])


SWITCHES = frozenset({Effect.NO_BOOST, Effect.EASE, Effect.KIT})
"""Effects that are on or off, whatever their amount."""
ALWAYS = ""

_TREATING = (Occasion.REPAIRING, Occasion.DOCTORING)
_AFTER_A_FIGHT = (Occasion.ENCOUNTER_END, Occasion.SECOND_WIND)
_SITUATIONS: dict[Effect, tuple[str, ...]] = {
    Effect.WOUNDS_HEALED: tuple(each for each in Occasion if each not in _AFTER_A_FIGHT),
    Effect.STRAIN_HEALED: (*_TREATING, *_AFTER_A_FIGHT),
    Effect.KIT: _TREATING,
    Effect.CHARACTERISTIC: CHARACTERISTICS,
    Effect.CRITICAL_SUFFERED: (ALWAYS,),
    Effect.CRITICAL_INFLICTED: (ALWAYS,),
    Effect.WOUND_THRESHOLD: (ALWAYS,),
    Effect.STRAIN_THRESHOLD: (ALWAYS,),
    Effect.SOAK: (ALWAYS,),
}


def situations(effect: Effect, skills: Iterable[str]) -> tuple[str, ...]:
    """The values of `when` under which the rules look for this effect."""
    if effect is Effect.EASE:
        return (ALWAYS, *skills)
    return _SITUATIONS.get(effect, (ALWAYS, *CHARACTERISTICS, *skills, *_TREATING))


def describe_modifiers(modifiers: Iterable[Modifier]) -> str:
    """`counts as a kit, +1 Boost (treating an organic); +1 soak`"""
    by_situation: dict[tuple[str, ...], list[str]] = {}
    for each in modifiers:
        amount = "" if each.effect in SWITCHES else f"{each.amount:+} "
        by_situation.setdefault(each.when, []).append(f"{amount}{each.effect}")
    return "; ".join(
        ", ".join(effects) + (f" ({', '.join(when)})" if when else "")
        for when, effects in by_situation.items()
    )
