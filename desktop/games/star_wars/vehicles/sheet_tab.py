"""The front of a vehicle's sheet: figures, tracks, crew, criticals and weapons."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QFrame

from desktop.games.star_wars.parts import bind_figure
from desktop.games.star_wars.vehicles import looks
from desktop.games.star_wars.vehicles.creation import figure_input, weapon_named
from desktop.games.star_wars.vehicles.crew_panel import CrewPanel
from desktop.games.star_wars.vehicles.fire_dialog import FireDialog
from desktop.games.star_wars.vehicles.repair_dialog import ShipRepairDialog
from desktop.games.star_wars.vehicles.tab_base import VehicleSheetTab
from desktop.games.star_wars.vehicles.weapon_dialog import WeaponDialog
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Number,
    captioned,
    grid,
    holder,
    label,
    panel,
    row,
)
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.painting.tracks import Track
from models.rules.star_wars.catalogue_entries import WeaponEntry
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.vehicle import Vehicle, VehicleCritical, Zone
from models.rules.star_wars.vehicles import criticals, figures
from models.rules.star_wars.vehicles.critical_table import VEHICLE_CRITICALS, result_of
from models.rules.values import MAX_COUNT
from models.services.star_wars.catalogue import catalogue_of

_SPARE_BOXES = 3
_CRITICAL_COLUMNS = (
    Column("Critical", "name"),
    Column("Severity", show=lambda each: difficulty_name(each.severity)),
    Column("Struck", "detail"),
    Column("In force", "active"),
    Column("Effect", stretch=True, show=criticals.describe_effect),
)
_WEAPON_COLUMNS = (
    Column("Weapon", "name", stretch=True),
    Column("Mount", "mount"),
    Column("Number", "count", maximum=MAX_COUNT),
    Column("Damage", show=looks.describe_damage),
    Column("Crit", show=lambda each: str(each.critical or "–")),
    Column("Range", show=lambda each: each.range),
    Column("Arcs", show=looks.describe_arcs),
    Column("Qualities", stretch=True, show=lambda each: write_qualities(each.qualities)),
)


class VehicleTab(VehicleSheetTab):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        super().__init__(desk, vehicle_id)
        self.hull = TrackWidget("Hull trauma", colour="warning")
        self.strain = TrackWidget("System strain")
        self.crew = CrewPanel(self.vehicle)
        self.criticals = EntriesEditor(
            self.vehicle,
            lambda v: v.criticals,
            _CRITICAL_COLUMNS,
            _critical_named,
            noun="a critical",
            suggestions=[result.name for result in VEHICLE_CRITICALS],
            commands=self._critical_commands,
        )
        mounted = catalogue_of(desk.campaign).all(WeaponEntry)
        self.weapons = EntriesEditor(
            self.vehicle,
            lambda v: v.weapons,
            _WEAPON_COLUMNS,
            partial(weapon_named, desk.campaign),
            noun="a weapon",
            suggestions=[entry.name for entry in mounted if entry.vehicle_scale],
            commands=self._weapon_commands,
        )
        self.weapons.table.clicked.connect(self._open_weapon)
        self.weapons.table.activated.connect(self._open_weapon)
        self.lay_out(
            self._figures(),
            self._tracks(),
            self.crew,
            panel("", self.criticals),
            panel("", self.weapons),
        )

    def _figures(self) -> QFrame:
        def figure(field: str) -> Number:
            return bind_figure(self.vehicle, figure_input(field), attrgetter(field))

        speed = self.vehicle.number(lambda v: v.current_speed)
        speed.setAccessibleName("Speed")
        boxes = [figure("silhouette"), speed, *map(figure, ("speed", "handling", "armor"))]
        zones = {}
        for zone in Zone:
            box = self.vehicle.number(attrgetter(f"defense.{zone.value}"))
            box.setAccessibleName(zone.label.capitalize())
            box.setToolTip(f"Defense {zone}")
            zones[zone] = holder(captioned(box))
        in_force = label(role="warning", wrap=True)
        defense = label("DEFENSE", "heading")
        frame = panel(
            "", row(*map(captioned, boxes), 2 * GRID, defense, *zones.values(), STRETCH), in_force
        )

        def show(vehicle: Vehicle) -> None:
            for zone, part in zones.items():
                part.setVisible(zone in figures.zones(vehicle))
            in_force.setText(changed := looks.describe_changes(vehicle))
            in_force.setVisible(bool(changed))

        self.vehicle.watch(show)
        return frame

    def _tracks(self) -> QFrame:
        cells = grid(GRID, 2)
        cells.setColumnStretch(3, 1)
        rows = (
            (self.hull, "Hull trauma", "hull", "hull_threshold", looks.hull_track),
            (self.strain, "System strain", "system_strain", "strain_threshold", looks.strain_track),
        )
        for number, (widget, name, field, threshold, track_of) in enumerate(rows):
            value = self.vehicle.number(attrgetter(field), high=MAX_COUNT)
            value.setAccessibleName(name)
            most = bind_figure(self.vehicle, figure_input(threshold), attrgetter(threshold))
            value.setFixedWidth(most.width())
            widget.requested.connect(partial(self.vehicle.set, attrgetter(field)))
            self.vehicle.watch(partial(_show_track, widget, track_of))
            cells.addWidget(label(name, "muted"), number, 0)
            cells.addWidget(value, number, 1)
            cells.addLayout(row(label("of", "muted"), most), number, 2)
            cells.addWidget(widget, number, 3)
        return panel("", cells)

    def _critical_commands(self, place: int) -> list[Command]:
        def repair() -> None:
            ShipRepairDialog.ask(self.desk, self.vehicle_id).fill_in("", place)

        return [Command("Repair…", repair)]

    def _weapon_commands(self, place: int) -> list[Command]:
        return [
            Command("Fire…", partial(FireDialog.ask, self.desk, self.vehicle_id, "", place)),
            Command("Edit…", partial(WeaponDialog.ask, self.vehicle, place)),
        ]

    def _open_weapon(self, index: QModelIndex) -> None:
        # Some desktops send both signals for one click.
        if _WEAPON_COLUMNS[index.column()].show and self.desk.front is self.desk.window:
            WeaponDialog.ask(self.vehicle, index.row())


def _show_track(
    widget: TrackWidget, track_of: Callable[[Vehicle], Track | None], vehicle: Vehicle
) -> None:
    track = track_of(vehicle)
    widget.setEnabled(track is not None)
    widget.show_track(track._replace(spare=_SPARE_BOXES) if track else Track(0, 0))


def _critical_named(name: str) -> VehicleCritical:
    """One of the GM's own is Easy to repair."""
    own = VehicleCritical(name, 1)
    result = result_of(own)
    return criticals.new_critical(result) if result else own
