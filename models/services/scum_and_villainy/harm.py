"""Taking, correcting and removing harm."""

from models.rules.scum_and_villainy import harm
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, crewmates


def take_harm(
    campaign: Campaign, who: str, level: int, description: str = "", *, overrule: bool = False
) -> Sheet:
    """Writes an injury. If the sheet then has a `catastrophe`, call `resolve_catastrophe`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Harm {sheet.name}") as action:
        action.enforce(harm.absence_limits(sheet), overrule, [who])
        after = action.apply(harm.take_harm(sheet, level, description))
        if crew := crew_of(campaign, sheet):
            landed = harm.landing_level(sheet, level)
            action.apply(harm.rally(crew, crewmates(campaign, sheet), landed))
        return after


def resolve_catastrophe(campaign: Campaign, who: str, fate: harm.Fate, loss: str = "") -> None:
    """Applies the GM's answer to harm that went beyond the tracker."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Decide {sheet.name}'s fate") as action:
        action.apply(harm.resolve_catastrophe(sheet, fate, loss))


def describe_harm(campaign: Campaign, who: str, index: int, description: str) -> None:
    """Corrects the words of the injury at `index` of the sheet's `harm`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Describe {sheet.name}'s harm") as action:
        action.apply(harm.describe_harm(sheet, index, description), bookkeeping=True)


def move_harm(campaign: Campaign, who: str, index: int, level: int) -> None:
    """Corrects the level of an injury. It is no new harm, so the healing clock stays."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Correct {sheet.name}'s harm") as action:
        action.apply(harm.move_harm(sheet, index, level), bookkeeping=True)


def remove_harm(campaign: Campaign, who: str, index: int) -> None:
    """Ends the injury at `index` of the sheet's `harm`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Remove harm from {sheet.name}") as action:
        action.apply(harm.remove_harm(sheet, index))


def penalties(campaign: Campaign, who: str) -> dict[int, str]:
    """The penalty of each row of harm that is in force, mildest first."""
    return harm.penalties_by_row(campaign.character(who, Sheet))
