"""Saving a copy of the campaign, to keep or to carry on in."""

from datetime import date
from functools import partial
from pathlib import Path

from desktop.features.backups.restore_dialog import ask_where_to_restore
from desktop.kit import settings
from desktop.kit.desk import Desk
from desktop.kit.file_dialogs import CAMPAIGN_FILES, ask_to_save
from models.services.backups import Backup, settle


def get_back(desk: Desk, backup: Backup) -> None:
    """Restores replaced play beside the copy that replaced it, and opens it."""

    def restored(path: Path) -> None:
        desk.run(lambda: settle(desk.campaign))
        desk.host.open_campaign(path)

    ask_where_to_restore(desk.front, backup, restored)


def ask_for_copy(desk: Desk, title: str, *, carry_on: bool) -> None:
    """With `carry_on` the window stays as it is, so text that could not be saved goes there."""
    campaign = desk.campaign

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
