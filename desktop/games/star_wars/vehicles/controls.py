"""Parts that the dialogs of vehicles share."""

from desktop.games.star_wars.controls.health import TrackChanges
from desktop.games.star_wars.vehicles import looks
from desktop.kit.controls.basics import (
    Choice,
)
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import figures


class VehicleTracks(TrackChanges):
    def __init__(self) -> None:
        super().__init__("Hull", "System")

    def show_vehicles(self, before: Vehicle, after: Vehicle | None = None) -> None:
        self.show_tracks(looks.tracks(before), looks.tracks(after or before))


class ZoneChoice(Choice):
    """A vehicle's zones, each with its defense. It starts on the strongest."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._vehicle_id = ""
        self.setMinimumContentsLength(len("Fore: defense 1"))

    def show_zones(self, vehicle: Vehicle) -> None:
        defense = figures.defense(vehicle)
        self.offer((f"{zone.label.capitalize()}: defense {n}", zone) for zone, n in defense.items())
        if vehicle.id != self._vehicle_id:
            self._vehicle_id = vehicle.id
            self.choose(figures.strongest_zone(vehicle))
