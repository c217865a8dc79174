"""Attacks with a vehicle's weapons, and attacks on a vehicle, at either scale."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from models.rules.chances import Distribution
from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import attacks
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.damage import take_hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import readiness, spending, strikes
from models.rules.star_wars.odds import gains
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import Offer, Pick
from models.rules.star_wars.stats import Bonus
from models.rules.star_wars.vehicle import Station, Vehicle, Zone
from models.rules.star_wars.vehicles import damage as vehicle_damage
from models.rules.star_wars.vehicles import figures, gunnery
from models.rules.star_wars.vehicles.crew import helps_aboard
from models.rules.star_wars.vehicles.damage import SCALE
from models.rules.values import Value
from models.services.campaign import Campaign
from models.services.star_wars import _attacking, _fights, _spending, vehicles
from models.services.star_wars._landing import Landing
from models.services.star_wars.attacks import CriticalDice
from models.services.star_wars.checks import house_rules, make_check
from models.services.star_wars.spends import own_spends


class VehicleAttack(Value, frozen=True):
    """With a `vehicle`, `weapon` is an index among its weapons; without, on the attacker's sheet.

    `target` is a vehicle, or for a vehicle's weapon also a character.
    """

    attacker: str
    target: str
    vehicle: str | None = None
    weapon: int = 0
    zone: Zone | None = None  # None: the defender's best, or its worst for one with the advantage
    range: Range | None = None  # of a personal weapon; None as in `attacks.Attack`
    auto_fire: bool = False
    guided: bool = False  # the second try of a shot that is in flight
    engaged: tuple[str, ...] = ()  # vehicles and characters that a blast also catches
    adjustments: Adjustments = Adjustments()
    more_targets: tuple[str, ...] = ()  # of auto-fire: vehicles if the target is one, else people


class _Scene:
    """An attack's records, as the campaign now has them."""

    def __init__(self, campaign: Campaign, attack: VehicleAttack) -> None:
        self.campaign, self.attack = campaign, attack
        self.attacker = campaign.character(attack.attacker, Sheet)
        self.vehicle = campaign.record(attack.vehicle, Vehicle) if attack.vehicle else None
        ids = dict.fromkeys((attack.target, *attack.more_targets))
        self.targets = [_read(campaign, each) for each in ids]
        self.craft = [each for each in self.targets if isinstance(each, Vehicle)]
        if not (self.vehicle or self.craft) or attack.vehicle in ids:
            raise Refusal(
                "This attack needs a vehicle at one end, and something else at the other."
            )
        if 0 < len(self.craft) < len(self.targets):
            raise Refusal("The targets of Auto-fire are all vehicles, or all characters.")
        if self.vehicle:
            mount = gunnery.mount_at(self.vehicle, attack.weapon)
            self.weapon, self.scale = gunnery.as_weapon(mount), 1 if mount.personal_scale else SCALE
        else:
            self.weapon, self.scale = attacks.weapon_at(self.attacker, attack.weapon), 1
        self.declared = _attacking.auto_fire_terms(
            self.weapon, attack.auto_fire, attack.more_targets
        )
        fight = _fights.holding(campaign, attack.vehicle or attack.attacker)
        self.round = fight.round if fight else 0

    def check(self, target: Vehicle | Sheet) -> Check:
        attack, attacker, weapon = self.attack, self.attacker, self.weapon
        attacks.known_damage(attacker, weapon)
        size, terms, limits = self._defenses(target)
        terms, chosen = [*self.declared, *terms], attack.adjustments
        if attack.guided:
            return attacks.guided_check(attacker, weapon, size, terms=terms, adjustments=chosen)
        rules = house_rules(self.campaign)
        if not self.vehicle:
            band = attacks.usual_range(weapon) if attack.range is None else attack.range
            check = attacks.attack_check(
                attacker, weapon, None, band, terms=terms, adjustments=chosen, house_rules=rules
            )
            return replace(check, limits=(*check.limits, *limits))
        limits += gunnery.firing_limits(self.vehicle, attack.weapon, self.round)
        limits += attacks.action_limits(attacker)
        # A mount that ran dry under one gunner is dry for the next.
        for hand in (attacker, *vehicles.crew_of(self.campaign, self.vehicle)):
            limits += readiness.condition_limits(hand, weapon)
        terms = [*gunnery.mount_terms(self.vehicle, weapon, size), *terms]
        return build_check(
            attacker,
            attacks.weapon_skill(weapon),
            [term for term in terms if term.amount],
            occasions=attacks.occasions(weapon),
            adjustments=chosen,
            house_rules=rules,
            limits=dict.fromkeys(limits),
        )

    def shot(self, roll: Symbols) -> strikes.Shot:
        """A vehicle's pilot stands for it where a spend lands on a character."""
        people = [each for each in self.targets if isinstance(each, Sheet)]
        people = people or self._pilots(self.craft[0])
        return strikes.Shot(
            _spending.company(self.campaign, self.attacker.id, people),
            self.weapon,
            roll,
            auto_fire=self.attack.auto_fire,
            engaged=self.attack.engaged,
            craft=self.craft,
            scale=self.scale,
            harmless=self.vehicle is not None and not self.weapon.damage,
        )

    def offers(self, roll: Symbols, picks: Sequence[Pick]) -> list[Offer]:
        offers = gunnery.offers if self.craft else strikes.offers
        found = offers(self.shot(roll), picks, own_spends(self.campaign))
        return [each for each in found if not self.vehicle or helps_aboard(each.spend)]

    def _pilots(self, vehicle: Vehicle) -> list[Sheet]:
        return vehicles.crew_of(self.campaign, vehicle, Station.PILOT)

    def _defenses(self, target: Vehicle | Sheet) -> tuple[int, list[Term], list[Limit]]:
        """The target's silhouette, what it and the maneuvers add to the pool, and its limits."""
        if isinstance(target, Sheet):
            terms = gunnery.maneuver_terms(self.vehicle, None)
            terms += attacks.target_terms(self.weapon, target)
            return target.silhouette, terms, attacks.ion_limits(self.weapon, target)
        chosen = self.attack.zone if target.id == self.attack.target else None
        zone = chosen or gunnery.usual_zone(self.vehicle, target)
        terms = gunnery.maneuver_terms(self.vehicle, target)
        terms += gunnery.defense_terms(target, zone, self._pilots(target))
        return figures.silhouette(target), terms, gunnery.stun_limits(self.weapon)


