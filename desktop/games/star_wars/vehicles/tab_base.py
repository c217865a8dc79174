"""What the tabs of a vehicle's sheet share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import GRID, STRETCH, Part, column, scrolling
from desktop.kit.controls.maybe_number import MaybeNumber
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

    def bind_figure(self, box: MaybeNumber, field: Callable[[Vehicle], int | None]) -> MaybeNumber:
        """For a figure that may be unknown."""

        def show(_: object) -> None:
            if box.figure != (figure := self.vehicle.get(field)):
                with QSignalBlocker(box):
                    box.figure = figure

        box.setKeyboardTracking(False)
        self.vehicle.watch(show)
        box.valueChanged.connect(lambda: show(self.vehicle.set(field, box.figure)))
        self.desk.finishing_edits.connect(box.interpretText)
        return box
