"""Moving cred and gear between characters, their stashes and their ship."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import giving
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import maxima


def cred_holder(campaign: Campaign, holder_id: str) -> Sheet | Crew:
    """The character or the crew with this id."""
    if campaign.listing(holder_id):
        return campaign.character(holder_id, Sheet)
    return campaign.party(holder_id, Crew)


def give_cred(
    campaign: Campaign, giver_id: str, receiver_id: str, amount: int, *, overrule: bool = False
) -> None:
    """Each id is a character's or a crew's."""
    giver, receiver = cred_holder(campaign, giver_id), cred_holder(campaign, receiver_id)
    if giver_id == receiver_id:
        raise Refusal(f"{giver.name} has it already.")
    about = [each.id for each in (giver, receiver) if isinstance(each, Sheet)]
    with campaign.action(f"Give cred to {receiver.name}") as action:
        action.put(giving.spend_cred(giver, amount))
        action.enforce(giving.cred_limits(receiver, amount, maxima(campaign)), overrule, about)
        action.put(replace(receiver, cred=receiver.cred + amount))
        action.log(f"{giver.name} gives {amount} cred to {receiver.name}.", about=about)


def stash_cred(campaign: Campaign, who: str, amount: int, *, overrule: bool = False) -> None:
    sheet = campaign.character(who, Sheet)
    stashed = giving.stash_cred(sheet, amount)
    with campaign.action(f"Stash {sheet.name}'s cred") as action:
        action.enforce(giving.stash_limits(sheet, amount, maxima(campaign)), overrule, [who])
        action.apply(stashed)


def pay_upkeep(campaign: Campaign, crew_id: str) -> None:
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Pay {crew.name}'s upkeep") as action:
        action.apply(giving.pay_upkeep(crew))


def give_belonging(
    campaign: Campaign, giver_id: str, receiver_id: str, kind: giving.Belongings, index: int
) -> None:
    """`index` counts along the giver's `items` or `assets`."""
    giver, receiver = campaign.character(giver_id, Sheet), campaign.character(receiver_id, Sheet)
    outcome = giving.hand_over(giver, receiver, kind, index)
    with campaign.action(f"Give gear to {receiver.name}") as action:
        for sheet in outcome.value:
            action.put(sheet)
        action.log(*outcome.lines, about=[giver_id, receiver_id])
