"""Who sits where in a vehicle, and what befalls them there."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.damage import suffer_strain, suffer_wounds
from models.rules.star_wars.injuries.conditions import stack_condition
from models.rules.star_wars.injuries.usual_conditions import DISORIENTED, IMMOBILIZED
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.spends import Spend, Whom
from models.rules.star_wars.vehicle import Seat, Station, Vehicle
from models.rules.star_wars.vehicles import figures
from models.rules.star_wars.vehicles.critical_table import JOSTLED, TAILSPIN, VehicleResult
from models.rules.values import Outcome
from models.rules.words import listed

_LARGEST_FIGHTER = 3  # by silhouette
_ON_FOOT = (Effect.MELEE_DEFENSE, Effect.RANGED_DEFENSE, Effect.ATTACKER_SETBACK)


def take_station(vehicle: Vehicle, sheets: Sequence[Sheet], station: Station) -> Outcome[Vehicle]:
    if station is Station.PILOT and len(sheets) > 1:
        raise Refusal(f"{vehicle.name} has room for one pilot.")
    if not (new := [sheet for sheet in sheets if sheet.id not in vehicle.seated(station)]):
        return Outcome(vehicle)
    kept = (s for s in vehicle.crew if not (station is s.station is Station.PILOT))
    after = replace(vehicle, crew=(*kept, *(Seat(station, sheet.id) for sheet in new)))
    takes = "takes" if len(new) == 1 else "take"
    line = f"{listed(s.name for s in new)} {takes} the {station}'s station of {vehicle.name}"
    small = vehicle.silhouette is not None and vehicle.silhouette <= _LARGEST_FIGHTER
    if station is Station.PILOT and small and new[0].kind is Kind.MINION and not vehicle.hull:
        after = replace(after, count=max(1, stats.standing(new[0])))
        line += f", as a squadron of {after.count}" if after.count > 1 else ""
    return Outcome(after, (f"{line}.",))


def leave_station(vehicle: Vehicle, sheet: Sheet, station: Station) -> Outcome[Vehicle]:
    if (seat := Seat(Station(station), sheet.id)) not in vehicle.crew:
        raise Refusal(f"{sheet.name} is no {station} of {vehicle.name}.")
    after = replace(vehicle, crew=tuple(each for each in vehicle.crew if each != seat))
    return Outcome(after, (f"{sheet.name} leaves the {station}'s station of {vehicle.name}.",))


def lose_pilots(pilots: Sheet, before: Vehicle, after: Vehicle) -> Outcome[Sheet]:
    """No more of a minion group stay up than their squadron has craft left."""
    left = figures.flying(after)
    if pilots.kind is not Kind.MINION or before.count == 1 or left >= figures.flying(before):
        return Outcome(pilots)
    if stats.standing(pilots) <= left:
        return Outcome(pilots)
    wounds = (pilots.count - left) * stats.wound_threshold_each(pilots) + 1
    return suffer_wounds(pilots, wounds - pilots.wounds)


def shake(sheet: Sheet, result: VehicleResult | None) -> Outcome[Sheet]:
    """What a critical on their vehicle does to one of its crew."""
    if result is JOSTLED:
        return suffer_strain(sheet, 1).then(stack_condition, DISORIENTED)
    return stack_condition(sheet, IMMOBILIZED) if result is TAILSPIN else Outcome(sheet)


def helps_aboard(spend: Spend) -> bool:
    """A roller's own cover and footing mean nothing inside a hull."""
    modifiers = spend.condition.modifiers if spend.condition else ()
    return spend.whom is not Whom.ROLLER or not any(each.effect in _ON_FOOT for each in modifiers)
