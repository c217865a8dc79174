"""Rolling six-sided dice."""

from collections.abc import Sequence
from fractions import Fraction

from models.rules.scum_and_villainy import odds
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
    """Journals a roll that belongs to no sheet, and returns its result."""
    faces = roll_pool(campaign, pool, dice)
    band = band_of(pool, faces)
    with campaign.action("Roll dice") as action:
        action.log(f"{purpose.strip() or 'A roll'} ({describe_roll(pool, faces)}): {band}.")
    return band


def band_chances(pool: int) -> dict[Band, Fraction]:
    """The exact chance of each result for a pool of this many dice."""
    return odds.band_chances(pool)
