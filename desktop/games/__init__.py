"""The list of games, as the window sees them."""

from importlib import import_module
from typing import Any

from desktop.desk import Desk
from desktop.games.game_ui import GameUi
from desktop.item_models.drags import Parcel

# By name, so that a game's widgets are imported only when a campaign shows them.
_MODULES = {
    "scum-and-villainy": "desktop.games.scum_and_villainy.ui",
    "star-wars": "desktop.games.star_wars.ui",
}


def ui_for(game: str) -> GameUi[Any, Any]:
    ui: GameUi[Any, Any] = import_module(_MODULES[game]).UI
    return ui


def hand_over(desk: Desk, parcel: Parcel, receiver_id: str) -> bool:
    """Gear or money has been dropped on a character, or sent from a menu."""
    game = desk.campaign.character(parcel.giver_id).game
    return desk.run(lambda: ui_for(game).receive(desk, parcel, receiver_id))
