"""Where a vehicle stands on the tracker."""

from msgspec.structs import replace

from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles.critical_table import Lasts, result_of
from models.rules.values import Outcome
from models.services.campaign import Campaign
from models.services.star_wars import _fights


def in_rounds(campaign: Campaign, vehicle_id: str) -> bool:
    fight = _fights.holding(campaign, vehicle_id)
    return fight is not None and fight.round > 0


def timed_from_now(
    campaign: Campaign, before: Vehicle, outcome: Outcome[Vehicle]
) -> Outcome[Vehicle]:
    """What lasts through someone's next turn must also outlast a turn that they are taking."""
    fight, after = _fights.holding(campaign, before.id), outcome.value
    if not (fight and fight.turn):
        return outcome
    acting = fight.turn.who
    maneuvers = tuple(
        replace(each, turns=each.turns + 1)
        if each.by == acting and not any(each is old for old in before.flight.maneuvers)
        else each
        for each in after.flight.maneuvers
    )
    criticals = list(after.criticals)
    if len(criticals) > len(before.criticals) and acting in after.seated(Station.PILOT):
        result = result_of(criticals[-1])
        if result and result.lasts is Lasts.NEXT_TURN:
            criticals[-1] = replace(criticals[-1], left=criticals[-1].left + 1)
    flight = replace(after.flight, maneuvers=maneuvers)
    return replace(outcome, value=replace(after, flight=flight, criticals=tuple(criticals)))
