"""The qualities of weapons and armor. Rules ask what a weapon does, never what it is called."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from models.rules.star_wars.injuries.usual_conditions import (
    DISORIENTED,
    PRONE,
    STAGGERED,
    for_rounds,
)
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Armor, Condition, Expiry, Quality
from models.rules.star_wars.spends import REPEATABLE, Deed, Needs, Spend, Whom
from models.rules.values import MAX_RATING


class Trait(Enum):
    """What only a quality does. All else is an `Effect`."""

    BREACH = auto()
    NEEDS_BRAWN = auto()
    NEEDS_AGILITY = auto()
    STUNS = auto()
    STUN_SETTING = auto()
    DROIDS_ONLY = auto()
    RAPID_FIRE = auto()
    SHOTS = auto()
    PREPARE = auto()
    COOLDOWN = auto()
    TRACTOR = auto()
    PROOF = auto()  # against Sunder, and as armor against Pierce and Breach
    ARMOR_GRADE = auto()


class Use(NamedTuple):
    """What an active quality's spend depends on."""

    rating: int
    weapon: str
    damage: int  # before Successes
    hit: bool
    silhouette: int = 1  # the target's


class QualityRule(NamedTuple):
    summary: str  # N stands for the rating
    gives: Mapping[Effect | Trait, int] = {}  # for each point of the rating
    buys: Callable[[Use], Spend] | None = None


def _inflicts(name: str, condition: Condition, cost: int = 2) -> Spend:
    return Spend(
        name, cost=cost, deed=Deed.CONDITION, whom=Whom.STRUCK, needs=Needs.HIT, condition=condition
    )


def _another_hit(name: str, whom: Whom, times: int) -> Spend:
    return Spend(name, cost=2, deed=Deed.HIT, whom=whom, needs=Needs.HIT, times=times)


def _blast(use: Use) -> Spend:
    cost = 2 if use.hit else 3
    return Spend(
        "Blast", cost=cost, deed=Deed.BLAST, whom=Whom.TARGET, needs=Needs.ATTACK, amount=use.rating
    )


def _burn(use: Use) -> Spend:
    fire = Modifier(Effect.BURN, min(MAX_RATING, use.damage))
    return _inflicts("Burn", Condition("Burning", (fire,), Expiry.ROUNDS, use.rating))


def _ensnare(use: Use) -> Spend:
    bonds = Modifier(Effect.NO_MANEUVERS), Modifier(Effect.ESCAPE, 3, ("Athletics",))
    return _inflicts("Ensnare", Condition("Ensnared", bonds, Expiry.ROUNDS, use.rating))


def _guided(use: Use) -> Spend:
    homing = Modifier(Effect.GUIDED, use.rating, (use.weapon,))
    in_flight = Condition(f"{use.weapon} in flight", (homing,), Expiry.ROUND)
    return Spend("Guided", cost=3, deed=Deed.CONDITION, needs=Needs.MISS, condition=in_flight)


def _stun(use: Use) -> Spend:
    return Spend(
        "Stun", cost=2, deed=Deed.STRAIN, whom=Whom.STRUCK, needs=Needs.HIT, amount=use.rating
    )


_SUNDER = Spend("Sunder", deed=Deed.DAMAGE_ITEM, whom=Whom.TARGET, needs=Needs.HIT, times=4)
_ION = QualityRule("soaked, then strain; on droids only", {Trait.STUNS: 1, Trait.DROIDS_ONLY: 1})

