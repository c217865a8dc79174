"""Beginning and ending downtime, and what its activities cost."""

from collections.abc import Iterable

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import downtime, vice
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.job.jobs import end_job
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import does
from models.services.campaign import Campaign
from models.services.scum_and_villainy._members import member
from models.services.scum_and_villainy.crew import crew_of


def begin_downtime(campaign: Campaign, crew_id: str, *, spared_by_war: bool = False) -> None:
    """Ends any job or earlier downtime. `spared_by_war`: an ability keeps both activities."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Begin downtime for {crew.name}") as action:
        crew = end_job(crew) if crew.job else crew
        settled = crew.upkeep_settled and not crew.in_downtime
        action.put(
            replace(crew, in_downtime=True, upkeep_settled=settled, spared_by_war=spared_by_war)
        )
        action.log(f"Downtime begins for {crew.name}.")
        for sheet in campaign.members(crew_id, Sheet):
            action.apply(downtime.begin_downtime(sheet))


def begin_downtime_alone(campaign: Campaign, who: str) -> None:
    """Renews the activities of a character who has no crew."""
    sheet = campaign.character(who, Sheet)
    if sheet.party_id:
        raise Refusal(f"{sheet.name} takes downtime with their crew.")
    with campaign.action(f"Begin downtime for {sheet.name}") as action:
        action.log(f"Downtime begins for {sheet.name}.", about=[who])
        action.apply(downtime.begin_downtime(sheet))


def end_downtime(campaign: Campaign, crew_id: str, *, skipped_vice: Iterable[str] = ()) -> None:
    """Those in `skipped_vice` take stress for their traumas, unless they did indulge."""
    crew = campaign.party(crew_id, Crew)
    if not crew.in_downtime:
        raise Refusal(f"{does(crew.name, 'is')} not in downtime.")
    with campaign.action(f"End downtime for {crew.name}") as action:
        action.put(replace(crew, in_downtime=False, spared_by_war=False, upkeep_settled=False))
        action.log(f"Downtime ends for {crew.name}.")
        for who in dict.fromkeys(skipped_vice):
            action.apply(vice.go_without(member(campaign, crew, who), crew))
        for sheet in campaign.members(crew_id, Sheet):
            action.put(downtime.forget_activities(sheet))


def activity_payment(
    campaign: Campaign, who: str, *, extra_cred: int = 0, from_ship: int = 0, granted: bool = False
) -> downtime.Payment:
    """What the next activity would cost, with `extra_cred` on top, and who would pay.

    One that an ability has `granted` costs only the extra.
    """
    if extra_cred < 0:
        raise Refusal("The cred spent on an activity cannot be negative.")
    sheet = campaign.character(who, Sheet)
    crew = crew_of(campaign, sheet)
    cost = 0 if granted else downtime.activity_cost(sheet, crew, campaign.state(State))
    return downtime.split_cost(sheet, crew, cost + extra_cred, from_ship)
