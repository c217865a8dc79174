"""Starting Qt."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from desktop import settings, theme
from desktop.launcher import Launcher
from models import __version__
from resources import resource


def run_window(file: Path | None, *, demo: bool = False) -> int:
    application = start_qt()
    launcher = Launcher()
    launcher.start(file, demo=demo)
    return application.exec()


def start_qt() -> QApplication:
    """The application, with Medbay's fonts and theme."""
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        application = _connect_to_display()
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
    application = QApplication(["medbay"])
    qInstallMessageHandler(None)
    return application
