"""Bringing vehicles into a fight, by drag or from a menu."""

from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QMenu

from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    as_label,
)
from desktop.kit.desk import Desk
from desktop.kit.item_models import drags
from desktop.kit.menus import fill_menu
from models.rules.star_wars.vehicle import Vehicle
from models.services import possessions
from models.services.roster import UNASSIGNED
from models.services.star_wars import vehicle_encounters
from models.services.star_wars.encounter import fight_of


def dropped_vehicles(desk: Desk, mime: QMimeData) -> list[str]:
    ids = drags.unpack_ids(drags.POSSESSIONS, mime)
    return [each for each in ids if isinstance(possessions.find(desk.campaign, each), Vehicle)]


def fill_enlist_menu(menu: QMenu, desk: Desk, fight: int | None) -> None:
    """A command for each vehicle that is in no fight, by party."""
    campaign = desk.campaign
    names = {party.id: party.name for party in campaign.parties()}
    for party_id, owned in possessions.by_party(campaign).items():
        free = [
            each
            for each in owned
            if isinstance(each, Vehicle) and fight_of(campaign, each.id) is None
        ]
        if free:
            menu.addSection(as_label(names.get(party_id or "", UNASSIGNED)))
        join = partial(vehicle_encounters.join, campaign, fight=fight)
        fill_menu(menu, desk, (Command(each.name, partial(join, [each.id])) for each in free))
    if menu.isEmpty():
        none = Command("No vehicle is free", menu.close, blocked="Add one from the Party menu.")
        fill_menu(menu, desk, [none])
