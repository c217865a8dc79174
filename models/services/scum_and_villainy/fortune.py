"""Fortune rolls, of any trait or of a ship's system, and the clocks of a job."""

from msgspec.structs import replace

from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import FORTUNES, Band, Dice, band_of, describe_roll
from models.rules.scum_and_villainy.job import clocks
from models.rules.scum_and_villainy.ship.damage import system_check
from models.services.campaign import Campaign
from models.services.scum_and_villainy._rolling import rolled, tick_obstacle


def roll_fortune(
    campaign: Campaign,
    crew_id: str,
    pool: int,
    purpose: str = "",
    *,
    clock: str = "",
    dice: Dice | None = None,
) -> Band:
    """Rolls a trait: poor, limited, standard or great. It marks 1, 2, 3 or 5 on a job's `clock`."""
    crew, pool = campaign.party(crew_id, Crew), max(0, pool)
    faces = rolled(campaign, pool, dice)
    band = band_of(pool, faces)
    secret = bool(clock) and crew.obstacles[clocks.place_of(crew.obstacles, clock)].secret
    with campaign.action("Roll fortune") as action:
        told = f"{purpose.strip() or 'Fortune'} ({describe_roll(pool, faces)}): {FORTUNES[band]}."
        action.log(told, secret=secret)
        if clock:
            tick_obstacle(action, crew, clock, band.ticks)
    return band


def roll_system(
    campaign: Campaign,
    crew_id: str,
    system: str,
    purpose: str = "",
    *,
    modifier: int = 0,
    clock: str = "",
    dice: Dice | None = None,
    overrule: bool = False,
) -> Band:
    """A fortune roll of a system's rating, less its damage. A dead system is a limit."""
    crew = campaign.party(crew_id, Crew)
    check = system_check(crew, system, modifier)
    told = ", for ".join(filter(None, (f"{crew.name}'s {system}", purpose.strip())))
    with campaign.action(f"Roll {crew.name}'s {system}") as action:
        action.enforce(check.limits, overrule)
        return roll_fortune(campaign, crew_id, check.pool, told, clock=clock, dice=dice)


def add_obstacle(
    campaign: Campaign, crew_id: str, name: str, size: int = 4, *, secret: bool = False
) -> None:
    """Adds a clock to the job. It goes when the job ends."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Add the clock {name.strip()}") as action:
        action.put(
            replace(crew, obstacles=clocks.add_clock(crew.obstacles, name, size, secret=secret))
        )
        action.log(f"A clock of {size} begins: {name.strip()}.", secret=secret)


def mark_obstacle(campaign: Campaign, crew_id: str, name: str, segments: int) -> None:
    """Marks segments on a clock of the job. A negative number sets it back."""
    with campaign.action(f"Mark {name}") as action:
        tick_obstacle(action, campaign.party(crew_id, Crew), name, segments)
