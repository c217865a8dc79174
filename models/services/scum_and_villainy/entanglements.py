"""Rolling the entanglement that follows a job, and applying the way out of it."""

from collections.abc import Mapping, Sequence

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.job import heat
from models.rules.scum_and_villainy.job.entanglements import (
    Entanglement,
    Subject,
    Way,
    entanglement_of,
)
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.scum_and_villainy.ship import damage, fittings, money, standing
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import does
from models.services.campaign import Campaign
from models.services.scum_and_villainy._members import member
from models.services.scum_and_villainy.crew import maxima
from models.services.scum_and_villainy.recovery import become_lost
from models.services.scum_and_villainy.rolls import Resistance, face_harm, resist


def entanglement_dice(campaign: Campaign, wanted: int) -> tuple[int, ...]:
    """Medbay's own roll at this wanted level: a die, and another after each 6."""
    dice: tuple[int, ...] = ()
    while not entanglement_of(wanted, dice):
        dice += (campaign.dice.randint(1, 6),)
    return dice


def roll_entanglement(
    campaign: Campaign, crew_id: str, where: str = "", *, dice: Sequence[int] | None = None
) -> Entanglement:
    """Journals the entanglement for the wanted level of `where`, or of the crew's location.

    `dice` holds each die in turn. Nothing is applied until `resolve_entanglement`.
    """
    crew = campaign.party(crew_id, Crew)
    where = where or crew.location
    wanted = heat.star_system(crew, where).wanted if where.strip() else 0
    faces = entanglement_dice(campaign, wanted) if dice is None else tuple(dice)
    if not (found := entanglement_of(wanted, faces)):
        raise Refusal("A 6 rolls again: give the next die too." if faces else "Give the die.")
    shown = ": " + ", then ".join(map(str, faces)) if faces else ""
    with campaign.action(f"Entangle {crew.name}") as action:
        action.log(f"The entanglement (wanted {wanted}{shown}) is {found.name.rstrip('.')}.")
    return found


def resolve_entanglement(
    campaign: Campaign,
    crew_id: str,
    way: Way,
    subject: str = "",
    *,
    resisting_harm: Mapping[str, Resistance] | None = None,
    resisting_heat: Resistance | None = None,
    where: str = "",
    overrule: bool = False,
) -> None:
    """Applies one of an entanglement's `ways`, in `where` or the crew's location.

    `subject` is what the way asks for: a system, a faction's or module's name, a tier in figures,
    or a character's id. Those in `resisting_harm`, by id, roll and take a level less. With
    `resisting_heat` the subject rolls, and the crew takes no heat.
    """
    crew, resisting = campaign.party(crew_id, Crew), resisting_harm or {}
    where = where or crew.location
    if way.subject and not subject.strip():
        raise Refusal(f"Choose the {way.subject}.")
    cred = _price(crew, way, subject, where)
    if way.subject is Subject.CHARACTER:
        struck = [member(campaign, crew, subject).id]
    else:
        struck = [each.id for each in campaign.members(crew_id, Sheet) if each.in_play]
    if resisting.keys() - (struck if way.harm else []):
        raise Refusal("Only someone whom this harms can resist it.")
    if resisting_heat and not way.heat:
        raise Refusal("This brings no heat to resist.")
    with campaign.action(f"Disentangle {crew.name}") as action:
        action.enforce(money.price_limits(crew, cred), overrule)
        left = way._replace(heat=0) if resisting_heat else way
        action.apply(money.pay_from_hold(crew, cred).then(_befall, left, subject, where, campaign))
        if resisting_heat:
            resist(campaign, subject, resisting_heat, overrule=overrule)
            action.log(f"{does(crew.name, 'avoids')} {way.heat} heat.")
        for who in struck:
            if way.harm:
                how = resisting.get(who)
                face_harm(campaign, who, way.harm, way.injury, resisting=how, overrule=overrule)
            if way.surrender:
                become_lost(campaign, who)


def _price(crew: Crew, way: Way, subject: str, where: str) -> int:
    if way.subject is Subject.TIER:
        if not subject.isdecimal():
            raise Refusal(f"A tier is a number, and {subject} is not.")
        return int(subject)
    wanted = heat.star_system(crew, where).wanted if where.strip() else 0
    return way.cred + way.cred_a_wanted * wanted


def _befall(crew: Crew, way: Way, subject: str, where: str, campaign: Campaign) -> Outcome[Crew]:
    after = Outcome(crew)
    if way.damage:
        after = after.then(damage.damage_system, subject, way.damage)
    if way.kills_system:
        after = after.then(damage.kill_system, subject)
    if way.status:
        after = after.then(standing.change_status, subject, way.status)
    if way.subject is Subject.MODULE:
        after = after.then(fittings.lose_module, subject)
    if way.heat:
        after = after.then(heat.take_heat, where, way.heat, maxima(campaign))
    if way.wanted:
        after = after.then(heat.cool_off, where, heat=0, wanted=-way.wanted)
    if way.surrender:
        after = after.then(heat.cool_off, where, heat=MAX_RATING, wanted=MAX_RATING)
    return after
