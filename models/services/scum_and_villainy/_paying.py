"""Paying for abilities, and journalling the reminders that they leave."""

from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.abilities.book import summary_of
from models.rules.scum_and_villainy.abilities.costs import pay_for
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.action import Action
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import company_of, crew_of


def pay_abilities(
    campaign: Campaign,
    action: Action,
    who: str,
    applied: Applied,
    *,
    system: str = "",
    faction: str = "",
) -> Sheet:
    """All but their stress and activities. Returns the sheet afterwards."""
    sheet = campaign.character(who, Sheet)
    paid = pay_for(sheet, crew_of(campaign, sheet), applied, system=system, faction=faction)
    sheet, crew = paid.value
    action.log(*paid.lines, about=[who])
    if crew:
        action.put(crew)
    return action.put(sheet)


def remind(
    campaign: Campaign, action: Action, who: str, moment: Moment, known: list[str], band: Band
) -> None:
    company = company_of(campaign, campaign.character(who, Sheet))
    result = [facts.CRITICAL] if band is Band.CRITICAL else []
    for name in company.applied(moment, *known, *result).behind(Change.REMINDER):
        summary = summary_of(name, company.own)
        action.log(f"{name}: {summary}." if summary else f"{name} applies.", about=[who])
