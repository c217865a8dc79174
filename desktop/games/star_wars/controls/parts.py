"""Small parts in this game's manner."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QLayout, QMenu, QPushButton, QScrollArea, QWidget

from desktop.kit.controls.basics import scrolling
from desktop.kit.menus import refill_on_opening


def is_on(box: QCheckBox) -> bool:
    """A tick that is no longer on offer does not count."""
    return box.isChecked() and not box.isHidden()


def menu_button(text: str, fill: Callable[[QMenu], None]) -> QPushButton:
    opener = QPushButton(text, flat=True, autoDefault=False)
    opener.setProperty("opens", "menu")
    menu = QMenu(opener)
    refill_on_opening(menu, fill)
    opener.setMenu(menu)
    return opener


def scrolling_on_a_panel(layout: QLayout) -> QScrollArea:
    """The panel's colour shows through it."""
    area = scrolling(layout)
    for part in area.findChildren(QWidget):
        part.setAutoFillBackground(False)
    return area
