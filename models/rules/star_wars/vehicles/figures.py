"""The values in force: a vehicle's figures after its criticals and maneuvers."""

from models.rules.refusal import Refusal
from models.rules.star_wars.vehicle import Maneuver, Vehicle, Zone
from models.rules.star_wars.vehicles.critical_table import (
    DESTABILIZED,
    ENGINE_DAMAGED,
    ENGINES_DOWN,
    SHIELD_OVERLOAD,
    Strikes,
    in_force,
    result_of,
)

MOST_DEFENSE = 4
LARGEST_SMALL_CRAFT = 4  # by silhouette: two zones, and the nimble maneuvers
ARMOR = "armor"  # what a Shield Overload strikes where there are no shields

INCREASE_POWER = "Increase Power"
WATCH_YOUR_BACK = "Watch Your Back"

_JURY_RIGGED_HANDLING = -3


def known(vehicle: Vehicle, figure: int | None, name: str) -> int:
    """A figure that a rule cannot do without."""
    if figure is None:
        raise Refusal(f"{vehicle.name}'s {name} is not known. Enter it on the sheet.")
    return figure


def silhouette(vehicle: Vehicle) -> int:
    return known(vehicle, vehicle.silhouette, "silhouette")


def under(vehicle: Vehicle, name: str) -> list[Maneuver]:
    return [each for each in vehicle.flight.maneuvers if each.name == name]


def hull_threshold_each(vehicle: Vehicle) -> int:
    return _threshold(vehicle, known(vehicle, vehicle.hull_threshold, "hull threshold"))


def hull_threshold(vehicle: Vehicle) -> int:
    """For a squadron, that of all its craft together."""
    return hull_threshold_each(vehicle) * vehicle.count


def strain_threshold(vehicle: Vehicle) -> int:
    return _threshold(vehicle, known(vehicle, vehicle.strain_threshold, "strain threshold"))


def is_disabled(vehicle: Vehicle) -> bool:
    return vehicle.hull_threshold is not None and vehicle.hull > hull_threshold(vehicle)


def is_overloaded(vehicle: Vehicle) -> bool:
    """Its system strain is over the threshold."""
    if vehicle.strain_threshold is None:
        return False
    return vehicle.system_strain > strain_threshold(vehicle)


def flying(vehicle: Vehicle) -> int:
    """How many of a squadron are left: one is lost on passing each multiple of the threshold."""
    if vehicle.destroyed or is_disabled(vehicle):
        return 0
    if vehicle.hull_threshold is None:
        return vehicle.count
    return vehicle.count - max(0, vehicle.hull - 1) // max(1, hull_threshold_each(vehicle))


def armor(vehicle: Vehicle) -> int:
    lost = sum(each.detail == ARMOR for each in in_force(vehicle, SHIELD_OVERLOAD))
    return max(0, known(vehicle, vehicle.armor, "armor") - lost)


def top_speed(vehicle: Vehicle) -> int:
    speed = known(vehicle, vehicle.speed, "speed")
    if not flying(vehicle) or is_overloaded(vehicle) or in_force(vehicle, ENGINES_DOWN):
        return 0
    if vehicle.jury_rigged:
        return min(1, speed)
    speed = max(min(1, speed), speed - len(in_force(vehicle, ENGINE_DAMAGED)))
    return speed + bool(under(vehicle, INCREASE_POWER))


def handling(vehicle: Vehicle) -> int:
    if vehicle.jury_rigged:
        return _JURY_RIGGED_HANDLING
    overdriven = 2 if under(vehicle, INCREASE_POWER) else 0
    return known(vehicle, vehicle.handling, "handling") - overdriven


def zones(vehicle: Vehicle) -> tuple[Zone, ...]:
    small = vehicle.silhouette is not None and vehicle.silhouette <= LARGEST_SMALL_CRAFT
    return (Zone.FORE, Zone.AFT) if small else tuple(Zone)


def shields(vehicle: Vehicle) -> dict[Zone, int]:
    """What criticals have left of each zone's defense, as it is angled."""
    left = {zone: vehicle.defense.at(zone) for zone in zones(vehicle)}
    for critical in vehicle.criticals:
        if critical.active and (result := result_of(critical)):
            for zone in left:
                struck = result.strikes is Strikes.ZONE and critical.detail == zone.value
                left[zone] = max(
                    0, left[zone] - (result.zone_loss if struck else result.other_loss)
                )
    for source, to in vehicle.flight.angled:
        if left.get(source) and to in left:
            left[source] -= 1
            left[to] += 1
    return left


def defense(vehicle: Vehicle) -> dict[Zone, int]:
    """The Setback dice on an attack against each zone."""
    if is_overloaded(vehicle) or not flying(vehicle):
        return dict.fromkeys(zones(vehicle), 0)
    found = shields(vehicle)
    for watch in under(vehicle, WATCH_YOUR_BACK):
        if watch.zone in found:
            found[watch.zone] += watch.amount
    return {zone: min(MOST_DEFENSE, points) for zone, points in found.items()}


def strongest_zone(vehicle: Vehicle) -> Zone:
    """Where a pilot who may choose takes a hit. The foremost wins a tie."""
    points = defense(vehicle)
    return max(points, key=points.__getitem__)


def require_zone(vehicle: Vehicle, zone: Zone) -> Zone:
    if zone not in zones(vehicle):
        raise Refusal(f"{vehicle.name} has only fore and aft zones, and no {zone}.")
    return Zone(zone)


def _threshold(vehicle: Vehicle, full: int) -> int:
    return (full + 1) // 2 if in_force(vehicle, DESTABILIZED) else full


def particulars(vehicle: Vehicle) -> dict[str, str | int | None]:
    """The lesser facts of its printed sheet, by their headings."""
    return {
        "Hyperdrive": vehicle.hyperdrive,
        "Sensors": vehicle.sensors,
        "Complement": vehicle.complement,
        "Passengers": vehicle.passengers,
        "Encumbrance": vehicle.capacity,
        "Consumables": vehicle.consumables,
        "Hard points": vehicle.hard_points,
        "Massive": vehicle.massive,
        "Price": vehicle.price,
    }
