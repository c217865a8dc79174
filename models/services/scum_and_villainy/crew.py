"""Finding a character's crew, and the table's maxima."""

from models.rules.scum_and_villainy.abilities.offers import Company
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


def company_of(campaign: Campaign, sheet: Sheet) -> Company:
    """Everyone whose abilities bear on this character. Its `offers` are what `using` may name."""
    crew, mates = crew_of(campaign, sheet), crewmates(campaign, sheet)
    return Company(sheet, crew, mates, campaign.state(State).abilities)


def whole_crew(campaign: Campaign, crew: Crew) -> Company:
    """The same for what a crew does as one, such as its engagement roll."""
    return Company(None, crew, campaign.members(crew.id, Sheet), campaign.state(State).abilities)
