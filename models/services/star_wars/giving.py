"""Handing weapons, armor, gear and credits to another character."""

from models.rules.star_wars.character import belongings
from models.rules.star_wars.character.belongings import Handover
from models.rules.star_wars.sheet import Sheet
from models.services.action import Action
from models.services.campaign import Campaign


def give_item(
    campaign: Campaign, giver: str, receiver: str, field: str, index: int, number: int = 1
) -> None:
    """Hands over `number` of the entry at `index` of their `weapons`, `armor` or `gear`."""
    one, other = campaign.character(giver, Sheet), campaign.character(receiver, Sheet)
    item = belongings.item_at(one, field, index)
    with campaign.action(f"Give {item.name} to {other.name}") as action:
        _apply(action, belongings.hand_over_item(one, other, field, index, number))


def give_credits(
    campaign: Campaign, giver: str, receiver: str, amount: int, *, overrule: bool = False
) -> None:
    """Moves credits. Giving more than they have is a limit; overruled, it leaves a debt."""
    one, other = campaign.character(giver, Sheet), campaign.character(receiver, Sheet)
    with campaign.action(f"Give credits to {other.name}") as action:
        action.enforce(belongings.credit_limits(one, amount), overrule, [giver])
        _apply(action, belongings.hand_over_credits(one, other, amount))


def _apply(action: Action, handover: Handover) -> None:
    action.put(handover.giver)
    action.put(handover.receiver)
    action.log(handover.line, about=[handover.giver.id, handover.receiver.id])
