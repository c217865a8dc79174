"""The d10 and the d100."""

from models.rules.refusal import Refusal
from models.services.campaign import Campaign


def roll_die(campaign: Campaign, sides: int, given: int | None = None) -> int:
    """Medbay's own roll, unless the table's is `given`. Nothing is recorded."""
    if sides < 1:
        raise Refusal(f"A die cannot have {sides} sides.")
    if given is not None and not 1 <= given <= sides:
        raise Refusal(f"A d{sides} shows 1 to {sides}, not {given}.")
    return given or campaign.dice.randint(1, sides)


def record_die(campaign: Campaign, sides: int, roll: int | None = None, purpose: str = "") -> int:
    """Journals a roll that belongs to no sheet, and returns it."""
    roll = roll_die(campaign, sides, roll)
    with campaign.action("Roll dice") as action:
        action.log(f"{purpose.strip() or 'A roll'} (d{sides}): {roll}.")
    return roll
