"""Where a vehicle stands on the tracker, and what its turns and rounds do to it."""

from collections.abc import Iterator

from msgspec.structs import replace

from models.rules.star_wars.state import Combatant, Encounter
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import passing
from models.rules.values import Outcome
from models.services import possessions
from models.services.campaign import Campaign
from models.services.star_wars import _fights


def is_template(campaign: Campaign, vehicle: Vehicle) -> bool:
    """Whether it is in a library, and so fights only as copies."""
    return any(party.library and party.id == vehicle.party_id for party in campaign.parties())


def vehicles_of(campaign: Campaign, encounter: Encounter) -> Iterator[Vehicle]:
    """The deleted and the unreadable are left out."""
    found = (possessions.find(campaign, each.id) for each in encounter.vehicles)
    return (each for each in found if isinstance(each, Vehicle))


def in_rounds(campaign: Campaign, vehicle_id: str) -> bool:
    fight = _fights.holding(campaign, vehicle_id)
    return fight is not None and fight.round > 0


def enlist(campaign: Campaign, entry: Combatant, fight: int | None) -> Combatant:
    """One that is in a fight takes only the entry's side, and stays there unless given `fight`."""
    old = _fights.holding(campaign, entry.id)
    if old and (known := old.vehicle(entry.id)):
        entry = replace(known, side=entry.side)
        if fight in (None, old.began):
            _fights.save(campaign, old.with_vehicles([entry]))
            return entry
        withdraw(campaign, entry.id)
    joined = _fights.find(campaign, fight) or _fights.start(campaign)
    _fights.save(campaign, joined.with_vehicles([entry]))
    return entry


def withdraw(campaign: Campaign, vehicle_id: str) -> None:
    if encounter := _fights.holding(campaign, vehicle_id):
        staying = tuple(each for each in encounter.vehicles if each.id != vehicle_id)
        with campaign.action("Leave the encounter") as action:
            _fights.save(campaign, replace(encounter, vehicles=staying))
            action.put(passing.leave_rounds(campaign.record(vehicle_id, Vehicle)))


def end_turn(campaign: Campaign, who: str) -> None:
    """Also for someone who let the round go by. Their vehicle need not be in their fight."""
    with campaign.action("End the turn") as action:
        for vehicle in campaign.records(Vehicle):
            if who in passing.timekeepers(vehicle):
                action.apply(passing.end_turn(vehicle, who))


def end_round(campaign: Campaign, encounter: Encounter) -> None:
    """It stands for the turn of anyone who is deleted, or in no fight."""
    fighting = {each.id for fight in _fights.running(campaign) for each in fight.combatants}
    with campaign.action("End the round") as action:
        for vehicle in vehicles_of(campaign, encounter):
            ended = Outcome(vehicle)
            for who in passing.timekeepers(vehicle):
                if not (who in fighting and campaign.listing(who)):
                    ended = ended.then(passing.end_turn, who)
            action.apply(ended.then(passing.end_round))


def timed_from_now(
    campaign: Campaign, before: Vehicle, outcome: Outcome[Vehicle]
) -> Outcome[Vehicle]:
    """What lasts through someone's next turn must also outlast a turn that they are taking."""
    acting = {fight.turn.who for fight in _fights.running(campaign) if fight.turn}
    return replace(outcome, value=passing.outlast_turns(before, outcome.value, acting))
