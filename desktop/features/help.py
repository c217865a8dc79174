"""The Help menu."""

from desktop.main_window import MainWindow


def install(window: MainWindow) -> None:
    pass
