"""Combat checks: the pool for a weapon, and the hit that its roll makes."""

from collections.abc import Iterable
from enum import IntEnum

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.character.skills import COMBAT_SKILLS
from models.rules.star_wars.checks import (
    Adjustments,
    Check,
    Term,
    assemble,
    build_check,
    table_terms,
)
from models.rules.star_wars.damage import Hit, damage_past_soak
from models.rules.star_wars.dice import Pool, Symbols
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.damaged_items import PENALTIES, describe_damage
from models.rules.star_wars.equipment.qualities import Trait
from models.rules.star_wars.fight import readiness
from models.rules.star_wars.injuries.conditions import is_staggered
from models.rules.star_wars.injuries.criticals import STEP
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Kind, Quality, Sheet, Weapon
from models.rules.star_wars.state import HouseRules
from models.rules.words import listed, same_name


class Range(IntEnum):
    ENGAGED = 0
    SHORT = 1
    MEDIUM = 2
    LONG = 3
    EXTREME = 4

    @property
    def label(self) -> str:
        return self.name.capitalize()


UNARMED = Weapon(
    "Unarmed",
    "Brawl",
    adds_brawn=True,
    critical=5,
    range="Engaged",
    qualities=(Quality("Disorient", 1), Quality("Knockdown")),
)

_CLOSE_SKILLS = ("Brawl", "Lightsaber", "Melee")
_CLOSE_DIFFICULTY = 2
_WHILE_ENGAGED = {"Ranged (Light)": 1, "Ranged (Heavy)": 2}
_HANDLING = {Trait.NEEDS_BRAWN: "Brawn", Trait.NEEDS_AGILITY: "Agility"}
_FROM_QUALITIES = (Effect.BOOST, Effect.SETBACK, Effect.ADVANTAGE, Effect.THREAT)
_FROM_THE_TARGET = {
    Effect.ATTACKER_BOOST: Effect.BOOST,
    Effect.ATTACKER_SETBACK: Effect.SETBACK,
    Effect.ATTACKER_UPGRADE: Effect.DIFFICULTY_UPGRADE,
}


def weapons_of(sheet: Sheet) -> tuple[Weapon, ...]:
    """Anyone can also fight unarmed."""
    return (*sheet.weapons, UNARMED)


def weapon_at(sheet: Sheet, index: int) -> Weapon:
    if not 0 <= index < len(weapons := weapons_of(sheet)):
        raise Refusal(f"{sheet.name} has no such weapon.")
    return weapons[index]


def weapon_skill(weapon: Weapon) -> str:
    if weapon.skill in COMBAT_SKILLS:
        return weapon.skill
    standard = (skill for skill in COMBAT_SKILLS if same_name(skill, weapon.skill))
    return next(standard, weapon.skill.strip()) or (
        "Melee" if weapon.adds_brawn else "Ranged (Light)"
    )


def is_close(weapon: Weapon) -> bool:
    return weapon_skill(weapon) in _CLOSE_SKILLS


def occasions(weapon: Weapon) -> tuple[str, ...]:
    """The situations in which modifiers apply to an attack with it, beside its skill."""
    return Occasion.ATTACKING, Occasion.MELEE if is_close(weapon) else Occasion.RANGED


def reach(weapon: Weapon) -> Range:
    """A ranged weapon that lists no range has no limit."""
    otherwise = Range.ENGAGED if is_close(weapon) else Range.EXTREME
    return next((band for band in Range if same_name(band.name, weapon.range)), otherwise)


def usual_range(weapon: Weapon) -> Range:
    return min(Range.SHORT, reach(weapon))


def base_damage(attacker: Sheet, weapon: Weapon) -> int | None:
    """Before Successes. None while the weapon's figures are unknown."""
    if weapon.damage is None:
        return None
    brawn = stats.characteristic(attacker, "Brawn") if weapon.adds_brawn else 0
    return max(0, weapon.damage + brawn + _adds(attacker, weapon, Effect.DAMAGE))


