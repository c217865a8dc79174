"""Keeping the window's keys from the text fields."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QWidget

_CLAIMED = (Qt.Key.Key_E, Qt.Key.Key_U)


class ClaimedKeys(QObject):
    """On X11 a line of text takes Ctrl+E for End, and Ctrl+U would wipe it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.modifiers() == Qt.KeyboardModifier.ControlModifier
            and event.key() in _CLAIMED
        )

    def _follow_focus(self) -> None:
        focused = QApplication.focusWidget()
        if isinstance(focused, QLineEdit | QAbstractSpinBox | QComboBox):
            focused.installEventFilter(self)
