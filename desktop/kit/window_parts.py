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
