"""Rolling six-sided dice."""

from collections.abc import Sequence
from fractions import Fraction

from models.rules.scum_and_villainy import odds
from models.rules.scum_and_villainy.dice import Band, Dice, band_of, describe_roll
from models.services.campaign import Campaign
from models.services.scum_and_villainy._rolling import rolled, throw


def roll_pool(campaign: Campaign, pool: int, given: Sequence[int] | None = None) -> tuple[int, ...]:
    """Medbay's own roll, unless the table's dice are `given`."""
    return throw(campaign, pool) if given is None else tuple(given)


def record_roll(campaign: Campaign, pool: int, dice: Dice | None = None, purpose: str = "") -> Band:
    """Journals a roll that belongs to no sheet, and returns its result."""
    faces = rolled(campaign, pool, dice)
    band = band_of(pool, faces)
    with campaign.action("Roll dice") as action:
        action.log(f"{purpose.strip() or 'A roll'} ({describe_roll(pool, faces)}): {band}.")
    return band


def band_chances(pool: int) -> dict[Band, Fraction]:
    """The exact chance of each result for a pool of this many dice."""
    return odds.band_chances(pool)
