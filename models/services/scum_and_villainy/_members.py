"""Checking that a character belongs to the crew that a service acts on."""

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign


def member(campaign: Campaign, crew: Crew, who: str) -> Sheet:
    sheet = campaign.character(who, Sheet)
    if sheet.party_id != crew.id:
        raise Refusal(f"{sheet.name} is not one of {crew.name}.")
    return sheet
