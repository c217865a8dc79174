"""What a vehicle's printed sheet says."""

from collections.abc import Iterator

from models.rules.hand_outs import Fact
from models.rules.star_wars import stats
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.vehicle import Station, Vehicle, VehicleWeapon, Zone
from models.rules.star_wars.vehicles import figures as in_force
from models.rules.star_wars.vehicles.criticals import name_critical
from models.rules.star_wars.vehicles.flying import piloting_skill
from models.rules.words import counted
from models.services._table.facts import Wording, entry, figures, names
from models.services.campaign import Campaign
from models.services.star_wars.vehicles import crew_of

_SKILLS = {Station.GUNNER: "Gunnery", Station.ENGINEER: "Mechanics"}
VEHICLE_WORDINGS = {
    **{
        station.label.capitalize(): Wording(
            added=f"New {station}: {{entry}}",
            removed=f"{{name}} is no longer {station}",
            changed=f"{{name}}'s dice as {station}: now {{new}}",
        )
        for station in Station
    },
    **{
        f"Defense {zone}": Wording(counted=f"{zone.label.capitalize()} defense {{old}} to {{new}}")
        for zone in Zone
    },
}


def vehicle_facts(campaign: Campaign, vehicle: Vehicle) -> Iterator[Fact]:
    yield from _damage(vehicle)
    yield from _figures(vehicle)
    for station in Station:
        for member in crew_of(campaign, vehicle, station):
            pool = stats.skill_dice(member, _SKILLS.get(station) or piloting_skill(vehicle))
            yield entry(station.label.capitalize(), member.name, pool)
    yield from map(_weapon, vehicle.weapons)
    for each in vehicle.attachments:
        points = counted(each.hard_points, "hard point") if each.hard_points else ""
        yield entry("Attachments", each.name, points, small_print=each.note)
    yield from (entry("Cargo", e.name, f"×{e.stock}", small_print=e.note) for e in vehicle.cargo)
    parties = {party.id: party.name for party in campaign.parties()}
    yield from figures(
        {
            "Model": vehicle.model,
            "Category": vehicle.category,
            "Craft in the squadron": vehicle.count,
            "Party": parties.get(vehicle.party_id or ""),
            **in_force.particulars(vehicle),
        }
    )


def _damage(vehicle: Vehicle) -> Iterator[Fact]:
    yield from figures({"Hull trauma": vehicle.hull, "System strain": vehicle.system_strain})
    for each in vehicle.criticals:
        severity, effect = difficulty_name(each.severity), "" if each.active else "effect over"
        yield entry("Critical hits", name_critical(each), severity, effect)
    yield from figures({"Criticals to roll": len(vehicle.criticals_due)})
    states = {"destroyed": vehicle.destroyed, "jury-rigged": vehicle.jury_rigged}
    yield from names("State", (name for name, holds in states.items() if holds))
    if docking := vehicle.docking:
        yield entry("State", "in dock", f"{counted(-(-docking.hours_left // 24), 'day')} to go")
    yield from names("Conditions", (each.name for each in vehicle.flight.maneuvers))


def _figures(vehicle: Vehicle) -> Iterator[Fact]:
    """As they are in force, where they are known."""
    every = {
        "Hull threshold": (vehicle.hull_threshold, in_force.hull_threshold),
        "Strain threshold": (vehicle.strain_threshold, in_force.strain_threshold),
        "Silhouette": (vehicle.silhouette, in_force.silhouette),
        "Speed": (vehicle.speed, in_force.top_speed),
        "Handling": (vehicle.handling, in_force.handling),
        "Armor": (vehicle.armor, in_force.armor),
    }
    yield from figures(
        {name: None if base is None else now(vehicle) for name, (base, now) in every.items()}
    )
    yield from figures({f"Defense {zone}": n for zone, n in in_force.defense(vehicle).items()})


def _weapon(weapon: VehicleWeapon) -> Fact:
    return entry(
        "Weapons",
        weapon.name,
        f"×{weapon.count}",
        weapon.mount,
        *weapon.arcs,
        "" if weapon.damage is None else f"damage {weapon.damage}",
        "personal scale" if weapon.personal_scale else "",
        f"crit {weapon.critical}" if weapon.critical else "",
        weapon.range,
        write_qualities(weapon.qualities),
        small_print=weapon.note,
    )