def known_damage(attacker: Sheet, weapon: Weapon) -> int:
    """Refuses a weapon whose figures are unknown, which is never played as 0."""
    if (damage := base_damage(attacker, weapon)) is None:
        raise Refusal(f"Medbay does not know the figures of {weapon.name}. Enter them first.")
    return damage


def can_choose_stun(weapon: Weapon) -> bool:
    has_setting = weapon == UNARMED or _has(weapon, Trait.STUN_SETTING)
    return has_setting and not _has(weapon, Trait.STUNS)


def can_auto_fire(weapon: Weapon) -> bool:
    return _has(weapon, Trait.RAPID_FIRE)


def attack_check(
    attacker: Sheet,
    weapon: Weapon,
    target: Sheet | None,
    band: Range,
    *,
    stun: bool = False,
    terms: Iterable[Term] = (),
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
) -> Check:
    """`terms` are what attacker and target have declared."""
    known_damage(attacker, weapon)
    terms = [*_range_terms(weapon, band), *_weapon_terms(attacker, weapon), *terms]
    limits = [*action_limits(attacker), *readiness.limits(attacker, weapon)]
    limits += _weapon_limits(weapon, band, stun=stun)
    if target:
        terms += target_terms(weapon, target)
        limits += ion_limits(weapon, target)
    return build_check(
        attacker,
        weapon_skill(weapon),
        [term for term in terms if term.amount],
        occasions=occasions(weapon),
        adjustments=adjustments,
        house_rules=house_rules,
        limits=limits,
    )


def guided_check(
    attacker: Sheet,
    weapon: Weapon,
    silhouette: int,
    *,
    terms: Iterable[Term] = (),
    adjustments: Adjustments = Adjustments(),
) -> Check:
    """The second try of a shot that missed. It has its own dice, and counts as silhouette 0.

    `silhouette` is the target's, and `terms` include its defenses.
    """
    if not (dice := readiness.guided_dice(attacker, weapon)):
        raise Refusal(f"{attacker.name} has no shot from {weapon.name} in flight.")
    difficulty = 1 if silhouette >= 2 else 2
    terms = [
        Term(Effect.DIFFICULTY, difficulty, "from silhouette 0", is_base=True),
        *terms,
        *table_terms(adjustments),
    ]
    shaping = [term for term in terms if term.amount]
    check = assemble(weapon_skill(weapon), f"Guided {dice}", Pool(ability=dice), shaping)
    return replace(check, adjustments=adjustments, is_theirs=False)


def bare_hit(attacker: Sheet, weapon: Weapon, *, stun: bool = False) -> Hit:
    """The weapon's hit before any Success is added."""
    return Hit(
        known_damage(attacker, weapon),
        pierce=max(0, _adds(attacker, weapon, Effect.PIERCE)),
        breach=qualities.total(weapon.qualities, Trait.BREACH),
        stun=stun or _has(weapon, Trait.STUNS),
        droids_only=_has(weapon, Trait.DROIDS_ONLY),
    )


def with_successes(hit: Hit, roll: Symbols) -> Hit | None:
    """None for a miss. Each net Success adds 1 to the damage."""
    return replace(hit, damage=hit.damage + roll.net_success) if roll.passed else None


def hit_of(attacker: Sheet, weapon: Weapon, roll: Symbols, *, stun: bool = False) -> Hit | None:
    """None for a miss."""
    return with_successes(bare_hit(attacker, weapon, stun=stun), roll)


def can_be_critical(weapon: Weapon, target: Sheet, hit: Hit | None) -> bool:
    return bool(hit and weapon.critical and not target.dead and damage_past_soak(target, hit))


def most_activations(weapon: Weapon, target: Sheet, hit: Hit | None, roll: Symbols) -> int:
    """How often the roll can pay for a critical, with a Triumph or the rating in Advantage."""
    if not can_be_critical(weapon, target, hit):
        return 0
    paid = roll.triumph + max(0, roll.net_advantage) // weapon.critical
    return min(1, paid) if target.kind is Kind.MINION else paid


