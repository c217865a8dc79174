"""The campaign clock, and the commands that move it."""

from functools import partial

from desktop.lazy import lazy
from desktop.main_window import MainWindow
from models.services import clock

_END_ENCOUNTER = lazy("desktop.dialogs.time", "EndEncounterDialog.ask")
_REST = lazy("desktop.dialogs.time", "RestDialog.ask")
_PASS_TIME = lazy("desktop.dialogs.time", "PassTimeDialog.ask")
_SET_CLOCK = lazy("desktop.dialogs.time", "SetClockDialog.ask")


def install(window: MainWindow) -> None:
    desk, add = window.desk, window.menus.add
    for text, dialog, keys, icon in (
        ("&End encounter…", _END_ENCOUNTER, "Ctrl+E", "flag"),
        ("&Rest…", _REST, "Ctrl+Shift+R", "moon"),
        ("&Pass time…", _PASS_TIME, "Ctrl+T", "hourglass"),
    ):
        add("time", text, partial(dialog, desk), keys, toolbar="time", icon=icon)
    add("time", "Begin the next &game session", lambda: clock.begin_game_session(desk.campaign))
    face = add("time", "Set the &clock…", lambda: _SET_CLOCK(desk), toolbar="clock", icon="clock")

    def show_time() -> None:
        now = desk.campaign.now
        face.setIconText(f"{now}  ·  Encounter {now.encounter}")
        face.setToolTip(f"Game session {now.session}. Click to correct the clock.")

    desk.changed.connect(show_time)
    show_time()
