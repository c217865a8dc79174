"""The Destiny pool, which the whole campaign shares."""

from models.rules.star_wars.dice import Pool
from models.rules.star_wars.fight import destiny
from models.rules.star_wars.state import Destiny, Side, State
from models.rules.values import Outcome
from models.services.campaign import Campaign
from models.services.star_wars._state import save_destiny
from models.services.star_wars.awards import player_characters
from models.services.star_wars.checks import roll_pool


def destiny_pool(campaign: Campaign) -> Destiny:
    """The light and dark points as they stand."""
    return campaign.state(State).destiny


def destiny_dice(campaign: Campaign, party_id: str) -> Pool:
    """A Force die for each living PC of the party."""
    return Pool(force=len(player_characters(campaign, party_id)))


def roll_destiny(campaign: Campaign, party_id: str) -> Destiny:
    """Rolls `destiny_dice` and returns the pool, which `set_destiny` then saves."""
    pips = roll_pool(campaign, destiny_dice(campaign, party_id))
    return Destiny(pips.light, pips.dark)


def set_destiny(campaign: Campaign, pool: Destiny) -> Destiny:
    """Replaces the Destiny pool."""
    line = f"The Destiny pool is set to {destiny.describe(pool)}."
    return save_destiny(campaign, "Set the Destiny pool", Outcome(pool, (line,)))


def spend_destiny(campaign: Campaign, side: Side) -> Destiny:
    """The PCs' side spends a light point, and the NPCs' a dark one."""
    name = f"Spend a {destiny.COLOURS[side]} Destiny Point"
    return save_destiny(campaign, name, destiny.spend(destiny_pool(campaign), side))
