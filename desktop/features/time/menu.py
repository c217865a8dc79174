"""The campaign clock, and the commands that move it."""

from functools import partial

from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.window_parts import WindowParts, speaks_of_encounters
from models.rules.records import Party
from models.rules.refusal import Refusal
from models.services import clock


def install(parts: WindowParts) -> None:
    desk, add = parts.desk, parts.menus.add
    face = add("time", "Set the &clock…", partial(_ask_to_set, desk), toolbar="clock", icon="clock")
    for text, ask, keys, toolbar, icon in (
        ("&Pass time…", ask_to_pass_time, "Ctrl+T", "clock", "hourglass"),
        ("&End encounter…", _ask_to_end_encounter, "Ctrl+E", "time", "flag"),
        ("&Rest…", ask_to_rest, "Ctrl+Shift+R", "time", "moon"),
    ):
        add("time", text, partial(ask, desk, parts.ui_for), keys, toolbar=toolbar, icon=icon)
    add("time", "Begin the next &game session…", partial(_begin_game_session, parts))
    add("time", "End t&he game session…", partial(_end_game_session, parts))

    def show_time() -> None:
        now, fights = desk.campaign.now, speaks_of_encounters(desk, parts.ui_for)
        face.setIconText(f"{now}  ·  Encounter {now.encounter}" if fights else str(now))
        face.setToolTip(f"Game session {now.session}. Click to correct the clock.")
        parts.menus.show_on_toolbar("time", fights)

    desk.changed.connect(show_time)
    desk.navigated.connect(show_time)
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


def _begin_game_session(parts: WindowParts) -> None:
    if party := _playing(parts.desk):
        parts.ui_for(party.game).begin_game_session(parts.desk, party.id)
    else:
        clock.begin_game_session(parts.desk.campaign)


def _end_game_session(parts: WindowParts) -> None:
    party = _playing(parts.desk)
    if not party or not (end := parts.ui_for(party.game).end_game_session):
        raise Refusal("Choose the party that has played.")
    end(parts.desk, party.id)


def _playing(desk: Desk) -> Party | None:
    """The party on show. For a library, the first party of its game that is in play."""
    if not (shown := desk.party) or not shown.library:
        return shown
    others = desk.campaign.parties()
    return next((each for each in others if each.game == shown.game and not each.library), None)
