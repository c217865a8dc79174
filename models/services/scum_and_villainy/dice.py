"""Rolling six-sided dice."""

from collections.abc import Sequence

from models.rules.scum_and_villainy.dice import Band, band_of, describe_roll, dice_to_roll
from models.services.campaign import Campaign


def roll_pool(campaign: Campaign, pool: int, given: Sequence[int] | None = None) -> tuple[int, ...]:
    """Medbay's own roll, unless the table's dice are `given`."""
    if given is not None:
        return tuple(given)
    return tuple(campaign.dice.randint(1, 6) for _ in range(dice_to_roll(pool)))


def record_roll(
    campaign: Campaign, pool: int, dice: Sequence[int] | None = None, purpose: str = ""
) -> Band:
    """A roll that belongs to no sheet, for the journal."""
    faces = roll_pool(campaign, pool, dice)
    band = band_of(pool, faces)
    with campaign.action("Roll dice") as action:
        action.log(f"{purpose.strip() or 'A roll'} ({describe_roll(pool, faces)}): {band}.")
    return band
