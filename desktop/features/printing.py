"""Print, Print Preview and Export PDF."""

from desktop.main_window import MainWindow


def install(window: MainWindow) -> None:
    pass
