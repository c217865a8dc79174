"""Planning a crew's recovery, and advice on one Recover."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from models.rules.plans import Plan
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.forecast import Advice, Forecast, Terms, can_forecast
from models.rules.scum_and_villainy.plan import case_of, plan_recovery
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, crewmates

# A dialog asks again at every keystroke.
_forecast = lru_cache(maxsize=4)(Forecast)


def prepare_plan(
    campaign: Campaign, crew_id: str | None, who: str | None, terms: Terms
) -> Callable[[], Plan]:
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
    if not (patient.harm and can_forecast(patient)):
        return None
    crew = crew_of(campaign, patient)
    # The dice are on the table, so downtime has begun or the GM is overruling that.
    crew = crew and replace(crew, in_downtime=True)
    case = case_of(patient, crew, crewmates(campaign, patient), campaign.state(State), terms)
    held = patient.cred + (crew.cred if crew else 0)
    cred = held if terms.cred is None else min(held, terms.cred)
    return _forecast(case, cred, alone=healer == who).advice(cred, band, alone=healer == who)
