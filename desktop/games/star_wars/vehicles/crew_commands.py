"""A combatant's commands that concern vehicles."""

from functools import partial

from desktop.games.star_wars.vehicles import opening
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Station, Vehicle
from models.services.star_wars import vehicle_encounters
from models.services.star_wars.encounter import fight_of, side_of


def crew_commands(desk: Desk, sheet: Sheet) -> list[Command]:
    """What a combatant can do aboard the vehicles of their fight, and against the others."""
    campaign = desk.campaign
    if (fight := fight_of(campaign, sheet.id)) is None:
        return []
    found, outside = [], []
    for vehicle in vehicle_encounters.in_fight(campaign, fight):
        if stations := {seat.station for seat in vehicle.crew if seat.who == sheet.id}:
            found += _aboard(desk, vehicle, sheet, stations)
        else:
            outside.append(vehicle)
    if outside and not found:
        allied = vehicle_encounters.in_fight(campaign, fight, side_of(campaign, sheet.id))
        enemy = [each for each in outside if each not in allied]
        shoot = partial(opening.shoot_at, desk, (enemy or outside)[0].id, sheet.id)
        found.append(Command("Attack a vehicle…", shoot, button=bool(enemy)))
    return found


def _aboard(desk: Desk, vehicle: Vehicle, sheet: Sheet, stations: set[Station]) -> list[Command]:
    fire, pilot, repair = (
        partial(ask, desk, vehicle.id, sheet.id)
        for ask in (opening.fire, opening.pilot, opening.repair)
    )
    commands = []
    if vehicle.weapons:
        commands.append(Command(f"Fire from {vehicle.name}…", fire, button=True))
    if Station.PILOT in stations or sheet.droid:
        commands.append(Command("At the controls…", pilot, button=True))
    return [*commands, Command("Damage Control…", repair, button=Station.ENGINEER in stations)]
