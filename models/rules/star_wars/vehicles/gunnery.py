"""Shots from a vehicle and at one: their pools, their limits, and hits across scales."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.checks import Term
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.qualities import Trait
from models.rules.star_wars.fight import spending, strikes
from models.rules.star_wars.fight.spend_table import critical_spend
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import REPEATABLE, Deed, Offer, Pick, Spend, Whom
from models.rules.star_wars.vehicle import Firing, Vehicle, VehicleWeapon, Zone
from models.rules.star_wars.vehicles import criticals, figures, flying
from models.rules.star_wars.vehicles.critical_table import TAILSPIN, in_force
from models.rules.star_wars.vehicles.damage import VehicleHit, past_armor
from models.rules.star_wars.vehicles.moves import Move
from models.rules.words import counted

_ON_THE_BODY = (Deed.DROP_ITEM, Deed.DAMAGE_ITEM, Deed.SPARE)  # nobody is disarmed through a hull
_TAILSPIN_SETBACK = 2


def mount_at(vehicle: Vehicle, index: int) -> VehicleWeapon:
    if not 0 <= index < len(vehicle.weapons):
        raise Refusal(f"{vehicle.name} has no such weapon.")
    return vehicle.weapons[index]


def as_weapon(mount: VehicleWeapon) -> Weapon:
    """As the rules of attacks take it. A tractor beam that lists no damage does none."""
    holds = qualities.total(mount.qualities, Trait.TRACTOR) > 0
    return Weapon(
        mount.name,
        skill=mount.skill or "Gunnery",
        damage=0 if holds and mount.damage is None else mount.damage,
        critical=mount.critical,
        qualities=mount.qualities,
    )


def mount_terms(vehicle: Vehicle, weapon: Weapon, target_silhouette: int) -> list[Term]:
    """What the vehicle and its weapon bring to a shot."""
    spinning = _TAILSPIN_SETBACK if in_force(vehicle, TAILSPIN) else 0
    return [
        flying.silhouette_term(figures.silhouette(vehicle), target_silhouette),
        Term(Effect.SETBACK, spinning, TAILSPIN.name),
        *attacks.quality_terms(weapon),
    ]


def maneuver_terms(shooter: Vehicle | None, target: Vehicle | None) -> list[Term]:
    terms = []
    for vehicle in filter(None, (shooter, target)):
        if figures.under(vehicle, Move.EVASIVE) and not has_advantage(shooter, target):
            terms.append(Term(Effect.DIFFICULTY_UPGRADE, 1, f"{vehicle.name}'s {Move.EVASIVE}"))
        if figures.under(vehicle, Move.STAY_ON_TARGET):
            terms.append(Term(Effect.UPGRADE, 1, f"{vehicle.name}'s {Move.STAY_ON_TARGET}"))
    locks = figures.under(shooter, flying.TARGET_LOCK) if shooter and target else []
    on_it = (each for each in locks if target and each.target == target.id)
    return terms + [Term(Effect.BOOST, each.amount, each.name) for each in on_it]


def defense_terms(target: Vehicle, zone: Zone, pilots: Sequence[Sheet]) -> list[Term]:
    """Its shields, unless its pilot is exposed, and what makes the pilot hard to hit."""
    exposed = any(stats.total(pilot, Effect.NO_DEFENSE) for pilot in pilots)
    points = figures.defense(target)[figures.require_zone(target, zone)]
    return [
        Term(Effect.SETBACK, 0 if exposed else points, f"{target.name}'s {zone} defense"),
        *(
            Term(Effect.DIFFICULTY_UPGRADE, bonus.amount, bonus.source)
            for pilot in pilots
            for bonus in stats.bonuses(pilot, Effect.ATTACKER_UPGRADE, Occasion.ATTACKING)
        ),
    ]


def has_advantage(shooter: Vehicle | None, target: Vehicle | None) -> bool:
    if not (shooter and target):
        return False
    return any(e.target == target.id for e in figures.under(shooter, flying.GAIN_THE_ADVANTAGE))


def usual_zone(shooter: Vehicle | None, target: Vehicle) -> Zone:
    """The defender's choice, or the weakest for an attacker who has the advantage."""
    if not has_advantage(shooter, target):
        return figures.strongest_zone(target)
    points = figures.defense(target)
    return min(points, key=points.__getitem__)


