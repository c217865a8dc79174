"""Telling the GM that something was refused or failed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def show_problem(parent: QWidget | None, text: str) -> QMessageBox:
    box = _box(parent, text)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def offer_way_on(
    parent: QWidget | None, text: str, way_on: str, run: Callable[[], object], *, usual: bool
) -> QMessageBox:
    """Enter takes a `usual` way on, and otherwise cancels."""
    box = _box(parent, text)
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    chosen = box.addButton(way_on, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(chosen if usual else cancel)
    box.finished.connect(lambda: box.clickedButton() is chosen and run())
    box.open()
    return box


def _box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Medbay")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
