"""The crew's ship, its jobs, and the heat that they bring."""

from collections.abc import Iterable, Mapping

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.job import heat, jobs
from models.rules.scum_and_villainy.sheet import Load, Sheet
from models.rules.scum_and_villainy.ships import SHIPS, ship_named
from models.rules.words import listed
from models.services.campaign import Campaign
from models.services.scum_and_villainy._members import member
from models.services.scum_and_villainy.crew import maxima
from models.services.scum_and_villainy.downtime import end_downtime


def choose_ship(campaign: Campaign, crew_id: str, ship: str, ability: str = "") -> None:
    """Gives the crew a ship's starting systems and gambits, and one crew ability."""
    crew, chosen = campaign.party(crew_id, Crew), ship_named(ship)
    if chosen is None:
        raise Refusal(f"There is no {ship}; the ships are {listed(s.name for s in SHIPS)}.")
    with campaign.action(f"Choose {crew.name}'s ship") as action:
        action.apply(jobs.take_ship(crew, chosen, ability))


def start_job(
    campaign: Campaign,
    crew_id: str,
    name: str = "",
    loads: Mapping[str, Load] | None = None,
    *,
    skipped_vice: Iterable[str] = (),
) -> None:
    """Ends any downtime. `loads` is by character id; the others keep the load that they had."""
    crew = campaign.party(crew_id, Crew)
    chosen = {member(campaign, crew, who).id: load for who, load in (loads or {}).items()}
    with campaign.action(f"Start a job for {crew.name}") as action:
        if crew.in_downtime:
            end_downtime(campaign, crew_id, skipped_vice=skipped_vice)
        action.apply(jobs.start_job(campaign.party(crew_id, Crew), name))
        for sheet in campaign.members(crew_id, Sheet):
            if sheet.in_play:
                load = chosen.get(sheet.id, sheet.load)
                action.apply(jobs.gear_up(sheet, load, maxima(campaign)))


def take_heat(campaign: Campaign, crew_id: str, where: str, amount: int) -> None:
    """Adds heat in a star system. A full track raises its wanted level."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Give heat to {crew.name}") as action:
        action.apply(heat.take_heat(crew, where, amount, maxima(campaign)))
