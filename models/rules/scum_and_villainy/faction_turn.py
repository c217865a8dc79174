"""A faction's work towards its goal, between jobs."""

from msgspec.structs import replace

from models.rules.records import ProgressClock
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.job.clocks import add_clock, place_of, tick_clock
from models.rules.scum_and_villainy.sector import FactionSheet
from models.rules.values import Outcome
from models.rules.words import does, same_name

GOAL_SEGMENTS = 8
HIGHEST_TIER = 5


def goal_clock(faction: FactionSheet) -> ProgressClock | None:
    return next((each for each in faction.clocks if same_name(each.name, faction.goal)), None)


def set_goal(faction: FactionSheet, goal: str) -> FactionSheet:
    """Rewording a goal keeps its clock. A first goal gets a secret one, unless it has one."""
    old, after = goal_clock(faction), replace(faction, goal=goal.strip())
    if not after.goal or (goal_clock(after) not in (None, old)):
        return after
    if old is None:
        return replace(after, clocks=add_clock(after.clocks, goal, GOAL_SEGMENTS, secret=True))
    renamed = (replace(each, name=after.goal) if each is old else each for each in after.clocks)
    return replace(after, clocks=tuple(renamed))


def pursue_goal(faction: FactionSheet, band: Band, rolled: str) -> Outcome[FactionSheet]:
    """A full clock raises the tier, and leaves the faction in need of a new goal."""
    if not faction.goal.strip():
        raise Refusal(f"{does(faction.name, 'has')} no goal.")
    faction = set_goal(faction, faction.goal)
    place = place_of(faction.clocks, faction.goal)
    ticked = tick_clock(faction.clocks, place, band.ticks)
    lines = (f"{does(faction.name, 'works')} towards the goal ({rolled}).", *ticked.lines)
    if ticked.value[place].filled < ticked.value[place].size:
        return Outcome(replace(faction, clocks=ticked.value), lines)
    tier = max(faction.tier, min(HIGHEST_TIER, faction.tier + 1))
    others = ticked.value[:place] + ticked.value[place + 1 :]
    line = f"{does(faction.name, 'reaches')} the goal and tier {tier}. A new goal is needed."
    return Outcome(replace(faction, tier=tier, goal="", clocks=others), (*lines, line))
