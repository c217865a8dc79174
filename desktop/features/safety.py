"""Backups, copies and upkeep of the file."""

from desktop.main_window import MainWindow


def install(window: MainWindow) -> None:
    pass
