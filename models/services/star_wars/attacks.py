"""An attack, from its roll to the criticals that it inflicts, as one step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.checks import Adjustments, Check, Term
from models.rules.star_wars.damage import Hit, spend_strain, wounds_while_down
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import initiative, reactions, spending, strikes
from models.rules.star_wars.fight.spend_table import CRITICAL
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import Offer, Pick
from models.rules.star_wars.state import LastAttack
from models.rules.values import MAX_RATING, Value
from models.services.campaign import Campaign
from models.services.star_wars import _attacking, _fights, _spending
from models.services.star_wars._landing import Landing
from models.services.star_wars.checks import house_rules, make_check
from models.services.star_wars.encounter import on_the_scene
from models.services.star_wars.spends import own_spends
from models.store.documents import Listing


class Attack(Value, frozen=True):
    """`weapon` is an index on the attacker's sheet; one past the last means unarmed."""

    attacker: str
    weapon: int = 0
    target: str | None = None
    range: Range | None = None  # None: short, or engaged for a weapon that reaches no further
    stun: bool = False
    adjustments: Adjustments = Adjustments()
    auto_fire: bool = False
    more_targets: tuple[str, ...] = ()  # of auto-fire; the roll is against the hardest
    engaged: tuple[str, ...] = ()  # with the target, and so caught by a blast
    ally_in_melee: str | None = None  # engaged with the target; a Despair hits them instead
    dodge: int = 0  # the strain that the target pays for difficulty upgrades
    blocks: tuple[str, ...] = ()  # an id for each hit that they parry or reflect, if it comes
    guided: bool = False  # the second try of a shot that is in flight


class CriticalDice(NamedTuple):
    """Medbay rolls whichever are None."""

    d100: int | None = None
    d10: int | None = None
    limb: str = ""


def opponents(campaign: Campaign, who: str) -> list[Sheet]:
    """The other side of their fight, or else of the first, with those who are still up first."""
    if not (fight := _fights.holding(campaign, who) or _fights.find(campaign, None)):
        return []
    sheets, side = _fights.sheets_of(campaign, fight), _fights.side_of(campaign, who)
    others = (c.id for c in fight.combatants if c.side is not side and c.id in sheets)
    return sorted((sheets[each] for each in others), key=stats.is_incapacitated)


def bystanders(campaign: Campaign, who: str) -> list[Listing]:
    """Everyone else who could be hit."""
    taken = {who, *(sheet.id for sheet in opponents(campaign, who))}
    return [listing for listing in on_the_scene(campaign) if listing.id not in taken]


def usual_attack(campaign: Campaign, who: str) -> Attack:
    """Their last attack in this fight, at the next opponent if that target is down or gone.

    With none, it is their first weapon in hand.
    """
    sheet, others = campaign.character(who, Sheet), opponents(campaign, who)
    combatant = fight.combatant(who) if (fight := _fights.holding(campaign, who)) else None
    last = combatant.last_attack if combatant else None
    names = [each.name for each in attacks.weapons_of(sheet)]
    target = others[0].id if others else None
    if not last or last.weapon not in names:
        held = stats.wielded(sheet)
        return Attack(who, sheet.weapons.index(held[0]) if held else 0, target)
    if last.target in (each.id for each in others if not stats.is_incapacitated(each)):
        target = last.target
    weapon = names.index(last.weapon)
    auto_fire = last.auto_fire and attacks.can_auto_fire(attacks.weapon_at(sheet, weapon))
    return Attack(who, weapon, target, Range(last.range), last.stun, auto_fire=auto_fire)


def attack_check(campaign: Campaign, attack: Attack) -> Check:
    """The pool of an attack, the reason for each die, and the limits in the way."""
    attacker = campaign.character(attack.attacker, Sheet)
    weapon = attacks.weapon_at(attacker, attack.weapon)
    targets = _targets(campaign, attack, weapon)

    declared = _attacking.auto_fire_terms(weapon, attack.auto_fire, attack.more_targets)
    if attack.ally_in_melee:
        declared.append(Term(Effect.DIFFICULTY_UPGRADE, 1, "an ally in the melee"))

    def against(target: Sheet | None) -> Check:
        terms, chosen = list(declared), attack.adjustments
        if target and target.id == attack.target:
            terms.append(reactions.dodge_term(target, weapon, attack.dodge))
        if attack.guided:
            terms += attacks.target_terms(weapon, target) if target else []
            size = target.silhouette if target else 1
            return attacks.guided_check(attacker, weapon, size, terms=terms, adjustments=chosen)
        return attacks.attack_check(
            attacker,
            weapon,
            target,
            _range(attack, weapon),
            stun=attack.stun,
            terms=terms,
            adjustments=chosen,
            house_rules=house_rules(campaign),
        )

    hardest = _attacking.hardest([against(target) for target in targets] or [against(None)])
    limits = [*hardest.limits, *(reactions.limits(targets[0]) if attack.dodge else ())]
    for blocker in (campaign.character(who, Sheet) for who in dict.fromkeys(attack.blocks)):
        if not reactions.block_of(blocker, weapon):
            raise Refusal(f"{blocker.name} lacks the talent or the weapon to block {weapon.name}.")
        limits += reactions.limits(blocker)
    return replace(hardest, limits=tuple(dict.fromkeys(limits)))