def firing_limits(vehicle: Vehicle, index: int, this_round: int) -> list[Limit]:
    """`this_round` is 0 where the tracker counts none."""
    mount, limits = mount_at(vehicle, index), flying.power_limits(vehicle)
    if vehicle.jury_rigged:
        rigged = f"{vehicle.name} is jury-rigged, and has no weapons."
        limits.append(Limit(rigged, "This lifts at a dock."))
    out = criticals.offline(vehicle)
    if cause := out.get(mount.full_name.casefold()) or out.get(mount.name.strip().casefold()):
        limits.append(Limit(f"{mount.name} is offline.", f"This lifts when {cause} ends."))
    rounds = [each.round for each in vehicle.flight.fired if each.weapon == index]
    shots = qualities.total(mount.qualities, Trait.SHOTS) * mount.count
    if shots and len(rounds) >= shots:
        empty = f"{mount.name} has had its {counted(shots, 'shot')}."
        limits.append(Limit(empty, "This lifts when the encounter ends."))
    pause = qualities.total(mount.qualities, Trait.COOLDOWN)
    recent = [each for each in rounds if each and each + pause >= this_round]
    if this_round and recent and len(recent) >= mount.count:
        lifts = f"This lifts in round {min(recent) + pause + 1}."
        limits.append(Limit(f"{mount.name} fired in round {max(recent)}.", lifts))
    return limits


def stun_limits(weapon: Weapon) -> list[Limit]:
    stuns = qualities.total(weapon.qualities, Trait.STUNS)
    if not stuns or qualities.total(weapon.qualities, Trait.DROIDS_ONLY):
        return []
    return [Limit("Stun damage does nothing to a vehicle.", "Use another weapon.")]


def note_firing(vehicle: Vehicle, index: int, this_round: int) -> Vehicle:
    fired = (*vehicle.flight.fired, Firing(index, this_round))
    return replace(vehicle, flight=replace(vehicle.flight, fired=fired))


def against_vehicle(hit: Hit, scale: int) -> VehicleHit:
    """A hit of a shot at this scale. Ion strains a vehicle, and other stun damage does nothing."""
    damage = 0 if hit.stun and not hit.droids_only else hit.damage // scale
    return VehicleHit(damage, breach=hit.breach, personal=scale == 1, ion=hit.droids_only)


def offers(shot: strikes.Shot, picks: Iterable[Pick], own_spends: Iterable[Spend]) -> list[Offer]:
    """All that a shot at vehicles could buy. Which are hit depends on the `picks` made so far."""
    active = strikes.active_spends(shot)
    aimed = [
        Offer(spend, target.id, target.name)
        for spend in active
        if spend.deed in (Deed.HIT, Deed.BLAST)
        for target in (shot.craft if spend.whom is Whom.DECLARED else shot.craft[:1])
    ]
    bought = [offer for pick in picks if (offer := spending.find(aimed, pick))]
    hits = Counter(each.victim for each in strikes.direct_hits(shot, bought))
    others = [spend for spend in active if spend.whom is Whom.ROLLER]
    others += (
        spend
        for spend in strikes.general_spends(shot.weapon, own_spends)
        if spend.whom is Whom.ROLLER or spend.deed not in _ON_THE_BODY
    )
    return [
        *(offer for each in shot.craft for offer in _criticals(shot, each, hits[each.id])),
        *aimed,
        *spending.offers(others, shot.company._replace(met=shot.met, weapon=shot.weapon)),
    ]


def _criticals(shot: strikes.Shot, target: Vehicle, hits: int) -> list[Offer]:
    """Each hit can down one more of a squadron. On any other, further payments add to one roll."""
    if not (hits and shot.hit and shot.weapon.critical) or shot.harmless or target.destroyed:
        return []
    if not past_armor(target, against_vehicle(shot.hit, shot.scale)):
        return []
    times = hits if target.count > 1 else REPEATABLE
    spend = critical_spend(shot.weapon.critical + target.massive, times)
    return [Offer(spend, target.id, target.name)]
