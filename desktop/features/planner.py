"""The recovery planner."""

from desktop.main_window import MainWindow


def install(window: MainWindow) -> None:
    pass
