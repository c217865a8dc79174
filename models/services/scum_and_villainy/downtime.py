"""Beginning and ending downtime, and what its activities cost."""

from collections.abc import Iterable

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import downtime, vice
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy._members import member
from models.services.scum_and_villainy.crew import crew_of


def begin_downtime(campaign: Campaign, crew_id: str, *, spared_by_war: bool = False) -> None:
    """Ends any earlier downtime. `spared_by_war`: Old Hands or Just Passing Through applies."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Begin downtime for {crew.name}") as action:
        action.put(replace(crew, in_downtime=True, spared_by_war=spared_by_war))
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
        raise Refusal(f"{crew.name} is not in downtime.")
    with campaign.action(f"End downtime for {crew.name}") as action:
        action.put(replace(crew, in_downtime=False, spared_by_war=False))
        action.log(f"Downtime ends for {crew.name}.")
        for who in dict.fromkeys(skipped_vice):
            action.apply(vice.go_without(member(campaign, crew, who), crew))
        for sheet in campaign.members(crew_id, Sheet):
            action.put(downtime.forget_activities(sheet))


def activity_payment(
    campaign: Campaign, who: str, *, extra_cred: int = 0, from_ship: int = 0
) -> downtime.Payment:
    """What the next activity would cost, with `extra_cred` on top, and who would pay."""
    if extra_cred < 0:
        raise Refusal("The cred spent on an activity cannot be negative.")
    sheet = campaign.character(who, Sheet)
    crew = crew_of(campaign, sheet)
    cost = downtime.activity_cost(sheet, crew, campaign.state(State)) + extra_cred
    return downtime.split_cost(sheet, crew, cost, from_ship)
