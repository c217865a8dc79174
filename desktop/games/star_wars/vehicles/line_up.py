"""One side's vehicles on the tracker, each with its tracks, its speed and its commands."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from desktop.games.star_wars.controls.seen_menu import add_seen_menu
from desktop.games.star_wars.vehicles import commands, looks, opening
from desktop.games.star_wars.vehicles.maneuvers import maneuvers
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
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
from desktop.kit.menus import fill_menu, menu_button, trigger
from models.rules.star_wars.state import Combatant, Side
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import figures
from models.rules.star_wars.vehicles.criticals import describe_effect, name_critical
from models.rules.star_wars.vehicles.possession import health
from models.rules.words import dotted
from models.services.star_wars import vehicle_encounters, vehicles
from models.services.star_wars.encounter import fight_of, tracker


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
        present = vehicle_encounters.in_fight(campaign, fight, self._side)
        enlisted = {e.id: e for e in tracker(campaign, fight).encounter.vehicles} if present else {}
        for gone in self.rows.keys() - {each.id for each in present}:
            self.rows[gone].hide()
            self.rows.pop(gone).deleteLater()
        for vehicle in present:
            combatant = enlisted[vehicle.id]
            if vehicle.id not in self.rows:
                self.rows[vehicle.id] = VehicleRow(self._desk, combatant)
                self._column.addWidget(self.rows[vehicle.id])
            self.rows[vehicle.id].show_vehicle(vehicle, combatant)
        # Showing a widget that has no parent yet would open a window.
        if self.parent() or not present:
            self.setVisible(bool(present))


class VehicleRow(QFrame):
    def __init__(self, desk: Desk, combatant: Combatant) -> None:
        super().__init__()
        self._desk, self._id, self._combatant = desk, combatant.id, combatant
        self.setProperty("role", "panel")
        self.name, self.speed = label(role="strong", wrap=True), label(role="muted")
        self.fire = button("Fire", partial(self._run, opening.fire), flat=True)
        self.due = button("Roll critical", partial(self._run, opening.critical), primary=True)
        for each in (self.fire, self.due):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.maneuver = menu_button("Maneuver", self._fill_maneuvers, flat=True)
        self.more = menu_button("More", self._fill_more, flat=True)
        self.tracks = TrackWidget("Hull", colour="warning"), TrackWidget("System")
        self._figures = label(role="strong"), label(role="strong")
        cells = grid(GRID // 2, 0)
        for line, field in enumerate(("hull", "system_strain")):
            self.tracks[line].requested.connect(partial(self._mark, field))
            cells.addWidget(label(("Hull", "System")[line], "muted"), line, 0)
            cells.addWidget(self.tracks[line], line, 1)
            cells.addWidget(self._figures[line], line, 2)
        self.facts = label(role="muted", wrap=True)
        self.criticals = label(role="warning", wrap=True)
        heading = row(self.name, self.speed)
        heading.setStretch(0, 1)
        buttons = Flow(self.due, self.fire, self.maneuver, self.more, across=0, down=0)
        parts = heading, cells, self.facts, self.criticals, buttons
        self.setLayout(column(*parts, spacing=0, margin=GRID - 2))

    def show_vehicle(self, vehicle: Vehicle, combatant: Combatant) -> None:
        self._combatant = combatant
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
            "Hidden" if combatant.secret else "",
            health(vehicle).words if stopped or vehicle.jury_rigged else "",
            looks.describe_protection(vehicle),
            looks.describe_passing(vehicle),
        )
        self.facts.setText(dotted(*facts))
        in_force = [each for each in vehicle.criticals if each.active]
        told = (f"{name_critical(each)}: {describe_effect(each)}" for each in in_force)
        self.criticals.setText("\n".join(told))
        self.criticals.setVisible(bool(in_force))

    def _run(self, ask: Callable[[Desk, str], object]) -> None:
        trigger(self._desk, Command("", partial(ask, self._desk, self._id)))

    def _mark(self, field: str, value: int) -> None:
        self._desk.run(lambda: vehicles.mark_track(self._desk.campaign, self._id, **{field: value}))

    def _fill_maneuvers(self, menu: QMenu) -> None:
        desk, vehicle = self._desk, self._desk.campaign.record(self._id, Vehicle)
        checks = Command("Checks and astromech…", partial(opening.pilot, desk, self._id))
        fill_menu(menu, desk, [*maneuvers(desk, vehicle), commands.angle(desk, vehicle), checks])

    def _fill_more(self, menu: QMenu) -> None:
        desk, campaign, its_id = self._desk, self._desk.campaign, self._id
        usual = commands.for_vehicle(desk, campaign.record(its_id, Vehicle))
        fill_menu(menu, desk, (replace(c, key="") for c in usual if c.label != commands.ENLIST))
        menu.addSeparator()
        add_seen_menu(menu, desk, [self._combatant])
        other, fight = self._combatant.side.other, fight_of(campaign, its_id)
        change_sides = partial(vehicle_encounters.join, campaign, [its_id], other, fight=fight)
        leave = partial(vehicle_encounters.leave, campaign, its_id)
        own = (
            Command("Open sheet", partial(desk.show_sheet, its_id)),
            Command(f"Move to the {other} side", change_sides),
            Command("Take out of the encounter", leave),
        )
        fill_menu(menu, desk, own)
