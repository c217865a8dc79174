"""Stress and trauma outside any roll."""

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.character import stress
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of


def set_stress(campaign: Campaign, who: str, marked: int) -> Sheet:
    """Sets their stress. Marking the last box gives a trauma, as any stress would."""
    if marked < 0:
        raise Refusal("Stress cannot be negative.")
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Set {sheet.name}'s stress") as action:
        if marked < sheet.stress:
            return action.apply(stress.clear_stress(sheet, sheet.stress - marked))
        crew = crew_of(campaign, sheet)
        return action.apply(stress.take_stress(sheet, crew, marked - sheet.stress))


def name_trauma(campaign: Campaign, who: str, name: str) -> None:
    """Names the first trauma that is marked but has no name yet."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Name {sheet.name}'s trauma") as action:
        action.apply(stress.name_trauma(sheet, name))
