"""The dialogs and tabs of vehicles. Each is imported when first used."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from desktop.kit.commands import Command
from desktop.kit.desk import Desk


def new_vehicle(desk: Desk, party_id: str) -> None:
    from desktop.games.star_wars.vehicles.creation import NewVehicleDialog

    NewVehicleDialog.ask(desk, party_id)


def offer_entry(desk: Desk, mime: QMimeData, party_id: str | None, target: str) -> Command | None:
    from desktop.games.star_wars.vehicles.creation import offer_entry

    return offer_entry(desk, mime, party_id, target)


def seat(desk: Desk, vehicle_id: str, ids: Sequence[str]) -> None:
    from desktop.games.star_wars.vehicles.crew_panel import ask_for_station

    ask_for_station(desk, vehicle_id, ids)


def damage(desk: Desk, vehicle_id: str) -> None:
    from desktop.games.star_wars.vehicles.damage_dialogs import VehicleDamageDialog

    VehicleDamageDialog.ask(desk, vehicle_id)


def critical(desk: Desk, vehicle_id: str) -> None:
    from desktop.games.star_wars.vehicles.damage_dialogs import VehicleCriticalDialog

    VehicleCriticalDialog.ask(desk, vehicle_id)


def collision(desk: Desk, vehicle_id: str) -> None:
    from desktop.games.star_wars.vehicles.damage_dialogs import CollisionDialog

    CollisionDialog.ask(desk, vehicle_id)


def repair(desk: Desk, vehicle_id: str, mechanic: str = "") -> None:
    from desktop.games.star_wars.vehicles.repair_dialog import ShipRepairDialog

    ShipRepairDialog.ask(desk, vehicle_id).fill_in(mechanic, None)


def repair_item(desk: Desk, who: str, place: tuple[str, int] | None = None) -> None:
    """`place` is a list on the sheet and a row of it."""
    from desktop.games.star_wars.vehicles.item_repair_dialog import ItemRepairDialog

    ItemRepairDialog.ask(desk, who).target.choose(place)


def dock(desk: Desk, vehicle_id: str) -> None:
    from desktop.games.star_wars.vehicles.dock_dialog import DockDialog

    DockDialog.ask(desk, vehicle_id)


def fire(desk: Desk, vehicle_id: str, gunner: str = "") -> None:
    from desktop.games.star_wars.vehicles.fire_dialog import FireDialog

    FireDialog.ask(desk, vehicle_id, gunner)


def shoot_at(desk: Desk, vehicle_id: str, shooter: str = "") -> None:
    from desktop.games.star_wars.vehicles.fire_dialog import SmallArmsDialog

    SmallArmsDialog.ask(desk, vehicle_id, shooter)


def pilot(desk: Desk, vehicle_id: str, who: str = "") -> None:
    from desktop.games.star_wars.vehicles.flying_dialogs import PilotDialog

    PilotDialog.ask(desk, vehicle_id, who)


def angle_shields(desk: Desk, vehicle_id: str) -> None:
    from desktop.games.star_wars.vehicles.flying_dialogs import ShieldsDialog

    ShieldsDialog.ask(desk, vehicle_id)


def sheet_tab(desk: Desk, vehicle_id: str) -> QWidget:
    from desktop.games.star_wars.vehicles.sheet_tab import VehicleTab

    return VehicleTab(desk, vehicle_id)


def fittings_tab(desk: Desk, vehicle_id: str) -> QWidget:
    from desktop.games.star_wars.vehicles.fittings_tab import FittingsTab

    return FittingsTab(desk, vehicle_id)
