"""Saving a copy of the campaign, to keep or to carry on in."""

from datetime import date
from functools import partial
from pathlib import Path

from desktop import settings
from desktop.dialogs.files import CAMPAIGN_FILES, ask_to_save
from desktop.main_window import MainWindow
from desktop.safety.restore_dialog import ask_where_to_restore
from models.services.backups import Backup, settle


def save_copy(window: MainWindow) -> None:
    _ask_for_copy(window, "Save a copy", carry_on=False)


def carry_on(window: MainWindow) -> None:
    """The window stays as it is, so text that could not be saved is saved in the copy."""
    _ask_for_copy(window, "Carry on in a copy", carry_on=True)


def get_back(window: MainWindow, backup: Backup) -> None:
    """Restores replaced play beside the copy that replaced it, and opens it."""

    def restored(path: Path) -> None:
        window.desk.run(lambda: settle(window.desk.campaign))
        window.launcher.open(path)

    ask_where_to_restore(window.desk.front, backup, restored)


def _ask_for_copy(window: MainWindow, title: str, *, carry_on: bool) -> None:
    desk, campaign = window.desk, window.desk.campaign

    def write(path: Path) -> None:
        # A copy of a campaign that cannot be saved is only of use to play on in.
        moving = carry_on or bool(campaign.trouble)
        if desk.run(partial(campaign.save_copy, path, carry_on=moving)):
            desk.said.emit(f"Now saving to {path}" if moving else f"Saved a copy as {path}")
            if moving:
                settings.remember_file(path)
                desk.finishing_edits.emit()

    name = f"{campaign.path.stem} {date.today()}.medbay"
    ask_to_save(desk.front, title, CAMPAIGN_FILES, name, write, replace=False)
