"""Finding a character's crew, and the table's maxima."""

from models.rules.scum_and_villainy.crew import Crew, Maxima, State
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign


def crew_of(campaign: Campaign, sheet: Sheet) -> Crew | None:
    """The crew that they belong to, if any."""
    return campaign.party(sheet.party_id, Crew) if sheet.party_id else None


def crewmates(campaign: Campaign, sheet: Sheet) -> list[Sheet]:
    """The whole crew, this character included. Someone with no crew, or in a library, is alone."""
    crew = crew_of(campaign, sheet)
    return campaign.members(crew.id, Sheet) if crew and not crew.library else [sheet]


def maxima(campaign: Campaign) -> Maxima:
    """The sizes of the tracks, as this campaign's house rules have them."""
    return campaign.state(State).maxima
