"""Taking, correcting and removing harm."""

from msgspec.structs import replace

from models.rules.scum_and_villainy import harm
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.values import Outcome
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, crewmates


def take_harm(
    campaign: Campaign, who: str, level: int, description: str = "", *, overrule: bool = False
) -> Sheet:
    """Where the returned sheet has a `catastrophe`, the GM answers with `resolve_catastrophe`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Harm {sheet.name}") as action:
        action.enforce(harm.absence_limits(sheet), overrule, [who])
        after = action.apply(harm.take_harm(sheet, level, description))
        crew = crew_of(campaign, sheet)
        spurred = any(m.in_play and m.has("Under Pressure") for m in crewmates(campaign, sheet))
        if crew and spurred and harm.landing_level(sheet, level) >= 2:
            line = f"Under Pressure: {crew.name} gains a gambit."
            action.apply(Outcome(replace(crew, gambits=crew.gambits + 1), (line,)))
        return after


def resolve_catastrophe(campaign: Campaign, who: str, fate: harm.Fate, loss: str = "") -> None:
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Decide {sheet.name}'s fate") as action:
        action.apply(harm.resolve_catastrophe(sheet, fate, loss))


def describe_harm(campaign: Campaign, who: str, index: int, description: str) -> None:
    """`index` counts along the sheet's `harm`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Describe {sheet.name}'s harm") as action:
        action.apply(harm.describe_harm(sheet, index, description))


def remove_harm(campaign: Campaign, who: str, index: int) -> None:
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Remove harm from {sheet.name}") as action:
        action.apply(harm.remove_harm(sheet, index))
