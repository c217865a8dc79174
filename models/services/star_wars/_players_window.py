"""A party and its fight in the players' window."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from models.rules.game import Health, Urgency
from models.rules.players_window import Figure, Gauge, Place, Scene
from models.rules.star_wars import stats
from models.rules.star_wars.game import STAR_WARS
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Encounter, Group, Seen, Side, State
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import criticals as vehicle_criticals
from models.rules.star_wars.vehicles import figures
from models.rules.star_wars.vehicles.possession import health as vehicle_health
from models.services.campaign import Campaign
from models.services.players import players_view
from models.services.star_wars import encounter

ROLL = re.compile(
    r": (\d+ (Success|Failure|Advantage|Threat|Triumph|Despair|light pip|dark pip)|no net symbols)"
    r"|\(rolled \d|\(d\d+(\):)? \d|\d on the d100"
)
"""Symbols as `Symbols` writes them, or a die with numbers."""


def scene(campaign: Campaign, group: Group) -> Scene:
    view, destiny = players_view(campaign), campaign.state(State).destiny
    hidden = set(unrevealed(campaign))
    members = [view.of(each) for each in campaign.members(group.id, Sheet) if each.kind is Kind.PC]
    members = [each for each in members if not (each.dead or each.id in hidden)]
    vehicles = {each.id: view.of(each) for each in campaign.records(Vehicle)}
    ships = [v for v in vehicles.values() if v.party_id == group.id and v.id not in hidden]
    fight, sheets = _fight_of(campaign, group)
    acting = fight.turn.who if fight.turn else ""
    ours = {each.id for each in members} | {each.id for each in ships}
    others = [
        *(
            replace(_stranger(view.of(sheets[each.id]), each), acting=each.id == acting)
            for each in fight.combatants
            if each.id not in ours
        ),
        *(
            _strange_vehicle(vehicles[each.id], each)
            for each in fight.vehicles
            if each.id in vehicles and each.id not in ours
        ),
    ]
    party = (replace(_character(each), acting=each.id == acting) for each in members)
    return Scene(
        title=group.name,
        moment=str(campaign.now),
        party=(*party, *(_vehicle(each) for each in ships if not each.destroyed)),
        others=tuple(others),
        pools=(("Light side", destiny.light), ("Dark side", destiny.dark)),
        clocks=tuple(replace(c, name=f"{e.name}: {c.name}") for e in members for c in e.clocks),
        round=fight.round,
        order=tuple(_order(fight, sheets, hidden)),
    )


def unrevealed(campaign: Campaign) -> Iterator[str]:
    for fight in campaign.state(State).fights(campaign.now):
        yield from (each.id for each in (*fight.combatants, *fight.vehicles) if each.secret)


def _fight_of(campaign: Campaign, group: Group) -> tuple[Encounter, dict[str, Sheet]]:
    """As the players see it. Of two that the party is in, the one that has a turn under way."""
    ours = {each.id for each in campaign.listings(group.id)}
    fights = [each for each in encounter.trackers(campaign) if not ours.isdisjoint(each.sheets)]
    if not fights:
        return Encounter(), {}
    fight = next((each for each in fights if each.encounter.turn), fights[0])
    return players_view(campaign).of(fight.encounter), fight.sheets


def _order(fight: Encounter, sheets: dict[str, Sheet], hidden: set[str]) -> Iterator[Place]:
    """Anyone of a side may take its slot, so each hidden combatant takes one of them away."""
    places = [slot for slot in fight.slots if slot.taker_id not in hidden]
    unseen = {slot.roller_id for slot in fight.slots} & hidden
    for who in sorted(unseen - {slot.taker_id for slot in fight.slots}):
        own = next(slot for slot in fight.slots if slot.roller_id == who)
        open_slots = [slot for slot in places if slot.side is own.side and not slot.taker_id]
        if open_slots:
            places.remove(own if own in open_slots else open_slots[-1])
    for slot in places:
        taker = sheets.get(slot.taker_id)
        yield Place(
            name=taker.name if taker else slot.side.label,
            ours=slot.side is Side.PC,
            spent=slot.spent,
            current=fight.turn is not None and fight.turn.who == slot.taker_id,
        )


def _character(sheet: Sheet) -> Figure:
    gauges = [Gauge("Wounds", sheet.wounds, stats.wound_threshold(sheet))]
    if sheet.has_strain_track:
        gauges.append(Gauge("Strain", sheet.strain, stats.strain_threshold(sheet)))
    injuries = tuple(map(name_critical, sheet.criticals))
    return Figure(sheet.name, STAR_WARS.health(sheet), sheet.portrait, tuple(gauges), injuries)


def _stranger(sheet: Sheet, combatant: Combatant) -> Figure:
    if combatant.seen is Seen.FULLY:
        return replace(_character(sheet), portrait="")
    if stats.is_incapacitated(sheet):
        return Figure(sheet.name, Health("Down", Urgency.AWAY))
    badly = 2 * sheet.wounds > stats.wound_threshold(sheet)
    return Figure(sheet.name, _roughly("hurt", bool(sheet.wounds or sheet.criticals), badly))


def _vehicle(vehicle: Vehicle) -> Figure:
    """A threshold that is not known has no gauge."""
    gauges = []
    if vehicle.hull_threshold is not None:
        gauges.append(Gauge("Hull", vehicle.hull, figures.hull_threshold(vehicle)))
    if vehicle.strain_threshold is not None:
        gauges.append(Gauge("Strain", vehicle.system_strain, figures.strain_threshold(vehicle)))
    hits = tuple(map(vehicle_criticals.name_critical, vehicle.criticals))
    return Figure(vehicle.name, vehicle_health(vehicle), gauges=tuple(gauges), injuries=hits)


def _strange_vehicle(vehicle: Vehicle, combatant: Combatant) -> Figure:
    if combatant.seen is Seen.FULLY:
        return _vehicle(vehicle)
    if not figures.flying(vehicle):
        return Figure(vehicle.name, Health("Down", Urgency.AWAY))
    known = vehicle.hull_threshold is not None
    badly = known and 2 * vehicle.hull > figures.hull_threshold(vehicle)
    return Figure(vehicle.name, _roughly("damaged", bool(vehicle.hull or vehicle.criticals), badly))


def _roughly(word: str, is_so: bool, badly: bool) -> Health:
    if badly:
        return Health(f"Badly {word}", Urgency.GRAVE)
    return Health(word.capitalize(), Urgency.HURT) if is_so else Health(f"Un{word}", Urgency.WELL)
