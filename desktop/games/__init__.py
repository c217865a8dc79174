"""The list of games, as the window sees them."""

from importlib import import_module
from types import ModuleType
from typing import Any

from desktop.desk import Desk
from desktop.games.game_ui import GameUi
from desktop.item_models.drags import Parcel

# By name, so that a game's widgets are imported only when a campaign shows them.
_PACKAGES = {"scum-and-villainy": "scum_and_villainy", "star-wars": "star_wars"}


def part_of(game: str, module: str) -> ModuleType:
    return import_module(f"{__name__}.{_PACKAGES[game]}.{module}")


def ui_for(game: str) -> GameUi[Any, Any]:
    ui: GameUi[Any, Any] = part_of(game, "ui").UI
    return ui


def hand_over(desk: Desk, parcel: Parcel, receiver_id: str) -> bool:
    """Gear or money has been dropped on a character, or sent from a menu."""
    game = desk.campaign.character(parcel.giver_id).game
    return desk.run(lambda: ui_for(game).receive(desk, parcel, receiver_id))
