"""What the main window does for the features, games and widgets below it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QMenu

from desktop.kit.commands import Command
from desktop.kit.item_models.drags import Belonging
from models.rules.records import Character

if TYPE_CHECKING:
    from desktop.kit.paper.context import Leaflet


class Host(Protocol):
    """Imports run one way, so this is how a game reaches a feature, or either reaches the shell."""

    def commands_for(self, sheet: Character) -> Sequence[Command]:
        """What their game lets the GM do to them."""

    def fill_character_menu(self, menu: QMenu) -> None:
        """Adds the commands for the selected characters."""

    def hand_over(self, belonging: Belonging, receiver_id: str) -> bool:
        """Gear or money was dropped on a character, or sent from a menu. False if refused."""

    def ask_to_pass_time(self, hours: int) -> None: ...

    def ask_to_rest(self, nights: int) -> None: ...

    def ask_for_due_checks(self) -> None: ...

    def ask_to_print(self, leaflet: "Leaflet") -> None:
        """Opens the print dialog with these pages alone."""

    def ask_for_data_sets(self) -> None:
        """Lists the installed ones."""

    def open_campaign(self, path: Path) -> None:
        """Replaces this window."""

    def ask_to_restore(self) -> None:
        """Lists this campaign's backups."""
