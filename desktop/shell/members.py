"""A row of the tree or a card on the board: a character, or something that their party owns."""

from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QIcon

from desktop.games import ui_for
from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from desktop.kit.game_ui import GameUi, PossessionUi
from models.rules.games import GAMES
from models.rules.possessions import Possession
from models.rules.records import Character
from models.services import Campaign, editing, possessions

Member = Character | Possession


def read(campaign: Campaign, member_id: str) -> Member:
    if campaign.listing(member_id):
        return campaign.character(member_id)
    return possessions.get(campaign, member_id)


def edit(campaign: Campaign, member_id: str, /, **fields: object) -> None:
    service = editing.edit_character if campaign.listing(member_id) else possessions.edit
    service(campaign, member_id, **fields)


def ui_of(member: Member) -> GameUi[Any, Any] | PossessionUi[Any]:
    return ui_for(member.game) if isinstance(member, Character) else _possession_ui(member)


def icon_of(possession: Possession) -> QIcon:
    return theme.icon(icon_name(possession))


def icon_name(possession: Possession) -> str:
    return _possession_ui(possession).icon


def offer_drop(desk: Desk, mime: QMimeData, party_id: str | None, target: str) -> Command | None:
    """What their game would do with a drop on the member `target`, or on the party."""
    under = desk.campaign.party(party_id) if party_id else desk.place_of(target)
    if not under or under.game not in GAMES:
        return None
    return ui_for(under.game).offer_drop(desk, mime, party_id, target)


def _possession_ui(possession: Possession) -> PossessionUi[Any]:
    ui = ui_for(possession.game).possessions
    if ui is None:
        raise LookupError(f"The GameUi of {possession.game} describes no possessions.")
    return ui
