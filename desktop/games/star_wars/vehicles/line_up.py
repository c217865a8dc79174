"""One side's vehicles on the tracker, each with its tracks, its speed and its commands."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from desktop.games.star_wars.vehicles import commands, looks, opening
from desktop.games.star_wars.vehicles.maneuvers import maneuvers
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
    as_label,
    as_tip,
    button,
    column,
    grid,
    label,
    row,
)
from desktop.kit.controls.flow import Flow
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.item_models import drags
from desktop.kit.menus import fill_menu, refill_on_opening, trigger
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Side, State
from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles import figures
from models.rules.star_wars.vehicles.criticals import describe_effect, name_critical
from models.rules.star_wars.vehicles.possession import health
from models.services import possessions
from models.services.roster import UNASSIGNED
from models.services.star_wars import vehicle_encounters, vehicles
from models.services.star_wars.encounter import fight_of, side_of

MIME_TYPE = drags.POSSESSIONS


class VehicleLineUp(QWidget):
    """It hides itself while its side has no vehicle in the fight that `fight` names."""

    def __init__(self, desk: Desk, side: Side, fight: Callable[[], int | None]) -> None:
        super().__init__()
        self._desk, self._side, self._fight = desk, side, fight
        self.rows: dict[str, VehicleRow] = {}
        self._column = column(spacing=GRID // 2)
        self.setLayout(self._column)
        desk.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Also to be called when another fight is put on show."""
        campaign, fight = self._desk.campaign, self._fight()
        running = fight in (None, *(f.began for f in campaign.state(State).fights(campaign.now)))
        present = vehicle_encounters.in_fight(campaign, fight, self._side) if running else []
        for gone in self.rows.keys() - {each.id for each in present}:
            self.rows[gone].hide()
            self.rows.pop(gone).deleteLater()
        for vehicle in present:
            if vehicle.id not in self.rows:
                self.rows[vehicle.id] = VehicleRow(self._desk, vehicle.id, self._side)
                self._column.addWidget(self.rows[vehicle.id])
            self.rows[vehicle.id].show_vehicle(vehicle)
        # Showing a widget that has no parent yet would open a window.
        if self.parent() or not present:
            self.setVisible(bool(present))


