"""Firing a vehicle's weapon at anything, and a personal weapon at a vehicle."""

from functools import partial

from desktop.games.star_wars.controls.health import BeforeAndAfter
from desktop.games.star_wars.dice.critical_rolls import CriticalRolls
from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.games.star_wars.parts import blast_victims, is_on
from desktop.games.star_wars.vehicles import looks
from desktop.games.star_wars.vehicles.controls import VehicleTracks, ZoneChoice
from desktop.games.star_wars.vehicles.damage_dialogs import ask_due_criticals
from desktop.games.star_wars.wording import describe_weapon
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    form,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.controls.odds_chart import OddsBars
from desktop.kit.controls.some_of import SomeOf
from desktop.kit.desk import Desk
from models.rules.refusal import Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import readiness
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import Deed
from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles import figures, gunnery
from models.rules.words import dotted
from models.services.star_wars import vehicle_attacks, vehicle_flying, vehicle_repair, vehicles
from models.services.star_wars.attacks import opponents
from models.services.star_wars.encounter import fight_of, on_the_scene, side_of, tracker
from models.services.star_wars.vehicle_attacks import VehicleAttack
from models.services.star_wars.vehicle_encounters import in_fight


class _AttackDialog(CheckDialog):
    """A subclass offers the attackers, weapons and targets. With no vehicle, a character fires."""

    def __init__(self, desk: Desk, title: str, vehicle_id: str | None) -> None:
        super().__init__(desk, title, "Attack")
        self._vehicle_id = vehicle_id
        self.attacker, self.weapon, self.target = Choice("By"), Choice("With"), Choice("At")
        self.range = Choice("Range", ((band.label, band) for band in Range))
        self.zone = ZoneChoice("Zone")
        self._aimed_at = ""
        self.auto_fire, self.guided = tick("Auto-fire"), tick("The guided shot's second try")
        self.spends = SpendPanel()
        self.facts = label(role="muted", wrap=True)
        self.odds = OddsBars()
        self.hull, self.wounds = VehicleTracks(), BeforeAndAfter()
        self.more_targets = SomeOf("Also at")
        self.caught = blast_victims()
        self.rolls = CriticalRolls(desk)
        self.accepted.connect(self._roll_criticals)

    def arrange(self) -> None:
        self.range.setVisible(self._vehicle_id is None)
        self._near = self._bystanders()
        choices = form(
            ("By", self.attacker),
            ("With", row(self.weapon, self.auto_fire, self.guided)),
            ("At", row(self.target, self.zone, self.range, self.more_targets)),
        )
        roll = panel("", choices, self.facts, self.extras, self.check, self.rolls, STRETCH)
        harm = panel("", self.hull, self.wounds, self.odds)
        self.lay_out_beside(roll, harm, self.spends, self.caught)
        self.leave_room_to_spend(self.spends)

    @property
    def attack(self) -> VehicleAttack:
        return VehicleAttack(
            self.attacker.value,
            self.target.value,
            vehicle=self._vehicle_id,
            weapon=self.weapon.value,
            zone=None if self.zone.isHidden() else self.zone.value,
            range=self.range.value,
            auto_fire=is_on(self.auto_fire),
            guided=is_on(self.guided),
            more_targets=self.more_targets.chosen,
            engaged=self.caught.chosen,
            adjustments=self.extras.adjustments,
        )

    def prepare(self) -> None:
        campaign, attacker = self.campaign, self.campaign.character(self.attacker.value, Sheet)
        self._show_target()
        plain = VehicleAttack(attacker.id, self.target.value, self._vehicle_id, self.weapon.value)
        weapon = vehicle_attacks.weapon_of(campaign, plain)
        self.auto_fire.setVisible(attacks.can_auto_fire(weapon))
        self.guided.setVisible(readiness.guided_dice(attacker, weapon) > 0)
        self.facts.setText(self.describe(attacker, weapon))
        self.extras.offer(attacker, attacks.weapon_skill(weapon))
        others = [(its_id, name) for its_id, name in self._near if its_id != self.target.value]
        self.more_targets.offer(self._like_the_target(others) if is_on(self.auto_fire) else ())
        attack = self.attack
        self.check.show_check(vehicle_attacks.attack_check(campaign, attack))
        roll = self.check.total
        offers_for = partial(vehicle_attacks.attack_offers, campaign, attack, roll)
        self.spends.show_offers(roll, offers_for)
        self.caught.offer(others if self.spends.has_bought(Deed.BLAST) else ())
        self.odds.setVisible(not self.check.is_rolled)
        if not self.check.is_rolled:
            self._show_odds(attack)
            self.rolls.show_injuries(())

    def describe(self, attacker: Sheet, weapon: Weapon) -> str:
        return describe_weapon(attacker, weapon)

    def perform(self, overrule: bool) -> None:
        self.rolls.rewind()
        vehicle_attacks.make_attack(
            self.campaign,
            self.attack,
            self.check.entry.symbols or Symbols(),
            spends=self.spends.picks,
            critical_dice=self.rolls.draw,
            overrule=overrule,
        )

    def show_result(self) -> None:
        self.rolls.show_results(self.campaign)
        after = self._read_target()
        if isinstance(self._before, Vehicle) and isinstance(after, Vehicle):
            self.hull.show_vehicles(self._before, after)
        elif isinstance(self._before, Sheet) and isinstance(after, Sheet):
            self.wounds.show_sheets(self._before, after)

    def _read_target(self) -> Vehicle | Sheet:
        if self.campaign.listing(self.target.value):
            return self.campaign.character(self.target.value, Sheet)
        return self.campaign.record(self.target.value, Vehicle)

    def _show_target(self) -> None:
        target = self._before = self._read_target()
        for part in (self.zone, self.hull):
            part.setVisible(isinstance(target, Vehicle))
        self.wounds.setVisible(isinstance(target, Sheet))
        if isinstance(target, Sheet):
            self.wounds.show_sheets(target)
            return
        self.hull.show_vehicles(target)
        self.zone.show_zones(target)
        if target.id != self._aimed_at:
            self._aimed_at = target.id
            own = self.campaign.record(self._vehicle_id, Vehicle) if self._vehicle_id else None
            self.zone.choose(gunnery.usual_zone(own, target))

    def _show_odds(self, attack: VehicleAttack) -> None:
        before, after = self._before, vehicle_attacks.after_attack(self.campaign, attack)
        harmed = after.chance(lambda target: target != before)
        stopped = after.chance(lambda target: _still_up(target) < _still_up(before))
        self.odds.show_chances([("Does harm", harmed), ("Downs it", stopped)])

    def _like_the_target(self, others: list[tuple[str, str]]) -> list[tuple[str, str]]:
        """Auto-fire walks among vehicles or among people, and not from one to the other."""
        is_person = isinstance(self._before, Sheet)
        return [each for each in others if bool(self.campaign.listing(each[0])) == is_person]

    def _bystanders(self) -> list[tuple[str, str]]:
        """Ids and names of what else could be hit: those in the fight, or else all in play."""
        campaign, its_id = self.campaign, self._vehicle_id or self.target.value
        craft = vehicle_flying.others_in_sight(campaign, its_id)
        if not self._vehicle_id:
            craft = [campaign.record(its_id, Vehicle), *craft]
        people = [(each.id, each.name) for each in on_the_scene(campaign)]
        everything = [*((each.id, each.name) for each in craft), *people]
        fight = fight_of(campaign, its_id)
        return [each for each in everything if fight in (None, fight_of(campaign, each[0]))]

    def _roll_criticals(self) -> None:
        attack = self.attack
        hit = (attack.target, *attack.more_targets, *attack.engaged)
        struck = [each for each in hit if not self.campaign.listing(each)]
        ask_due_criticals(self.desk, struck, {attack.target: attack.zone} if attack.zone else {})


