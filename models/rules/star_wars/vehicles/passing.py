"""What turns, rounds, encounters and days do to a vehicle."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from models.rules.game_time import HOURS_A_DAY, GameTime
from models.rules.star_wars.vehicle import Flight, Station, Vehicle, VehicleCritical
from models.rules.star_wars.vehicles import damage, figures
from models.rules.star_wars.vehicles.critical_table import BREAKING_UP, Lasts, result_of
from models.rules.values import Outcome
from models.rules.words import listed


def timekeepers(vehicle: Vehicle) -> list[str]:
    """The ids of those whose turns run its effects down."""
    takers = (each.by for each in vehicle.flight.maneuvers)
    return list(dict.fromkeys((*vehicle.seated(Station.PILOT), *takers)))


def outlast_turns(before: Vehicle, after: Vehicle, acting: Collection[str]) -> Vehicle:
    """What is new in `after` gains a turn, if it counts those of someone who is `acting`."""
    maneuvers = tuple(
        replace(each, turns=each.turns + 1)
        if each.by in acting and not any(each is old for old in before.flight.maneuvers)
        else each
        for each in after.flight.maneuvers
    )
    criticals, pilots = list(after.criticals), after.seated(Station.PILOT)
    if len(criticals) > len(before.criticals) and any(who in acting for who in pilots):
        result = result_of(criticals[-1])
        if result and result.lasts is Lasts.NEXT_TURN:
            criticals[-1] = replace(criticals[-1], left=criticals[-1].left + 1)
    flight = replace(after.flight, maneuvers=maneuvers)
    return replace(after, flight=flight, criticals=tuple(criticals))


def end_turn(vehicle: Vehicle, who: str) -> Outcome[Vehicle]:
    """Runs down the maneuvers that they took, and for its pilot what lasts through a turn."""
    before = vehicle.flight.maneuvers
    running = [replace(each, turns=each.turns - 1) if each.by == who else each for each in before]
    ended = [each.name for each in running if not each.turns]
    flight = replace(vehicle.flight, maneuvers=tuple(each for each in running if each.turns))
    outcome = Outcome(damage.settle(replace(vehicle, flight=flight)), _tell(vehicle, ended))
    if who not in vehicle.seated(Station.PILOT):
        return outcome
    return outcome.then(_run_down, Lasts.NEXT_TURN, lambda left: left - 1)


def end_round(vehicle: Vehicle) -> Outcome[Vehicle]:
    after = replace(vehicle, flight=replace(vehicle.flight, pilot_maneuvers=0))
    return _stop_if_overloaded(after).then(_run_down, Lasts.NEXT_ROUND, lambda left: left - 1)


def leave_rounds(vehicle: Vehicle) -> Vehicle:
    """It leaves a fight, whose rounds mean nothing in another. Its ammunition stays spent."""
    fired = tuple(replace(each, round=0) for each in vehicle.flight.fired)
    return replace(vehicle, flight=replace(vehicle.flight, pilot_maneuvers=0, fired=fired))


def end_encounter(vehicle: Vehicle) -> Outcome[Vehicle]:
    """Maneuvers and short effects end, and the hull may be worked on again."""
    if vehicle.flight == Flight() and not any(c.fresh or c.left for c in vehicle.criticals):
        return _stop_if_overloaded(vehicle)
    criticals = tuple(replace(each, fresh=False) for each in vehicle.criticals)
    return (
        _stop_if_overloaded(damage.settle(replace(vehicle, flight=Flight(), criticals=criticals)))
        .then(_run_down, Lasts.NEXT_TURN, lambda _: 0)
        .then(_run_down, Lasts.NEXT_ROUND, lambda _: 0)
    )


def pass_time(vehicle: Vehicle, start: GameTime, end: GameTime) -> Outcome[Vehicle]:
    """It sheds 1 system strain for each day without more, and a dock's work goes on."""
    hours = start.hours_until(end)
    if hours <= 0 or vehicle.destroyed:
        return Outcome(vehicle)
    return _cool(vehicle, hours).then(_lie_in_dock, hours)


def _cool(vehicle: Vehicle, hours: int) -> Outcome[Vehicle]:
    if not vehicle.system_strain:
        return Outcome(vehicle)
    days, calm = divmod(vehicle.calm_hours + hours, HOURS_A_DAY)
    calm = calm if days < vehicle.system_strain else 0
    return damage.mend(replace(vehicle, calm_hours=calm), strain=days)


def _lie_in_dock(vehicle: Vehicle, hours: int) -> Outcome[Vehicle]:
    if not (work := vehicle.docking):
        return Outcome(vehicle)
    if hours < work.hours_left:
        return Outcome(replace(vehicle, docking=replace(work, hours_left=work.hours_left - hours)))
    return leave_dock_repaired(vehicle, work.hull)


def leave_dock_repaired(vehicle: Vehicle, hull: int) -> Outcome[Vehicle]:
    rigging = ", and its jury-rigging is made good" if vehicle.jury_rigged else ""
    done = replace(vehicle, docking=None, jury_rigged=False)
    line = f"The dock finishes its work on {vehicle.name}{rigging}."
    return Outcome(done, (line,)).then(damage.mend, hull)


def _stop_if_overloaded(vehicle: Vehicle) -> Outcome[Vehicle]:
    if not (vehicle.current_speed and figures.is_overloaded(vehicle)):
        return Outcome(vehicle)
    return Outcome(replace(vehicle, current_speed=0), (f"{vehicle.name} drifts to a stop.",))


def _run_down(vehicle: Vehicle, lasts: Lasts, lessen: Callable[[int], int]) -> Outcome[Vehicle]:
    criticals: list[VehicleCritical] = []
    ended, breaks_up = [], False
    for critical in vehicle.criticals:
        result = result_of(critical)
        if critical.left and result and result.lasts is lasts:
            left = lessen(critical.left)
            critical = replace(critical, left=left, active=bool(left) or result is BREAKING_UP)
            breaks_up |= result is BREAKING_UP and not left
            ended += [] if critical.active else [critical.name]
        criticals.append(critical)
    after = replace(vehicle, criticals=tuple(criticals))
    if breaks_up and not vehicle.destroyed:
        return Outcome(damage.destroyed(after), (f"{vehicle.name} breaks up, and is destroyed.",))
    return Outcome(after, _tell(vehicle, ended))


def _tell(vehicle: Vehicle, ended: list[str]) -> tuple[str, ...]:
    names = listed(dict.fromkeys(ended))
    return (f"{vehicle.name} is no longer under {names}.",) if ended else ()
