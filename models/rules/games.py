"""The list of games."""

from typing import Any

from models.rules.game import Game, Health
from models.rules.possessions import Possession, PossessionRules
from models.rules.records import Character
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.star_wars.game import STAR_WARS

GAMES: dict[str, Game[Any]] = {game.key: game for game in (SCUM_AND_VILLAINY, STAR_WARS)}

POSSESSIONS = {game.key: game.possessions for game in GAMES.values() if game.possessions}


def rules_of(possession: Possession) -> PossessionRules[Any]:
    return POSSESSIONS[possession.game]


def health_of(member: Character | Possession) -> Health:
    return (GAMES if isinstance(member, Character) else POSSESSIONS)[member.game].health(member)


def description_of(member: Character | Possession) -> str:
    return (GAMES if isinstance(member, Character) else POSSESSIONS)[member.game].describe(member)
