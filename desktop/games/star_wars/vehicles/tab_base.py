"""What the tabs of a vehicle's sheet share."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import GRID, STRETCH, Part, column, scrolling
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding
from models.rules.star_wars.vehicle import Vehicle
from models.services import possessions


class VehicleSheetTab(QWidget):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        super().__init__()
        self.desk, self.vehicle_id = desk, vehicle_id
        self.vehicle: Binding[Vehicle] = Binding(
            desk,
            self,
            lambda: desk.campaign.record(vehicle_id, Vehicle),
            partial(possessions.edit, desk.campaign, vehicle_id),
        )

    def lay_out(self, *parts: Part) -> None:
        self.setLayout(column(scrolling(column(*parts, STRETCH, spacing=GRID - 2))))
