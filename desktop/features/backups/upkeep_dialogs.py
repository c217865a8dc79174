"""Checking and mending the campaign, and dropping old undo history."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from desktop.kit.controls.basics import GRID, STRETCH, Number, button, column, em, form, label, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from models.rules.values import MAX_COUNT
from models.rules.words import counted
from models.services import CampaignError, upkeep


class CheckDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Check the campaign")
        self.verdict = label(wrap=True)
        self.faults = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.faults.setAccessibleName("Faults")
        self._mend_button = button("Mend", self._mend, primary=True)
        self._restore_button = button("Restore a backup…", self._restore)
        buttons = row(
            self._restore_button, STRETCH, button("Close", self.reject), self._mend_button
        )
        title = label(self.windowTitle(), "title")
        self.setLayout(column(title, self.verdict, self.faults, buttons, margin=2 * GRID))
        self.setMinimumWidth(em(30))
        self._check()

    def _check(self) -> None:
        with _waiting():
            try:
                faults = upkeep.check(self.campaign.path)
                mendable = bool(faults and upkeep.unreadable(self.campaign))
            except CampaignError as error:
                faults, mendable = [str(error)], False
        verdict = "The campaign is sound: the database, every sheet and the undo history."
        if faults:
            verdict = f"Medbay found {counted(len(faults), 'fault')}."
        if mendable:
            verdict += " Mend puts what cannot be read back as the undo history last saw it."
        self.verdict.setText(verdict)
        self.faults.setPlainText("\n".join(faults))
        self.faults.setVisible(bool(faults))
        self._restore_button.setVisible(bool(faults))
        self._mend_button.setVisible(mendable)
        self.adjustSize()

    def _mend(self) -> None:
        with _waiting():
            mended = self.desk.run(lambda: upkeep.mend(self.campaign))
        if mended:
            self._check()

    def _restore(self) -> None:
        self.accept()
        self.desk.host.ask_to_restore()


class CompactDialog(Dialog):
    """Not an ActionDialog: this is the one change that can be neither rehearsed nor undone."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Drop old undo history")
        self._steps = upkeep.steps_to_undo(self.campaign)
        self.keep = Number("Steps to keep", upkeep.STEPS_KEPT, 0, MAX_COUNT)
        self.preview = label(role="strong")
        self._drop = button("Back up and drop", self._compact, primary=True)
        self._drop.setDefault(True)
        told = (
            "This makes the file smaller. Characters and the journal stay as they are, and a "
            "backup with the whole history is made first and kept for good."
        )
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                label(told, wrap=True),
                form(("Steps to keep", self.keep)),
                self.preview,
                row(STRETCH, button("Cancel", self.reject), self._drop),
                margin=2 * GRID,
            )
        )
        self.setMinimumWidth(em(24))
        self.keep.valueChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        dropped = max(0, self._steps - self.keep.value())
        self.preview.setText(f"Drops {dropped or 'none'} of {counted(self._steps, 'step')}.")
        self._drop.setEnabled(dropped > 0)

    def _compact(self) -> None:
        def compact() -> None:
            with _waiting():
                self.desk.said.emit(str(upkeep.compact(self.campaign, self.keep.value())))

        if self.desk.run(compact):
            self.accept()


@contextmanager
def _waiting() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
