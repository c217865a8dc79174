"""What Medbay is, and the licences of what it is made of."""

import platform
from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from desktop.kit.controls.basics import GRID, STRETCH, button, column, em, label, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.theme import FAMILY
from models import __version__
from models.services.folders import data_folder
from resources import resource

_UNOFFICIAL = (
    "Medbay is unofficial. It is not made, licensed or endorsed by the publishers or owners of "
    "Scum and Villainy or Star Wars, whose names belong to them. You need their books to play."
)


def licences() -> dict[str, Path]:
    """Each licence's file by what it covers, Medbay's first."""
    files = {file.stem: file for file in resource("licences").glob("*.txt")}
    files[f"{FAMILY} (font)"] = resource("fonts/OFL.txt")
    order = sorted(
        files, key=lambda name: (name != "Medbay", not name.startswith("Qt"), name.lower())
    )
    return {name: files[name] for name in order}


class AboutDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "About Medbay")
        self._licences = licences()
        self.parts = QListWidget()
        self.parts.setAccessibleName("Licences")
        self.parts.setFixedWidth(em(9))
        self.parts.setSpacing(2)
        self.parts.addItems(list(self._licences))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The licence's text")
        self.parts.currentTextChanged.connect(self._show)
        self.parts.setCurrentRow(0)

        icon = label()
        icon.setPixmap(QIcon(str(resource("icons/medbay.svg"))).pixmap(em(2.8)))
        name = column(
            label(f"Medbay {__version__}", "title"),
            label(f"Python {platform.python_version()}, Qt {qVersion()}", "muted"),
            spacing=0,
        )
        folder = label(f"It works offline. Settings are in {data_folder()}", "muted", wrap=True)
        folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(
            column(
                row(icon, name, STRETCH),
                label(_UNOFFICIAL, wrap=True),
                folder,
                label("LICENCES", "heading"),
                row(self.parts, self.text),
                row(STRETCH, button("Close", self.accept, primary=True)),
                margin=2 * GRID,
            )
        )
        self.resize(em(38), em(28))

    def _show(self, name: str) -> None:
        self.text.setPlainText(self._licences[name].read_text(encoding="utf-8"))
