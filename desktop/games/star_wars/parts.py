"""Small parts in this game's manner."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QWidget,
)

from desktop.kit.controls.basics import em, scrolling
from desktop.kit.menus import refill_on_opening


def is_on(box: QCheckBox) -> bool:
    """A tick that is no longer on offer does not count."""
    return box.isChecked() and not box.isHidden()


def menu_button(text: str, fill: Callable[[QMenu], None], *, flat: bool = True) -> QPushButton:
    opener = QPushButton(text, flat=flat, autoDefault=False)
    opener.setFocusPolicy(Qt.FocusPolicy.TabFocus)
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


def shortened(text: str, lines: float) -> str:
    """To fit a width in lines of text."""
    metrics = QFontMetrics(QApplication.font())
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, em(lines))
