"""Attacks with a vehicle's weapons, and attacks on a vehicle, at either scale."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from models.rules.chances import Distribution
from models.rules.refusal import Refusal
from models.rules.star_wars import attacks
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.damage import Hit, take_hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import readiness, spending, strikes
from models.rules.star_wars.injuries.conditions import put_condition
from models.rules.star_wars.injuries.criticals import STEP
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.odds import gains
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import Deed, Offer, Pick
from models.rules.star_wars.stats import Bonus
from models.rules.star_wars.vehicle import Station, Vehicle, Zone
from models.rules.star_wars.vehicles import damage as vehicle_damage
from models.rules.star_wars.vehicles import figures, gunnery
from models.rules.star_wars.vehicles.damage import SCALE
from models.rules.values import Value
from models.services.campaign import Campaign
from models.services.star_wars import _fights, _spending, damage, vehicles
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


class _Scene:
    """An attack's records, as the campaign now has them."""

    def __init__(self, campaign: Campaign, attack: VehicleAttack) -> None:
        self.campaign, self.attack = campaign, attack
        self.attacker = campaign.character(attack.attacker, Sheet)
        self.vehicle = campaign.record(attack.vehicle, Vehicle) if attack.vehicle else None
        self.victim = _read(campaign, attack.target)
        self.target = self.victim if isinstance(self.victim, Vehicle) else None
        if self.vehicle:
            mount = gunnery.mount_at(self.vehicle, attack.weapon)
            self.weapon, self.personal = gunnery.as_weapon(mount), mount.personal_scale
        else:
            self.weapon, self.personal = attacks.weapon_at(self.attacker, attack.weapon), True
        if not (self.vehicle or self.target) or attack.target == attack.vehicle:
            raise Refusal(
                "This attack needs a vehicle at one end, and something else at the other."
            )
        if attack.auto_fire and not attacks.can_auto_fire(self.weapon):
            raise Refusal(f"{self.weapon.name} has no Auto-fire.")
        fight = _fights.holding(campaign, attack.vehicle or attack.attacker)
        self.round = fight.round if fight else 0

    @property
    def targets(self) -> list[Sheet]:
        """A vehicle's pilot stands for it where a spend lands on a character."""
        if isinstance(self.victim, Sheet):
            return [self.victim]
        return vehicles.crew_of(self.campaign, self.victim, Station.PILOT)

    def shot(self, roll: Symbols) -> strikes.Shot:
        kind = strikes.Shot if self.target or self.personal else gunnery.ScaledShot
        company = _spending.company(self.campaign, self.attacker.id, self.targets)
        return kind(company, self.weapon, roll, auto_fire=self.attack.auto_fire)

    def offers(self, roll: Symbols, picks: Sequence[Pick]) -> list[Offer]:
        shot, own = self.shot(roll), own_spends(self.campaign)
        if self.target:
            found = gunnery.offers(shot, self.target, picks, own, personal=self.personal)
        else:
            found = strikes.offers(shot, picks, own)
        return [each for each in found if not self.vehicle or gunnery.helps_aboard(each.spend)]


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
    """The pool, the reason for each die, and the limits in the way."""
    scene = _Scene(campaign, attack)
    attacker, weapon, vehicle, target = scene.attacker, scene.weapon, scene.vehicle, scene.target
    attacks.known_damage(attacker, weapon)
    terms = [Term(Effect.DIFFICULTY, int(attack.auto_fire), "Auto-fire")]
    terms += gunnery.maneuver_terms(vehicle, target)
    if target:
        zone = attack.zone or gunnery.usual_zone(vehicle, target)
        terms += gunnery.defense_terms(target, zone, scene.targets)
        size, limits = figures.silhouette(target), gunnery.stun_limits(weapon)
    else:
        terms += attacks.target_terms(weapon, scene.targets[0])
        size, limits = scene.targets[0].silhouette, []
    if attack.guided:
        terms.append(Term(Effect.DIFFICULTY, -int(size >= 2), f"silhouette {size}"))
        return attacks.guided_check(
            attacker, weapon, None, terms=terms, adjustments=attack.adjustments
        )
    if not vehicle:
        band = min(Range.SHORT, attacks.reach(weapon)) if attack.range is None else attack.range
        check = attacks.attack_check(
            attacker,
            weapon,
            None,
            band,
            terms=terms,
            adjustments=attack.adjustments,
            house_rules=house_rules(campaign),
        )
        return replace(check, limits=(*check.limits, *limits))
    limits += gunnery.firing_limits(vehicle, attack.weapon, scene.round)
    return build_check(
        attacker,
        attacks.weapon_skill(weapon),
        [term for term in (*gunnery.mount_terms(vehicle, weapon, size), *terms) if term.amount],
        occasions=attacks.occasions(weapon),
        adjustments=attack.adjustments,
        house_rules=house_rules(campaign),
        limits=[*limits, *attacks.action_limits(attacker), *readiness.limits(attacker, weapon)],
    )


