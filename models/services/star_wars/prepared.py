"""Encounters that are prepared beforehand: saving them, forecasting them and starting them."""

from collections.abc import Sequence
from typing import TypeVar
from uuid import uuid4

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import KEY, stats
from models.rules.star_wars.character.creation import USUAL_GROUP
from models.rules.star_wars.danger import Forecast, Ground
from models.rules.star_wars.fight import forecast as forecasting
from models.rules.star_wars.fight.initiative import usual_side
from models.rules.star_wars.prepared import Flight, PreparedEncounter, Squad
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Encounter, Group, Side
from models.rules.star_wars.vehicle import Vehicle
from models.rules.words import same_name
from models.services import editing, possessions
from models.services._names import free_name
from models.services.campaign import Campaign
from models.services.star_wars import (
    _enlisting,
    _fights,
    _opposition,
    encounter,
    vehicle_encounters,
)
from models.services.star_wars._vehicle_fights import is_template
from models.services.star_wars.checks import house_rules
from models.store.documents import as_stored

_E = TypeVar("_E", Squad, Flight)

MOST_MATCHUPS = 900
"""In each direction of a forecast."""


def prepared_encounters(campaign: Campaign) -> list[PreparedEncounter]:
    """All of them, in the order in which they were made."""
    return campaign.records(PreparedEncounter)


def prepare(campaign: Campaign, plan: PreparedEncounter) -> PreparedEncounter:
    """Saves it as a new one, under a name that no other has. Returns it with its id."""
    others = prepared_encounters(campaign)
    plan = replace(
        as_stored(plan),
        id=uuid4().hex,
        name=free_name(plan.name, {each.name for each in others}),
        position=max((each.position for each in others), default=0.0) + 1,
    )
    _verify(campaign, plan, PreparedEncounter(name=plan.name))
    with campaign.action(f"Prepare {plan.name}") as action:
        action.log(f"The GM prepares {plan.name}.", bookkeeping=True)
        return action.put(plan)


def edit_prepared(campaign: Campaign, plan_id: str, /, **fields: object) -> None:
    """Sets its `name`, `notes`, `squads` or `flights`. Refuses what could not join a fight."""
    before = campaign.record(plan_id, PreparedEncounter)
    with campaign.action(f"Edit {before.name}"):
        editing.edit_record(campaign, PreparedEncounter, plan_id, **fields)
        _verify(campaign, campaign.record(plan_id, PreparedEncounter), before)


def delete_prepared(campaign: Campaign, plan_id: str) -> None:
    """A fight that was started from it goes on, with no further waves."""
    plan = campaign.record(plan_id, PreparedEncounter)
    with campaign.action(f"Delete {plan.name}") as action:
        action.delete(plan)
        action.log(f"The GM deletes {plan.name}.", bookkeeping=True)


def squad_of(campaign: Campaign, who: str) -> Squad:
    """One of this character, on their usual side. Minions come as a group."""
    sheet = campaign.character(who, Sheet)
    group = sheet.count if sheet.count > 1 else USUAL_GROUP
    size = group if sheet.kind is Kind.MINION else 1
    return Squad(who, sheet.name, group_size=size, side=usual_side(sheet))


def flight_of(campaign: Campaign, vehicle_id: str) -> Flight:
    """One of this vehicle, on its usual side."""
    side = vehicle_encounters.usual_side(campaign, vehicle_id)
    return Flight(vehicle_id, campaign.record(vehicle_id, Vehicle).name, side=side)


def add_to_prepared(campaign: Campaign, plan_id: str, ids: Sequence[str]) -> None:
    """Characters and vehicles join the last wave. One that is in it already gains a copy."""
    plan = campaign.record(plan_id, PreparedEncounter)
    squads, flights, wave = list(plan.squads), list(plan.flights), max(plan.waves, default=1)
    for each in ids:
        if campaign.listing(each):
            there = [squad for squad in squads if (squad.who, squad.wave) == (each, wave)]
            _one_more(squads, there, replace(squad_of(campaign, each), wave=wave))
        else:
            flying = [f for f in flights if (f.vehicle_id, f.wave) == (each, wave)]
            _one_more(flights, flying, replace(flight_of(campaign, each), wave=wave))
    edit_prepared(campaign, plan_id, squads=tuple(squads), flights=tuple(flights))


