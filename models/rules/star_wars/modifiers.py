"""The general modifiers of which talents, gear, injuries and conditions are made."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from models.rules.star_wars.character.skills import CHARACTERISTICS, COMBAT_SKILLS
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
    ENCUMBRANCE_THRESHOLD = "encumbrance_threshold", "encumbrance threshold"
    SOAK = "soak"
    DAMAGE = "damage", "damage dealt"
    PIERCE = "pierce", "Pierce"
    MELEE_DEFENSE = "melee_defense", "melee defense"
    RANGED_DEFENSE = "ranged_defense", "ranged defense"
    COVER = "cover", "ranged defense, unless armor gives as much"
    NO_DEFENSE = "no_defense", "no defense"
    ATTACKER_BOOST = "attacker_boost", "Boost for attackers"
    ATTACKER_SETBACK = "attacker_setback", "Setback for attackers"
    ATTACKER_UPGRADE = "attacker_upgrade", "difficulty upgrade for attackers"
    DODGE = "dodge", "difficulty upgrade for attackers, for 1 strain"
    PARRY = "parry", "rank of Parry"
    REFLECT = "reflect", "rank of Reflect"
    FORCE_DICE = "force_dice", "Force die"
    BURN = "burn", "damage as each turn starts"
    NO_ACTIONS = "no_actions", "no actions"
    NO_MANEUVERS = "no_maneuvers", "no maneuvers"
    NO_FREE_MANEUVER = "no_free_maneuver", "no free maneuver"
    ONE_MANEUVER = "one_maneuver", "one maneuver at most"
    ESCAPE = "escape", "difficulty to break free"
    # The state of one weapon, whose name is in `when`.
    UNUSABLE = "unusable", "cannot be used"
    SHOTS_FIRED = "shots_fired", "shots fired"
    PREPARED = "prepared", "maneuvers of preparation"
    GUIDED = "guided", "dice of a guided attack"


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
    MENDING_HULL = "mending_hull", "repairing a hull"
    MENDING_SYSTEMS = "mending_systems", "repairing system strain"
    ATTACKING = "attacking", "in an attack"
    MELEE = "melee_attack", "in a melee attack"
    RANGED = "ranged_attack", "in a ranged attack"
    INITIATIVE = "initiative", "for initiative"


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


SWITCHES = frozenset(
    {
        *(Effect.NO_BOOST, Effect.EASE, Effect.KIT, Effect.NO_DEFENSE, Effect.UNUSABLE),
        *(Effect.NO_ACTIONS, Effect.NO_MANEUVERS, Effect.NO_FREE_MANEUVER, Effect.ONE_MANEUVER),
    }
)
"""Effects that are on or off, whatever their amount."""
ALWAYS = ""

_OCCASION_LABELS = {each.value: each.label for each in Occasion}
_TREATING = (Occasion.REPAIRING, Occasion.DOCTORING)
_AFTER_A_FIGHT = (Occasion.ENCOUNTER_END, Occasion.SECOND_WIND)
_BY_RANGE = (Occasion.MELEE, Occasion.RANGED)
_IN_A_FIGHT = (Occasion.ATTACKING, *_BY_RANGE, Occasion.INITIATIVE)
_ON_STRAIN = (*_AFTER_A_FIGHT, Occasion.MENDING_SYSTEMS)
_AT_ALL_TIMES = (
    *(Effect.CRITICAL_SUFFERED, Effect.CRITICAL_INFLICTED),
    *(Effect.WOUND_THRESHOLD, Effect.STRAIN_THRESHOLD, Effect.SOAK, Effect.FORCE_DICE, Effect.BURN),
    *(Effect.MELEE_DEFENSE, Effect.RANGED_DEFENSE, Effect.COVER, Effect.NO_DEFENSE),
    *(Effect.NO_ACTIONS, Effect.NO_MANEUVERS, Effect.NO_FREE_MANEUVER, Effect.ONE_MANEUVER),
    *(Effect.PARRY, Effect.REFLECT, Effect.ENCUMBRANCE_THRESHOLD),
)
_ON_ATTACKERS = (
    *(Effect.ATTACKER_BOOST, Effect.ATTACKER_SETBACK, Effect.ATTACKER_UPGRADE, Effect.DODGE),
)
_OF_ONE_WEAPON = (Effect.UNUSABLE, Effect.SHOTS_FIRED, Effect.PREPARED, Effect.GUIDED)
_SITUATIONS: dict[Effect, tuple[str, ...]] = {
    Effect.WOUNDS_HEALED: tuple(o for o in Occasion if o not in (*_ON_STRAIN, *_IN_A_FIGHT)),
    Effect.STRAIN_HEALED: (*_TREATING, *_ON_STRAIN),
    Effect.KIT: _TREATING,
    Effect.ADVANTAGE_ON_PASS: _TREATING,
    Effect.CHARACTERISTIC: CHARACTERISTICS,
    **dict.fromkeys((Effect.DAMAGE, Effect.PIERCE), (ALWAYS, *_BY_RANGE, *COMBAT_SKILLS)),
    **dict.fromkeys(_AT_ALL_TIMES, (ALWAYS,)),
    **dict.fromkeys(_ON_ATTACKERS, (ALWAYS, *_BY_RANGE)),
    **dict.fromkeys(_OF_ONE_WEAPON, ()),
}


def situations(effect: Effect, skills: Iterable[str]) -> tuple[str, ...]:
    """The values of `when` under which the rules look for this effect. None: only rules give it."""
    if effect is Effect.EASE:
        return (ALWAYS, *skills)
    if effect is Effect.ESCAPE:
        return tuple(skills)
    return _SITUATIONS.get(effect, (ALWAYS, *CHARACTERISTICS, *skills, *_TREATING, *_IN_A_FIGHT))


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
