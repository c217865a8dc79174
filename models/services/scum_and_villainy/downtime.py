"""Beginning and ending downtime, and paying for its activities."""

from collections.abc import Iterable

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy import downtime, vice
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.services.campaign import Campaign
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
    """For a character with no crew."""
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
            action.apply(vice.go_without(campaign.character(who, Sheet), crew))


def activity_payment(
    campaign: Campaign, who: str, *, extra_cred: int = 0, from_ship: int = 0
) -> downtime.Payment:
    """What the next activity would cost, with `extra_cred` on top, and who would pay."""
    sheet = campaign.character(who, Sheet)
    crew = crew_of(campaign, sheet)
    cost = downtime.activity_cost(sheet, crew, campaign.state(State)) + extra_cred
    return downtime.split_cost(sheet, crew, cost, from_ship)


def spend_activity(
    campaign: Campaign,
    who: str,
    activity: Activity,
    line: str,
    *,
    extra_cred: int = 0,
    from_ship: int = 0,
    limits: Iterable[Limit] = (),
    overrule: bool = False,
) -> Sheet:
    """The part that all activities share: the limits, the journal's `line`, the count, the cred."""
    sheet = campaign.character(who, Sheet)
    crew = crew_of(campaign, sheet)
    payment = activity_payment(campaign, who, extra_cred=extra_cred, from_ship=from_ship)
    with campaign.action(f"{activity}: {sheet.name}") as action:
        action.enforce([*limits, *downtime.activity_limits(sheet, crew, payment)], overrule, [who])
        paid = downtime.pay(sheet, crew, payment)
        action.log(line, *paid.lines, about=[who])
        sheet, crew = paid.value
        if crew:
            action.put(crew)
        return action.put(replace(sheet, activities=(*sheet.activities, activity)))