def sheet_of(campaign: Campaign, squad: Squad) -> Sheet:
    """One of the squad as it would arrive. If its sheet is gone, a library's namesake stands in."""
    who = squad.who
    if not campaign.listing(who):
        libraries = (each for each in campaign.parties() if each.library and each.game == KEY)
        shelved = (each for library in libraries for each in campaign.listings(library.id))
        who = next((each.id for each in shelved if same_name(each.name, squad.name)), "")
    if not who:
        raise Refusal(f"No library has {squad.name}. Add them, or take them out of the encounter.")
    sheet = campaign.character(who, Sheet)
    if sheet.kind is Kind.MINION and sheet.count != squad.group_size:
        return replace(sheet, count=squad.group_size, wounds=0)
    return sheet


def vehicle_of(campaign: Campaign, flight: Flight) -> Vehicle:
    """The flight's vehicle. If it is gone, a library's namesake stands in."""
    if isinstance(found := possessions.find(campaign, flight.vehicle_id), Vehicle):
        return found
    shelved = (each for each in campaign.records(Vehicle) if is_template(campaign, each))
    if namesake := next((each for each in shelved if same_name(each.name, flight.name)), None):
        return namesake
    raise Refusal(f"No library has {flight.name}. Add it, or take it out of the encounter.")


def start(campaign: Campaign, plan_id: str, party_id: str | None = None) -> int:
    """Starts a fight with its first wave, beside any that are under way, and returns that fight.

    The party's living members join, but for those in another fight. If they are lined up in one
    that has no opponents yet, that is the one that starts.
    """
    plan = campaign.record(plan_id, PreparedEncounter)
    if not plan.waves:
        raise Refusal(f"Nobody is in {plan.name} yet.")
    members = [sheet.id for sheet in _party(campaign, party_id, plan)]
    with campaign.action(f"Start {plan.name}") as action:
        under_way = (each.encounter for each in encounter.trackers(campaign))
        lined_up = (each for each in under_way if _is_waiting(each, members))
        fight = next(lined_up, None) or _fights.start(campaign)
        _fights.save(campaign, replace(fight, prepared_id=plan.id))
        action.log(f"The GM starts {plan.name}.", bookkeeping=True)
        free = [who for who in members if encounter.fight_of(campaign, who) is None]
        encounter.join(campaign, free, Side.PC, fight=fight.began)
        send_wave(campaign, fight.began)
        return fight.began


def plan_of(campaign: Campaign, fight: int | None = None) -> PreparedEncounter | None:
    """The one from which this fight was started, if it still exists."""
    running = _fights.find(campaign, fight)
    plans = prepared_encounters(campaign) if running and running.prepared_id else []
    return next((each for each in plans if running and each.id == running.prepared_id), None)


def next_wave(campaign: Campaign, fight: int | None = None) -> int | None:
    """The number of the wave that `send_wave` would bring, if one is left."""
    running, plan = _fights.find(campaign, fight), plan_of(campaign, fight)
    return next((n for n in plan.waves if n > running.wave), None) if running and plan else None


def send_wave(campaign: Campaign, fight: int | None = None) -> list[Sheet]:
    """Brings in the next wave. A lone NPC from outside a library comes in person."""
    running, plan = _fights.find(campaign, fight), plan_of(campaign, fight)
    if not (running and plan and (wave := next_wave(campaign, fight))):
        raise Refusal("No wave is left to come.")
    arrived = []
    with campaign.action(f"Send in wave {wave}"):
        _fights.save(campaign, replace(running, wave=wave))
        # All the copies come first, so that the journal folds their bookkeeping into one row.
        squads = [each for each in plan.squads if each.wave == wave]
        mustered, copies = _muster(campaign, squads)
        for squad, sheets in zip(squads, mustered, strict=True):
            arrived += _enlisting.enlist(
                campaign, sheets, squad.side, running.began, copies=copies, hidden=squad.hidden
            )
        for flight in (each for each in plan.flights if each.wave == wave):
            _fly_in(campaign, flight, running.began)
        return arrived


