"""Hull trauma and system strain, suffered and removed."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import figures
from models.rules.star_wars.vehicles.critical_table import ENGINES_DOWN, in_force
from models.rules.values import Outcome, Value
from models.rules.words import listed

SCALE = 10
"""Points at personal scale that make one at a vehicle's."""

_LARGEST_THAT_EXPLODES = 3
_JURY_RIGGED_CRITICAL = 30


class VehicleHit(Value, frozen=True):
    """Damage before armor. `personal` is at personal scale, and `ion` lands as system strain."""

    damage: int
    breach: int = 0
    personal: bool = False
    ion: bool = False


def past_armor(vehicle: Vehicle, hit: VehicleHit) -> int:
    damage = hit.damage // SCALE if hit.personal else hit.damage
    return max(0, damage - _armor_against(vehicle, hit))


def take_hit(vehicle: Vehicle, hit: VehicleHit) -> Outcome[Vehicle]:
    _refuse_negative(hit.damage, hit.breach)
    armor, amount = _armor_against(vehicle, hit), past_armor(vehicle, hit)
    ignored = figures.armor(vehicle) - armor
    line = f"{vehicle.name} is hit for {hit.damage}{' ion' if hit.ion else ''}"
    line += f" at personal scale ({hit.damage // SCALE} at its own)" if hit.personal else ""
    line += f" against armor {armor}" + (f" ({ignored} ignored)" if ignored else "")
    line += "." if amount else ": no harm done."
    return Outcome(vehicle, (line,)).then(suffer_strain if hit.ion else suffer_trauma, amount)


def suffer_trauma(vehicle: Vehicle, amount: int) -> Outcome[Vehicle]:
    """Crossing the threshold leaves a critical due, as does any trauma to a jury-rigged hull."""
    _refuse_negative(amount)
    if not amount:
        return Outcome(vehicle)
    threshold, after = figures.hull_threshold(vehicle), replace(vehicle, hull=vehicle.hull + amount)
    line = f"{vehicle.name} suffers {amount} hull trauma ({after.hull} of {threshold})"
    crossed = vehicle.hull <= threshold < after.hull
    if vehicle.count > 1:
        lost = figures.flying(vehicle) - figures.flying(after)
        line += f": {lost} lost, {figures.flying(after)} flying" if lost else ""
    elif crossed and vehicle.expendable and figures.silhouette(vehicle) <= _LARGEST_THAT_EXPLODES:
        after, line = destroyed(after), f"{line} and explodes"
    elif crossed or vehicle.jury_rigged:
        after = owe_critical(after, _JURY_RIGGED_CRITICAL if vehicle.jury_rigged else 0)
        line += " and is disabled, with a critical" if crossed else ", with a critical"
        line += f" at +{_JURY_RIGGED_CRITICAL}" if vehicle.jury_rigged else ""
    return Outcome(settle(after), (f"{line}.",))


def suffer_strain(vehicle: Vehicle, amount: int) -> Outcome[Vehicle]:
    _refuse_negative(amount)
    if not amount:
        return Outcome(vehicle)
    threshold = figures.strain_threshold(vehicle)
    after = replace(vehicle, system_strain=vehicle.system_strain + amount, calm_hours=0)
    line = f"{vehicle.name} suffers {amount} system strain ({after.system_strain} of {threshold})"
    if vehicle.system_strain <= threshold < after.system_strain:
        line += " and shuts down: no weapons or defense, and speed 0 from the next round"
    return Outcome(after, (f"{line}.",))


def mend(vehicle: Vehicle, hull: int = 0, strain: int = 0) -> Outcome[Vehicle]:
    """Repairs stop at zero."""
    hull, strain = min(hull, vehicle.hull), min(strain, vehicle.system_strain)
    after = replace(vehicle, hull=vehicle.hull - hull, system_strain=vehicle.system_strain - strain)
    parts = []
    if hull:
        parts.append(f"{hull} hull trauma (now {after.hull})")
    if strain:
        parts.append(f"{strain} system strain (now {after.system_strain})")
    if not parts:
        return Outcome(vehicle)
    back = ", and is under way again" if _is_stopped(vehicle) and not _is_stopped(after) else ""
    return Outcome(after, (f"{vehicle.name} is rid of {listed(parts)}{back}.",))


def owe_critical(vehicle: Vehicle, modifier: int = 0) -> Vehicle:
    """The critical is suffered, and waits for its d100."""
    if vehicle.destroyed:
        return vehicle
    return replace(vehicle, criticals_due=(*vehicle.criticals_due, modifier))


def destroyed(vehicle: Vehicle) -> Vehicle:
    return replace(vehicle, destroyed=True, criticals_due=(), current_speed=0, docking=None)


def settle(vehicle: Vehicle) -> Vehicle:
    """Keeps its speed within its top speed. One that has lost its power coasts for now."""
    if vehicle.criticals_due and (vehicle.count > 1 or vehicle.destroyed):
        vehicle = replace(vehicle, criticals_due=())
    if vehicle.speed is None or not vehicle.current_speed:
        return vehicle
    coasts = figures.is_overloaded(vehicle) or in_force(vehicle, ENGINES_DOWN)
    most = vehicle.speed if coasts and figures.flying(vehicle) else figures.top_speed(vehicle)
    return replace(vehicle, current_speed=most) if vehicle.current_speed > most else vehicle


def _refuse_negative(*amounts: int) -> None:
    if min(amounts) < 0:
        raise Refusal("Damage, strain and Breach cannot be negative.")


def _armor_against(vehicle: Vehicle, hit: VehicleHit) -> int:
    return max(0, figures.armor(vehicle) - hit.breach)


def _is_stopped(vehicle: Vehicle) -> bool:
    return not figures.flying(vehicle) or figures.is_overloaded(vehicle)
