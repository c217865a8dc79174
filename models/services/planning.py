"""Recovery plans for a party or one character, in either game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from models.rules import scum_and_villainy, star_wars
from models.rules.plans import Plan
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.plan_terms import Terms as CrewTerms
from models.rules.star_wars.plan_terms import Terms as GroupTerms
from models.services import possessions
from models.services.campaign import Campaign
from models.services.scum_and_villainy import planning as for_crews
from models.services.star_wars import planning as for_groups


class _Planner(NamedTuple):
    terms: type[Any]
    prepare: Callable[[Campaign, str | None, str | None, Any], Callable[[], Plan]]


_PLANNERS = {
    scum_and_villainy.KEY: _Planner(CrewTerms, for_crews.prepare_plan),
    star_wars.KEY: _Planner(GroupTerms, for_groups.prepare_plan),
}
_TERMS = {game: set(p.terms.__struct_fields__) for game, p in _PLANNERS.items()}


def prepare_plan(
    campaign: Campaign, party_id: str | None = None, *, who: str | None = None, **terms: object
) -> Callable[[], Plan]:
    """Reads the campaign now, and returns a function that plans on any thread.

    With `who`, the plan is for that character or vehicle alone. `terms` are fields of the game's
    `Terms`; those of another game are ignored, so that one set can serve a whole campaign.
    """
    if unknown := set(terms).difference(*_TERMS.values()):
        raise TypeError(f"No game's plan takes {', '.join(sorted(unknown))}.")
    if who:
        sheet = possessions.find(campaign, who) or campaign.character(who)
        game, party_id = sheet.game, sheet.party_id
    elif party_id:
        game = campaign.party(party_id).game
    else:
        raise Refusal("Choose a party or a character to plan for.")
    own = {name: value for name, value in terms.items() if name in _TERMS[game]}
    return _PLANNERS[game].prepare(campaign, party_id, who, _PLANNERS[game].terms(**own))


def plan_recovery(
    campaign: Campaign, party_id: str | None = None, *, who: str | None = None, **terms: object
) -> Plan:
    """Plans at once, from the arguments that `prepare_plan` takes."""
    return prepare_plan(campaign, party_id, who=who, **terms)()
