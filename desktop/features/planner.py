"""The recovery planner."""

from functools import partial

from desktop.lazy import lazy
from desktop.main_window import MainWindow

_PLANNER = lazy("desktop.planner.dialog", "PlannerDialog.ask")


def install(window: MainWindow) -> None:
    plan = partial(_PLANNER, window.desk)
    window.menus.add("play", "P&lan recovery…", plan, "Ctrl+L", toolbar="play", icon="plan")
