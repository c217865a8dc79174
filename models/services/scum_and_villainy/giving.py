"""Moving cred and gear between characters, their stashes and their ship."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.character import giving
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.scum_and_villainy.ship import money
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import maxima


def cred_holder(campaign: Campaign, holder_id: str) -> Sheet | Crew:
    """The character or the crew with this id."""
    if campaign.listing(holder_id):
        return campaign.character(holder_id, Sheet)
    return campaign.party(holder_id, Crew)


def give_cred(
    campaign: Campaign, giver: str, receiver: str, amount: int, *, overrule: bool = False
) -> None:
    """Moves cred. The giver and the receiver are each a character's id or a crew's."""
    one, other = cred_holder(campaign, giver), cred_holder(campaign, receiver)
    if giver == receiver:
        raise Refusal(f"{one.name} has it already.")
    about = [each.id for each in (one, other) if isinstance(each, Sheet)]
    with campaign.action(f"Give cred to {other.name}") as action:
        action.put(giving.spend_cred(one, amount))
        action.enforce(giving.cred_limits(other, amount, maxima(campaign)), overrule, about)
        action.put(replace(other, cred=other.cred + amount))
        action.log(f"{one.name} gives {amount} cred to {other.name}.", about=about)


def stash_cred(campaign: Campaign, who: str, amount: int, *, overrule: bool = False) -> None:
    """Moves cred from a character's hand to their stash."""
    sheet = campaign.character(who, Sheet)
    stashed = giving.stash_cred(sheet, amount)
    with campaign.action(f"Stash {sheet.name}'s cred") as action:
        action.enforce(giving.stash_limits(sheet, amount, maxima(campaign)), overrule, [who])
        action.apply(stashed)


def withdraw_stash(campaign: Campaign, who: str, cred: int, *, overrule: bool = False) -> None:
    """Puts this much cred in a character's hand, for twice as much of their stash."""
    sheet = campaign.character(who, Sheet)
    withdrawn = giving.withdraw_stash(sheet, cred)
    with campaign.action(f"Draw on {sheet.name}'s stash") as action:
        action.enforce(giving.cred_limits(sheet, cred, maxima(campaign)), overrule, [who])
        action.apply(withdrawn)


def pay_upkeep(campaign: Campaign, crew_id: str, *, overrule: bool = False) -> None:
    """Pays the ship's upkeep from its cred, once a downtime. Too little cred is a limit."""
    crew = campaign.party(crew_id, Crew)
    limits = (*money.upkeep_limits(crew), *money.price_limits(crew, crew.upkeep))
    with campaign.action(f"Pay {crew.name}'s upkeep") as action:
        action.enforce(limits, overrule)
        action.apply(money.pay_upkeep(crew))


def give_item(
    campaign: Campaign, giver: str, receiver: str, field: giving.Belongings, index: int
) -> None:
    """Hands over the entry at `index` of the giver's `items` or `assets`."""
    one, other = campaign.character(giver, Sheet), campaign.character(receiver, Sheet)
    outcome = giving.hand_over_item(one, other, field, index)
    with campaign.action(f"Give gear to {other.name}") as action:
        for sheet in outcome.value:
            action.put(sheet)
        action.log(*outcome.lines, about=[giver, receiver])