class FireDialog(_AttackDialog):
    def __init__(
        self, desk: Desk, vehicle_id: str, gunner: str = "", weapon: int | None = None
    ) -> None:
        campaign = desk.campaign
        vehicle = self._vehicle = campaign.record(vehicle_id, Vehicle)
        crew = vehicles.crew_of(campaign, vehicle)
        gunners = [
            s for st in (Station.GUNNER, Station.PILOT) for s in crew if s.id in vehicle.seated(st)
        ]
        hands = {s.id: s.name for s in (*gunners, *vehicle_repair.hands(campaign, vehicle_id))}
        if not (hands and vehicle.weapons):
            lacks = "no crew. Drag a character onto it" if vehicle.weapons else "no weapons"
            raise Refusal(f"{vehicle.name} has {lacks}.")
        if not (targets := _targets_of(desk, vehicle)):
            raise Refusal(f"There is nothing for {vehicle.name} to fire at.")
        super().__init__(desk, f"{vehicle.name} fires", vehicle_id)
        self.attacker.offer((name, who) for who, name in hands.items())
        fight = fight_of(campaign, vehicle_id)
        turn = None if fight is None else tracker(campaign, fight).encounter.turn
        # Whoever is acting, unless they are on foot and the vehicle has a crew of its own.
        acting = turn.who if turn else ""
        is_aboard = not crew or any(each.id == acting for each in crew)
        self.attacker.choose(gunner or (acting if is_aboard else ""))
        self.weapon.offer((each.full_name, number) for number, each in enumerate(vehicle.weapons))
        self.weapon.choose(self._first_ready(fight) if weapon is None else weapon)
        self.target.offer(targets)
        self.arrange()

    def describe(self, attacker: Sheet, weapon: Weapon) -> str:
        mount = self._vehicle.weapons[self.weapon.value]
        arcs = looks.describe_arcs(mount)
        facts = (
            describe_weapon(attacker, weapon),
            "At personal scale" if mount.personal_scale else "",
            f"{mount.range} range" if mount.range else "",
            f"Arcs: {arcs}" if arcs else "",
        )
        return dotted(*facts)

    def _first_ready(self, fight: int | None) -> int:
        this_round = 0 if fight is None else tracker(self.campaign, fight).encounter.round
        places = range(len(self._vehicle.weapons))
        return min(places, key=lambda n: len(gunnery.firing_limits(self._vehicle, n, this_round)))


