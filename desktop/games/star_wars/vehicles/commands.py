"""What can be done to a vehicle, and by those who crew one."""

from functools import partial

from desktop.games.star_wars.vehicles import opening
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import figures

ENLIST = "Add to the encounter"


def for_vehicle(desk: Desk, vehicle: Vehicle) -> list[Command]:
    name, its_id = vehicle.name, vehicle.id
    hurt = vehicle.hull or vehicle.system_strain or vehicle.criticals or vehicle.jury_rigged
    sound = "" if hurt else f"{name} is undamaged."
    unarmed = "" if vehicle.weapons else f"{name} has no weapons."
    roll = partial(opening.critical, desk, its_id)
    due = [Command("Roll critical…", roll, button=True, urgent=True)]
    return [
        *(due if vehicle.criticals_due else ()),
        Command("Damage…", partial(opening.damage, desk, its_id), "D", button=True),
        Command("Repair…", partial(opening.repair, desk, its_id), "R", button=True, blocked=sound),
        Command("Fire…", partial(opening.fire, desk, its_id), "A", button=True, blocked=unarmed),
        Command("Pilot…", partial(opening.pilot, desk, its_id), "S", button=True),
        _critical(desk, vehicle),
        angle(desk, vehicle),
        Command("Collision…", partial(opening.collision, desk, its_id)),
        Command("Attack it with a personal weapon…", partial(opening.shoot_at, desk, its_id)),
        dock(desk, vehicle),
        Command(ENLIST, partial(_enlist, desk, vehicle), "E"),
    ]


def angle(desk: Desk, vehicle: Vehicle) -> Command:
    unshielded = "" if any(figures.shields(vehicle).values()) else f"{vehicle.name} has no shields."
    ask = partial(opening.angle_shields, desk, vehicle.id)
    return Command("Angle shields…", ask, blocked=unshielded)


def dock(desk: Desk, vehicle: Vehicle) -> Command:
    if vehicle.docking:
        return Command("Leave the dock unrepaired", partial(_leave_dock, desk, vehicle.id))
    sound = "" if vehicle.hull or vehicle.jury_rigged else f"{vehicle.name}'s hull is sound."
    return Command("Dock…", partial(opening.dock, desk, vehicle.id), "T", blocked=sound)


def _critical(desk: Desk, vehicle: Vehicle) -> Command:
    if vehicle.count == 1:
        return Command("Critical hit…", partial(opening.critical, desk, vehicle.id), "C")
    gone = "" if figures.flying(vehicle) else f"None of {vehicle.name} is left."
    return Command(
        "Critical hit: down one", partial(_down_one, desk, vehicle.id), "C", blocked=gone
    )


def _enlist(desk: Desk, vehicle: Vehicle) -> None:
    from models.services.star_wars.vehicle_encounters import join

    join(desk.campaign, [vehicle.id])
    if vehicle.party_id:
        desk.show_party(vehicle.party_id, "Encounter")


def _down_one(desk: Desk, vehicle_id: str) -> None:
    from models.services.star_wars.vehicles import critical_hit

    critical_hit(desk.campaign, vehicle_id)


def _leave_dock(desk: Desk, vehicle_id: str) -> None:
    from models.services.star_wars.vehicle_repair import leave_dock

    leave_dock(desk.campaign, vehicle_id)
