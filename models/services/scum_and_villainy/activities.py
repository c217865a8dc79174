"""The downtime activities. Recover, the eighth, is in `recovery`."""

from collections.abc import Collection

from msgspec.structs import replace

from models.rules.records import ProgressClock
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import activities, vice
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.character.stress import clear_stress, take_stress
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Check, describe_roll
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.job import heat
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.recovery import become_lost
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.rules.scum_and_villainy.ship import money
from models.rules.scum_and_villainy.vice import Overindulgence
from models.rules.values import MAX_RATING
from models.rules.words import same_name
from models.services.campaign import Campaign
from models.services.scum_and_villainy._activity import roll_activity, spend_activity
from models.services.scum_and_villainy._paying import remind
from models.services.scum_and_villainy._rolling import rolled
from models.services.scum_and_villainy.crew import company_of, crew_of, crewmates, maxima


def indulge_vice(
    campaign: Campaign,
    who: str,
    effort: Effort = Effort(),
    *,
    shift: int = 0,
    consequence: Overindulgence | None = None,
    where: str = "",
    overrule: bool = False,
) -> Sheet:
    """If they overindulge, `consequence` follows as in `pay_for_overindulging`.

    The choice is the player's. Without one the journal says that it is due, and nothing is applied.
    """
    sheet = campaign.character(who, Sheet)
    applied = _applied(campaign, sheet, effort.using, Activity.INDULGE_VICE)
    pool = activities.downtime_check(sheet, [vice.vice_term(sheet)], effort, applied).pool
    faces = rolled(campaign, pool, effort.dice)
    cleared = vice.relief(pool, faces, effort.raises, shift)
    overdone = vice.overindulges(sheet, cleared, applied)
    limits = (*absence_limits(sheet), *vice.shift_limits(sheet, shift, applied))
    shared = applied.total(Change.SHARED_EXCESS)
    if overdone and not shared and consequence is Overindulgence.STASH:
        limits += vice.stash_limits(sheet)
    if overdone and not shared and consequence is Overindulgence.DEBT:
        limits += vice.debt_limits(_crew(campaign, sheet), maxima(campaign))
    told = f"indulges their vice ({describe_roll(pool, faces)})"
    told += f", changed to {cleared}" if effort.raises or shift else ""
    with campaign.action(f"{Activity.INDULGE_VICE}: {sheet.name}") as action:
        sheet = spend_activity(
            campaign,
            sheet,
            Activity.INDULGE_VICE,
            told,
            cred=effort.raises,
            from_ship=effort.from_ship,
            limits=limits,
            applied=applied,
            overrule=overrule,
        )
        action.apply(clear_stress(sheet, cleared + applied.total(Change.RELIEF)))
        if overdone and shared:
            action.log(f"{sheet.name} overindulges, and everyone feels it.", about=[who])
            for mate in crewmates(campaign, campaign.character(who, Sheet)):
                if mate.in_play:
                    action.apply(take_stress(mate, crew_of(campaign, mate), shared))
        elif overdone:
            due = "" if consequence else " Their player has yet to choose the consequence."
            action.log(f"{sheet.name} overindulges.{due}", about=[who])
            if consequence:
                pay_for_overindulging(campaign, who, consequence, where)
        return campaign.character(who, Sheet)


def train(
    campaign: Campaign,
    who: str,
    track: str,
    *,
    from_ship: int = 0,
    using: Collection[str] = (),
    overrule: bool = False,
) -> Sheet:
    """Spends an activity on 1 xp for the track, or 2 with its Training upgrade."""
    sheet = campaign.character(who, Sheet)
    limits = activities.training_limits(sheet, track)
    applied = _applied(campaign, sheet, using, Activity.TRAIN, track)
    with campaign.action(f"{Activity.TRAIN}: {sheet.name}") as action:
        sheet = spend_activity(
            campaign,
            sheet,
            Activity.TRAIN,
            "trains",
            from_ship=from_ship,
            limits=limits,
            applied=applied,
            overrule=overrule,
        )
        return action.apply(activities.train(sheet, track, applied, maxima(campaign)))


