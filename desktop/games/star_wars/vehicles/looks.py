"""A vehicle's tracks and its facts in words, as the card, the sheet and paper all show them."""

from collections.abc import Callable

from desktop.kit.painting.tracks import Track
from models.rules.star_wars.vehicle import Station, Vehicle, VehicleWeapon
from models.rules.star_wars.vehicles import figures
from models.rules.words import counted, dotted
from models.services import Campaign

UNKNOWN = "?"


def hull_track(vehicle: Vehicle) -> Track | None:
    """None where the threshold is unknown."""
    if vehicle.hull_threshold is None:
        return None
    group = figures.hull_threshold_each(vehicle) if vehicle.count > 1 else 0
    return Track(vehicle.hull, figures.hull_threshold(vehicle), group=group)


def strain_track(vehicle: Vehicle) -> Track | None:
    if vehicle.strain_threshold is None:
        return None
    return Track(vehicle.system_strain, figures.strain_threshold(vehicle))


def tracks(vehicle: Vehicle) -> tuple[Track | None, Track | None]:
    return hull_track(vehicle), strain_track(vehicle)


def figure(
    vehicle: Vehicle, base: int | None, in_force: Callable[[Vehicle], int], sign: str = ""
) -> str:
    """A figure as criticals and maneuvers leave it. `sign` is "+" for one that has a sign."""
    return UNKNOWN if base is None else f"{in_force(vehicle):{sign}}"


def describe_speed(vehicle: Vehicle) -> str:
    return f"Speed {vehicle.current_speed}/{figure(vehicle, vehicle.speed, figures.top_speed)}"


def describe_protection(vehicle: Vehicle) -> str:
    """`Armor 3 · Defense 1/0`, with the zones from fore to aft."""
    defense = "/".join(map(str, figures.defense(vehicle).values()))
    return f"Armor {figure(vehicle, vehicle.armor, figures.armor)} · Defense {defense}"


def describe_passing(vehicle: Vehicle) -> str:
    """The dock that it lies in, and the maneuvers in force."""
    facts = [each.name for each in vehicle.flight.maneuvers]
    if vehicle.docking:
        days = -(-vehicle.docking.hours_left // 24)
        facts.insert(0, f"In dock, {counted(days, 'day')} to go")
    return " · ".join(facts)


def describe_crew(campaign: Campaign, vehicle: Vehicle) -> str:
    """`Pilot Ilo Varn · Gunner K-3X, Tessa Rook`"""
    seated = {s: filter(None, map(campaign.listing, vehicle.seated(s))) for s in Station}
    names = {station: ", ".join(each.name for each in seated[station]) for station in Station}
    return " · ".join(f"{s.label.capitalize()} {who}" for s, who in names.items() if who)


def describe_arcs(weapon: VehicleWeapon) -> str:
    around = {"fore", "aft", "port", "starboard"}
    arcs = [arc.value for arc in weapon.arcs]
    if around <= set(arcs):
        arcs = ["all", *(arc for arc in arcs if arc not in around)]
    return ", ".join(arcs)


def describe_damage(weapon: VehicleWeapon) -> str:
    """A weapon that has a range and no damage, such as a tractor beam, does none."""
    if weapon.damage is None:
        return "–" if weapon.range else UNKNOWN
    return f"{weapon.damage} personal" if weapon.personal_scale else str(weapon.damage)


def describe_changes(vehicle: Vehicle) -> str:
    """The figures in force that are not those on the sheet, and what else is passing."""
    whole = None if vehicle.hull_threshold is None else vehicle.hull_threshold * vehicle.count
    compared = (
        ("top speed", vehicle.speed, figures.top_speed),
        ("handling", vehicle.handling, figures.handling),
        ("armor", vehicle.armor, figures.armor),
        ("hull threshold", whole, figures.hull_threshold),
        ("strain threshold", vehicle.strain_threshold, figures.strain_threshold),
    )
    changed = [
        f"{name} {in_force(vehicle)}"
        for name, base, in_force in compared
        if base is not None and in_force(vehicle) != base
    ]
    changed += [
        f"defense {zone} {points}"
        for zone, points in figures.defense(vehicle).items()
        if points != vehicle.defense.at(zone)
    ]
    now = f"In force: {', '.join(changed)}" if changed else ""
    return dotted(now, describe_passing(vehicle))