def inflicted_bonuses(attacker: Sheet, weapon: Weapon, activations: int = 0) -> list[stats.Bonus]:
    """What an attack adds to a critical's d100. Activations past the first add 10 each."""
    effect = Effect.CRITICAL_INFLICTED
    found = [
        *(stats.Bonus(*source) for source in qualities.sources(weapon.qualities, effect)),
        *stats.bonuses(attacker, effect, weapon_skill(weapon), *occasions(weapon)),
        stats.Bonus(f"{activations} activations", STEP * max(0, activations - 1)),
    ]
    return [bonus for bonus in found if bonus.amount]


def target_terms(weapon: Weapon, target: Sheet) -> list[Term]:
    close = is_close(weapon)
    defense = f"{target.name}'s {'melee' if close else 'ranged'} defense"
    terms = [Term(Effect.SETBACK, stats.defense(target, close=close), defense)]
    for theirs, effect in _FROM_THE_TARGET.items():
        found = stats.bonuses(target, theirs, *occasions(weapon))
        terms += [Term(effect, bonus.amount, bonus.source) for bonus in found]
    return terms


def quality_terms(weapon: Weapon) -> list[Term]:
    return [
        Term(effect, amount, source)
        for effect in _FROM_QUALITIES
        for source, amount in qualities.sources(weapon.qualities, effect)
    ]


def ion_limits(weapon: Weapon, target: Sheet) -> list[Limit]:
    if target.droid or not _has(weapon, Trait.DROIDS_ONLY):
        return []
    organic = f"{target.name} is not a droid, and ion does nothing to them."
    return [Limit(organic, "Use another weapon.")]


def action_limits(attacker: Sheet) -> list[Limit]:
    limits = incapacity_limits(attacker)
    if is_staggered(attacker):
        staggered = f"{attacker.name} is staggered and cannot take an action."
        limits.append(Limit(staggered, "This lifts when that effect ends."))
    return limits


def _has(weapon: Weapon, trait: Trait) -> bool:
    return qualities.total(weapon.qualities, trait) > 0


def _adds(attacker: Sheet, weapon: Weapon, effect: Effect) -> int:
    own = stats.total(attacker, effect, weapon_skill(weapon), *occasions(weapon))
    return own + qualities.total(weapon.qualities, effect)


def _range_terms(weapon: Weapon, band: Range) -> list[Term]:
    if is_close(weapon):
        return [Term(Effect.DIFFICULTY, _CLOSE_DIFFICULTY, "close combat", is_base=True)]
    skill = weapon_skill(weapon)
    awkward = _WHILE_ENGAGED.get(skill, 0) if band is Range.ENGAGED else 0
    return [
        Term(Effect.DIFFICULTY, max(1, band.value), f"{band.label.lower()} range", is_base=True),
        Term(Effect.DIFFICULTY, awkward, f"{skill} while engaged"),
    ]


def _weapon_terms(attacker: Sheet, weapon: Weapon) -> list[Term]:
    terms = quality_terms(weapon)
    for trait, characteristic in _HANDLING.items():
        if found := qualities.sources(weapon.qualities, trait):
            needs, has = sum(n for _, n in found), stats.characteristic(attacker, characteristic)
            reason = f"{listed(name for name, _ in found)} with {characteristic} {has}"
            terms.append(Term(Effect.DIFFICULTY, max(0, needs - has), reason))
    if penalty := PENALTIES.get(weapon.damaged):
        terms.append(Term(penalty, 1, describe_damage(weapon)))
    return terms


def _weapon_limits(weapon: Weapon, band: Range, *, stun: bool) -> list[Limit]:
    limits, closer = [], "This lifts when they close in."
    if stun and not (can_choose_stun(weapon) or _has(weapon, Trait.STUNS)):
        limits.append(Limit(f"{weapon.name} has no stun setting.", "Use another weapon."))
    if band > reach(weapon):
        limits.append(Limit(f"{weapon.name} reaches {reach(weapon).label.lower()} range.", closer))
    elif stun and _has(weapon, Trait.STUN_SETTING) and band > Range.SHORT:
        limits.append(Limit("A stun setting reaches short range.", closer))
    if band is Range.ENGAGED and weapon_skill(weapon) == "Gunnery":
        engaged = "Gunnery cannot be used while engaged."
        limits.append(Limit(engaged, "This lifts when they disengage."))
    return limits
