"""Keeping what a hidden combatant does, and what is done to them, out of the players' story."""

from typing import TYPE_CHECKING

from models.rules.games import GAMES
from models.services.action import Action

if TYPE_CHECKING:
    from models.services.campaign import Campaign


def hidden_fighters(campaign: "Campaign") -> set[str]:
    fights = (f for g in GAMES.values() for f in g.fighting(campaign.state(g.state), campaign.now))
    return {who for fight in fights for who in fight.hidden}


def keep_secret(action: Action, hidden: set[str]) -> None:
    """Marks every line of the story that is about one of them."""
    for place, line in enumerate(action._lines if hidden else ()):
        if not (line.bookkeeping or line.note or hidden.isdisjoint(line.about)):
            action._lines[place] = line._replace(secret=True)
