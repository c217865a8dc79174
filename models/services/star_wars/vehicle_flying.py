"""Flying a vehicle: maneuvers, shields, the checks of pilots and astromechs, and collisions."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.spends import Pick
from models.rules.star_wars.vehicle import Station, Vehicle, Zone
from models.rules.star_wars.vehicles import criticals, figures, flying, tasks
from models.rules.star_wars.vehicles.criticals import Circumstances
from models.rules.star_wars.vehicles.moves import Move
from models.rules.star_wars.vehicles.tasks import Task
from models.rules.values import Value
from models.rules.words import listed
from models.services.campaign import Campaign
from models.services.star_wars import _fights, _spending, vehicles
from models.services.star_wars._costs import pay_for_maneuver
from models.services.star_wars._vehicle_fights import in_rounds, is_template, timed_from_now
from models.services.star_wars.checks import house_rules, make_check
from models.services.star_wars.number_dice import roll_die


class Attempt(Value, frozen=True):
    """Who tries what aboard a vehicle. `target` is another vehicle; `zone` is the one to watch."""

    vehicle: str
    who: str
    task: Task = Task.PILOTING
    target: str | None = None
    zone: Zone | None = None
    adjustments: Adjustments = Adjustments()


class Impact(NamedTuple):
    """One vehicle's part in a collision. By default, its strongest zone and Medbay's roll."""

    vehicle: str
    zone: Zone | None = None
    d100: int | None = None


def others_in_sight(campaign: Campaign, vehicle_id: str) -> list[Vehicle]:
    """The other vehicles of its fight, the enemy's first, and then any others in play."""
    fight = _fights.holding(campaign, vehicle_id)
    sides = {each.id: each.side for each in fight.vehicles} if fight else {}
    others = (
        each
        for each in campaign.records(Vehicle)
        if each.id != vehicle_id and (each.id in sides or not is_template(campaign, each))
    )
    return sorted(
        others,
        key=lambda v: (
            v.id not in sides,
            not figures.flying(v),
            sides.get(v.id) is sides.get(vehicle_id),
        ),
    )


def take_move(
    campaign: Campaign, vehicle_id: str, move: Move, *, overrule: bool = False
) -> Vehicle:
    """It counts among the pilot's own maneuvers. On the tracker, a round's second costs strain."""
    vehicle, move = campaign.record(vehicle_id, Vehicle), Move(move)
    pilot = next(iter(vehicles.crew_of(campaign, vehicle, Station.PILOT)), None)
    if pilot is None:
        raise Refusal(f"{vehicle.name} has no pilot.")
    with campaign.action(f"{move}: {vehicle.name}") as action:
        action.enforce(flying.move_limits(vehicle, move), overrule, [vehicle_id])
        pay_for_maneuver(campaign, pilot.id, overrule=overrule)
        moved = flying.take_move(vehicle, move, pilot.id, in_rounds=in_rounds(campaign, vehicle_id))
        return action.apply(timed_from_now(campaign, vehicle, moved))


