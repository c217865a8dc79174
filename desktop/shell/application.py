"""Starting Qt."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from desktop.kit import settings, theme
from desktop.shell.faults import FaultReporter, run_events
from desktop.shell.launcher import Launcher
from models import __version__
from models.services import CampaignError
from resources import resource

# Not `setStyle`: whatever touches QStyle has PySide build its hundreds of constants.
ARGUMENTS = ["medbay", "-style", "Fusion"]
# Each call from Qt waits this long for the planner's thread to give way, and a repaint makes many.
_THREAD_TURN_SECONDS = 0.0001


class Application(QApplication):
    file_opened = Signal(object)
    """macOS passes a file that was opened in the Finder as an event, not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run_window(file: Path | None, *, demo: bool = False) -> int:
    application = start_qt()
    launcher = Launcher()
    if isinstance(application, Application):
        application.file_opened.connect(launcher.open)
    application.commitDataRequest.connect(launcher.finish_edits)  # the user is logging out
    reporter = FaultReporter()
    with reporter.installed():
        try:
            launcher.start(file, demo=demo)
        except (CampaignError, OSError):
            raise
        except Exception as error:
            # Otherwise a campaign that upsets its window, once the last opened, bars every start.
            launcher.show_welcome()
            reporter.report(error)
        finally:
            gc.freeze()
            gc.enable()
        return run_events(application)


def start_qt() -> QApplication:
    """The application, with Medbay's fonts and theme."""
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        application = _connect_to_display()
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    application.setApplicationName("Medbay")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("medbay")
    application.setWindowIcon(QIcon(str(resource("icons/medbay.svg"))))
    theme.install(application, settings.theme())
    return application


def _connect_to_display() -> QApplication:
    """Qt aborts where it finds no display, so its last message is the only chance to explain."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(
                "medbay: cannot open a window, because there is no display to show it on.\n"
                "The commands under `medbay --help` need none.",
                *(f"Qt says: {line}" for line in said[:1]),
                sep="\n",
                file=sys.stderr,
                flush=True,
            )
            os._exit(1)
        said.append(message)

    qInstallMessageHandler(listen)
    application = Application(ARGUMENTS)
    qInstallMessageHandler(None)
    return application
