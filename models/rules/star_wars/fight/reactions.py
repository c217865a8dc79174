"""What the target of an attack may pay strain for: dodging it, or blocking a hit."""

from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.checks import Term, strain_limits
from models.rules.star_wars.damage import Hit, spend_strain
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.values import Outcome
from models.rules.words import listed

BLOCK_STRAIN = 3
_BLOCKED_BESIDE_RANKS = 2

# By whether the attack is close: the effect, and the skills of the weapons that can do it.
_BLOCKS = {True: (Effect.PARRY, ("Lightsaber", "Melee")), False: (Effect.REFLECT, ("Lightsaber",))}


class Block(NamedTuple):
    """Parry or Reflect, as one character has it."""

    name: str
    damage: int  # taken off a hit, before soak

    def against(self, hit: Hit) -> Hit:
        return replace(hit, damage=max(0, hit.damage - self.damage))


def dodge_ranks(target: Sheet, weapon: Weapon) -> int:
    return max(0, stats.total(target, Effect.DODGE, *attacks.occasions(weapon)))


def dodge_term(target: Sheet, weapon: Weapon, strain: int) -> Term:
    ranks = dodge_ranks(target, weapon)
    if not 0 <= strain <= ranks:
        raise Refusal(f"{target.name} can spend 0 to {ranks} strain on dodging, not {strain}.")
    return Term(Effect.DIFFICULTY_UPGRADE, strain, f"{target.name} dodges")


def block_of(target: Sheet, weapon: Weapon) -> Block | None:
    """None unless they have the talent for this kind of attack, and a weapon in hand for it."""
    effect, skills = _BLOCKS[attacks.is_close(weapon)]
    found = stats.bonuses(target, effect)
    ranks = sum(bonus.amount for bonus in found)
    held = (each for each in stats.wielded(target) if each.known or each.skill)
    if ranks <= 0 or not any(attacks.weapon_skill(each) in skills for each in held):
        return None
    return Block(found[0].source, _BLOCKED_BESIDE_RANKS + ranks)


def why_no_block(target: Sheet, weapon: Weapon) -> str:
    """For someone who has the talent, and not the weapon for it."""
    effect, skills = _BLOCKS[attacks.is_close(weapon)]
    if not (found := stats.bonuses(target, effect)) or block_of(target, weapon):
        return ""
    return f"{found[0].source} needs a {listed(skills, 'or')} weapon in hand."


def limits(target: Sheet) -> list[Limit]:
    return [*incapacity_limits(target), *strain_limits(target)]


def pay_for(target: Sheet, block: Block) -> Outcome[Sheet]:
    line = f"{stats.does(target, 'uses')} {block.name} for {block.damage} less damage."
    return Outcome(target, (line,)).then(spend_strain, BLOCK_STRAIN)
