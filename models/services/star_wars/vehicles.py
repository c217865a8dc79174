"""Vehicles: their crew, and the hits and criticals that they take.

`models.services.possessions` adds, edits, moves and deletes them.
"""

from collections.abc import Sequence
from contextlib import suppress

from models.rules.refusal import Refusal
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.spends import Offer
from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles import crew, criticals, damage
from models.rules.star_wars.vehicles.critical_table import result_of
from models.rules.star_wars.vehicles.criticals import Circumstances
from models.rules.star_wars.vehicles.damage import VehicleHit
from models.rules.values import Outcome
from models.rules.words import listed
from models.services.campaign import Campaign
from models.services.star_wars import _spending
from models.services.star_wars._vehicle_fights import timed_from_now
from models.services.star_wars.number_dice import roll_die
from models.services.star_wars.spends import check_offers
from models.store.errors import UnreadableRecord


def crew_of(campaign: Campaign, vehicle: Vehicle, station: Station | None = None) -> list[Sheet]:
    """Those at a station, or at any, once each. Whoever has been deleted is left out."""
    sheets = []
    for who in dict.fromkeys(s.who for s in vehicle.crew if station in (None, s.station)):
        with suppress(Refusal, UnreadableRecord):
            sheets.append(campaign.character(who, Sheet))
    return sheets


def crew_offers(campaign: Campaign, vehicle_id: str, who: str) -> list[Offer]:
    """All that the symbols of their check at this vehicle could buy, were there enough."""
    is_aboard = any(seat.who == who for seat in campaign.record(vehicle_id, Vehicle).crew)
    offers = check_offers(campaign, who)
    return [each for each in offers if not is_aboard or crew.helps_aboard(each.spend)]


def take_station(
    campaign: Campaign, vehicle_id: str, ids: Sequence[str], station: Station
) -> Vehicle:
    """Seats them, beside any other station that they hold. A new pilot relieves the old one.

    A minion group that takes the controls of a craft up to silhouette 3 flies one each.
    """
    vehicle = campaign.record(vehicle_id, Vehicle)
    sheets = [campaign.character(who, Sheet) for who in dict.fromkeys(ids)]
    names = listed(sheet.name for sheet in sheets)
    with campaign.action(f"Seat {names} in {vehicle.name}") as action:
        outcome = crew.take_station(vehicle, sheets, Station(station))
        action.log(*outcome.lines, about=[vehicle_id, *ids], bookkeeping=True)
        return action.put(outcome.value)


def leave_station(campaign: Campaign, vehicle_id: str, who: str, station: Station) -> Vehicle:
    """Takes them off one station. They keep any other."""
    vehicle, sheet = campaign.record(vehicle_id, Vehicle), campaign.character(who, Sheet)
    with campaign.action(f"Relieve {sheet.name}") as action:
        return action.apply(crew.leave_station(vehicle, sheet, station), bookkeeping=True)


def deal_damage(campaign: Campaign, vehicle_id: str, hit: VehicleHit) -> Vehicle:
    """Applies a hit, less armor. If the vehicle then has `criticals_due`, `inflict_critical`."""
    return _apply(campaign, "Damage", damage.take_hit(campaign.record(vehicle_id, Vehicle), hit))


def inflict_trauma(campaign: Campaign, vehicle_id: str, amount: int) -> Vehicle:
    """Adds hull trauma that armor does not stop."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    return _apply(campaign, "Damage", damage.suffer_trauma(vehicle, amount))


def inflict_strain(campaign: Campaign, vehicle_id: str, amount: int) -> Vehicle:
    """Adds system strain that armor does not stop."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    return _apply(campaign, "Strain", damage.suffer_strain(vehicle, amount))


def mark_track(
    campaign: Campaign,
    vehicle_id: str,
    *,
    hull: int | None = None,
    system_strain: int | None = None,
) -> Vehicle:
    """Brings a track to this value, as harm where it rises and as a repair where it falls."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    trauma = 0 if hull is None else hull - vehicle.hull
    strain = 0 if system_strain is None else system_strain - vehicle.system_strain
    marked = (
        damage.mend(vehicle, max(0, -trauma), max(0, -strain))
        .then(damage.suffer_trauma, max(0, trauma))
        .then(damage.suffer_strain, max(0, strain))
    )
    return _apply(campaign, "Mark", marked)


def critical_hit(campaign: Campaign, vehicle_id: str, modifier: int = 0) -> Vehicle:
    """Downs one of a squadron. On any other vehicle it leaves a critical due, at `modifier`."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    return _apply(campaign, "Critical hit on", criticals.take_critical_hit(vehicle, modifier))


def inflict_critical(
    campaign: Campaign,
    vehicle_id: str,
    d100: int | None = None,
    circumstances: Circumstances = Circumstances(),
) -> Vehicle:
    """Rolls the oldest critical that is due, or else a new one. A squadron loses a craft."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    if vehicle.count > 1:
        return critical_hit(campaign, vehicle_id)
    d100 = roll_die(campaign, 100, d100)
    with campaign.action(f"Critical hit on {vehicle.name}") as action:
        struck = criticals.suffer_critical(vehicle, d100, circumstances)
        after = action.apply(timed_from_now(campaign, vehicle, struck))
        for sheet in crew_of(campaign, after):
            _spending.apply(campaign, sheet, crew.shake(sheet, result_of(after.criticals[-1])))
        return after


def _apply(campaign: Campaign, verb: str, outcome: Outcome[Vehicle]) -> Vehicle:
    """A minion goes down with each craft that their squadron loses."""
    before = campaign.record(outcome.value.id, Vehicle)
    with campaign.action(f"{verb} {before.name}") as action:
        after = action.apply(outcome)
        for pilots in crew_of(campaign, after, Station.PILOT):
            action.apply(crew.lose_pilots(pilots, before, after))
        return after
