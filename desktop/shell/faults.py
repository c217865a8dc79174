"""What nobody foresaw goes to the log and to a dialog, and the window carries on."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QDialog

from desktop.kit.controls.basics import tick
from desktop.kit.log import log
from models import __version__
from models.services import CampaignError, Refusal


class _Backdrop(Exception):
    """No fault: the exception that is being handled while the event loop runs."""


def run_events(application: QApplication) -> int:
    """Runs the event loop so that an error in a `paintEvent` or the like can be reported.

    Python 3.11 raises errors such as IndexError without building the exception, and PySide
    crashes on those. While another exception is being handled, Python always builds them.
    """
    try:
        raise _Backdrop
    except _Backdrop:
        return application.exec()


class FaultReporter(QObject):
    """The write gate has already dropped the action by the time that an exception gets here."""

    _caught = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self._showing = False
        self._silenced: set[str] = set()
        # Queued: the exception may come from another thread, or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Qt hands an exception in a slot to Python's hook, and goes on."""
        hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda kind, error, trace: self.report(error)
        threading.excepthook = lambda hook: self.report(hook.exc_value or hook.exc_type())
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook = hooks

    def report(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.quit()
            return
        import traceback

        first = error
        while first.__context__ and not isinstance(first.__context__, _Backdrop):
            first = first.__context__
        first.__context__ = None
        system = f"Python {sys.version.split()[0]}, Qt {qVersion()}, {sys.platform}"
        details = f"Medbay {__version__} ({system})\n{''.join(traceback.format_exception(error))}"
        log(details)
        self._caught.emit(error, details)

    def _show(self, error: BaseException, details: str) -> None:
        from desktop.kit.messages import show_problem
        from desktop.shell.fault_dialog import FaultDialog

        # A fault in painting comes again whenever its dialog closes, hence the way to silence it.
        if self._showing or details in self._silenced:
            return
        parent = QApplication.activeModalWidget() or QApplication.activeWindow()
        dialog: QDialog
        if isinstance(error, CampaignError | Refusal):
            dialog = show_problem(parent, str(error))
            silence = tick("Do not show this again")
            dialog.setCheckBox(silence)
        else:
            dialog = FaultDialog(parent, details)
            silence = dialog.silence
            dialog.open()
        self._showing = True
        dialog.finished.connect(lambda: self._close(details, silenced=silence.isChecked()))
        dialog.destroyed.connect(self._make_way)

    def _close(self, details: str, *, silenced: bool) -> None:
        if silenced:
            self._silenced.add(details)

    def _make_way(self) -> None:
        self._showing = False
