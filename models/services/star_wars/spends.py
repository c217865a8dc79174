"""Spending Advantage, Triumph, Threat and Despair, and the GM's own ways to do so."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.equipment.qualities import QUALITIES, letters
from models.rules.star_wars.fight import spending
from models.rules.star_wars.fight.spend_table import CRITICAL, GENERAL_SPENDS
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.spends import Deed, Needs, Offer, Pick, Spend, Whom
from models.rules.star_wars.state import State
from models.services.campaign import Campaign
from models.services.star_wars import _spending

OWN_DEEDS = (Deed.CONDITION, Deed.STRAIN, Deed.HEAL_STRAIN, Deed.TELL)
"""What a spend of the GM's own can do."""

_TAKEN = {letters(name) for name in (CRITICAL, *QUALITIES, *(s.name for s in GENERAL_SPENDS))}


def own_spends(campaign: Campaign) -> tuple[Spend, ...]:
    """Those that the GM has defined. Checks offer them before those of the rules."""
    return campaign.state(State).own_spends


def check_offers(campaign: Campaign, who: str, target: str | None = None) -> list[Offer]:
    """All that the symbols of any check of theirs could buy, were there enough."""
    company = _spending.company(
        campaign, who, [campaign.character(target, Sheet)] if target else []
    )
    return spending.offers(spending.general_spends(own_spends(campaign)), company)


def spend_roll(
    campaign: Campaign, who: str, roll: Symbols, spends: Sequence[Pick], target: str | None = None
) -> None:
    """Buys from `check_offers` after a check that has been made. Refuses what it cannot pay for."""
    if spends:
        _spending.spend(campaign, who, roll, check_offers(campaign, who, target), spends)


def define_spend(campaign: Campaign, spend: Spend) -> None:
    """Adds one, or replaces the GM's own of that name."""
    if not letters(spend.name):
        raise Refusal("A spend needs a name.")
    if letters(spend.name) in _TAKEN:
        raise Refusal(f"The rules already have {spend.name}. Choose another name.")
    if spend.deed not in OWN_DEEDS:
        raise Refusal("A spend of your own gives a modifier, strain, or a line in the journal.")
    if (spend.deed is Deed.CONDITION) != (spend.condition is not None):
        raise Refusal("A spend has a condition if, and only if, it gives a temporary modifier.")
    if spend.whom is Whom.NEXT_ALLY and (not spend.condition or spend.needs is not Needs.FIGHT):
        raise Refusal("Only a temporary modifier can wait for the next ally, and only in a fight.")
    if spend.whom is Whom.STRUCK and spend.needs is not Needs.HIT:
        raise Refusal("A spend on anyone who is hit needs a hit.")
    line = f"The GM defines the spend {spend.name}."
    _save(campaign, f"Define {spend.name}", (*_without(campaign, spend.name), spend), line)


def remove_spend(campaign: Campaign, name: str) -> None:
    """Removes the GM's own of this name."""
    if (kept := _without(campaign, name)) == own_spends(campaign):
        raise Refusal(f"You have no spend named {name}.")
    _save(campaign, f"Remove {name}", kept, f"The GM removes the spend {name}.")


def _without(campaign: Campaign, name: str) -> tuple[Spend, ...]:
    return tuple(each for each in own_spends(campaign) if letters(each.name) != letters(name))


def _save(campaign: Campaign, step: str, spends: tuple[Spend, ...], line: str) -> None:
    with campaign.action(step) as action:
        action.put(replace(campaign.state(State), own_spends=spends))
        action.log(line, bookkeeping=True)