QUALITIES: dict[str, QualityRule] = {
    "Accurate": QualityRule("N Boost", {Effect.BOOST: 1}),
    "Auto-fire": QualityRule(
        "if declared, +1 difficulty; 2 Advantage for each further hit",
        {Trait.RAPID_FIRE: 1},
        lambda use: _another_hit("Auto-fire", Whom.DECLARED, REPEATABLE),
    ),
    "Blast": QualityRule(
        "2 Advantage (3 on a miss): N damage to those engaged with the target", buys=_blast
    ),
    "Breach": QualityRule("ignores 10 soak for each of N", {Trait.BREACH: 1}),
    "Burn": QualityRule("2 Advantage: base damage as each of N turns starts", buys=_burn),
    "Concussive": QualityRule(
        "2 Advantage: staggered for N rounds",
        buys=lambda use: _inflicts("Concussive", for_rounds(STAGGERED, use.rating)),
    ),
    "Cortosis": QualityRule("immune to Sunder; as armor, to Pierce and Breach", {Trait.PROOF: 1}),
    "Cumbersome": QualityRule("+1 difficulty a point of Brawn under N", {Trait.NEEDS_BRAWN: 1}),
    "Defensive": QualityRule("+N melee defense while wielded", {Effect.MELEE_DEFENSE: 1}),
    "Deflection": QualityRule("+N ranged defense while wielded", {Effect.RANGED_DEFENSE: 1}),
    "Disorient": QualityRule(
        "2 Advantage: +1 Setback for N rounds",
        buys=lambda use: _inflicts("Disorient", for_rounds(DISORIENTED, use.rating)),
    ),
    "Ensnare": QualityRule("2 Advantage: no maneuvers for N rounds", buys=_ensnare),
    "Guided": QualityRule("3 Advantage on a miss: attacks again with N dice", buys=_guided),
    "Inaccurate": QualityRule("N Setback", {Effect.SETBACK: 1}),
    "Inferior": QualityRule(
        "+1 Threat, -1 damage; as armor, -1 defense or soak",
        {Effect.THREAT: 1, Effect.DAMAGE: -1, Trait.ARMOR_GRADE: -1},
    ),
    "Ion": _ION,
    "Knockdown": QualityRule(
        "2 Advantage, +1 a silhouette past 1: prone",
        buys=lambda use: _inflicts("Knockdown", PRONE, 2 + max(0, use.silhouette - 1)),
    ),
    "Limited Ammo": QualityRule("N shots, then a maneuver to reload", {Trait.SHOTS: 1}),
    "Linked": QualityRule(
        "2 Advantage for each of up to N further hits",
        buys=lambda use: _another_hit("Linked", Whom.TARGET, use.rating),
    ),
    "Pierce": QualityRule("ignores N soak", {Effect.PIERCE: 1}),
    "Prepare": QualityRule("takes N maneuvers first", {Trait.PREPARE: 1}),
    "Slow-Firing": QualityRule("waits N rounds between shots", {Trait.COOLDOWN: 1}),
    "Stun": QualityRule("2 Advantage: N strain, past soak", buys=_stun),
    "Stun Damage": QualityRule("soaked, then strain", {Trait.STUNS: 1}),
    "Stun Damage (Droid Only)": _ION,
    "Stun Setting": QualityRule("may deal strain, at short range", {Trait.STUN_SETTING: 1}),
    "Sunder": QualityRule("1 Advantage: a wielded item worsens a step", buys=lambda use: _SUNDER),
    "Superior": QualityRule(
        "+1 Advantage, +1 damage; as armor, +1 soak",
        {Effect.ADVANTAGE: 1, Effect.DAMAGE: 1, Trait.ARMOR_GRADE: 1},
    ),
    "Tractor": QualityRule("holds until a Piloting check of difficulty N", {Trait.TRACTOR: 1}),
    "Unwieldy": QualityRule("+1 difficulty a point of Agility under N", {Trait.NEEDS_AGILITY: 1}),
    "Vicious": QualityRule("+10 on criticals for each of N", {Effect.CRITICAL_INFLICTED: 10}),
    "Weapon Sling": QualityRule("Cumbersome is 1 lower", {Trait.NEEDS_BRAWN: -1}),
}


def letters(name: str) -> str:
    """Files write Auto-fire, Auto-Fire and Autofire."""
    return "".join(filter(str.isalnum, name.casefold()))


_SPELLINGS = {letters(name): name for name in QUALITIES}


@lru_cache(maxsize=512)
def spelling(quality: Quality) -> str:
    return _SPELLINGS.get(letters(quality.name), quality.name)


def rule_of(quality: Quality) -> QualityRule | None:
    return QUALITIES.get(spelling(quality))


def rating(quality: Quality) -> int:
    """One that is listed without a rating counts once."""
    return max(1, quality.rating)


def sources(qualities: Iterable[Quality], what: Effect | Trait) -> list[tuple[str, int]]:
    """Each quality that gives this, and how much it gives."""
    return [
        (f"{spelling(each)} {each.rating or ''}".strip(), rule.gives[what] * rating(each))
        for each in qualities
        if (rule := rule_of(each)) and what in rule.gives
    ]


def total(qualities: Iterable[Quality], what: Effect | Trait) -> int:
    return sum(amount for _, amount in sources(qualities, what))


def describe_quality(quality: Quality) -> str:
    """What Medbay does for it; empty where it does nothing."""
    rule = rule_of(quality)
    return rule.summary.replace("N", str(rating(quality))) if rule else ""


def armor_figures(armor: Armor) -> tuple[int, int, int]:
    """Its soak and defense after its qualities, and what they add to its encumbrance."""
    soak, grade = armor.soak or 0, total(armor.qualities, Trait.ARMOR_GRADE)
    if grade < 0 and armor.defense:
        return soak, armor.defense - 1, -grade
    return max(0, soak + grade), armor.defense, -grade
