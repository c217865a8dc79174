"""The pilot's maneuvers as commands, each of which is done at once."""

from functools import partial

from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles.moves import Move
from models.services.star_wars.vehicle_flying import take_move


def maneuvers(desk: Desk, vehicle: Vehicle) -> list[Command]:
    """In the order of `Move`."""
    piloted = any(map(desk.campaign.listing, vehicle.seated(Station.PILOT)))
    blocked = "" if piloted else f"{vehicle.name} has no pilot. Drag a character onto it."
    return [Command(move, partial(_take, desk, vehicle.id, move), blocked=blocked) for move in Move]


def _take(desk: Desk, vehicle_id: str, move: Move) -> None:
    desk.run_limited(lambda overrule: take_move(desk.campaign, vehicle_id, move, overrule=overrule))
