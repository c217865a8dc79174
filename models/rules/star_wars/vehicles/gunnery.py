"""Shots from a vehicle and at one: their pools, their limits, and hits across scales."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.checks import Term
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.qualities import Trait, Use
from models.rules.star_wars.fight import spending, strikes
from models.rules.star_wars.fight.spend_table import critical_spend
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import REPEATABLE, Deed, Needs, Offer, Pick, Spend, Whom
from models.rules.star_wars.vehicle import Firing, Vehicle, VehicleWeapon, Zone
from models.rules.star_wars.vehicles import criticals, figures, flying
from models.rules.star_wars.vehicles.critical_table import TAILSPIN, in_force
from models.rules.star_wars.vehicles.damage import SCALE, VehicleHit, past_armor
from models.rules.star_wars.vehicles.moves import Move
from models.rules.words import counted

_FROM_QUALITIES = (Effect.BOOST, Effect.SETBACK, Effect.ADVANTAGE, Effect.THREAT)
_ON_FOOT = (Effect.MELEE_DEFENSE, Effect.RANGED_DEFENSE, Effect.ATTACKER_SETBACK)
_TAILSPIN_SETBACK = 2


class ScaledShot(strikes.Shot):
    """From a vehicle's weapon at a character, so that each point of damage counts ten."""

    @property
    def hit(self) -> Hit | None:
        hit = super().hit
        return replace(hit, damage=hit.damage * SCALE) if hit else None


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
        *(
            Term(effect, amount, source)
            for effect in _FROM_QUALITIES
            for source, amount in qualities.sources(weapon.qualities, effect)
        ),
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


def against_vehicle(hit: Hit, *, personal: bool) -> VehicleHit:
    """`hit` is at the scale of the weapon that made it."""
    return VehicleHit(hit.damage, breach=hit.breach, personal=personal, ion=hit.stun)


def does_damage(weapon: Weapon) -> bool:
    return bool(weapon.damage or weapon.adds_brawn)


def offers(
    shot: strikes.Shot,
    target: Vehicle,
    picks: Iterable[Pick],
    own_spends: Iterable[Spend],
    *,
    personal: bool,
) -> list[Offer]:
    """All that a shot at a vehicle could buy. Its pilot stands as the shot's target."""
    weapon, hit = shot.weapon, shot.hit
    use = Use(0, weapon.name, attacks.known_damage(shot.company.roller, weapon), hit is not None)
    active = spending.quality_spends(weapon.qualities, use, auto_fire=shot.auto_fire)
    on_it = [spend for spend in active if spend.deed in (Deed.HIT, Deed.BLAST)]
    harms = (
        hit and does_damage(weapon) and past_armor(target, against_vehicle(hit, personal=personal))
    )
    if harms and weapon.critical and not target.destroyed:
        # Each hit can down one more of a squadron. On any other, payments add to one roll.
        further = sum(pick.spend in {s.name for s in on_it if s.deed is Deed.HIT} for pick in picks)
        times = 1 + further if target.count > 1 else REPEATABLE
        on_it.insert(0, critical_spend(weapon.critical + target.massive, times))
    met = shot.company.met | {Needs.ATTACK, Needs.HIT if hit else Needs.MISS}
    others = [spend for spend in active if spend.whom is Whom.ROLLER]
    others += filter(_suits_a_vehicle, spending.general_spends(own_spends, weapon.qualities))
    return [
        *(Offer(spend, target.id, target.name) for spend in on_it),
        *spending.offers(others, shot.company._replace(met=met, weapon=weapon)),
    ]


def helps_aboard(spend: Spend) -> bool:
    """A gunner's own cover and footing mean nothing inside a hull."""
    modifiers = spend.condition.modifiers if spend.condition else ()
    return spend.whom is not Whom.ROLLER or not any(each.effect in _ON_FOOT for each in modifiers)


def _suits_a_vehicle(spend: Spend) -> bool:
    """Nobody is disarmed through a hull."""
    on_the_body = (
        Deed.DROP_ITEM,
        Deed.DAMAGE_ITEM,
        Deed.SPARE,
        Deed.HIT,
        Deed.BLAST,
        Deed.CRITICAL,
    )
    return spend.whom is Whom.ROLLER or spend.deed not in on_the_body
