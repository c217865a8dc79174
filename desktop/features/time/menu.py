"""The campaign clock, and the commands that move it."""

from functools import partial

from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.window_parts import WindowParts
from models.services import clock


def install(parts: WindowParts) -> None:
    desk, add = parts.desk, parts.menus.add
    for text, ask, keys, icon in (
        ("&End encounter…", partial(_ask_to_end_encounter, desk, parts.ui_for), "Ctrl+E", "flag"),
        ("&Rest…", partial(ask_to_rest, desk, parts.ui_for), "Ctrl+Shift+R", "moon"),
        ("&Pass time…", partial(ask_to_pass_time, desk, parts.ui_for), "Ctrl+T", "hourglass"),
    ):
        add("time", text, ask, keys, toolbar="time", icon=icon)
    add("time", "Begin the next &game session", lambda: clock.begin_game_session(desk.campaign))
    face = add("time", "Set the &clock…", partial(_ask_to_set, desk), toolbar="clock", icon="clock")

    def show_time() -> None:
        now = desk.campaign.now
        face.setIconText(f"{now}  ·  Encounter {now.encounter}")
        face.setToolTip(f"Game session {now.session}. Click to correct the clock.")

    desk.changed.connect(show_time)
    show_time()


def ask_to_rest(desk: Desk, ui_for: UiFor, nights: int = 1) -> None:
    from desktop.features.time.dialogs import RestDialog

    RestDialog.ask(desk, ui_for).nights.setValue(nights)


def ask_to_pass_time(desk: Desk, ui_for: UiFor, hours: int = 1) -> None:
    from desktop.features.time.dialogs import PassTimeDialog

    PassTimeDialog.ask(desk, ui_for).hours.setValue(hours)


def ask_for_due_checks(desk: Desk, ui_for: UiFor) -> None:
    from desktop.features.time.dialogs import TimeDialog

    TimeDialog.ask(desk, ui_for)


def _ask_to_end_encounter(desk: Desk, ui_for: UiFor) -> None:
    from desktop.features.time.dialogs import EndEncounterDialog

    EndEncounterDialog.ask(desk, ui_for)


def _ask_to_set(desk: Desk) -> None:
    from desktop.features.time.dialogs import SetClockDialog

    SetClockDialog.ask(desk)