class VehicleRow(QFrame):
    def __init__(self, desk: Desk, vehicle_id: str, side: Side) -> None:
        super().__init__()
        self._desk, self._id, self._side = desk, vehicle_id, side
        self.setProperty("role", "panel")
        self.name, self.speed = label(role="strong", wrap=True), label(role="muted")
        self.fire = button("Fire", partial(self._run, opening.fire), flat=True)
        self.due = button("Roll critical", partial(self._run, opening.critical), primary=True)
        self.maneuver = self._menu_button("Maneuver", self._fill_maneuvers)
        self.more = self._menu_button("More", self._fill_more)
        self.tracks = TrackWidget("Hull", colour="warning"), TrackWidget("System")
        self._figures = label(role="strong"), label(role="strong")
        cells = grid(GRID // 2, 0)
        for line, field in enumerate(("hull", "system_strain")):
            self.tracks[line].requested.connect(partial(self._mark, field))
            cells.addWidget(label(("Hull", "System")[line], "muted"), line, 0)
            cells.addWidget(self.tracks[line], line, 1)
            cells.addWidget(self._figures[line], line, 2)
        self.facts, self.criticals = (
            label(role="muted", wrap=True),
            label(role="warning", wrap=True),
        )
        heading = row(self.name, self.speed)
        heading.setStretch(0, 1)
        buttons = Flow(self.due, self.fire, self.maneuver, self.more, across=0, down=0)
        parts = heading, cells, self.facts, self.criticals, buttons
        self.setLayout(column(*parts, spacing=0, margin=GRID - 2))

    def show_vehicle(self, vehicle: Vehicle) -> None:
        self.setAccessibleName(vehicle.name)
        self.name.setText(vehicle.name)
        self.name.setToolTip(as_tip(looks.describe_crew(self._desk.campaign, vehicle)))
        self.speed.setText(looks.describe_speed(vehicle))
        self.due.setVisible(bool(vehicle.criticals_due))
        self.fire.setVisible(bool(vehicle.weapons) and not vehicle.criticals_due)
        for widget, words, track in zip(
            self.tracks, self._figures, looks.tracks(vehicle), strict=True
        ):
            widget.setVisible(track is not None)
            words.setText(f"{track.value}/{track.threshold}" if track else looks.UNKNOWN)
            if track:
                widget.show_track(track)
        stopped = figures.flying(vehicle) < vehicle.count or figures.is_overloaded(vehicle)
        facts = (
            health(vehicle).words if stopped or vehicle.jury_rigged else "",
            looks.describe_protection(vehicle),
            looks.describe_passing(vehicle),
        )
        self.facts.setText(" · ".join(filter(None, facts)))
        in_force = [each for each in vehicle.criticals if each.active]
        told = (f"{name_critical(each)}: {describe_effect(each)}" for each in in_force)
        self.criticals.setText("\n".join(told))
        self.criticals.setVisible(bool(in_force))

    def _menu_button(self, text: str, fill: Callable[[QMenu], None]) -> QPushButton:
        opener = QPushButton(f"{text}   ", flat=True, autoDefault=False)
        menu = QMenu(opener)
        refill_on_opening(menu, fill)
        opener.setMenu(menu)
        return opener

    def _run(self, ask: Callable[[Desk, str], object]) -> None:
        trigger(self._desk, Command("", partial(ask, self._desk, self._id)))

    def _mark(self, field: str, value: int) -> None:
        self._desk.run(lambda: vehicles.mark_track(self._desk.campaign, self._id, **{field: value}))

    def _fill_maneuvers(self, menu: QMenu) -> None:
        desk, vehicle = self._desk, self._desk.campaign.record(self._id, Vehicle)
        fill_menu(menu, desk, [*maneuvers(desk, vehicle), commands.angle(desk, vehicle)])
        fill_menu(
            menu, desk, [Command("Checks and astromech…", partial(opening.pilot, desk, self._id))]
        )

    def _fill_more(self, menu: QMenu) -> None:
        desk, campaign = self._desk, self._desk.campaign
        vehicle = campaign.record(self._id, Vehicle)
        fill_menu(
            menu, desk, (replace(each, key="") for each in commands.for_vehicle(desk, vehicle))
        )
        menu.addSeparator()
        other = next(side for side in Side if side is not self._side)
        fill_menu(
            menu,
            desk,
            [
                Command("Open sheet", partial(desk.show_sheet, self._id)),
                Command(
                    f"Move to the {other}s",
                    partial(vehicle_encounters.join, campaign, [self._id], other),
                ),
                Command(
                    "Take out of the encounter",
                    partial(vehicle_encounters.leave, campaign, self._id),
                ),
            ],
        )


def dropped_vehicles(desk: Desk, mime: QMimeData) -> list[str]:
    ids = drags.unpack_ids(MIME_TYPE, mime)
    return [each for each in ids if isinstance(possessions.find(desk.campaign, each), Vehicle)]


def receive_drop(desk: Desk, mime: QMimeData, side: Side, fight: int | None) -> bool:
    """Enlists the dragged vehicles and their crews. False if there are none, or it is refused."""
    ids = dropped_vehicles(desk, mime)
    join = partial(vehicle_encounters.join, desk.campaign, ids, side, fight=fight)
    return bool(ids) and desk.run(join)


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
        fill_menu(
            menu,
            desk,
            [Command("No vehicle is free", menu.close, blocked="Add one from the Party menu.")],
        )


def crew_commands(desk: Desk, sheet: Sheet) -> list[Command]:
    """What a combatant can do aboard the vehicles of their fight, and against the others."""
    campaign = desk.campaign
    if (fight := fight_of(campaign, sheet.id)) is None:
        return []
    found, outside = [], []
    for vehicle in vehicle_encounters.in_fight(campaign, fight):
        stations = {seat.station for seat in vehicle.crew if seat.who == sheet.id}
        arguments = desk, vehicle.id, sheet.id
        if stations and vehicle.weapons:
            found.append(
                Command(
                    f"Fire from {vehicle.name}…", partial(opening.fire, *arguments), button=True
                )
            )
        if Station.PILOT in stations or (stations and sheet.droid):
            found.append(
                Command("At the controls…", partial(opening.pilot, *arguments), button=True)
            )
        if stations:
            is_theirs = Station.ENGINEER in stations
            found.append(
                Command("Damage Control…", partial(opening.repair, *arguments), button=is_theirs)
            )
        else:
            outside.append(vehicle)
    if outside and not found:
        allied = vehicle_encounters.in_fight(campaign, fight, side_of(campaign, sheet.id))
        enemy = [each for each in outside if each not in allied]
        shoot = partial(opening.shoot_at, desk, (enemy or outside)[0].id, sheet.id)
        found.append(Command("Attack a vehicle…", shoot, button=bool(enemy)))
    return found
