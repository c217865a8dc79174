"""Combat checks: the pool for a weapon, and the hit that its roll makes."""

from enum import IntEnum

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.character.features import ADVERSARY
from models.rules.star_wars.character.skills import COMBAT_SKILLS
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.damage import Hit, damage_past_soak
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.conditions import is_staggered
from models.rules.star_wars.injuries.criticals import STEP
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Kind, Quality, Sheet, Weapon
from models.rules.star_wars.state import HouseRules
from models.rules.words import same_name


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
_HANDLING = {"Cumbersome": "Brawn", "Unwieldy": "Agility"}


def weapons_of(sheet: Sheet) -> tuple[Weapon, ...]:
    """Anyone can also fight unarmed."""
    return (*sheet.weapons, UNARMED)


def weapon_at(sheet: Sheet, index: int) -> Weapon:
    if not 0 <= index < len(weapons := weapons_of(sheet)):
        raise Refusal(f"{sheet.name} has no such weapon.")
    return weapons[index]


def quality(weapon: Weapon, name: str) -> int:
    """Its rating: 1 where it is listed without one, and 0 where the weapon lacks it."""
    return sum(max(1, each.rating) for each in weapon.qualities if same_name(each.name, name))


def weapon_skill(weapon: Weapon) -> str:
    standard = (skill for skill in COMBAT_SKILLS if same_name(skill, weapon.skill))
    return next(standard, weapon.skill.strip()) or (
        "Melee" if weapon.adds_brawn else "Ranged (Light)"
    )


def is_close(weapon: Weapon) -> bool:
    return weapon_skill(weapon) in _CLOSE_SKILLS


def reach(weapon: Weapon) -> Range:
    """A ranged weapon that lists no range has no limit."""
    otherwise = Range.ENGAGED if is_close(weapon) else Range.EXTREME
    return next((band for band in Range if same_name(band.name, weapon.range)), otherwise)


def base_damage(attacker: Sheet, weapon: Weapon) -> int:
    return weapon.damage + (stats.characteristic(attacker, "Brawn") if weapon.adds_brawn else 0)


def _always_stuns(weapon: Weapon) -> bool:
    return bool(quality(weapon, "Stun Damage") or quality(weapon, "Ion"))


def can_choose_stun(weapon: Weapon) -> bool:
    return not _always_stuns(weapon) and (weapon == UNARMED or quality(weapon, "Stun Setting") > 0)


def attack_check(
    attacker: Sheet,
    weapon: Weapon,
    target: Sheet | None,
    band: Range,
    *,
    stun: bool = False,
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
) -> Check:
    terms = [*_range_terms(weapon, band), *_weapon_terms(attacker, weapon)]
    limits = [*_attacker_limits(attacker), *_weapon_limits(attacker, weapon, band, stun=stun)]
    if target:
        terms += _target_terms(weapon, target)
        if quality(weapon, "Ion") and not target.droid:
            organic = f"{target.name} is not a droid, and ion does nothing to them."
            limits.append(Limit(organic, "Use another weapon."))
    return build_check(
        attacker,
        weapon_skill(weapon),
        [term for term in terms if term.amount],
        adjustments=adjustments,
        house_rules=house_rules,
        limits=limits,
    )


def hit_of(attacker: Sheet, weapon: Weapon, roll: Symbols, *, stun: bool = False) -> Hit | None:
    """None for a miss. Each net Success adds 1 to the weapon's damage."""
    if not roll.passed:
        return None
    return Hit(
        base_damage(attacker, weapon) + roll.net_success,
        quality(weapon, "Pierce"),
        quality(weapon, "Breach"),
        stun or _always_stuns(weapon),
    )


def most_activations(weapon: Weapon, target: Sheet, hit: Hit | None, roll: Symbols) -> int:
    """How often the roll can pay for a critical, with a Triumph or the rating in Advantage."""
    if not (hit and weapon.critical and damage_past_soak(target, hit)) or target.dead:
        return 0
    paid = roll.triumph + max(0, roll.net_advantage) // weapon.critical
    return min(1, paid) if target.kind is Kind.MINION else paid


def inflicted_bonuses(attacker: Sheet, weapon: Weapon, activations: int = 0) -> list[stats.Bonus]:
    """What an attack adds to a critical's d100. Activations past the first add 10 each."""
    vicious = quality(weapon, "Vicious")
    found = [
        stats.Bonus(f"Vicious {vicious}", STEP * vicious),
        *stats.bonuses(attacker, Effect.CRITICAL_INFLICTED, weapon_skill(weapon)),
        stats.Bonus(f"{activations} activations", STEP * max(0, activations - 1)),
    ]
    return [bonus for bonus in found if bonus.amount]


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
    terms = [
        Term(Effect.BOOST, quality(weapon, "Accurate"), "Accurate"),
        Term(Effect.SETBACK, quality(weapon, "Inaccurate"), "Inaccurate"),
    ]
    for name, characteristic in _HANDLING.items():
        needs, has = quality(weapon, name), stats.characteristic(attacker, characteristic)
        reason = f"{name} {needs} with {characteristic} {has}"
        terms.append(Term(Effect.DIFFICULTY, max(0, needs - has), reason))
    return terms


def _target_terms(weapon: Weapon, target: Sheet) -> list[Term]:
    kind, defense = (
        ("melee", target.melee_defense) if is_close(weapon) else ("ranged", target.ranged_defense)
    )
    return [
        Term(Effect.SETBACK, defense, f"{target.name}'s {kind} defense"),
        Term(Effect.DIFFICULTY_UPGRADE, target.talent_rank(ADVERSARY), ADVERSARY),
    ]


def _attacker_limits(attacker: Sheet) -> list[Limit]:
    limits = incapacity_limits(attacker)
    if is_staggered(attacker):
        staggered = f"{attacker.name} is staggered and cannot take an action."
        limits.append(Limit(staggered, "This lifts when that effect ends."))
    return limits


def _weapon_limits(attacker: Sheet, weapon: Weapon, band: Range, *, stun: bool) -> list[Limit]:
    limits, closer = [], "This lifts when they close in."
    if not weapon.stock:
        none_left = f"{attacker.name} has no {weapon.name} left."
        limits.append(Limit(none_left, "This lifts when they get another."))
    if stun and not (can_choose_stun(weapon) or _always_stuns(weapon)):
        limits.append(Limit(f"{weapon.name} has no stun setting.", "Use another weapon."))
    if band > reach(weapon):
        limits.append(Limit(f"{weapon.name} reaches {reach(weapon).label.lower()} range.", closer))
    elif stun and quality(weapon, "Stun Setting") and band > Range.SHORT:
        limits.append(Limit("A stun setting reaches short range.", closer))
    if band is Range.ENGAGED and weapon_skill(weapon) == "Gunnery":
        engaged = "Gunnery cannot be used while engaged."
        limits.append(Limit(engaged, "This lifts when they disengage."))
    return limits
