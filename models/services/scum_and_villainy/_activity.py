"""What all downtime activities share: the limits, the roll, the count and the cred."""

from collections.abc import Iterable

from msgspec.structs import replace

from models.rules.refusal import Limit
from models.rules.scum_and_villainy import downtime
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.dice import Band, Check, band_of, describe_roll
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy._paying import pay_abilities
from models.services.scum_and_villainy._rolling import rolled
from models.services.scum_and_villainy.crew import crew_of, crewmates
from models.services.scum_and_villainy.downtime import activity_payment


def spend_activity(
    campaign: Campaign,
    sheet: Sheet,
    activity: Activity,
    told: str,
    *,
    cred: int = 0,
    from_ship: int,
    limits: Iterable[Limit],
    applied: Applied = Applied(),
    overrule: bool,
) -> Sheet:
    """`told` follows their name in the journal. `cred` is on top of the activity's own cost."""
    who, crew = sheet.id, crew_of(campaign, sheet)
    granted = downtime.granted_by(sheet, crewmates(campaign, sheet), applied)
    payment = activity_payment(
        campaign, who, extra_cred=cred, from_ship=from_ship, granted=bool(granted)
    )
    with campaign.action(f"{activity}: {sheet.name}") as action:
        action.enforce([*limits, *downtime.activity_limits(sheet, crew, payment)], overrule, [who])
        paid = downtime.pay(sheet, crew, payment)
        action.log(f"{sheet.name} {told}.", *paid.lines, about=[who])
        sheet, crew = paid.value
        if crew:
            action.put(crew)
        if granted:
            action.log(f"{granted} makes this activity free.", about=[who])
            sheet = replace(sheet, granted_activities=(*sheet.granted_activities, granted))
        action.put(replace(sheet, activities=(*sheet.activities, activity)))
        return pay_abilities(campaign, action, who, applied)


def roll_activity(
    campaign: Campaign,
    sheet: Sheet,
    activity: Activity,
    doing: str,
    check: Check,
    effort: Effort,
    *,
    applied: Applied = Applied(),
    cred: int = 0,
    overrule: bool,
) -> tuple[Sheet, Band]:
    """Rolls and pays. Returns the sheet afterwards, and the result after any cred."""
    faces = rolled(campaign, check.pool, effort.dice)
    first = band_of(check.pool, faces)
    band = first.raised(effort.raises)
    told = f"{doing} ({describe_roll(check.pool, faces)}): {first}"
    after = spend_activity(
        campaign,
        sheet,
        activity,
        told + (f", raised to {band}" if effort.raises else ""),
        cred=effort.raises + cred,
        from_ship=effort.from_ship,
        limits=check.limits,
        applied=applied,
        overrule=overrule,
    )
    return after, band