def attack_offers(
    campaign: Campaign, attack: Attack, roll: Symbols, spends: Sequence[Pick] = ()
) -> list[Offer]:
    """All that the attack could buy, were there symbols enough, once `spends` are bought.

    `roll` includes the check's free symbols.
    """
    return strikes.offers(_shot(campaign, attack, roll), spends, own_spends(campaign))


def offers_critical_while_down(campaign: Campaign, target: Sheet, hit: Hit | None) -> bool:
    """Whether this hit on someone who is down leaves the GM the choice of a critical."""
    is_certain = house_rules(campaign).critical_on_every_hit_while_down
    return hit is not None and wounds_while_down(target, hit) and not is_certain


def make_attack(
    campaign: Campaign,
    attack: Attack,
    roll: Symbols | None = None,
    *,
    spends: Sequence[Pick] = (),
    activations: int = 0,
    critical_while_down: bool = False,
    critical_dice: Callable[[Sheet, Sequence[stats.Bonus]], CriticalDice] | None = None,
    overrule: bool = False,
) -> Hit | None:
    """Returns the hit, or None for a miss. Medbay rolls unless given `roll`.

    `spends` are among `attack_offers`, and `activations` buys a critical on the target so often.
    The attack is refused if the roll cannot pay. Each critical that a hit inflicts, the bought one
    last, asks `critical_dice`, with the victim and what the attack adds.
    """
    attacker = campaign.character(attack.attacker, Sheet)
    weapon = attacks.weapon_at(attacker, attack.weapon)
    about = [attack.target] if attack.target else []
    whom = f" {campaign.character(attack.target).name}" if attack.target else ""
    with campaign.action(f"{attacker.name} attacks{whom}") as action:
        check = attack_check(campaign, attack)
        _attacking.take_up(campaign, attacker.id, None if attack.guided else attack.weapon)
        doing = f"attacks{whom} {'unarmed' if weapon == attacks.UNARMED else f'with {weapon.name}'}"
        roll = make_check(
            campaign, attacker.id, check, doing, roll=roll, about=about, overrule=overrule
        )
        shot = _shot(campaign, attack, roll)
        bought = _buy(campaign, shot, spends, activations)
        _spending.announce(campaign, attacker.id, bought)
        if attack.dodge and attack.target:
            action.apply(spend_strain(campaign.character(attack.target, Sheet), attack.dodge))
        _remember(campaign, attack, weapon)
        _attacking.count_shot(campaign, attacker.id, weapon, guided=attack.guided)
        if (hit := shot.hit) and not attack.target:
            line = f"The hit deals {hit.damage}{' stun' if hit.stun else ''} damage before soak."
            action.log(line, about=[attacker.id])
        Landing(campaign, shot, critical_dice).land(bought, critical_while_down=critical_while_down)
        return hit


def _range(attack: Attack, weapon: Weapon) -> Range:
    return attacks.usual_range(weapon) if attack.range is None else attack.range


def _targets(campaign: Campaign, attack: Attack, weapon: Weapon) -> list[Sheet]:
    """Refuses what is declared and could do nothing."""
    if attack.ally_in_melee and attacks.is_close(weapon):
        raise Refusal("Only a ranged attack is harder for an ally in the melee.")
    if attack.target:
        ids = dict.fromkeys((attack.target, *attack.more_targets))
        return [campaign.character(who, Sheet) for who in ids]
    if attack.more_targets or attack.dodge or attack.blocks or attack.ally_in_melee:
        raise Refusal("Choose a target first.")
    return []


def _shot(campaign: Campaign, attack: Attack, roll: Symbols) -> strikes.Shot:
    weapon = attacks.weapon_at(campaign.character(attack.attacker, Sheet), attack.weapon)
    ally = attack.ally_in_melee
    return strikes.Shot(
        _spending.company(campaign, attack.attacker, _targets(campaign, attack, weapon)),
        weapon,
        roll,
        stun=attack.stun,
        auto_fire=attack.auto_fire,
        engaged=attack.engaged,
        blocks=attack.blocks,
        in_the_way=campaign.character(ally, Sheet) if ally else None,
    )


def _buy(
    campaign: Campaign, shot: strikes.Shot, spends: Sequence[Pick], activations: int
) -> list[Offer]:
    if not (spends or activations):
        return []
    on_offer = strikes.offers(shot, spends, own_spends(campaign))
    bought = spending.buy(shot.roll, on_offer, spends)
    critical = spending.find(on_offer, Pick(CRITICAL))
    for _ in range(min(abs(activations), MAX_RATING + 1)):
        if activations < 0 or not critical or not spending.can_buy(shot.roll, bought, critical):
            raise Refusal("A critical takes damage past soak, and a Triumph or enough Advantage.")
        bought.append(critical)
    return bought


def _remember(campaign: Campaign, attack: Attack, weapon: Weapon) -> None:
    """For `usual_attack`."""
    fight = _fights.holding(campaign, attack.attacker)
    if fight and (combatant := fight.combatant(attack.attacker)) and not attack.guided:
        band = int(_range(attack, weapon))
        last = LastAttack(weapon.name, attack.target or "", band, attack.stun, attack.auto_fire)
        remembering = replace(combatant, last_attack=last)
        _fights.save(campaign, initiative.with_combatants(fight, [remembering]))
