"""The plain dice roller, for any roll that no sheet asks for."""

from PySide6.QtWidgets import QTabWidget

from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.game_ui import UiFor
from models.rules.games import GAMES


class RollerDialog(ActionDialog):
    def __init__(self, desk: Desk, ui_for: UiFor) -> None:
        super().__init__(desk, "Roll dice", "Write in the journal")
        self.cancel.setText("Close")
        self.rollers = [ui_for(key).roller(desk) for key in GAMES]
        self.tabs = QTabWidget()
        for roller, game in zip(self.rollers, GAMES.values(), strict=True):
            self.tabs.addTab(roller, game.title)
        self.tabs.setCurrentIndex(list(GAMES).index(desk.party.game) if desk.party else 0)
        self.tabs.currentChanged.connect(self.refresh)
        self.lay_out(self.tabs, width=36)
        self.rollers[self.tabs.currentIndex()].setFocus()

    def waiting_for(self) -> str:
        return self.rollers[self.tabs.currentIndex()].waiting_for()

    def perform(self, overrule: bool) -> None:
        self.rollers[self.tabs.currentIndex()].perform()
