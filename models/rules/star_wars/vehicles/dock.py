"""What a dock charges for work on a hull, and how long it takes."""

from msgspec.structs import replace

from models.rules.game_time import HOURS_A_DAY
from models.rules.refusal import Refusal
from models.rules.star_wars.vehicle import Docking, Vehicle
from models.rules.star_wars.vehicles import figures, passing
from models.rules.values import Outcome
from models.rules.words import counted

_DAYS_A_WEEK = 7


def usual_days(vehicle: Vehicle, hull: int) -> int:
    """A day a point, up to a quarter of the threshold. Beyond that, a week for each quarter."""
    threshold = max(1, figures.hull_threshold(vehicle))
    if 4 * hull <= threshold:
        return min(max(1, hull), _DAYS_A_WEEK)
    return _DAYS_A_WEEK * -(-4 * hull // threshold)


def enter_dock(vehicle: Vehicle, hull: int, days: int, cost: int) -> Outcome[Vehicle]:
    """The hull is repaired once the days have passed, or with none at once."""
    if vehicle.docking:
        raise Refusal(f"{vehicle.name} is in dock already.")
    if not 0 <= hull <= vehicle.hull or days < 0 or cost < 0:
        raise Refusal(
            f"A dock can repair up to {vehicle.hull} hull trauma of {vehicle.name}, "
            "at a price and in a time that are not negative."
        )
    if not (hull or vehicle.jury_rigged):
        raise Refusal("There is no work on the hull for a dock to do.")
    line = (
        f"{vehicle.name} goes into dock: {hull} hull trauma for {cost:,} credits, "
        f"in {counted(days, 'day')}."
    )
    docked = replace(vehicle, docking=Docking(hull, days * HOURS_A_DAY), current_speed=0)
    entered = Outcome(docked, (line,))
    return entered if days else entered.then(passing.leave_dock_repaired, hull)


def leave_dock(vehicle: Vehicle) -> Outcome[Vehicle]:
    if not vehicle.docking:
        raise Refusal(f"{vehicle.name} is not in dock.")
    line = f"{vehicle.name} leaves the dock with the work undone."
    return Outcome(replace(vehicle, docking=None), (line,))


def describe_docking(work: Docking) -> str:
    days, hours = divmod(work.hours_left, HOURS_A_DAY)
    left = [counted(days, "day") if days else "", f"{hours} h" if hours else ""]
    return f"In dock for {work.hull} hull, {' '.join(filter(None, left))} to go"
