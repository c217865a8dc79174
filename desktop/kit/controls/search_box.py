"""A box for the words to look for."""

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from desktop.kit import theme


class SearchBox(QLineEdit):
    def __init__(self, hint: str, name: str) -> None:
        super().__init__(placeholderText=hint)
        self.setAccessibleName(name)
        # Qt's own clear button loads its stock icons, which takes a tenth of the start-up.
        clear = self.addAction(theme.icon("clear"), QLineEdit.ActionPosition.TrailingPosition)
        clear.setText("Clear")
        clear.setVisible(False)
        clear.triggered.connect(self.clear)
        self.textChanged.connect(lambda text: clear.setVisible(bool(text)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel) and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)