def work_on_project(
    campaign: Campaign,
    who: str,
    project: str,
    action_name: str,
    effort: Effort = Effort(),
    *,
    size: int = 8,
    overrule: bool = False,
) -> None:
    """Ticks their own or the crew's unfinished clock of this name, or starts one of `size`."""
    if not project.strip():
        raise Refusal("Name the project.")
    if not 1 <= size <= MAX_RATING:
        raise Refusal(f"A clock has 1 to {MAX_RATING} segments, not {size}.")
    sheet, activity = campaign.character(who, Sheet), Activity.PROJECT
    owners: list[Sheet | Crew] = [sheet, *filter(None, [crew_of(campaign, sheet)])]
    secret = any(c.secret and same_name(c.name, project) for each in owners for c in each.clocks)
    doing = "works on a project" if secret else f"works on {project}"
    applied = _applied(campaign, sheet, effort.using, activity, action_name)
    check = _action_check(sheet, action_name, effort, applied)
    with campaign.action(f"{activity}: {sheet.name}") as action:
        sheet, band = roll_activity(
            campaign, sheet, activity, doing, check, effort, applied=applied, overrule=overrule
        )
        remind(campaign, action, who, Moment.ACTIVITY, [str(activity), action_name], band)
        crew, marked = crew_of(campaign, sheet), band.ticks + applied.total(Change.SEGMENTS)
        if (own := activities.open_project(sheet, project)) is not None:
            action.apply(activities.tick_project(sheet, own, marked), secret=secret)
        elif crew and (shared := activities.open_project(crew, project)) is not None:
            action.apply(activities.tick_project(crew, shared, marked), secret=secret)
        else:
            begun = replace(
                sheet, clocks=(*sheet.clocks, ProgressClock(project, size, secret=secret))
            )
            action.apply(activities.tick_project(begun, len(sheet.clocks), marked), secret=secret)


def acquire_asset(
    campaign: Campaign, who: str, asset: str, effort: Effort = Effort(), *, overrule: bool = False
) -> Sheet:
    """Spends an activity and rolls crew quality, with +1d for what the crew has had before.

    The result sets the asset's quality.
    """
    sheet, activity = campaign.character(who, Sheet), Activity.ACQUIRE_ASSET
    crew, doing = crew_of(campaign, sheet), "looks for an asset"
    applied = _applied(campaign, sheet, effort.using, activity)
    if set(applied.behind(Change.ASSETS)) & set(applied.behind(Change.QUALITY)):
        raise Refusal("Choose between the better asset and the second one.")
    base = [
        activities.quality_term(crew),
        *activities.known_source(crewmates(campaign, sheet), asset),
    ]
    check = activities.downtime_check(sheet, base, effort, applied)
    with campaign.action(f"{activity}: {sheet.name}") as action:
        sheet, band = roll_activity(
            campaign, sheet, activity, doing, check, effort, applied=applied, overrule=overrule
        )
        quality = activities.asset_quality(crew, band, applied)
        for _ in range(1 + applied.total(Change.ASSETS)):
            sheet = action.apply(activities.gain_asset(sheet, asset, quality))
        return sheet


def borrow(
    campaign: Campaign,
    who: str,
    effort: Effort = Effort(),
    *,
    at_most: int | None = None,
    overrule: bool = False,
) -> None:
    """Acquires a loan for the hold: 2, 4, 6 or 8 cred, and as much debt, up to the maximum."""
    sheet, activity = campaign.character(who, Sheet), Activity.ACQUIRE_ASSET
    applied = _applied(campaign, sheet, effort.using, activity)
    base = [activities.quality_term(_crew(campaign, sheet))]
    check, doing = activities.downtime_check(sheet, base, effort, applied), "looks for a loan"
    with campaign.action(f"Borrow: {sheet.name}") as action:
        _, band = roll_activity(
            campaign, sheet, activity, doing, check, effort, applied=applied, overrule=overrule
        )
        action.apply(money.borrow(_crew(campaign, sheet), band, maxima(campaign), at_most))


