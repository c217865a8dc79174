"""One side of a fight: its characters, and its vehicles below them."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QMenu, QWidget

from desktop.games.star_wars.controls.line_up import LineUp
from desktop.games.star_wars.fight.encounter_model import SideModel
from desktop.games.star_wars.vehicles.line_up import VehicleLineUp
from desktop.kit.controls.basics import GRID, STRETCH, column, label, scrolling
from desktop.kit.desk import Desk
from desktop.kit.dialogs.fitting import is_short
from models.rules.star_wars.state import Side

_EMPTY = {
    Side.PC: "Add the party, or drag characters here from the list or a board.",
    Side.NPC: "Drag NPCs here, or choose Add. From a library they come as copies.",
}


class SidePanel(QFrame):
    def __init__(
        self,
        desk: Desk,
        side: Side,
        fight: Callable[[], int | None],
        fill_menu: Callable[[QMenu], None],
    ) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.people = LineUp(SideModel(desk, side, fight), f"{side} side", _EMPTY[side], fill_menu)
        self.vehicles = VehicleLineUp(desk, side, fight)
        self._hangar = scrolling(column(self.vehicles, STRETCH))
        for part in self._hangar.findChildren(QWidget):
            part.setAutoFillBackground(False)  # it stands on a panel
        heading = label(f"{side} side".upper(), "heading")
        if is_short(self):
            heading.hide()
        layout = column(heading, self.people, self._hangar, spacing=GRID // 2, margin=GRID)
        for part in (self.people, self._hangar):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        desk.changed.connect(self._fit)
        self.refresh()

    def refresh(self) -> None:
        """When another fight is put on show."""
        self.people.refresh()
        self.vehicles.refresh()
        self._fit()

    def _fit(self) -> None:
        self._hangar.setVisible(bool(self.vehicles.rows))
