"""The party that holds the copies made for fights."""

from models.rules.star_wars import KEY
from models.rules.star_wars.state import Group
from models.services import roster
from models.services.campaign import Campaign

NAME = "Opposition"


def find(campaign: Campaign) -> str | None:
    """Its id, if there is one."""
    ours = (party for party in campaign.parties() if party.game == KEY and not party.library)
    return next((party.id for party in ours if party.name == NAME), None)


def find_or_add(campaign: Campaign) -> str:
    return find(campaign) or roster.add_party(campaign, Group(name=NAME)).id
