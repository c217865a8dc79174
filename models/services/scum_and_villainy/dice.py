"""Rolling six-sided dice."""

from models.rules.scum_and_villainy.dice import dice_to_roll
from models.services.campaign import Campaign


def roll(campaign: Campaign, pool: int) -> tuple[int, ...]:
    return tuple(campaign.dice.randint(1, 6) for _ in range(dice_to_roll(pool)))
