"""Planning a crew's recovery, and advice on one Recover."""

from collections.abc import Callable
from functools import partial

from models.rules.plans import Plan
from models.rules.scum_and_villainy.advice import Advice
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.plan_terms import Terms
from models.rules.scum_and_villainy.planner.plan import advise, plan_recovery
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, crewmates


def prepare_plan(
    campaign: Campaign, crew_id: str | None, who: str | None, terms: Terms
) -> Callable[[], Plan]:
    """This game's part of `planning.prepare_plan`."""
    patients = [campaign.character(who, Sheet)] if who else campaign.members(crew_id, Sheet)
    crew = campaign.party(crew_id, Crew) if crew_id else None
    mates = campaign.members(crew_id, Sheet) if crew else patients
    return partial(plan_recovery, patients, crew, mates, campaign.state(State), terms)


def advise_recover(
    campaign: Campaign, who: str, healer: str | None, band: Band, terms: Terms = Terms()
) -> Advice | None:
    """The best use of cred on a Recover that is rolled but not yet applied.

    None where there is nothing to advise on: no harm, or a clock too long to plan.
    """
    patient = campaign.character(who, Sheet)
    crew, mates = crew_of(campaign, patient), crewmates(campaign, patient)
    return advise(patient, crew, mates, campaign.state(State), band, terms, alone=healer == who)
