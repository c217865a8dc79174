"""Which window is up: the welcome, or one campaign's. Opening another campaign replaces it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from desktop import settings
from desktop.dialogs.files import ask_to_open, ask_to_save
from desktop.dialogs.messages import show_problem
from desktop.features import install_features
from desktop.main_window import MainWindow
from desktop.welcome import WelcomeWindow
from models.services import Campaign, CampaignError
from models.services.example import create_example
from models.services.folders import data_folder

CAMPAIGN_FILES = "Medbay campaigns (*.medbay)"


class Launcher(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.window: QWidget | None = None

    def start(self, file: Path | None = None, *, demo: bool = False) -> None:
        """With no file, reopens the last campaign."""
        last = next(iter(settings.recent_files()), None)
        if demo:
            self.open_example()
        elif file:
            self.show_campaign(Campaign.open(file))
        elif last and last.exists():
            self.open(last)
        else:
            self.show_welcome()

    def show_welcome(self) -> None:
        self._replace(WelcomeWindow(self))

    def show_campaign(self, campaign: Campaign) -> MainWindow:
        settings.remember_file(campaign.path)
        if isinstance(self.window, MainWindow):
            self.window.save_layout()
        window = MainWindow(campaign, self)
        install_features(window)
        self._replace(window)
        return window

    def open(self, path: Path) -> MainWindow | None:
        if isinstance(self.window, MainWindow) and self.window.desk.campaign.path == path:
            return self.window
        return self._try(lambda: Campaign.open(path))

    def create(self, path: Path) -> MainWindow | None:
        return self._try(lambda: Campaign.create(path))

    def open_example(self) -> None:
        path = data_folder() / "Example campaign.medbay"
        if path.exists():
            self.open(path)
        else:
            self._try(lambda: create_example(path))

    def ask_to_open(self) -> None:
        ask_to_open(self.window, "Open a campaign", CAMPAIGN_FILES, self.open)

    def ask_to_create(self, then: Callable[[MainWindow], object] | None = None) -> None:
        def create(path: Path) -> None:
            if (window := self.create(path)) and then:
                then(window)

        name = "New campaign.medbay"
        ask_to_save(self.window, "Name the campaign", CAMPAIGN_FILES, name, create, replace=False)

    def _try(self, opening: Callable[[], Campaign]) -> MainWindow | None:
        try:
            return self.show_campaign(opening())
        except CampaignError as error:
            if self.window is None:
                self.show_welcome()
            show_problem(self.window, str(error))
            return None

    def _replace(self, window: QWidget) -> None:
        # The new window shows first: Qt quits when the last one closes.
        old, self.window = self.window, window
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.show()
        if old:
            old.close()
