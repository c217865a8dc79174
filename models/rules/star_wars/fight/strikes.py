"""A rolled attack: what its symbols can buy, and the hits that it then lands."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import attacks
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.qualities import Trait, Use
from models.rules.star_wars.fight import reactions, readiness, spending
from models.rules.star_wars.fight.reactions import Block
from models.rules.star_wars.fight.spend_table import ammunition_spend, critical_spend
from models.rules.star_wars.fight.spending import Company
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Condition, Kind, Sheet, Weapon
from models.rules.star_wars.spends import REPEATABLE, Deed, Needs, Offer, Pick, Spend, Whom
from models.rules.star_wars.vehicle import Vehicle
from models.rules.values import MAX_RATING

_PILOTING = ("Piloting (Space)", "Piloting (Planetary)")


class Shot(NamedTuple):
    """An attack whose dice are known. Its hits are at personal scale, whatever the weapon's."""

    company: Company
    weapon: Weapon
    roll: Symbols
    stun: bool = False
    auto_fire: bool = False
    engaged: Sequence[str] = ()  # the ids of all that is engaged with the target
    blocks: Sequence[str] = ()  # an id for each hit that someone would block
    in_the_way: Sheet | None = None  # takes the hit on a Despair
    craft: Sequence[Vehicle] = ()  # the targets, if vehicles; the company's is then a pilot
    scale: int = 1  # what a point of the weapon's damage counts for
    harmless: bool = False  # as a tractor beam, whose Successes are no damage

    @property
    def targets(self) -> Sequence[Sheet | Vehicle]:
        return self.craft or self.company.targets

    @property
    def hit(self) -> Hit | None:
        hit = attacks.hit_of(self.company.roller, self.weapon, self.roll, stun=self.stun)
        return hit and replace(hit, damage=0 if self.harmless else hit.damage * self.scale)

    @property
    def met(self) -> frozenset[Needs]:
        return self.company.met | {Needs.ATTACK, Needs.HIT if self.roll.passed else Needs.MISS}


class Strike(NamedTuple):
    """One hit on the character or vehicle with this id, after any block."""

    victim: str
    hit: Hit
    block: Block | None = None


def direct_hits(shot: Shot, bought: Sequence[Offer]) -> list[Strike]:
    """The first hit, and each further one that was bought."""
    targets = {each.id: each for each in shot.targets}
    if not (targets and (hit := shot.hit)):
        return []
    first = shot.in_the_way if shot.in_the_way and shot.roll.despair else shot.targets[0]
    victims = [] if any(each.spend.deed is Deed.SPARE for each in bought) else [first]
    victims += [targets[each.who] for each in bought if each.spend.deed is Deed.HIT]
    blocks, strikes = Counter(shot.blocks), []
    for victim in victims:
        block = None
        if isinstance(victim, Sheet) and blocks[victim.id] > 0:
            block = reactions.block_of(victim, shot.weapon)
            blocks[victim.id] -= 1
        strikes.append(Strike(victim.id, block.against(hit) if block else hit, block))
    return strikes


def blasts(shot: Shot, bought: Sequence[Offer]) -> list[Strike]:
    """On a miss a blast has no Successes to add, and catches the target too."""
    strikes = []
    for offer in (each for each in bought if each.spend.deed is Deed.BLAST):
        caught = shot.engaged if shot.hit else [shot.targets[0].id, *shot.engaged]
        if not caught:
            raise Refusal(f"{offer.spend.name} needs someone who is engaged with the target.")
        bare = attacks.bare_hit(shot.company.roller, shot.weapon, stun=shot.stun)
        damage = (offer.spend.amount + max(0, shot.roll.net_success)) * shot.scale
        strikes += [Strike(each, replace(bare, damage=damage)) for each in dict.fromkeys(caught)]
    return strikes


def offers(shot: Shot, picks: Iterable[Pick], own_spends: Iterable[Spend] = ()) -> list[Offer]:
    """All that this attack could buy. Who is hit depends on the `picks` made so far."""
    company = shot.company._replace(met=shot.met, weapon=shot.weapon)
    general = general_spends(shot.weapon, own_spends)
    active = active_spends(shot) if company.targets else []
    aimed = spending.offers((each for each in active if each.whom is not Whom.STRUCK), company)
    so_far = [*aimed, *spending.offers(general, company)]
    strikes = direct_hits(shot, [o for pick in picks if (o := spending.find(so_far, pick))])
    sheets = {each.id: each for each in (*company.targets, shot.in_the_way) if each}
    struck = [sheets[who] for who in dict.fromkeys(each.victim for each in strikes)]
    criticals, afflictions = [], []
    for victim in struck:
        alone = company._replace(struck=[victim])
        criticals += spending.offers(_criticals(shot.weapon, victim, strikes), alone)
        theirs = (
            each for each in active_spends(shot, victim.silhouette) if each.whom is Whom.STRUCK
        )
        afflictions += spending.offers(theirs, alone)
    others = spending.offers(general, company._replace(struck=struck))
    return [*criticals, *aimed, *afflictions, *others]


def tractor_hold(weapon: Weapon) -> Condition | None:
    """What a hit leaves on its target with nothing spent."""
    if not (strength := min(MAX_RATING, qualities.total(weapon.qualities, Trait.TRACTOR))):
        return None
    held = Modifier(Effect.NO_MANEUVERS), Modifier(Effect.ESCAPE, strength, _PILOTING)
    return Condition(f"Held by {weapon.name}", held)


def general_spends(weapon: Weapon, own_spends: Iterable[Spend]) -> list[Spend]:
    spends = spending.general_spends(own_spends, weapon.qualities)
    if not attacks.is_close(weapon):
        spends.append(ammunition_spend(readiness.out_of_ammunition(weapon)))
    return spends


def active_spends(shot: Shot, silhouette: int = 1) -> list[Spend]:
    """Those of the weapon's qualities, against someone of this silhouette."""
    damage = attacks.known_damage(shot.company.roller, shot.weapon) * shot.scale
    use = Use(0, shot.weapon.name, damage, hit=shot.roll.passed, silhouette=silhouette)
    return spending.quality_spends(shot.weapon.qualities, use, auto_fire=shot.auto_fire)


def _criticals(weapon: Weapon, victim: Sheet, strikes: Sequence[Strike]) -> list[Spend]:
    """Each hit can drop one more minion. On anyone else, further payments add to one roll."""
    theirs = (each.hit for each in strikes if each.victim == victim.id)
    if not (hits := sum(attacks.can_be_critical(weapon, victim, hit) for hit in theirs)):
        return []
    return [critical_spend(weapon.critical, hits if victim.kind is Kind.MINION else REPEATABLE)]
