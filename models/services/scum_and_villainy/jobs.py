"""The crew's ship, its jobs, and the heat that they bring."""

from collections.abc import Iterable, Mapping, Sequence

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import Approach, Crew, Job, Opening
from models.rules.scum_and_villainy.dice import Check, Dice, band_of, describe_roll
from models.rules.scum_and_villainy.job import heat, jobs
from models.rules.scum_and_villainy.perks import Moment
from models.rules.scum_and_villainy.sheet import Load, Sheet
from models.rules.scum_and_villainy.ship import fittings, starting
from models.rules.scum_and_villainy.ships import SHIPS, ship_named
from models.rules.values import Value
from models.rules.words import listed
from models.services.campaign import Campaign
from models.services.scum_and_villainy._members import member
from models.services.scum_and_villainy._rolling import rolled
from models.services.scum_and_villainy.crew import maxima, whole_crew
from models.services.scum_and_villainy.downtime import end_downtime


class Engagement(Value, frozen=True, kw_only=True):
    """The engagement roll. Each question is 1 where it favours the crew, -1 where not, or 0.

    `daring`: a bold or a complex plan. `spot`: the target's weak or strong one. `company`: friends
    or rivals. `tier`: a lower or a higher one. Medbay rolls unless given `dice`.
    """

    daring: int = 0
    spot: int = 0
    company: int = 0
    tier: int = 0
    modifier: int = 0
    using: frozenset[str] = frozenset()
    dice: Dice | None = None


def choose_ship(
    campaign: Campaign,
    crew_id: str,
    ship: str,
    ability: str = "",
    *,
    points: Sequence[str] = (),
    boxes: Sequence[str] = (),
    overrule: bool = False,
) -> None:
    """Gives the crew a ship's starting systems, fittings and gambits, and one crew ability.

    A crew's first ship comes with 2 cred. `points` names a system for each of up to two further
    points, and `boxes` an upgrade or module for each of up to two boxes.
    """
    crew, chosen = campaign.party(crew_id, Crew), ship_named(ship)
    if chosen is None:
        raise Refusal(f"There is no {ship}; the ships are {listed(s.name for s in SHIPS)}.")
    if len(points) > starting.STARTING_POINTS or len(boxes) > starting.STARTING_BOXES:
        raise Refusal("A new ship takes up to two further points, and up to two boxes.")
    with campaign.action(f"Choose {crew.name}'s ship") as action:
        crew = action.apply(starting.take_ship(crew, chosen, ability))
        for system in points:
            action.enforce(fittings.rating_limits(crew, system), overrule)
            crew = action.apply(fittings.raise_system(crew, system))
        for name in boxes:
            action.enforce(fittings.room_limits(crew, name), overrule)
            crew = action.apply(fittings.mark_box(crew, name))


def engagement_check(
    campaign: Campaign, crew_id: str, engagement: Engagement, plan: Approach | None = None
) -> Check:
    """The pool of the engagement roll, for a job with this `plan`."""
    company = whole_crew(campaign, campaign.party(crew_id, Crew))
    applied = company.applied(Moment.ENGAGEMENT, str(plan or ""), using=engagement.using)
    answers = {key: getattr(engagement, key) for key in jobs.QUESTIONS}
    return jobs.engagement_check(answers, engagement.modifier, applied)


def start_job(
    campaign: Campaign,
    crew_id: str,
    name: str = "",
    loads: Mapping[str, Load] | None = None,
    *,
    skipped_vice: Iterable[str] = (),
    plan: Approach | None = None,
    detail: str = "",
    engagement: Engagement | None = None,
) -> Opening | None:
    """Ends any downtime. `loads` is by character id; the others keep the load that they had.

    Returns the starting position, where there is an `engagement` to roll.
    """
    crew = campaign.party(crew_id, Crew)
    chosen = {member(campaign, crew, who).id: load for who, load in (loads or {}).items()}
    with campaign.action(f"Start a job for {crew.name}") as action:
        if crew.in_downtime:
            end_downtime(campaign, crew_id, skipped_vice=skipped_vice)
        crew = campaign.party(crew_id, Crew)
        gambits = jobs.starting_gambits(whole_crew(campaign, crew), crew)
        crew = action.apply(jobs.start_job(crew, Job(name, plan, detail), gambits))
        if engagement:
            pool = engagement_check(campaign, crew_id, engagement, plan).pool
            faces = rolled(campaign, pool, engagement.dice)
            crew = action.apply(jobs.engage(crew, band_of(pool, faces), describe_roll(pool, faces)))
        for sheet in campaign.members(crew_id, Sheet):
            if sheet.in_play:
                load = chosen.get(sheet.id, sheet.load)
                action.apply(jobs.gear_up(sheet, crew, load, maxima(campaign)))
        return crew.job.opening if crew.job else None


def take_heat(campaign: Campaign, crew_id: str, where: str, amount: int) -> None:
    """Adds heat in a star system. A full track raises its wanted level."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Give heat to {crew.name}") as action:
        action.apply(heat.take_heat(crew, where, amount, maxima(campaign)))
