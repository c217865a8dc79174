"""The end of a job: the payoff, status, upkeep, heat, the entanglement and debt, in one step."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities.costs import set_off
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Dice
from models.rules.scum_and_villainy.job import heat, jobs
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.ship import money
from models.rules.values import Value
from models.services.action import Action
from models.services.campaign import Campaign
from models.services.scum_and_villainy import entanglements, factions, ship
from models.services.scum_and_villainy._members import member
from models.services.scum_and_villainy.crew import maxima, whole_crew
from models.services.scum_and_villainy.downtime import begin_downtime
from models.services.scum_and_villainy.giving import pay_upkeep
from models.services.scum_and_villainy.jobs import take_heat
from models.services.scum_and_villainy.rolls import Resistance


class Aftermath(Value, frozen=True, kw_only=True):
    """What the table settles after a job. Medbay rolls any dice that are left as None.

    `shares` are cred by character id, and the ship keeps the rest. `helped` factions count the
    job towards their next status, and `crossed` ones lose that many steps. `heat` is before war
    and abilities, in the star system `where` or else the crew's own. `way` is a place among the
    entanglement's `ways`, applied to `subject`; with None it is only journalled. That and its
    resistance are as for `entanglements.resolve_entanglement`.
    """

    payoff: int = 0
    shares: Mapping[str, int] | None = None
    helped: Sequence[str] = ()
    crossed: Mapping[str, int] | None = None
    skip_upkeep: bool = False
    upkeep_dice: Dice | None = None
    upkeep_system: str = "hull"
    where: str = ""
    heat: int = 0
    entanglement_dice: Sequence[int] | None = None
    way: int | None = None
    subject: str = ""
    resisting_harm: Mapping[str, Resistance] | None = None
    resisting_heat: Resistance | None = None
    debt_dice: Dice | None = None
    spared_by_war: bool = False
    using: frozenset[str] = frozenset()


def payoff_of(campaign: Campaign, crew_id: str, aftermath: Aftermath) -> int:
    """The cred that there is to share, with what abilities add."""
    if aftermath.payoff < 0:
        raise Refusal("A payoff cannot be negative.")
    more = _applied(campaign, crew_id, aftermath).total(Change.CRED)
    return max(0, aftermath.payoff + more)


def heat_of(campaign: Campaign, crew_id: str, aftermath: Aftermath) -> int:
    """The heat that the job brings, with war and abilities."""
    if aftermath.heat < 0:
        raise Refusal("A job's heat cannot be negative.")
    war = heat.WAR_HEAT if campaign.party(crew_id, Crew).at_war else 0
    return max(0, aftermath.heat + war + _applied(campaign, crew_id, aftermath).total(Change.HEAT))


def take_the_heat(campaign: Campaign, crew_id: str, aftermath: Aftermath) -> None:
    """The part of `end_job` that decides the entanglement's row: status, and then heat.

    The crew is in the star system `where` afterwards.
    """
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Take the heat of {crew.name}'s job") as action:
        for name in aftermath.helped:
            factions.work_for(campaign, crew_id, name)
        for name, steps in (aftermath.crossed or {}).items():
            factions.change_status(campaign, crew_id, name, -abs(steps))
        where = aftermath.where.strip() or crew.location
        take_heat(campaign, crew_id, where, heat_of(campaign, crew_id, aftermath))
        crew = campaign.party(crew_id, Crew)
        action.put(replace(crew, location=heat.star_system(crew, where).name if where else ""))


def end_job(
    campaign: Campaign, crew_id: str, aftermath: Aftermath, *, overrule: bool = False
) -> None:
    """Ends the job and begins downtime. Upkeep that is settled already is left alone."""
    before = campaign.party(crew_id, Crew)
    if before.in_downtime:
        raise Refusal(f"{before.name} is in downtime, and on no job.")
    with campaign.action(f"End the job for {before.name}") as action:
        _pay_off(campaign, action, before, aftermath)
        if before.upkeep and not before.upkeep_settled:
            if aftermath.skip_upkeep:
                system, dice = aftermath.upkeep_system, aftermath.upkeep_dice
                ship.skip_upkeep(campaign, crew_id, system, dice=dice)
            else:
                pay_upkeep(campaign, crew_id, overrule=overrule)
        take_the_heat(campaign, crew_id, aftermath)
        _entangle(campaign, crew_id, aftermath, overrule)
        if before.debt:
            ship.roll_debt(campaign, crew_id, dice=aftermath.debt_dice)
        # Only now, so that the payoff can go straight to the upkeep and the entanglement.
        after = campaign.party(crew_id, Crew)
        action.enforce(money.hold_limits(before, after, maxima(campaign)), overrule)
        begin_downtime(campaign, crew_id, spared_by_war=aftermath.spared_by_war)


def _entangle(campaign: Campaign, crew_id: str, aftermath: Aftermath, overrule: bool) -> None:
    trouble = entanglements.roll_entanglement(campaign, crew_id, dice=aftermath.entanglement_dice)
    if aftermath.way is None:
        return
    if not 0 <= aftermath.way < len(trouble.ways):
        raise Refusal(f"{trouble.name} has no such way out.")
    entanglements.resolve_entanglement(
        campaign,
        crew_id,
        trouble.ways[aftermath.way],
        aftermath.subject,
        resisting_harm=aftermath.resisting_harm,
        resisting_heat=aftermath.resisting_heat,
        overrule=overrule,
    )


def _applied(campaign: Campaign, crew_id: str, aftermath: Aftermath) -> Applied:
    company = whole_crew(campaign, campaign.party(crew_id, Crew))
    return company.applied(Moment.JOB_END, using=aftermath.using)


def _pay_off(campaign: Campaign, action: Action, crew: Crew, aftermath: Aftermath) -> None:
    cred, shares = payoff_of(campaign, crew.id, aftermath), aftermath.shares or {}
    kept = cred - sum(shares.values())
    if any(share < 0 for share in shares.values()):
        raise Refusal("A share cannot be negative.")
    if kept < 0:
        raise Refusal(f"The shares come to {cred - kept} cred, and the payoff is {cred}.")
    applied = _applied(campaign, crew.id, aftermath)
    action.put(replace(set_off(jobs.end_job(crew), applied), cred=crew.cred + kept))
    job = f"The job ({crew.job.name})" if crew.job and crew.job.name else "The job"
    aboard = f", of which the ship takes {kept}" if 0 < kept < cred else ""
    action.log(
        f"{job} ends, and pays {cred} cred{aboard}.",
        *(f"{offer.label} ({offer.terms})." for offer in applied.offers),
    )
    told: list[str] = []
    for who, share in shares.items():
        taken = money.take_share(member(campaign, crew, who), share, maxima(campaign))
        action.put(taken.value)
        told += taken.lines
    if told:  # as one line, so that the shares do not crowd out the trouble that follows
        action.log(" ".join(told), about=[who for who, share in shares.items() if share])
