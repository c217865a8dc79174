"""A vehicle, as the rest of Medbay sees it."""

from collections.abc import Mapping

from msgspec.structs import replace

from models.rules.game import Health, Urgency
from models.rules.possessions import PossessionRules
from models.rules.star_wars.vehicle import Flight, Seat, Vehicle
from models.rules.star_wars.vehicles import damage, figures, passing
from models.rules.words import dotted, same_name


def describe(vehicle: Vehicle) -> str:
    squadron = f"Squadron of {vehicle.count}" if vehicle.count > 1 else ""
    model = "" if same_name(vehicle.model, vehicle.name) else vehicle.model
    kind = model or vehicle.category or ("Starship" if vehicle.starship else "Vehicle")
    size = "" if vehicle.silhouette is None else f"Silhouette {vehicle.silhouette}"
    return dotted(squadron, kind, size)


def health(vehicle: Vehicle) -> Health:
    flying = figures.flying(vehicle)
    if vehicle.destroyed or (vehicle.count > 1 and not flying):
        return Health("Destroyed", Urgency.AWAY)
    if vehicle.docking:
        return Health("In dock", Urgency.HURT)
    if not flying:
        return Health("Disabled", Urgency.GRAVE)
    if figures.is_overloaded(vehicle):
        return Health("Shut down", Urgency.GRAVE)
    if vehicle.jury_rigged:
        return Health("Jury-rigged", Urgency.GRAVE)
    if flying < vehicle.count:
        return Health(f"{flying} of {vehicle.count} flying", Urgency.HURT)
    if vehicle.criticals or vehicle.criticals_due:
        grave = any(critical.severity >= 3 for critical in vehicle.criticals)
        return Health("Critically hit", Urgency.GRAVE if grave else Urgency.HURT)
    if vehicle.hull or vehicle.system_strain:
        return Health("Damaged" if vehicle.hull else "Strained", Urgency.HURT)
    return Health("Undamaged", Urgency.WELL)


def _summary(vehicle: Vehicle) -> dict[str, object]:
    return {
        "silhouette": vehicle.silhouette,
        "armor": vehicle.armor,
        "hull": vehicle.hull,
        "hull_threshold": vehicle.hull_threshold,
        "system_strain": vehicle.system_strain,
        "strain_threshold": vehicle.strain_threshold,
        "criticals": [critical.name for critical in vehicle.criticals],
    }


def _newcomer(vehicle: Vehicle, copies: Mapping[str, str]) -> Vehicle:
    crew = (Seat(seat.station, copies[seat.who]) for seat in vehicle.crew if seat.who in copies)
    return replace(vehicle, crew=tuple(crew), flight=Flight(), docking=None)


VEHICLES = PossessionRules(
    record=Vehicle,
    noun="vehicle",
    describe=describe,
    health=health,
    keywords=lambda vehicle: (vehicle.category, "starship ship" if vehicle.starship else ""),
    summary=_summary,
    settle=damage.settle,
    pass_time=passing.pass_time,
    end_encounter=passing.end_encounter,
    newcomer=_newcomer,
)
