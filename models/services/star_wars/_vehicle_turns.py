"""What the tracker's turns and rounds do to the vehicles of a fight."""

from collections.abc import Iterator

from models.rules.star_wars.state import Encounter
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import passing
from models.services import possessions
from models.services.campaign import Campaign


def vehicles_of(campaign: Campaign, encounter: Encounter) -> Iterator[Vehicle]:
    """The deleted and the unreadable are left out."""
    found = (possessions.find(campaign, each.id) for each in encounter.vehicles)
    return (each for each in found if isinstance(each, Vehicle))


def end_turn(campaign: Campaign, encounter: Encounter, who: str) -> None:
    """Also for someone who let the round go by without a turn."""
    with campaign.action("End the turn") as action:
        for vehicle in vehicles_of(campaign, encounter):
            action.apply(passing.end_turn(vehicle, who))


def end_round(campaign: Campaign, encounter: Encounter) -> None:
    with campaign.action("End the round") as action:
        for vehicle in vehicles_of(campaign, encounter):
            action.apply(passing.end_round(vehicle))


def spent_copies(campaign: Campaign, encounter: Encounter, home: str | None) -> list[str]:
    """The ids of the fight's copies that are still in the party that was made for them."""
    copies = {each.id for each in encounter.vehicles if each.is_copy}
    at_home = (v.id for v in vehicles_of(campaign, encounter) if home and v.party_id == home)
    return [each for each in at_home if each in copies]
