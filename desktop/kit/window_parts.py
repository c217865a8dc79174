"""What a feature is given to install itself in."""

from typing import NamedTuple

from PySide6.QtWidgets import QMainWindow

from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.menus import Menus


class WindowParts(NamedTuple):
    window: QMainWindow
    desk: Desk
    menus: Menus
    ui_for: UiFor


def speaks_of_encounters(desk: Desk, ui_for: UiFor) -> bool:
    """Whether the game on show counts them. With no party on show, whether any game here does."""
    games = [desk.party.game] if desk.party else desk.campaign.games()
    return any(ui_for(game).counts_encounters for game in games)