class SmallArmsDialog(_AttackDialog):
    def __init__(self, desk: Desk, vehicle_id: str, shooter: str = "") -> None:
        campaign = desk.campaign
        vehicle = campaign.record(vehicle_id, Vehicle)
        aboard = {seat.who for seat in vehicle.crew}
        people = sorted(
            on_the_scene(campaign),
            key=lambda each: (each.id in aboard, fight_of(campaign, each.id) is None),
        )
        if not people:
            raise Refusal(f"There is nobody to attack {vehicle.name}.")
        super().__init__(desk, "Attack a vehicle with a personal weapon", None)
        self.attacker.offer((each.name, each.id) for each in people)
        self.attacker.choose(shooter)
        craft = (vehicle, *vehicle_flying.others_in_sight(campaign, vehicle_id))
        self.target.offer((each.name, each.id) for each in craft)
        self._armed_with: object = None
        self.arrange()

    def prepare(self) -> None:
        weapons = attacks.weapons_of(self.campaign.character(self.attacker.value, Sheet))
        self.weapon.offer((each.name, number) for number, each in enumerate(weapons))
        if (weapon := weapons[self.weapon.value]) != self._armed_with:
            self._armed_with = weapon
            self.range.choose(attacks.usual_range(weapon))
        super().prepare()


def _targets_of(desk: Desk, vehicle: Vehicle) -> list[tuple[str, str]]:
    """The enemy's vehicles, then their people on foot, then everything else in play."""
    campaign, aboard = desk.campaign, [seat.who for seat in vehicle.crew]
    craft = vehicle_flying.others_in_sight(campaign, vehicle.id)
    first: list[Vehicle | Sheet] = []
    if (fight := fight_of(campaign, vehicle.id)) is not None and aboard:
        own = {each.id for each in in_fight(campaign, fight, side_of(campaign, aboard[0]))}
        enemy = [each for each in in_fight(campaign, fight) if each.id not in own]
        seated = {seat.who for each in enemy for seat in each.crew}
        on_foot = (each for each in opponents(campaign, aboard[0]) if each.id not in seated)
        first = [*filter(figures.flying, enemy), *on_foot]
    names = {each.id: each.name for each in first} | {each.id: each.name for each in craft}
    names |= {each.id: each.name for each in on_the_scene(campaign) if each.id not in aboard}
    return [(name, its_id) for its_id, name in names.items()]


def _still_up(target: Vehicle | Sheet) -> int:
    if isinstance(target, Vehicle):
        return 0 if figures.is_overloaded(target) else figures.flying(target)
    return 0 if stats.is_incapacitated(target) else max(1, stats.standing(target))
