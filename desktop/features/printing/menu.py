"""Print, Print preview and Export PDF."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.window_parts import WindowParts

if TYPE_CHECKING:
    from desktop.kit.paper.context import Leaflet
    from models.rules.plans import Plan

BRIEF = "GM's brief"


def install(parts: WindowParts) -> None:
    add, ask = partial(parts.menus.add, "print"), partial(ask_to_print, parts.desk, parts.ui_for)
    add("&Print…", ask, QKeySequence.StandardKey.Print, toolbar="play", icon="print")
    add("Print pre&view…", partial(ask, zoomed=True))
    add("Export P&DF…", partial(ask, to_file=True), "Ctrl+Shift+D")
    brief = partial(ask, zoomed=True, layout=BRIEF)
    parts.menus.add("campaign", "&Brief for the next game session…", brief)


def ask_to_print(
    desk: Desk,
    ui_for: UiFor,
    *,
    to_file: bool = False,
    zoomed: bool = False,
    plan: "Plan | None" = None,
    leaflet: "Leaflet | None" = None,
    layout: str = "",
) -> None:
    from desktop.features.printing.dialog import PrintDialog

    PrintDialog.ask(
        desk, ui_for, to_file=to_file, zoomed=zoomed, plan=plan, leaflet=leaflet, layout=layout
    )
