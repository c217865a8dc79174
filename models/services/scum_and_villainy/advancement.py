"""Awarding experience and taking advances."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from models.rules.scum_and_villainy.character import advancement
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import maxima


class Award(NamedTuple):
    who: str
    xp: int
    track: str = "Playbook"


def award_xp(campaign: Campaign, awards: Iterable[Award]) -> None:
    """Marks each award on its character's track, in one step."""
    with campaign.action("Award xp") as action:
        for who, xp, track in awards:
            sheet = campaign.character(who, Sheet)
            action.apply(advancement.mark_xp(sheet, track, xp, maxima(campaign)))


def award_crew_xp(campaign: Campaign, crew_id: str, xp: int) -> None:
    """Marks xp on the crew's track."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Award xp to {crew.name}") as action:
        action.apply(advancement.mark_crew_xp(crew, xp, maxima(campaign)))


def add_dot(campaign: Campaign, who: str, action_name: str, *, overrule: bool = False) -> None:
    """Spends the xp of the action's attribute on a dot in that action."""
    sheet, most = campaign.character(who, Sheet), maxima(campaign)
    with campaign.action(f"Advance {sheet.name}") as action:
        action.enforce(advancement.dot_limits(sheet, action_name, most), overrule, [who])
        action.apply(advancement.add_dot(sheet, action_name, most))


def learn_ability(campaign: Campaign, who: str, ability: str, *, overrule: bool = False) -> None:
    """Spends playbook xp on a special ability."""
    sheet, most = campaign.character(who, Sheet), maxima(campaign)
    xp = sheet.experience.playbook
    with campaign.action(f"Advance {sheet.name}") as action:
        limits = advancement.xp_limits(sheet.name, "Playbook", xp, most.playbook_xp)
        action.enforce(limits, overrule, [who])
        action.apply(advancement.learn_ability(sheet, ability, most))


def advance_crew(
    campaign: Campaign,
    crew_id: str,
    *,
    ability: str | None = None,
    fittings: Sequence[str] = (),
    overrule: bool = False,
) -> None:
    """Spends crew xp on one `ability`, or on up to two `fittings`: upgrades and modules."""
    crew, most = campaign.party(crew_id, Crew), maxima(campaign)
    with campaign.action(f"Advance {crew.name}") as action:
        action.enforce(advancement.xp_limits(crew.name, "crew", crew.xp, most.crew_xp), overrule)
        action.apply(advancement.advance_crew(crew, ability, fittings, most))
