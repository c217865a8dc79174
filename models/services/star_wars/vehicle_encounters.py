"""Vehicles on the tracker. They take no slots: their crews act, and join with them."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Seen, Side
from models.rules.star_wars.vehicle import Seat, Vehicle
from models.services import possessions
from models.services._names import name_some
from models.services.campaign import Campaign
from models.services.star_wars import _fights, _opposition, _vehicle_fights, encounter, vehicles


def in_fight(
    campaign: Campaign, fight: int | None = None, side: Side | None = None
) -> list[Vehicle]:
    """The vehicles of a fight, or of one side of it, in the order that they joined."""
    if not (found := _fights.find(campaign, fight)):
        return []
    ids = {each.id for each in found.vehicles if side in (None, each.side)}
    return [each for each in _vehicle_fights.vehicles_of(campaign, found) if each.id in ids]


def usual_side(campaign: Campaign, vehicle_id: str) -> Side:
    """The PCs', if one of them crews it, or with no crew if one is in its party."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    people = vehicles.crew_of(campaign, vehicle)
    if not people and vehicle.party_id and not _vehicle_fights.is_template(campaign, vehicle):
        people = campaign.members(vehicle.party_id, Sheet)
    return Side.PC if any(sheet.kind is Kind.PC for sheet in people) else Side.NPC


def join(
    campaign: Campaign,
    ids: Sequence[str],
    side: Side | None = None,
    *,
    fight: int | None = None,
    hidden: bool = False,
) -> list[Vehicle]:
    """Adds them with their crews, and starts a fight if none is under way. Returns those added.

    From a library come copies, of vehicle and crew alike, which are cleared as the fight ends.
    Newcomers who are `hidden` are kept from the players.
    """
    asked = [campaign.record(each, Vehicle) for each in dict.fromkeys(ids)]
    names = name_some([each.name for each in asked], "vehicle")
    with campaign.action(f"Add {names} to the encounter"):
        return [_join(campaign, each, side, fight, hidden=hidden) for each in asked]


def leave(campaign: Campaign, vehicle_id: str) -> None:
    """Takes it out of its fight. Its crew stay in."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    with campaign.action(f"Take {vehicle.name} out of the encounter") as action:
        if _fights.holding(campaign, vehicle_id):
            _vehicle_fights.withdraw(campaign, vehicle_id)
            action.log(f"{vehicle.name} leaves the fight.", about=[vehicle_id])


def _join(
    campaign: Campaign, vehicle: Vehicle, side: Side | None, fight: int | None, *, hidden: bool
) -> Vehicle:
    crew, side = vehicles.crew_of(campaign, vehicle), side or usual_side(campaign, vehicle.id)
    is_copy = _vehicle_fights.is_template(campaign, vehicle)
    with campaign.action("Add to the encounter") as action:
        if is_copy:
            [copy] = possessions.add_copies(campaign, [vehicle], _opposition.find_or_add(campaign))
            vehicle = replace(copy, crew=vehicle.crew)
        entry = Combatant(vehicle.id, side, is_copy, seen=Seen.HIDDEN if hidden else Seen.ROUGHLY)
        entry = _vehicle_fights.enlist(campaign, entry, fight)
        action.log(f"Joining the {side} side: {vehicle.name}.", about=[vehicle.id])
        fight, ids = encounter.fight_of(campaign, vehicle.id), [sheet.id for sheet in crew]
        joined = encounter.join(campaign, ids, side, fight=fight, hidden=entry.secret)
        new_ids = {old: new.id for old, new in zip(ids, joined, strict=True)}
        seats = (Seat(s.station, new_ids[s.who]) for s in vehicle.crew if s.who in new_ids)
        return action.put(replace(campaign.record(vehicle.id, Vehicle), crew=tuple(seats)))
