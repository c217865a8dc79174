"""One side of a fight: its characters, and its vehicles below them."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFrame, QMenu

from desktop.games.star_wars.controls.line_up import LineUp
from desktop.games.star_wars.fight.encounter_model import SideModel
from desktop.games.star_wars.parts import scrolling_on_a_panel
from desktop.games.star_wars.vehicles.line_up import VehicleLineUp
from desktop.kit.controls.basics import GRID, column, em, label
from desktop.kit.desk import Desk
from desktop.kit.dialogs.fitting import is_short
from models.rules.star_wars.state import Side

_EMPTY = {
    Side.PC: "Add the party, or drag characters here from the list or a board.",
    Side.NPC: "Drag NPCs here, or choose Add. From a library they come as copies.",
}
_ROOM_FOR_A_HINT = 3.5  # lines of text


class SidePanel(QFrame):
    """The characters and the vehicles scroll as one, so neither is cut short for the other."""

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
        both = column(self.people, self.vehicles, spacing=2)
        both.setStretchFactor(self.people, 1)
        self._area = scrolling_on_a_panel(both)
        self._area.setMinimumWidth(self.people.minimumWidth())
        heading = [] if is_short(self) else [label(f"{side} side".upper(), "heading")]
        self.setLayout(column(*heading, self._area, spacing=GRID // 2, margin=GRID))
        self.people.selectionModel().currentChanged.connect(self.scroll_to_current)
        desk.changed.connect(self._fit)
        self.refresh()

    def refresh(self) -> None:
        """When another fight is put on show."""
        self.people.refresh()
        self.vehicles.refresh()
        self._fit()

    def scroll_to_current(self) -> None:
        if (index := self.people.currentIndex()).isValid():
            place = self.people.visualRect(index)
            middle = self.people.mapToParent(QPoint(0, place.center().y()))
            self._area.ensureVisible(0, middle.y(), 0, place.height() // 2 + 1)

    def _fit(self) -> None:
        height = self.people.height_of_rows() or em(_ROOM_FOR_A_HINT)
        self.people.setMinimumHeight(height)