def craft(
    campaign: Campaign,
    who: str,
    device: str,
    action_name: str = "Rig",
    effort: Effort = Effort(),
    *,
    finer: int = 0,
    overrule: bool = False,
) -> Sheet:
    """Spends an activity and rolls Rig or Hack. The result sets the device's quality.

    Each of `finer` adds 1 to that, for a cred.
    """
    if action_name not in activities.CRAFTING_ACTIONS:
        raise Refusal(f"Crafting takes Rig or Hack, not {action_name}.")
    if finer < 0:
        raise Refusal("The cred spent on an activity cannot be negative.")
    sheet, activity = campaign.character(who, Sheet), Activity.CRAFT
    applied = _applied(campaign, sheet, effort.using, activity, action_name)
    check = _action_check(sheet, action_name, effort, applied)
    with campaign.action(f"{activity}: {sheet.name}") as action:
        sheet, band = roll_activity(
            campaign,
            sheet,
            activity,
            "crafts",
            check,
            effort,
            applied=applied,
            cred=finer,
            overrule=overrule,
        )
        remind(campaign, action, who, Moment.ACTIVITY, [str(activity), action_name], band)
        quality = activities.asset_quality(crew_of(campaign, sheet), band, applied) + finer
        return action.apply(activities.gain_asset(sheet, device, min(MAX_RATING, quality)))


def repair(
    campaign: Campaign,
    who: str,
    system: str,
    *,
    from_ship: int = 0,
    using: Collection[str] = (),
    overrule: bool = False,
) -> None:
    """Spends an activity and 1 cred on one level of damage to a system, or on a dead one."""
    sheet = campaign.character(who, Sheet)
    applied = _applied(campaign, sheet, using, Activity.REPAIR)
    with campaign.action(f"{Activity.REPAIR}: {sheet.name}") as action:
        spend_activity(
            campaign,
            sheet,
            Activity.REPAIR,
            f"repairs the {system}",
            cred=activities.repair_cred(applied),
            from_ship=from_ship,
            limits=absence_limits(sheet),
            applied=applied,
            overrule=overrule,
        )
        action.apply(activities.repair(_crew(campaign, sheet), system))


def lay_low(
    campaign: Campaign,
    who: str,
    where: str,
    action_name: str,
    effort: Effort = Effort(),
    *,
    overrule: bool = False,
) -> None:
    """Spends an activity and rolls, to lose heat and tick a star system's wanted clock."""
    sheet, activity = campaign.character(who, Sheet), Activity.LAY_LOW
    crew = _crew(campaign, sheet)
    doing = f"lays low from {heat.star_system(crew, where).name}"
    applied = _applied(campaign, sheet, effort.using, activity, action_name)
    check = _action_check(sheet, action_name, effort, applied)
    check = Check(check.terms, check.limits + heat.lay_low_limits(crew, where))
    with campaign.action(f"{activity}: {sheet.name}") as action:
        _, band = roll_activity(
            campaign, sheet, activity, doing, check, effort, applied=applied, overrule=overrule
        )
        marked = max(0, band.ticks + applied.total(Change.SEGMENTS))
        action.apply(heat.lay_low(_crew(campaign, sheet), where, marked, maxima(campaign)))


def pay_for_overindulging(
    campaign: Campaign, who: str, consequence: Overindulgence, where: str = ""
) -> None:
    """Applies the player's choice. Big Talk heats `where`, or the crew's location."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"{sheet.name} overindulges") as action:
        if consequence is Overindulgence.LOST:
            action.apply(become_lost(sheet))
        elif consequence is Overindulgence.STASH:
            action.apply(vice.squander_stash(sheet))
        elif consequence is Overindulgence.DEBT:
            action.apply(vice.run_up_debt(_crew(campaign, sheet)))
        else:
            crew = _crew(campaign, sheet)
            where = where or crew.location
            action.apply(heat.take_heat(crew, where, vice.BIG_TALK_HEAT, maxima(campaign)))


def _applied(
    campaign: Campaign, sheet: Sheet, using: Collection[str], activity: Activity, *known: str
) -> Applied:
    return company_of(campaign, sheet).applied(Moment.ACTIVITY, str(activity), *known, using=using)


def _action_check(sheet: Sheet, action_name: str, effort: Effort, applied: Applied) -> Check:
    base = [activities.action_term(sheet, action_name)]
    return activities.downtime_check(sheet, base, effort, applied)


def _crew(campaign: Campaign, sheet: Sheet) -> Crew:
    if crew := crew_of(campaign, sheet):
        return crew
    raise Refusal(f"{sheet.name} has no crew or ship.")
