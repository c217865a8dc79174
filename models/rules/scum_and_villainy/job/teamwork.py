"""Acting as a group, and what a flashback costs."""

from collections.abc import Collection, Mapping

from models.rules.refusal import Limit
from models.rules.scum_and_villainy.abilities.costs import cost_limits
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.job.stakes import Stakes
from models.rules.scum_and_villainy.perks import Cost
from models.rules.scum_and_villainy.sheet import Sheet

FLASHBACK_CRED = 1


def group_limits(
    leader: Sheet, crew: Crew | None, stakes: Collection[Stakes], leading: Applied
) -> list[Limit]:
    """Each roller's own, and then whether the gambits go round."""
    gambits = sum(each.attempt.gambit + each.applied.price(Cost.GAMBIT) for each in stakes)
    own = (limit for each in stakes for limit in each.check.limits)
    return list(dict.fromkeys((*own, *cost_limits(leader, crew, leading, gambits=gambits))))


def best_of(
    stakes: Mapping[str, Stakes], bands: Mapping[str, Band], *, joined: bool
) -> tuple[Stakes, Band]:
    """The roll that counts: the best result, and of those the greatest effect.

    With `joined`, sixes from two rolls are a critical.
    """
    who = max(stakes, key=lambda each: (bands[each], stakes[each].effect))
    sixes = sum(band >= Band.FULL for band in bands.values())
    return stakes[who], Band.CRITICAL if joined and sixes > 1 else bands[who]
