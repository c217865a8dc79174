"""The downtime activities. Recover, the eighth, is in `recovery`."""

from collections.abc import Iterable

from msgspec.structs import replace

from models.rules.records import ProgressClock
from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy import activities, heat, vice
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band, Term, band_of, describe_roll
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.recovery import become_lost
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.rules.scum_and_villainy.stress import clear_stress
from models.rules.scum_and_villainy.vice import Overindulgence
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, maxima
from models.services.scum_and_villainy.dice import roll
from models.services.scum_and_villainy.downtime import spend_activity


def indulge_vice(
    campaign: Campaign,
    who: str,
    effort: Effort = Effort(),
    *,
    shift: int = 0,
    consequence: Overindulgence = Overindulgence.LOST,
    where: str = "",
    overrule: bool = False,
) -> Sheet:
    """`consequence` follows if they overindulge. Big Talk heats `where`, or the crew's location."""
    sheet = campaign.character(who, Sheet)
    base = vice.vice_term(sheet)
    pool = activities.downtime_check(sheet, base, effort).pool
    faces = roll(campaign, pool) if effort.dice is None else effort.dice
    cleared = vice.relief(pool, faces, effort.raises, shift)
    overdone = vice.overindulges(sheet, cleared)
    limits = (*absence_limits(sheet), *vice.shift_limits(sheet, shift))
    if overdone and consequence is Overindulgence.STASH:
        limits += vice.stash_limits(sheet)
    line = f"{sheet.name} indulges their vice ({describe_roll(pool, faces)})"
    line += f", changed to {cleared}" * bool(effort.raises or shift)
    with campaign.action(f"{Activity.INDULGE_VICE}: {sheet.name}") as action:
        sheet = _spend(campaign, who, Activity.INDULGE_VICE, f"{line}.", effort, limits, overrule)
        action.apply(clear_stress(sheet, cleared))
        if overdone:
            _overindulge(campaign, who, consequence, where)
        return campaign.character(who, Sheet)


def train(
    campaign: Campaign, who: str, track: str, *, from_ship: int = 0, overrule: bool = False
) -> Sheet:
    sheet = campaign.character(who, Sheet)
    limits, cost = activities.training_limits(sheet, track), Effort(from_ship=from_ship)
    with campaign.action(f"{Activity.TRAIN}: {sheet.name}") as action:
        line = f"{sheet.name} trains."
        sheet = _spend(campaign, who, Activity.TRAIN, line, cost, limits, overrule)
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
    sheet = campaign.character(who, Sheet)
    base, doing = activities.action_term(sheet, action_name), f"works on {project}"
    with campaign.action(f"{Activity.PROJECT}: {sheet.name}") as action:
        sheet, band = _roll_for(campaign, who, Activity.PROJECT, doing, base, effort, (), overrule)
        crew = crew_of(campaign, sheet)
        if (own := activities.open_project(sheet, project)) is not None:
            action.apply(activities.tick_project(sheet, own, band))
        elif crew and (shared := activities.open_project(crew, project)) is not None:
            action.apply(activities.tick_project(crew, shared, band))
        else:
            begun = replace(sheet, clocks=(*sheet.clocks, ProgressClock(project, size)))
            action.apply(activities.tick_project(begun, len(sheet.clocks), band))


def acquire_asset(
    campaign: Campaign, who: str, asset: str, effort: Effort = Effort(), *, overrule: bool = False
) -> Sheet:
    sheet, activity = campaign.character(who, Sheet), Activity.ACQUIRE_ASSET
    crew = crew_of(campaign, sheet)
    base, doing = activities.quality_term(crew), "looks for an asset"
    with campaign.action(f"{activity}: {sheet.name}") as action:
        sheet, band = _roll_for(campaign, who, activity, doing, base, effort, (), overrule)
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
    if action_name not in activities.CRAFTING_ACTIONS:
        raise Refusal(f"Crafting takes Rig or Hack, not {action_name}.")
    sheet = campaign.character(who, Sheet)
    base = activities.action_term(sheet, action_name)
    with campaign.action(f"{Activity.CRAFT}: {sheet.name}") as action:
        sheet, band = _roll_for(campaign, who, Activity.CRAFT, "crafts", base, effort, (), overrule)
        quality = activities.asset_quality(crew_of(campaign, sheet), band, crafted=True)
        return action.apply(activities.gain_asset(sheet, device, quality))


def repair(
    campaign: Campaign, who: str, system: str, *, from_ship: int = 0, overrule: bool = False
) -> None:
    """`system` is one of `SHIP_SYSTEMS`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"{Activity.REPAIR}: {sheet.name}") as action:
        spend_activity(
            campaign,
            who,
            Activity.REPAIR,
            f"{sheet.name} repairs the {system}.",
            extra_cred=activities.REPAIR_CRED,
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
    sheet = campaign.character(who, Sheet)
    crew = _crew(campaign, sheet)
    doing = f"lays low from {heat.star_system(crew, where).name}"
    base, limits = activities.action_term(sheet, action_name), heat.lay_low_limits(crew, where)
    with campaign.action(f"{Activity.LAY_LOW}: {sheet.name}") as action:
        _, band = _roll_for(campaign, who, Activity.LAY_LOW, doing, base, effort, limits, overrule)
        action.apply(heat.lay_low(_crew(campaign, sheet), where, band, maxima(campaign)))


def _overindulge(campaign: Campaign, who: str, consequence: Overindulgence, where: str) -> None:
    sheet = campaign.character(who, Sheet)
    with campaign.action("Overindulge") as action:
        action.log(f"{sheet.name} overindulges.", about=[who])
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


def _roll_for(
    campaign: Campaign,
    who: str,
    activity: Activity,
    doing: str,
    base: Term,
    effort: Effort,
    limits: Iterable[Limit],
    overrule: bool,
) -> tuple[Sheet, Band]:
    """Rolls and pays. Returns the sheet afterwards, and the result after any cred."""
    sheet = campaign.character(who, Sheet)
    check = activities.downtime_check(sheet, base, effort)
    faces = roll(campaign, check.pool) if effort.dice is None else effort.dice
    rolled = band_of(check.pool, faces)
    band = rolled.raised(effort.raises)
    line = f"{sheet.name} {doing} ({describe_roll(check.pool, faces)}): {rolled}"
    line += f", raised to {band}" * bool(effort.raises)
    limits = (*check.limits, *limits)
    return _spend(campaign, who, activity, f"{line}.", effort, limits, overrule), band


def _spend(
    campaign: Campaign,
    who: str,
    activity: Activity,
    line: str,
    effort: Effort,
    limits: Iterable[Limit],
    overrule: bool,
) -> Sheet:
    return spend_activity(
        campaign,
        who,
        activity,
        line,
        extra_cred=effort.raises,
        from_ship=effort.from_ship,
        limits=limits,
        overrule=overrule,
    )


def _crew(campaign: Campaign, sheet: Sheet) -> Crew:
    if crew := crew_of(campaign, sheet):
        return crew
    raise Refusal(f"{sheet.name} has no crew or ship.")
