"""Using an ability outside any roll, and the GM's own wordings and perks."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities import book
from models.rules.scum_and_villainy.abilities.costs import cost_limits
from models.rules.scum_and_villainy.abilities.offers import Applied, Offer
from models.rules.scum_and_villainy.character import advancement
from models.rules.scum_and_villainy.character.stress import clear_stress, take_stress
from models.rules.scum_and_villainy.crew import State
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.job import heat
from models.rules.scum_and_villainy.job.stakes import gain_gambits
from models.rules.scum_and_villainy.perks import AbilityRule, Change, Cost, Moment, Perk
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.rules.scum_and_villainy.ship.money import take_share
from models.rules.values import MAX_RATING, Value
from models.rules.words import same_name
from models.services.action import Action
from models.services.campaign import Campaign
from models.services.scum_and_villainy._activity import spend_activity
from models.services.scum_and_villainy._paying import pay_abilities
from models.services.scum_and_villainy.crew import company_of, crew_of, maxima
from models.store.documents import as_stored


class Use(Value, frozen=True, kw_only=True):
    """What an ability may need to be told: how many `extras`, and whom or what it is used on."""

    extras: int = 0
    companion: str = ""  # a character's id
    system: str = ""
    faction: str = ""
    where: str = ""  # a star system


def usable_abilities(campaign: Campaign, who: str) -> list[Offer]:
    """What they can use at any time, less the dots that they have taken."""
    sheet = campaign.character(who, Sheet)
    offers = company_of(campaign, sheet).offers(Moment.USE)
    return [o for o in offers if not o.only_pays and o.ability not in sheet.granted_dots]


def use_ability(
    campaign: Campaign,
    who: str,
    ability: str,
    use: Use = Use(),
    *,
    using: Collection[str] = (),
    overrule: bool = False,
) -> Sheet:
    """Pays for one of `usable_abilities`, by its label or name, and applies it.

    `using` names abilities that change its cost.
    """
    sheet = campaign.character(who, Sheet)
    company, usable = company_of(campaign, sheet), usable_abilities(campaign, who)
    named = (o for o in usable if same_name(ability, o.label) or same_name(ability, o.ability))
    if (offer := next(named, None)) is None:
        raise Refusal(f"{sheet.name} cannot use {ability}.")
    aids = company.applied(Moment.USE, using=using).offers
    applied = Applied((_with_extras(offer, use.extras), *(o for o in aids if o.only_pays)))
    limits = [*absence_limits(sheet), *_limits(campaign, sheet, offer, applied, use)]
    with campaign.action(f"{sheet.name} uses {offer.ability}") as action:
        action.enforce(limits, overrule, [who])
        if applied.price(Cost.ACTIVITY):
            spend_activity(
                campaign,
                sheet,
                Activity.ABILITY,
                "spends an activity",
                from_ship=0,
                limits=(),
                overrule=overrule,
            )
        if offer.automatic:
            action.log(f"{sheet.name} uses {offer.label}.", about=[who])
        sheet = pay_abilities(
            campaign, action, who, applied, system=use.system, faction=use.faction
        )
        sheet = action.apply(take_stress(sheet, company.crew, applied.stress(0)))
        _take_effect(campaign, action, sheet, offer, use)
        return campaign.character(who, Sheet)


def ability_summary(campaign: Campaign, name: str) -> str:
    """The GM's wording of an ability, or else Medbay's; empty for one that neither knows."""
    return book.summary_of(name, campaign.state(State).abilities)


def define_ability(
    campaign: Campaign, name: str, summary: str = "", perks: Sequence[Perk] = ()
) -> None:
    """Words an ability for the whole campaign, and adds `perks` to what Medbay does for it.

    It replaces the GM's earlier definition. With neither, that is forgotten.
    """
    if not name.strip():
        raise Refusal("Name the ability.")
    for perk in perks:
        if perk.change not in book.EXTENSIBLE.get(perk.moment, ()):
            raise Refusal(f"{perk.moment} cannot be given a perk that changes {perk.change}.")
        if perk.when and perk.moment is Moment.JOB_START:
            raise Refusal(f"{perk.moment} cannot be given a perk that asks something.")
        if perk.cost and (perk.moment not in book.PAID_MOMENTS or perk.cost not in book.PAYABLE):
            raise Refusal(f"{perk.moment} cannot be given a perk that costs {perk.cost}.")
    state, known = campaign.state(State), book.built_in(name)
    usual = known is not None and summary.strip() == known.summary
    new = AbilityRule(name.strip(), "" if usual else summary.strip(), tuple(perks))
    others = [each for each in state.abilities if not same_name(each.name, name)]
    kept = sorted([*others, new] if new.summary or new.perks else others, key=lambda a: a.name)
    if tuple(kept) != state.abilities:
        with campaign.action(f"Define {new.name}") as action:
            action.put(as_stored(replace(state, abilities=tuple(kept))))
            action.log(f"The GM defines {new.name}.", bookkeeping=True)


def _with_extras(offer: Offer, extras: int) -> Offer:
    if not 0 <= extras <= MAX_RATING:
        raise Refusal(f"An ability takes 0 to {MAX_RATING} extras, not {extras}.")
    if extras and not Applied((offer,)).behind(Change.EXTRAS):
        raise Refusal(f"{offer.ability} takes no extras.")
    perks = (
        replace(p, price=p.price + p.amount * extras) if p.change is Change.EXTRAS else p
        for p in offer.perks
    )
    return offer._replace(perks=tuple(perks))


def _limits(
    campaign: Campaign, sheet: Sheet, offer: Offer, applied: Applied, use: Use
) -> list[Limit]:
    limits = cost_limits(sheet, crew_of(campaign, sheet), applied, faction=use.faction)
    if applied.behind(Change.DOT):
        limits += advancement.rating_limits(sheet, offer.when, maxima(campaign))
    return limits


def _take_effect(campaign: Campaign, action: Action, sheet: Sheet, offer: Offer, use: Use) -> None:
    total = Applied((offer,)).total
    relief = total(Change.RELIEF) + total(Change.SHARED_RELIEF)
    cred = max(0, total(Change.CRED))
    sheet = action.apply(clear_stress(sheet, relief).then(take_share, cred, maxima(campaign)))
    if total(Change.DOT):
        taken = replace(sheet, granted_dots=(*sheet.granted_dots, offer.ability))
        action.apply(advancement.raise_action(taken, offer.when))
    if shared := total(Change.SHARED_RELIEF):
        if use.companion in ("", sheet.id):
            raise Refusal(f"{offer.ability} takes a companion.")
        action.apply(clear_stress(campaign.character(use.companion, Sheet), shared))
    if crew := crew_of(campaign, sheet):
        crew = action.apply(gain_gambits(crew, total(Change.GAMBITS)))
        if total(Change.CLEAN_SLATE):
            action.apply(heat.cool_off(crew, use.where or crew.location, heat=MAX_RATING, wanted=1))
