"""The list of games, as the window sees them."""

from importlib import import_module
from typing import Any

from desktop.games.game_ui import GameUi

# By name, so that a game's widgets are imported only when a campaign shows them.
_MODULES = {
    "scum-and-villainy": "desktop.games.scum_and_villainy.ui",
    "star-wars": "desktop.games.star_wars.ui",
}


def ui_for(game: str) -> GameUi[Any, Any]:
    ui: GameUi[Any, Any] = import_module(_MODULES[game]).UI
    return ui
