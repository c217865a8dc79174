"""What the clock does to parties' possessions."""

from collections.abc import Collection

from models.rules.game_time import GameTime
from models.rules.games import rules_of
from models.rules.values import Outcome
from models.services import possessions
from models.services.campaign import Campaign


def advance(campaign: Campaign, start: GameTime, end: GameTime, fighting: Collection[str]) -> None:
    """`fighting` holds the ids of those in a fight that goes on. Time never reaches a library."""
    libraries = {party.id for party in campaign.parties() if party.library}
    with campaign.action("Move the clock") as action:
        for owned in possessions.everything(campaign):
            if owned.party_id in libraries:
                continue
            rules = rules_of(owned)
            ends = end.encounter != start.encounter and owned.id not in fighting
            outcome = rules.end_encounter(owned) if ends else Outcome(owned)
            outcome = outcome.then(rules.pass_time, start, end)
            if outcome.value != owned:
                action.apply(outcome)