def after_attack(campaign: Campaign, attack: VehicleAttack) -> Distribution[Vehicle | Sheet]:
    """The target after one hit or a miss, with nothing spent, for every roll of the pool."""
    scene, check = _Scene(campaign, attack), attack_check(campaign, attack)
    unrolled = scene.shot(Symbols())

    def struck(roll: Symbols) -> Vehicle | Sheet:
        hit = unrolled._replace(roll=roll).hit
        if not (hit and gunnery.does_damage(scene.weapon)):
            return scene.victim
        if isinstance(scene.victim, Sheet):
            return take_hit(scene.victim, hit).value
        scaled = gunnery.against_vehicle(hit, personal=scene.personal)
        return vehicle_damage.take_hit(scene.victim, scaled).value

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
    attacker, weapon, about = scene.attacker, scene.weapon, [attack.target]
    whose = f"{scene.vehicle.name}'s " if scene.vehicle else ""
    with campaign.action(f"{attacker.name} attacks {scene.victim.name}") as action:
        doing = f"attacks {scene.victim.name} with {whose}{weapon.name}"
        about += [attack.vehicle] if attack.vehicle else []
        check = attack_check(campaign, attack)
        roll = make_check(
            campaign, attacker.id, check, doing, roll=roll, about=about, overrule=overrule
        )
        bought = spending.buy(roll, scene.offers(roll, spends), spends)
        _spending.announce(campaign, attacker.id, bought)
        attacker = campaign.character(attacker.id, Sheet)
        if attack.guided:
            action.put(readiness.use_up(attacker, weapon, Effect.GUIDED))
        elif scene.vehicle:
            action.put(gunnery.note_firing(scene.vehicle, attack.weapon, scene.round))
        else:
            fired = readiness.after_firing(attacker, weapon, in_rounds=scene.round > 0)
            _spending.apply(campaign, attacker, fired)
        if scene.target:
            _land_on_vehicle(scene, roll, bought)
        else:
            direct = [each for each in bought if each.spend.deed is not Deed.BLAST]
            dice = critical_dice or (lambda victim, bonuses: CriticalDice())
            Landing(campaign, scene.shot(roll), dice).land(direct, critical_while_down=False)
        for offer in (each for each in bought if each.spend.deed is Deed.BLAST):
            _blast(scene, roll, offer)
        return roll


def _read(campaign: Campaign, its_id: str) -> Vehicle | Sheet:
    if campaign.listing(its_id):
        return campaign.character(its_id, Sheet)
    return campaign.record(its_id, Vehicle)


def _land_on_vehicle(scene: _Scene, roll: Symbols, bought: Sequence[Offer]) -> None:
    campaign, target_id = scene.campaign, scene.attack.target
    deeds = [each.spend.deed for each in bought]
    if hit := scene.shot(roll).hit:
        for _ in range(1 + deeds.count(Deed.HIT) if gunnery.does_damage(scene.weapon) else 0):
            _strike(scene, target_id, hit)
        with campaign.action("Hold") as action:
            if hold := strikes.tractor_hold(scene.weapon):
                action.log(f"{scene.victim.name} is held fast.", about=[target_id])
                for pilot in scene.targets:
                    action.apply(put_condition(campaign.character(pilot.id, Sheet), hold))
    _spending.settle(campaign, bought)
    activations = deeds.count(Deed.CRITICAL)
    if campaign.record(target_id, Vehicle).count > 1:
        for _ in range(activations):
            vehicles.critical_hit(campaign, target_id)
    elif activations:
        vehicles.critical_hit(campaign, target_id, STEP * (activations - 1))


def _blast(scene: _Scene, roll: Symbols, offer: Offer) -> None:
    """On a miss it has no Successes to add, and catches the target too."""
    attack = scene.attack
    if not (caught := attack.engaged if roll.passed else (attack.target, *attack.engaged)):
        raise Refusal(f"{offer.spend.name} needs something that is close to the target.")
    bare = attacks.bare_hit(scene.attacker, scene.weapon)
    for its_id in dict.fromkeys(caught):
        _strike(scene, its_id, replace(bare, damage=offer.spend.amount + max(0, roll.net_success)))


def _strike(scene: _Scene, its_id: str, hit: Hit) -> None:
    """`hit` is at the weapon's own scale."""
    if scene.campaign.listing(its_id):
        scaled = hit if scene.personal else replace(hit, damage=hit.damage * SCALE)
        damage.deal_damage(scene.campaign, its_id, scaled)
    else:
        scaled_down = gunnery.against_vehicle(hit, personal=scene.personal)
        vehicles.deal_damage(scene.campaign, its_id, scaled_down)
