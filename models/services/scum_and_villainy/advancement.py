"""Awarding experience and taking advances."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.character import advancement
from models.rules.scum_and_villainy.character.triggers import crew_xp_triggers, xp_triggers
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.scum_and_villainy.ship import fittings as ship_fittings
from models.rules.words import does
from models.services.campaign import Campaign
from models.services.scum_and_villainy._members import member
from models.services.scum_and_villainy.crew import company_of, maxima, whole_crew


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


class Answers(NamedTuple):
    """For each xp question in turn: 0, 1, or 2 if it happened again. `using` names abilities."""

    times: Sequence[int]
    track: str = "Playbook"
    using: Collection[str] = ()


def award_session_xp(
    campaign: Campaign, crew_id: str, answers: Mapping[str, Answers], crew_answers: Answers
) -> None:
    """The end of a game session. A character, by id, has three questions, and the crew four."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Award the game session's xp to {crew.name}"):
        for who, own in answers.items():
            sheet = member(campaign, crew, who)
            applied = company_of(campaign, sheet).applied(Moment.SESSION_END, using=own.using)
            xp = _earned(own, xp_triggers(sheet.playbook)) + applied.total(Change.XP)
            award_xp(campaign, [Award(who, max(0, xp), own.track)])
        applied = whole_crew(campaign, crew).applied(Moment.SESSION_END, using=crew_answers.using)
        xp = _earned(crew_answers, crew_xp_triggers(crew.ship)) + applied.total(Change.CREW_XP)
        award_crew_xp(campaign, crew_id, max(0, xp))


def add_dot(campaign: Campaign, who: str, action_name: str, *, overrule: bool = False) -> None:
    """Spends the xp of the action's attribute on a dot in that action."""
    sheet, most = campaign.character(who, Sheet), maxima(campaign)
    with campaign.action(f"Advance {sheet.name}") as action:
        action.enforce(advancement.dot_limits(sheet, action_name, most), overrule, [who])
        action.apply(advancement.add_dot(sheet, action_name, most))


def learn_ability(campaign: Campaign, who: str, ability: str, *, overrule: bool = False) -> None:
    """Spends playbook xp on a special ability. A starting ability is a limit."""
    sheet, most = campaign.character(who, Sheet), maxima(campaign)
    with campaign.action(f"Advance {sheet.name}") as action:
        action.enforce(advancement.ability_limits(sheet, ability, most), overrule, [who])
        action.apply(advancement.learn_ability(sheet, ability, most))


def advance_crew(
    campaign: Campaign,
    crew_id: str,
    *,
    ability: str | None = None,
    fittings: Sequence[str] = (),
    system: str | None = None,
    quality: bool = False,
    overrule: bool = False,
) -> None:
    """Spends crew xp on one thing, and adds crew quality + 2 to each member's stash.

    That is an `ability`; a box for each of up to two `fittings`, which are upgrades and modules;
    a point of a `system`; or crew `quality`, which also costs 4 cred for each point it then has.
    """
    crew, most = campaign.party(crew_id, Crew), maxima(campaign)
    chosen = (ability is not None, bool(fittings), system is not None, quality)
    if sum(chosen) != 1 or len(fittings) > advancement.UPGRADES_AN_ADVANCE:
        raise Refusal(
            "A crew's advance is one ability, up to two boxes of upgrades or modules, "
            "a point of a system, or crew quality."
        )
    with campaign.action(f"Advance {crew.name}") as action:
        action.enforce(advancement.xp_limits(crew.name, "crew", crew.xp, most.crew_xp), overrule)
        action.log(f"{does(crew.name, 'advances')}.")
        crew = advancement.spend_crew_xp(crew, most)
        if ability is not None:
            crew = action.apply(advancement.learn_crew_ability(crew, ability))
        if system is not None:
            action.enforce(ship_fittings.rating_limits(crew, system), overrule)
            crew = action.apply(ship_fittings.raise_system(crew, system))
        if quality:
            action.enforce(ship_fittings.quality_limits(crew, most), overrule)
            crew = action.apply(ship_fittings.raise_quality(crew))
        for name in fittings:
            marked = ship_fittings.mark_box(crew, name)
            action.enforce(ship_fittings.room_limits(crew, name), overrule)
            crew = action.apply(marked)
        for sheet in campaign.members(crew_id, Sheet):
            if not sheet.dead:
                action.apply(advancement.share_in_advance(sheet, crew, most))


def _earned(answers: Answers, questions: Sequence[str]) -> int:
    if len(answers.times) > len(questions):
        raise Refusal(f"There are {len(questions)} questions, not {len(answers.times)}.")
    if not all(0 <= each <= advancement.MOST_XP_A_TRIGGER for each in answers.times):
        raise Refusal("Each xp question earns 0, 1 or 2.")
    return sum(answers.times)