def angle_shields(
    campaign: Campaign, vehicle_id: str, source: Zone, to: Zone, *, overrule: bool = False
) -> Vehicle:
    """Moves 1 defense between zones, until the encounter ends."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    with campaign.action(f"Angle {vehicle.name}'s shields") as action:
        action.enforce(flying.power_limits(vehicle), overrule, [vehicle_id])
        return action.apply(flying.angle_shields(vehicle, source, to))


def increase_power(
    campaign: Campaign, vehicle_id: str, astromech: str, *, overrule: bool = False
) -> Vehicle:
    """Its maneuver and 2 system strain: top speed +1 and handling -2, for Intellect turns."""
    vehicle, droid = campaign.record(vehicle_id, Vehicle), campaign.character(astromech, Sheet)
    with campaign.action(f"{figures.INCREASE_POWER}: {vehicle.name}") as action:
        limits = [*flying.power_limits(vehicle), *flying.strain_limits(vehicle)]
        limits += flying.astromech_limits(droid, figures.INCREASE_POWER)
        action.enforce(limits, overrule, [vehicle_id])
        pay_for_maneuver(campaign, droid.id, overrule=overrule)
        powered = flying.increase_power(vehicle, droid.id, stats.characteristic(droid, "Intellect"))
        return action.apply(timed_from_now(campaign, vehicle, powered))


def attempt_check(campaign: Campaign, attempt: Attempt) -> Check:
    """The pool, with handling on Piloting, the reason for each die, and the limits in the way."""
    return tasks.task_check(
        campaign.record(attempt.vehicle, Vehicle),
        campaign.character(attempt.who, Sheet),
        Task(attempt.task),
        _target(campaign, attempt),
        adjustments=attempt.adjustments,
        house_rules=house_rules(campaign),
    )


def make_attempt(
    campaign: Campaign,
    attempt: Attempt,
    roll: Symbols | None = None,
    *,
    spends: Sequence[Pick] = (),
    overrule: bool = False,
) -> Symbols:
    """Rolls the check, unless given `roll`, and returns its symbols.

    `spends` are among `vehicles.crew_offers`. Gaining the advantage also cancels the target's
    advantage over this vehicle.
    """
    vehicle, task = campaign.record(attempt.vehicle, Vehicle), Task(attempt.task)
    check, target = attempt_check(campaign, attempt), _target(campaign, attempt)
    doing = f"rolls for {vehicle.name} ({task})"
    with campaign.action(f"{task}: {vehicle.name}") as action:
        roll = make_check(
            campaign, attempt.who, check, doing, roll=roll, about=[vehicle.id], overrule=overrule
        )
        done = tasks.carry_out(vehicle, attempt.who, task, roll, target, attempt.zone)
        action.put(timed_from_now(campaign, vehicle, done).value)
        action.log(*done.lines, about=[vehicle.id, target.id] if target else [vehicle.id])
        if target and task is Task.ADVANTAGE and roll.passed:
            action.put(flying.without_advantage_over(target, vehicle.id))
        offers = vehicles.crew_offers(campaign, vehicle.id, attempt.who)
        _spending.spend(campaign, attempt.who, roll, offers, spends)
        return roll


def collide(campaign: Campaign, impacts: Sequence[Impact], *, head_on: bool = False) -> None:
    """Each suffers a critical, less 5 for each point of defense if `head_on` and otherwise 10.

    A glancing blow that this brings to 0 does no harm.
    """
    struck = [campaign.record(impact.vehicle, Vehicle) for impact in impacts]
    if not struck or len({each.id for each in struck}) < len(struck):
        raise Refusal("A collision takes one vehicle or more, each of them once.")
    names = listed(each.name for each in struck)
    with campaign.action(f"Collision of {names}") as action:
        blow = "head-on" if head_on else "glancing"
        action.log(f"A {blow} collision: {names}.", about=[each.id for each in struck])
        for vehicle, impact in zip(struck, impacts, strict=True):
            zone = impact.zone or figures.strongest_zone(vehicle)
            d100 = roll_die(campaign, 100, impact.d100)
            where = Circumstances(flying.collision_modifier(vehicle, zone, head_on=head_on), zone)
            # It is rolled ahead of any critical that was due before.
            owing = replace(vehicle, criticals_due=(0, *vehicle.criticals_due))
            if criticals.critical_total(owing, d100, where) <= 0 and not head_on:
                action.log(
                    f"{vehicle.name}'s shields turn the blow (rolled {d100}).", about=[vehicle.id]
                )
            elif not vehicle.destroyed:
                action.put(owing if vehicle.count == 1 else vehicle)
                vehicles.inflict_critical(campaign, vehicle.id, d100, where)


def _target(campaign: Campaign, attempt: Attempt) -> Vehicle | None:
    wanted = attempt.target and Task(attempt.task).needs_target
    return campaign.record(attempt.target or "", Vehicle) if wanted else None
