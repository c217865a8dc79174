"""Vehicles, as the window sees them."""

from functools import partial

from PySide6.QtCore import QMimeData

from desktop.games.star_wars.vehicles import card, commands, opening
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from desktop.kit.game_ui import PossessionUi
from desktop.kit.item_models import drags
from models.rules.star_wars.vehicle import Vehicle
from models.services import possessions

VEHICLE_UI = PossessionUi(
    paint_card=card.paint_card,
    commands=commands.for_vehicle,
    sheet_tabs={"Sheet": opening.sheet_tab, "Fittings": opening.fittings_tab},
    new=opening.new_vehicle,
    icon="vehicle",
)


def offer_drop(desk: Desk, mime: QMimeData, party_id: str | None, target: str) -> Command | None:
    """An entry of the catalogue goes to a party or a member, and characters crew a vehicle."""
    if mime.hasFormat(drags.ENTRY):
        return opening.offer_entry(desk, mime, party_id, target)
    ids = drags.unpack_ids(drags.CHARACTERS, mime)
    if not ids or mime.hasFormat(drags.POSSESSIONS):
        return None
    on_vehicle = isinstance(possessions.find(desk.campaign, target), Vehicle)
    games = {listing.game for listing in map(desk.campaign.listing, ids) if listing}
    if on_vehicle and games == {Vehicle.game}:
        return Command("Take a station", partial(opening.seat, desk, target, ids))
    return None
