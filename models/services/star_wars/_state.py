"""Saving the Destiny pool, with no rule applied."""

from msgspec.structs import replace

from models.rules.star_wars.state import Destiny, State
from models.rules.values import Outcome
from models.services.campaign import Campaign


def save_destiny(campaign: Campaign, name: str, outcome: Outcome[Destiny]) -> Destiny:
    with campaign.action(name) as action:
        action.put(replace(campaign.state(State), destiny=outcome.value))
        action.log(*outcome.lines)
    return outcome.value
