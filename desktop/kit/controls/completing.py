"""Name fields that complete from a long list."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QCompleter

from desktop.kit.controls.basics import Choice

_Box = TypeVar("_Box", bound=QComboBox)


def completing(box: _Box) -> _Box:
    """Lists the names that contain what is typed. Qt's own way would finish the word unasked."""
    if completer := box.completer():
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setMaxVisibleItems(10)
        if popup := completer.popup():
            popup.setProperty("role", "popup")
    return box


def suggest(box: Choice, names: Iterable[str]) -> None:
    """Replaces the list, and keeps what is typed."""
    typed, line = box.currentText(), box.lineEdit() or box
    with QSignalBlocker(box), QSignalBlocker(line):
        if (offered := [(name, name) for name in dict.fromkeys(names)]) or box.count():
            box.offer(offered)
        box.setCurrentIndex(box.findText(typed) if typed else -1)
        box.setEditText(typed)
