"""The crew stations, which take characters by drag or from a menu, and show their pools."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QCursor, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from desktop.games.star_wars.dice.entry import PoolView
from desktop.games.star_wars.vehicles.fire_dialog import FireDialog
from desktop.games.star_wars.vehicles.flying_dialogs import PilotDialog
from desktop.games.star_wars.vehicles.repair_dialog import ShipRepairDialog
from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Number,
    as_tip,
    button,
    column,
    holder,
    label,
    row,
    shortened,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding
from desktop.kit.item_models import drags
from desktop.kit.menus import fill_menu, menu_button, popup_menu, trigger
from models.rules.refusal import Refusal
from models.rules.star_wars.checks import Check
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Station, Vehicle
from models.services.star_wars import vehicle_attacks, vehicle_flying, vehicle_repair, vehicles
from models.services.star_wars.encounter import on_the_scene

_USUAL_TARGET = 3  # the silhouette of a fighter


def ask_for_station(desk: Desk, vehicle_id: str, ids: Sequence[str]) -> None:
    """A menu at the pointer, for characters who were dropped on a vehicle."""
    menu = popup_menu(desk.window)
    seat = partial(vehicles.take_station, desk.campaign, vehicle_id, ids)
    crowded = {Station.PILOT: "There is room for one pilot."} if len(ids) > 1 else {}
    fill_menu(
        menu,
        desk,
        [Command(f"As {s}", partial(seat, s), blocked=crowded.get(s, "")) for s in Station],
    )
    menu.popup(QCursor.pos())


class CrewPanel(QWidget):
    def __init__(self, vehicle: Binding[Vehicle]) -> None:
        super().__init__()
        self._desk, self._id = vehicle.desk, vehicle.value.id
        self.against = Number("Against silhouette", _USUAL_TARGET, high=10)
        aim = holder(row(label("Against silhouette", "caption"), self.against, STRETCH, spacing=4))
        self.stations = {
            Station.PILOT: StationBox(vehicle, Station.PILOT, self._piloting, self._pilot),
            Station.GUNNER: StationBox(vehicle, Station.GUNNER, self._gunnery, self._fire, aim),
            Station.ENGINEER: StationBox(vehicle, Station.ENGINEER, self._mechanics, self._repair),
        }
        self.against.valueChanged.connect(self.stations[Station.GUNNER].refresh)
        layout = row(*self.stations.values(), spacing=GRID - 2)
        for place in range(len(self.stations)):
            layout.setStretch(place, 1)
        self.setLayout(layout)

    def _piloting(self, who: str) -> Check:
        attempt = vehicle_flying.Attempt(self._id, who)
        return vehicle_flying.attempt_check(self._desk.campaign, attempt)

    def _gunnery(self, who: str) -> Check:
        return vehicle_attacks.gunnery_check(
            self._desk.campaign, self._id, who, self.against.value()
        )

    def _mechanics(self, who: str) -> Check:
        return vehicle_repair.repair_check(
            self._desk.campaign, vehicle_repair.Repair(self._id, who)
        )

    def _pilot(self, who: str) -> None:
        PilotDialog.ask(self._desk, self._id, who)

    def _fire(self, who: str) -> None:
        FireDialog.ask(self._desk, self._id, who)

    def _repair(self, who: str) -> None:
        ShipRepairDialog.ask(self._desk, self._id).fill_in(who, None)


class StationBox(QFrame):
    def __init__(
        self,
        vehicle: Binding[Vehicle],
        station: Station,
        check_of: Callable[[str], Check],
        act: Callable[[str], object],
        *extra: QWidget,
    ) -> None:
        super().__init__()
        self._desk, self._vehicle, self._station = vehicle.desk, vehicle, station
        self._check_of, self._act = check_of, act
        self._shown: object = None
        self.pools: dict[str, PoolView] = {}
        self.setProperty("role", "panel")
        self.setAccessibleName(f"The {station}'s station")
        self.setAcceptDrops(True)
        self.adder = menu_button("Seat", self._fill_menu, flat=True)
        self.adder.setAccessibleName(f"Seat a {station}")
        self._seats = column(spacing=2)
        heading = row(label(station.label.upper(), "heading"), STRETCH, self.adder)
        self.setLayout(column(heading, self._seats, STRETCH, *extra, spacing=2, margin=GRID))
        vehicle.watch(self.refresh)

    def refresh(self, _: object = None) -> None:
        crew = vehicles.crew_of(self._desk.campaign, self._vehicle.value, self._station)
        seats = [(sheet.id, sheet.name, self._check(sheet)) for sheet in crew]
        if seats == self._shown:
            return
        self._shown, self.pools = seats, {}
        while item := self._seats.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for seat in seats:
            self._seats.addWidget(self._seat(*seat))
        if not seats:
            self._seats.addWidget(label("Drag a character here.", "muted", wrap=True))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        ids, campaign = drags.unpack_ids(drags.CHARACTERS, event.mimeData()), self._desk.campaign
        games = {listing.game for listing in map(campaign.listing, ids) if listing}
        event.setAccepted(games == {Vehicle.game})

    def dropEvent(self, event: QDropEvent) -> None:
        ids = drags.unpack_ids(drags.CHARACTERS, event.mimeData())
        event.setAccepted(self._desk.run(partial(self._take, ids)))

    def _take(self, ids: Sequence[str]) -> None:
        vehicles.take_station(self._desk.campaign, self._vehicle.value.id, ids, self._station)

    def _check(self, sheet: Sheet) -> Check | str:
        """Or why there is none."""
        try:
            return self._check_of(sheet.id)
        except Refusal as unknown:
            return str(unknown)

    def _seat(self, who: str, name: str, check: Check | str) -> QWidget:
        desk, its_id = self._desk, self._vehicle.value.id
        act = button(
            shortened(name, 7),
            partial(trigger, desk, Command("", partial(self._act, who))),
            flat=True,
        )
        leave = partial(vehicles.leave_station, desk.campaign, its_id, who, self._station)
        relieve = button("", partial(desk.run, leave), flat=True)
        relieve.setIcon(theme.icon("clear"))
        relieve.setAccessibleName(f"Relieve {name} as {self._station}")
        relieve.setToolTip(as_tip(relieve.accessibleName()))
        dice: QWidget
        if isinstance(check, str):
            dice = label(check, "muted", wrap=True)
        else:
            dice = self.pools[who] = PoolView(1.2)
            dice.show_pool(check.pool)
            dice.setToolTip(as_tip(check.explain()))
        return holder(column(row(act, STRETCH, relieve, spacing=0), dice, spacing=0))

    def _fill_menu(self, menu: QMenu) -> None:
        campaign, vehicle = self._desk.campaign, self._vehicle.value
        if vehicle.party_id and campaign.party(vehicle.party_id).library:
            near = {each.id: each.name for each in campaign.listings(vehicle.party_id)}
        else:
            near = {sheet.id: sheet.name for sheet in vehicle_repair.hands(campaign, vehicle.id)}
            near |= {listing.id: listing.name for listing in on_the_scene(campaign)}
        free = {who: name for who, name in near.items() if who not in vehicle.seated(self._station)}
        commands = [Command(name, partial(self._take, [who])) for who, name in free.items()]
        nobody = Command("Nobody is free", menu.close, blocked="Add a character to the party.")
        menu.setStyleSheet("QMenu { menu-scrollable: 1 }")  # a library may hold hundreds
        fill_menu(menu, self._desk, commands or [nobody])
