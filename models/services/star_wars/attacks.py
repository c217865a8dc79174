"""An attack, from its roll to the criticals that it inflicts, as one step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from models.rules.refusal import Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.damage import Hit, wounds_while_down
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.sheet import Sheet
from models.rules.values import Value
from models.services.campaign import Campaign
from models.services.star_wars import damage
from models.services.star_wars.checks import house_rules, make_check
from models.services.star_wars.encounter import on_the_scene, side_of, tracker
from models.store.documents import Listing


class Attack(Value, frozen=True):
    """`weapon` is an index on the attacker's sheet; one past the last means unarmed."""

    attacker: str
    weapon: int = 0
    target: str | None = None
    range: Range | None = None  # None: short, or engaged for a weapon that reaches no further
    stun: bool = False
    adjustments: Adjustments = Adjustments()


class CriticalDice(NamedTuple):
    """Medbay rolls whichever are None."""

    d100: int | None = None
    d10: int | None = None
    limb: str = ""


def opponents(campaign: Campaign, who: str) -> list[Sheet]:
    """The other side of the tracker, with those who are still up first."""
    now, side = tracker(campaign), side_of(campaign, who)
    others = (now.sheets[each.id] for each in now.encounter.combatants if each.side is not side)
    return sorted(others, key=stats.is_incapacitated)


def bystanders(campaign: Campaign, who: str) -> list[Listing]:
    """Everyone else who could be hit."""
    taken = {who, *(sheet.id for sheet in opponents(campaign, who))}
    return [listing for listing in on_the_scene(campaign) if listing.id not in taken]


def attack_check(campaign: Campaign, attack: Attack) -> Check:
    """The pool of an attack, the reason for each die, and the limits in the way."""
    attacker = campaign.character(attack.attacker, Sheet)
    weapon = attacks.weapon_at(attacker, attack.weapon)
    return attacks.attack_check(
        attacker,
        weapon,
        campaign.character(attack.target, Sheet) if attack.target else None,
        min(Range.SHORT, attacks.reach(weapon)) if attack.range is None else attack.range,
        stun=attack.stun,
        adjustments=attack.adjustments,
        house_rules=house_rules(campaign),
    )


def offers_critical_while_down(campaign: Campaign, target: Sheet, hit: Hit | None) -> bool:
    """Whether this hit on someone who is down leaves the GM the choice of a critical."""
    is_certain = house_rules(campaign).critical_on_every_hit_while_down
    return hit is not None and wounds_while_down(target, hit) and not is_certain


def make_attack(
    campaign: Campaign,
    attack: Attack,
    roll: Symbols | None = None,
    *,
    activations: int = 0,
    critical_while_down: bool = False,
    critical_dice: Callable[[Sheet, Sequence[stats.Bonus]], CriticalDice] | None = None,
    overrule: bool = False,
) -> Hit | None:
    """Returns the hit, or None for a miss. Medbay rolls unless given `roll`.

    `activations` is how often Advantage or Triumph pays for a critical. Each critical that the hit
    inflicts, that one last, asks `critical_dice`, with the target and what the attack adds.
    """
    attacker = campaign.character(attack.attacker, Sheet)
    weapon = attacks.weapon_at(attacker, attack.weapon)
    about = [attack.target] if attack.target else []
    whom = f" {campaign.character(attack.target).name}" if attack.target else ""
    with campaign.action(f"{attacker.name} attacks{whom}") as action:
        if attacker.care.immersion:
            action.apply(tanks.leave_tank(attacker))
        how = "unarmed" if weapon == attacks.UNARMED else f"with {weapon.name}"
        check, doing = attack_check(campaign, attack), f"attacks{whom} {how}"
        roll = make_check(
            campaign, attacker.id, check, doing, roll=roll, about=about, overrule=overrule
        )
        hit = attacks.hit_of(attacker, weapon, roll, stun=attack.stun)
        target = campaign.character(attack.target, Sheet) if attack.target else None
        most = attacks.most_activations(weapon, target, hit, roll) if target else 0
        if not 0 <= activations <= most:
            raise Refusal("A critical takes damage past soak, and a Triumph or enough Advantage.")
        if not hit:
            return None
        if not target:
            line = f"The hit deals {hit.damage}{' stun' if hit.stun else ''} damage before soak."
            action.log(line, about=[attacker.id])
            return hit

        def roll_criticals(bonuses: list[stats.Bonus]) -> None:
            # One that was due before this attack is not the weapon's.
            now = campaign.character(target.id, Sheet)
            while now.criticals_due > target.criticals_due:
                d100, d10, limb = critical_dice(now, bonuses) if critical_dice else CriticalDice()
                now = damage.inflict_critical(
                    campaign, now.id, d100=d100, d10=d10, limb=limb, extra=bonuses
                )

        damage.deal_damage(campaign, target.id, hit)
        if critical_while_down and offers_critical_while_down(campaign, target, hit):
            damage.critical_hit(campaign, target.id)
        roll_criticals(attacks.inflicted_bonuses(attacker, weapon))
        if activations:
            damage.critical_hit(campaign, target.id)
            roll_criticals(attacks.inflicted_bonuses(attacker, weapon, activations))
        return hit
