"""The downtime activities. Recover, the eighth, is in `recovery`."""

from msgspec.structs import replace

from models.rules.records import ProgressClock
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import activities, vice
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.character.stress import clear_stress
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Check, describe_roll
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.job import heat
from models.rules.scum_and_villainy.recovery import become_lost
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.rules.scum_and_villainy.vice import Overindulgence
from models.rules.values import MAX_RATING
from models.rules.words import same_name
from models.services.campaign import Campaign
from models.services.scum_and_villainy._activity import roll_activity, spend_activity
from models.services.scum_and_villainy.crew import crew_of, maxima
from models.services.scum_and_villainy.dice import roll_pool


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
    base = vice.vice_term(sheet)
    pool = activities.downtime_check(sheet, base, effort).pool
    faces = roll_pool(campaign, pool, effort.dice)
    cleared = vice.relief(pool, faces, effort.raises, shift)
    overdone = vice.overindulges(sheet, cleared)
    limits = (*absence_limits(sheet), *vice.shift_limits(sheet, shift))
    if overdone and consequence is Overindulgence.STASH:
        limits += vice.stash_limits(sheet)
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
            overrule=overrule,
        )
        action.apply(clear_stress(sheet, cleared))
        if overdone:
            due = "" if consequence else " Their player has yet to choose the consequence."
            action.log(f"{sheet.name} overindulges.{due}", about=[who])
            if consequence:
                pay_for_overindulging(campaign, who, consequence, where)
        return campaign.character(who, Sheet)


def train(
    campaign: Campaign, who: str, track: str, *, from_ship: int = 0, overrule: bool = False
) -> Sheet:
    """Spends an activity on 1 xp for the track, or 2 with its Training upgrade."""
    sheet = campaign.character(who, Sheet)
    limits = activities.training_limits(sheet, track)
    with campaign.action(f"{Activity.TRAIN}: {sheet.name}") as action:
        sheet = spend_activity(
            campaign,
            sheet,
            Activity.TRAIN,
            "trains",
            from_ship=from_ship,
            limits=limits,
            overrule=overrule,
        )
        crew = crew_of(campaign, sheet)
        return action.apply(activities.train(sheet, crew, track, maxima(campaign)))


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
    check = _action_check(sheet, action_name, effort)
    with campaign.action(f"{activity}: {sheet.name}") as action:
        sheet, band = roll_activity(campaign, sheet, activity, doing, check, effort, overrule)
        crew = crew_of(campaign, sheet)
        if (own := activities.open_project(sheet, project)) is not None:
            action.apply(activities.tick_project(sheet, own, band), secret=secret)
        elif crew and (shared := activities.open_project(crew, project)) is not None:
            action.apply(activities.tick_project(crew, shared, band), secret=secret)
        else:
            begun = replace(
                sheet, clocks=(*sheet.clocks, ProgressClock(project, size, secret=secret))
            )
            action.apply(activities.tick_project(begun, len(sheet.clocks), band), secret=secret)


def acquire_asset(
    campaign: Campaign, who: str, asset: str, effort: Effort = Effort(), *, overrule: bool = False
) -> Sheet:
    """Spends an activity and rolls crew quality. The result sets the asset's quality."""
    sheet, activity = campaign.character(who, Sheet), Activity.ACQUIRE_ASSET
    crew, doing = crew_of(campaign, sheet), "looks for an asset"
    check = activities.downtime_check(sheet, activities.quality_term(crew), effort)
    with campaign.action(f"{activity}: {sheet.name}") as action:
        sheet, band = roll_activity(campaign, sheet, activity, doing, check, effort, overrule)
        quality = activities.asset_quality(crew, band)
        return action.apply(activities.gain_asset(sheet, asset, quality))


def craft(
    campaign: Campaign,
    who: str,
    device: str,
    action_name: str = "Rig",
    effort: Effort = Effort(),
    *,
    overrule: bool = False,
) -> Sheet:
    """Spends an activity and rolls Rig or Hack. The result sets the device's quality."""
    if action_name not in activities.CRAFTING_ACTIONS:
        raise Refusal(f"Crafting takes Rig or Hack, not {action_name}.")
    sheet, activity = campaign.character(who, Sheet), Activity.CRAFT
    check = _action_check(sheet, action_name, effort)
    with campaign.action(f"{activity}: {sheet.name}") as action:
        sheet, band = roll_activity(campaign, sheet, activity, "crafts", check, effort, overrule)
        quality = activities.asset_quality(crew_of(campaign, sheet), band, crafted=True)
        return action.apply(activities.gain_asset(sheet, device, quality))


def repair(
    campaign: Campaign, who: str, system: str, *, from_ship: int = 0, overrule: bool = False
) -> None:
    """Spends an activity and 1 cred on one level of damage to a system of the ship."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"{Activity.REPAIR}: {sheet.name}") as action:
        spend_activity(
            campaign,
            sheet,
            Activity.REPAIR,
            f"repairs the {system}",
            cred=activities.REPAIR_CRED,
            from_ship=from_ship,
            limits=absence_limits(sheet),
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
    sheet = campaign.character(who, Sheet)
    crew = _crew(campaign, sheet)
    doing = f"lays low from {heat.star_system(crew, where).name}"
    check = _action_check(sheet, action_name, effort)
    check = Check(check.terms, check.limits + heat.lay_low_limits(crew, where))
    with campaign.action(f"{Activity.LAY_LOW}: {sheet.name}") as action:
        _, band = roll_activity(campaign, sheet, Activity.LAY_LOW, doing, check, effort, overrule)
        action.apply(heat.lay_low(_crew(campaign, sheet), where, band, maxima(campaign)))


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


def _action_check(sheet: Sheet, action_name: str, effort: Effort) -> Check:
    return activities.downtime_check(sheet, activities.action_term(sheet, action_name), effort)


def _crew(campaign: Campaign, sheet: Sheet) -> Crew:
    if crew := crew_of(campaign, sheet):
        return crew
    raise Refusal(f"{sheet.name} has no crew or ship.")
