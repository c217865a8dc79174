"""Planning a party's recovery."""

from collections.abc import Callable

from models.rules.plans import Plan
from models.rules.star_wars.plan_terms import Terms
from models.rules.star_wars.planner.plan import plan_recovery
from models.rules.star_wars.planner.ships import with_ships
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Vehicle
from models.services import possessions
from models.services._reviewing import review
from models.services.campaign import Campaign
from models.services.star_wars.checks import house_rules
from models.services.star_wars.treatment import companions
from models.services.star_wars.vehicle_repair import hands


def prepare_plan(
    campaign: Campaign, party_id: str | None, who: str | None, terms: Terms
) -> Callable[[], Plan]:
    """This game's part of `planning.prepare_plan`."""
    if who and not campaign.listing(who):
        craft, company = [campaign.record(who, Vehicle)], hands(campaign, who)
    elif who:
        craft, company = [], companions(campaign, who)
    else:
        owned = possessions.of_party(campaign, party_id)
        craft = [each for each in owned if isinstance(each, Vehicle)]
        company = campaign.members(party_id, Sheet)
    with campaign.rehearsal() as action:
        party = review(campaign, action, company)
    patients = [sheet for sheet in party if not who or sheet.id == who]
    setting = party, campaign.now, house_rules(campaign), terms
    return lambda: with_ships(plan_recovery(patients, *setting), craft, *setting)
