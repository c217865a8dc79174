"""The list of games, as the window sees them. Each is imported when a campaign first shows it."""

from functools import cache
from typing import TYPE_CHECKING, Any

from desktop.kit.game_ui import GameUi
from models.rules import scum_and_villainy as scum_rules
from models.rules import star_wars as star_wars_rules

if TYPE_CHECKING:
    from desktop.kit.paper.context import GamePages


def _scum_and_villainy() -> GameUi[Any, Any]:
    from desktop.games.scum_and_villainy.ui import UI

    return UI


def _star_wars() -> GameUi[Any, Any]:
    from desktop.games.star_wars.ui import UI

    return UI


_GAMES = {scum_rules.KEY: _scum_and_villainy, star_wars_rules.KEY: _star_wars}


@cache
def ui_for(game: str) -> GameUi[Any, Any]:
    return _GAMES[game]()


def pages_for(game: str) -> "GamePages[Any, Any]":
    return ui_for(game).pages()
