"""The command that opens the planner."""

from functools import partial

from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.window_parts import WindowParts


def install(parts: WindowParts) -> None:
    plan = partial(_plan, parts.desk, parts.ui_for)
    parts.menus.add("play", "P&lan recovery…", plan, "Ctrl+L", toolbar="play", icon="plan")


def _plan(desk: Desk, ui_for: UiFor) -> None:
    from desktop.features.planner.dialog import PlannerDialog

    PlannerDialog.ask(desk, ui_for)