def weapon_of(campaign: Campaign, attack: VehicleAttack) -> Weapon:
    """The attack's weapon, a vehicle's too, in the form of a character's."""
    return _Scene(campaign, attack).weapon


def gunnery_check(campaign: Campaign, vehicle_id: str, who: str, silhouette: int) -> Check:
    """A gunner's pool against something of this silhouette, before any weapon or defense."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    plain = Weapon("Gunnery", "Gunnery")
    terms = [
        *gunnery.mount_terms(vehicle, plain, silhouette),
        *gunnery.maneuver_terms(vehicle, None),
    ]
    return build_check(
        campaign.character(who, Sheet),
        plain.skill,
        [term for term in terms if term.amount],
        occasions=attacks.occasions(plain),
        house_rules=house_rules(campaign),
    )


def attack_check(campaign: Campaign, attack: VehicleAttack) -> Check:
    """The pool against the hardest target, the reason for each die, and the limits in the way."""
    scene = _Scene(campaign, attack)
    return _attacking.hardest([scene.check(target) for target in scene.targets])


def after_attack(campaign: Campaign, attack: VehicleAttack) -> Distribution[Vehicle | Sheet]:
    """The target after one hit or a miss, with nothing spent, for every roll of the pool."""
    scene, check = _Scene(campaign, attack), attack_check(campaign, attack)
    unrolled, target = scene.shot(Symbols()), scene.targets[0]

    def struck(roll: Symbols) -> Vehicle | Sheet:
        if not (hit := unrolled._replace(roll=roll).hit) or unrolled.harmless:
            return target
        if isinstance(target, Sheet):
            return take_hit(target, hit).value
        return vehicle_damage.take_hit(target, gunnery.against_vehicle(hit, scene.scale)).value

    return gains(check.pool, check.free).map(struck)


def attack_offers(
    campaign: Campaign, attack: VehicleAttack, roll: Symbols, spends: Sequence[Pick] = ()
) -> list[Offer]:
    """All that the attack could buy, once `spends` are bought. `roll` includes free symbols."""
    return _Scene(campaign, attack).offers(roll, spends)


def make_attack(
    campaign: Campaign,
    attack: VehicleAttack,
    roll: Symbols | None = None,
    *,
    spends: Sequence[Pick] = (),
    critical_dice: Callable[[Sheet, Sequence[Bonus]], CriticalDice] | None = None,
    overrule: bool = False,
) -> Symbols:
    """Medbay rolls unless given `roll`. Returns the symbols. `spends` are among `attack_offers`.

    A vehicle's criticals are left due, for `vehicles.inflict_critical`. A character's are
    rolled at once, with any `critical_dice`.
    """
    scene = _Scene(campaign, attack)
    who, weapon, target = attack.attacker, scene.weapon, scene.targets[0]
    whose = f"{scene.vehicle.name}'s " if scene.vehicle else ""
    doing = f"attacks {target.name} with {whose}{weapon.name}"
    about = list(filter(None, (target.id, attack.vehicle)))
    with campaign.action(f"{scene.attacker.name} attacks {target.name}") as action:
        check = attack_check(campaign, attack)
        _attacking.take_up(campaign, who, None if scene.vehicle or attack.guided else attack.weapon)
        roll = make_check(campaign, who, check, doing, roll=roll, about=about, overrule=overrule)
        scene = _Scene(campaign, attack)
        bought = spending.buy(roll, scene.offers(roll, spends), spends)
        _spending.announce(campaign, who, bought)
        if scene.vehicle and not attack.guided:
            action.put(gunnery.note_firing(scene.vehicle, attack.weapon, scene.round))
        else:
            _attacking.count_shot(campaign, who, weapon, guided=attack.guided)
        Landing(campaign, scene.shot(roll), critical_dice).land(bought)
        return roll


def _read(campaign: Campaign, its_id: str) -> Vehicle | Sheet:
    if campaign.listing(its_id):
        return campaign.character(its_id, Sheet)
    return campaign.record(its_id, Vehicle)
