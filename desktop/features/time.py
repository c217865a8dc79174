"""The campaign clock, and the commands that move it."""

from functools import partial

from desktop.dialogs.time import EndEncounterDialog, PassTimeDialog, RestDialog, SetClockDialog
from desktop.main_window import MainWindow
from models.services import clock


def install(window: MainWindow) -> None:
    desk, add = window.desk, window.menus.add
    for text, dialog, keys, icon in (
        ("&End encounter…", EndEncounterDialog, "Ctrl+E", "flag"),
        ("&Rest…", RestDialog, "Ctrl+Shift+R", "moon"),
        ("&Pass time…", PassTimeDialog, "Ctrl+T", "hourglass"),
    ):
        add("time", text, partial(dialog.ask, desk), keys, toolbar="time", icon=icon)
    add("time", "Begin the next &game session", lambda: clock.begin_game_session(desk.campaign))
    face = add(
        "time", "Set the &clock…", lambda: SetClockDialog.ask(desk), toolbar="clock", icon="clock"
    )

    def show_time() -> None:
        now = desk.campaign.now
        face.setIconText(f"{now}  ·  Encounter {now.encounter}")
        face.setToolTip(f"Game session {now.session}. Click to correct the clock.")

    desk.changed.connect(show_time)
    show_time()