def forecast(
    campaign: Campaign, plan_id: str, party_id: str, ground: Ground = Ground()
) -> Forecast:
    """What every wave's attacks would do to the party, and theirs to it. Nothing is saved.

    The party is its members who are up, with any squads on the PCs' side.
    """
    plan = campaign.record(plan_id, PreparedEncounter)
    sides: dict[Side, dict[tuple[str, int], Sheet]] = {side: {} for side in Side}
    sides[Side.PC] = {(s.id, s.count): s for s in _party(campaign, party_id, plan)}
    for squad in plan.squads:
        sheet = sheet_of(campaign, squad)
        name = f"{sheet.name} ({sheet.count})" if sheet.kind is Kind.MINION else sheet.name
        sides[squad.side][sheet.id, sheet.count] = replace(sheet, name=name)
    party, foes = (
        [each for each in sides[side].values() if not stats.is_incapacitated(each)] for side in Side
    )
    if not (party and foes):
        lacking = f"{plan.name} has no foe" if party else "The party has nobody"
        raise Refusal(f"{lacking} who can fight.")
    if len(party) * len(foes) > MOST_MATCHUPS:
        raise Refusal(
            f"A forecast takes {MOST_MATCHUPS} pairs, not {len(party)} against {len(foes)}."
        )
    found = forecasting.forecast(party, foes, ground, house_rules(campaign))
    aboard = ("Vehicles and their crews are left out.",) if plan.flights else ()
    return replace(found, unknowns=found.unknowns + aboard)


def _one_more(entries: list[_E], alike: list[_E], new: _E) -> None:
    if alike:
        entries[entries.index(alike[0])] = replace(alike[0], copies=alike[0].copies + 1)
    else:
        entries.append(new)


def _verify(campaign: Campaign, plan: PreparedEncounter, before: PreparedEncounter) -> None:
    """Only what is new, so that a missing sheet does not stand in the way of other edits."""
    for squad in (each for each in plan.squads if each not in before.squads):
        if sheet_of(campaign, squad).kind is not Kind.MINION and squad.group_size > 1:
            raise Refusal(f"Only minions fight as a group, and {squad.name} is not one.")
    for flight in (each for each in plan.flights if each not in before.flights):
        if not is_template(campaign, vehicle_of(campaign, flight)) and flight.copies > 1:
            raise Refusal(f"Only a library hands out copies of {flight.name}. Move it to one.")


def _party(campaign: Campaign, party_id: str | None, plan: PreparedEncounter) -> list[Sheet]:
    """A library is no party, and nor are the copies of other fights."""
    party = campaign.party(party_id, Group) if party_id else None
    if not party or party.library or party.name == encounter.OPPOSITION:
        return []
    cast = {squad.who for squad in plan.squads}
    return [s for s in campaign.members(party.id, Sheet) if not (s.dead or s.id in cast)]


def _is_waiting(fight: Encounter, members: Sequence[str]) -> bool:
    is_theirs = not fight.combatants or any(each.id in members for each in fight.combatants)
    is_opposed = any(each.side is Side.NPC for each in (*fight.combatants, *fight.vehicles))
    return is_theirs and not (is_opposed or fight.round or fight.prepared_id)


def _muster(campaign: Campaign, squads: Sequence[Squad]) -> tuple[list[list[Sheet]], set[str]]:
    """The sheets of each squad, and the ids of those among them that are copies."""
    mustered, in_person, copies = [], set[str](), set[str]()
    for squad in squads:
        sheet = sheet_of(campaign, squad)
        is_lone = squad.copies == 1 and sheet.kind is not Kind.MINION
        is_busy = sheet.id in in_person or encounter.fight_of(campaign, sheet.id) is not None
        if is_lone and not (is_busy or encounter.is_template(campaign, sheet)):
            mustered.append([sheet])
            in_person.add(sheet.id)
        else:
            size = squad.group_size if sheet.kind is Kind.MINION else None
            stored = campaign.character(sheet.id, Sheet)
            mustered.append(_opposition.copy(campaign, stored, squad.copies, size))
            copies.update(each.id for each in mustered[-1])
    return mustered, copies


def _fly_in(campaign: Campaign, flight: Flight, fight: int) -> None:
    vehicle = vehicle_of(campaign, flight)
    if encounter.fight_of(campaign, vehicle.id) not in (None, fight):
        raise Refusal(f"{vehicle.name} is in another fight. Take it out of that one first.")
    for _ in range(flight.copies):
        vehicle_encounters.join(
            campaign, [vehicle.id], flight.side, fight=fight, hidden=flight.hidden
        )
