"""Catch up from paper."""

from functools import partial

from desktop.kit.desk import Desk
from desktop.kit.window_parts import WindowParts
from models.services import Refusal


def install(parts: WindowParts) -> None:
    parts.menus.add("campaign", "&Catch up from paper…", partial(_ask, parts.desk), "Ctrl+U")


def _ask(desk: Desk) -> None:
    from desktop.features.catch_up.dialog import CatchUpDialog

    if not (party := desk.party) or party.library:
        raise Refusal("Go to the party that played on paper, or put the characters in one.")
    CatchUpDialog.ask(desk, party)
