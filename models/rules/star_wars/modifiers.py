"""The general modifiers of which talents, gear, injuries and conditions are made."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.values import MAX_RATING, Keyed, Value


class Effect(Keyed):
    BOOST = "boost", "Boost"
    SETBACK = "setback", "Setback"
    NO_BOOST = "no_boost", "no Boost dice"
    DIFFICULTY = "difficulty"
    UPGRADE = "upgrade", "ability upgrade"
    DIFFICULTY_UPGRADE = "difficulty_upgrade", "difficulty upgrade"
    EASE = "ease", "difficulty off for 2 strain"
    SUCCESS = "success", "Success"
    ADVANTAGE = "advantage", "Advantage"
    ADVANTAGE_ON_PASS = "advantage_on_pass", "Advantage on a pass"
    FAILURE = "failure", "Failure"
    THREAT = "threat", "Threat"
    WOUNDS_HEALED = "wounds_healed", "wounds healed"
    STRAIN_HEALED = "strain_healed", "strain healed"
    KIT = "kit", "counts as a kit"
    CRITICAL_SUFFERED = "critical_suffered", "on criticals suffered"
    CRITICAL_INFLICTED = "critical_inflicted", "on criticals inflicted"
    CHARACTERISTIC = "characteristic"
    WOUND_THRESHOLD = "wound_threshold", "wound threshold"
    STRAIN_THRESHOLD = "strain_threshold", "strain threshold"
    SOAK = "soak"


class Occasion(Keyed):
    """Moments at which a modifier can apply, beside checks of a skill or characteristic."""

    REPAIRING = "repairing", "repairing a droid"
    DOCTORING = "doctoring", "treating an organic"
    GIVING_PATCH = "giving_patch", "giving a repair patch"
    GIVING_STIMPACK = "giving_stimpack", "giving a stimpack"
    TENDING_BACTA = "tending_bacta", "tending a bacta tank"
    TENDING_OIL_BATH = "tending_oil_bath", "tending an oil bath"
    IN_BACTA = "in_bacta", "in bacta"
    IN_OIL_BATH = "in_oil_bath", "in an oil bath"
    RESTING = "resting"
    ENCOUNTER_END = "encounter_end", "as an encounter ends"
    SECOND_WIND = "second_wind", "on a second wind"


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

_OCCASION_LABELS = {each.value: each.label for each in Occasion}
_TREATING = (Occasion.REPAIRING, Occasion.DOCTORING)
_AFTER_A_FIGHT = (Occasion.ENCOUNTER_END, Occasion.SECOND_WIND)
_SITUATIONS: dict[Effect, tuple[str, ...]] = {
    Effect.WOUNDS_HEALED: tuple(each for each in Occasion if each not in _AFTER_A_FIGHT),
    Effect.STRAIN_HEALED: (*_TREATING, *_AFTER_A_FIGHT),
    Effect.KIT: _TREATING,
    Effect.ADVANTAGE_ON_PASS: _TREATING,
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


def describe_situations(when: Iterable[str]) -> str:
    """Skills and characteristics by their names, and occasions by their labels."""
    return ", ".join(_OCCASION_LABELS.get(each, each) for each in when)


def describe_modifiers(modifiers: Iterable[Modifier]) -> str:
    """`counts as a kit, +1 Boost (treating an organic); +1 soak`"""
    by_situation: dict[tuple[str, ...], list[str]] = {}
    for each in modifiers:
        amount = "" if each.effect in SWITCHES else f"{each.amount:+} "
        by_situation.setdefault(each.when, []).append(f"{amount}{each.effect}")
    return "; ".join(
        ", ".join(effects) + (f" ({describe_situations(when)})" if when else "")
        for when, effects in by_situation.items()
    )
