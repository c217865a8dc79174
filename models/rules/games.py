"""The list of games."""

from typing import Any

from models.rules.game import Game
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.star_wars.game import STAR_WARS

GAMES: dict[str, Game[Any]] = {game.key: game for game in (SCUM_AND_VILLAINY, STAR_WARS)}
