"""Planning a party's recovery."""

from collections.abc import Callable
from functools import partial

from models.rules.plans import Plan
from models.rules.star_wars.plan_terms import Terms
from models.rules.star_wars.planner.plan import plan_recovery
from models.rules.star_wars.sheet import Sheet
from models.services._reviewing import review
from models.services.campaign import Campaign
from models.services.star_wars.checks import house_rules
from models.services.star_wars.treatment import companions


def prepare_plan(
    campaign: Campaign, party_id: str | None, who: str | None, terms: Terms
) -> Callable[[], Plan]:
    """This game's part of `planning.prepare_plan`."""
    company = companions(campaign, who) if who else campaign.members(party_id, Sheet)
    with campaign.rehearsal() as action:
        party = review(campaign, action, company)
    patients = [sheet for sheet in party if not who or sheet.id == who]
    return partial(plan_recovery, patients, party, campaign.now, house_rules(campaign), terms)
