"""The window of the first run."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from desktop.features.exchange.commands import ask_for_files
from desktop.kit import settings
from desktop.kit.controls.basics import button, column, em, label, row
from desktop.shell.opener import Opener
from resources import resource

_RECENT_SHOWN = 4


class WelcomeWindow(QWidget):
    def __init__(self, launcher: Opener) -> None:
        super().__init__()
        self.setWindowTitle("Medbay")
        logo = QLabel()
        logo.setPixmap(QIcon(str(resource("icons/medbay.svg"))).pixmap(em(4)))
        logo.setFixedSize(em(4), em(4))
        pitch = "Characters, harm and healing for Scum and Villainy and the Star Wars RPG."
        titles = column(label("Medbay", "title"), label(pitch, "muted", wrap=True), spacing=0)
        choices: dict[str, Callable[[], object]] = {
            "Explore the example campaign": launcher.open_example,
            "New campaign…": launcher.ask_to_create,
            "Open a campaign…": launcher.ask_to_open,
            "Import characters…": partial(_import_into_new_campaign, launcher),
        }
        buttons = [
            button(text, run, primary=not n) for n, (text, run) in enumerate(choices.items())
        ]
        for each in buttons:
            each.setMinimumHeight(em(2.2))
            each.setAutoDefault(True)
        restore = button("Restore a backup…", launcher.ask_to_restore, flat=True)
        body = column(row(logo, titles, spacing=16), 8, *buttons, restore, margin=32)
        if recent := [each for each in settings.recent_names().items() if each[0].exists()]:
            body.addWidget(label("Recent", "heading"))
        for path, name in recent[:_RECENT_SHOWN]:
            body.addWidget(button(name, partial(launcher.open, path), flat=True))
        body.addStretch()
        unofficial = label(
            "Unofficial and offline. Every step is saved, and can be undone.", "muted"
        )
        body.addWidget(unofficial, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(body)
        self.setMinimumWidth(em(28))
        # Placed now, since a message about the last campaign centres itself on this at once.
        self.adjustSize()
        self.move(self.screen().availableGeometry().center() - self.rect().center())


def _import_into_new_campaign(launcher: Opener) -> None:
    launcher.ask_to_create(then=ask_for_files)
