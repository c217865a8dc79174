"""Which window is up: the welcome, or one campaign's. Opening another campaign replaces it."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from desktop.kit import settings
from desktop.kit.desk import Desk
from desktop.shell.main_window import MainWindow
from desktop.shell.menus import install_commands
from models.services import Campaign, CampaignError
from models.services.folders import data_folder


class Launcher(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.window: QWidget | None = None
        self._alive: list[QWidget] = []

    def start(self, file: Path | None = None, *, demo: bool = False) -> None:
        """With no file, reopens the last campaign."""
        last = next(iter(settings.recent_files()), None)
        if demo:
            self.open_example()
        elif file:
            self._start_with(file)
        elif last and (last.exists() or _newest_backup(last)):
            self.open(last)
        else:
            self.show_welcome()

    def show_welcome(self) -> None:
        from desktop.shell.welcome import WelcomeWindow

        self._replace(WelcomeWindow(self))

    def show_campaign(self, campaign: Campaign) -> MainWindow:
        if isinstance(self.window, MainWindow):
            self.window.save_layout()
        try:
            window = MainWindow(campaign, self)
            install_commands(window)
        except BaseException:
            campaign.close()
            raise
        self._replace(window)
        # Settings wait for the disk, which the first paint should not.
        QTimer.singleShot(0, partial(settings.remember_file, campaign.path))
        return window

    def open(self, path: Path) -> MainWindow | None:
        if isinstance(self.window, MainWindow):
            shown = self.window.desk.campaign
            if shown.path == path.absolute() and not shown.trouble:
                return self.window
        return self._try(lambda: Campaign.open(path), backups_of=path)

    def create(self, path: Path) -> MainWindow | None:
        return self._try(lambda: Campaign.create(path))

    def open_example(self) -> None:
        path = data_folder() / "Example campaign.medbay"
        if path.exists():
            self.open(path)
        else:
            from models.services.example import create_example

            self._try(lambda: create_example(path))

    def ask_to_open(self) -> None:
        from desktop.kit.file_dialogs import CAMPAIGN_FILES, ask_to_open

        ask_to_open(self.window, "Open a campaign", CAMPAIGN_FILES, self.open)

    def ask_to_create(self, then: Callable[[Desk], object] | None = None) -> None:
        from desktop.kit.file_dialogs import CAMPAIGN_FILES, ask_to_save

        def create(path: Path) -> None:
            if (window := self.create(path)) and then:
                then(window.desk)

        name = "New campaign.medbay"
        ask_to_save(self.window, "Name the campaign", CAMPAIGN_FILES, name, create, replace=False)

    def ask_to_restore(self, path: Path | None = None) -> None:
        """Lists the backups of every campaign, beginning with those of `path`."""
        from desktop.features.backups.restore_dialog import RestoreDialog

        RestoreDialog(self.window, path, self.open).open()

    def finish_edits(self) -> None:
        if isinstance(self.window, MainWindow):
            if focused := self.window.focusWidget():
                focused.clearFocus()  # an editor in a list saves only on that
            self.window.desk.finishing_edits.emit()
            self.window.desk.leaving.emit()

    def _start_with(self, file: Path) -> None:
        """The file may have been typed in a terminal or double-clicked, so both are told."""
        try:
            self.show_campaign(Campaign.open(file))
        except CampaignError as error:
            if sys.stderr and not (file.exists() or _newest_backup(file)):
                raise
            print(f"medbay: {error}", file=sys.stderr)
            self._refuse(error, file)

    def _try(
        self, opening: Callable[[], Campaign], backups_of: Path | None = None
    ) -> MainWindow | None:
        try:
            return self.show_campaign(opening())
        except CampaignError as error:
            self._refuse(error, backups_of)
            return None

    def _refuse(self, error: CampaignError, path: Path | None) -> None:
        from desktop.kit.messages import offer_way_on, show_problem

        if self.window is None:
            self.show_welcome()
        if path and (made := _newest_backup(path)):
            text = f"{error}\n\nIts newest backup is of {made}."
            restore = partial(self.ask_to_restore, path)
            offer_way_on(self.window, text, "Restore a backup…", restore, usual=True)
        else:
            show_problem(self.window, str(error))

    def _replace(self, window: QWidget) -> None:
        # The new window shows first: Qt quits when the last one closes.
        old, self.window = self.window, window
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Held until Qt deletes it: Python would do so sooner, under the dialog that replaced it.
        self._alive.append(window)
        window.destroyed.connect(lambda: self._alive.remove(window))
        window.show()
        if old:
            old.close()


def _newest_backup(path: Path) -> str:
    """When it was made; empty if there is none."""
    from desktop.features.backups.restore_dialog import when
    from models.services.backups import list_backups

    return next(map(when, list_backups(path)), "")
