"""The details of a fault in Medbay, to copy."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from desktop.kit.controls.basics import GRID, STRETCH, button, column, em, label, row, tick


class FaultDialog(QDialog):
    def __init__(self, parent: QWidget | None, details: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Medbay")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName("Details")
        self.details.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.silence = tick("Do not show this again")
        told = (
            "This is a fault in Medbay. Nothing was saved by halves: the journal shows what was "
            "done, and you can carry on. These details help to mend the fault."
        )
        copy = button("Copy the details", lambda: QApplication.clipboard().setText(details))
        carry_on = button("Carry on", self.accept, primary=True)
        carry_on.setDefault(True)
        self.setLayout(
            column(
                label("Something went wrong", "title"),
                label(told, wrap=True),
                self.details,
                label("They are also in medbay.log, in Medbay's data folder.", "muted"),
                row(self.silence, STRETCH, copy, carry_on),
                margin=2 * GRID,
            )
        )
        self.resize(em(36), em(22))
        carry_on.setFocus()
