"""The pilot's maneuvers, the angling of shields, and the checks that flying calls for."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars.checks import Term
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Maneuver, Vehicle, Zone
from models.rules.star_wars.vehicles import damage, figures
from models.rules.star_wars.vehicles.critical_table import (
    ENGINES_DOWN,
    OFF_COURSE,
    POWER_FLUCTUATIONS,
    in_force,
)
from models.rules.star_wars.vehicles.moves import Move
from models.rules.star_wars.vehicles.repair import wreck_limits
from models.rules.values import Outcome

GAIN_THE_ADVANTAGE = "Gain the Advantage"
TARGET_LOCK = "Target Lock"

_SECOND_MANEUVER_STRAIN = 2
_STRAIN_OF_MORE_POWER = 2
_GLANCING, _HEAD_ON = 10, 5  # off a collision's critical, for each point of defense


_LEAST_SPEED = {Move.PUNCH_IT: 0, Move.EVASIVE: 3, Move.STAY_ON_TARGET: 3, GAIN_THE_ADVANTAGE: 4}
"""Of what only small craft can do."""


def piloting_skill(vehicle: Vehicle) -> str:
    return "Piloting (Space)" if vehicle.starship else "Piloting (Planetary)"


def handling_terms(vehicle: Vehicle) -> list[Term]:
    handling = figures.handling(vehicle)
    effect = Effect.BOOST if handling > 0 else Effect.SETBACK
    return [Term(effect, abs(handling), f"handling {handling:+}")] if handling else []


def silhouette_term(shooter: int, target: int) -> Term:
    """Gunnery ignores range: the smaller the target beside the shooter, the harder."""
    larger_by = shooter - target
    difficulty = 1 if larger_by <= -2 else min(5, max(2, larger_by + 1))
    return Term(Effect.DIFFICULTY, difficulty, f"silhouette {shooter} at {target}", is_base=True)


def terrain_terms(vehicle: Vehicle) -> list[Term]:
    """The higher of speed and half the silhouette is the difficulty, and the lower upgrades it."""
    size, speed = figures.silhouette(vehicle), vehicle.current_speed
    by_size = (size + 1) // 2, f"half of silhouette {size}"
    low, high = sorted([by_size, (speed, f"speed {speed}")])
    upgrades = [Term(Effect.DIFFICULTY_UPGRADE, *low)] if low[0] else []
    return [Term(Effect.DIFFICULTY, *high, is_base=True), *upgrades]


def speed_terms(vehicle: Vehicle) -> list[Term]:
    """For regaining control after being knocked off course."""
    speed = vehicle.current_speed
    return [Term(Effect.DIFFICULTY, speed, f"speed {speed}", is_base=True)]


def advantage_terms(vehicle: Vehicle, target: Vehicle) -> list[Term]:
    lead = vehicle.current_speed - target.current_speed
    difficulty = 2 if lead > 0 else {0: 1, -1: 3}.get(lead, 4)
    reason = f"speed {vehicle.current_speed} against {target.current_speed}"
    return [Term(Effect.DIFFICULTY, difficulty, reason, is_base=True)]


def power_limits(vehicle: Vehicle) -> list[Limit]:
    """What stops it from doing anything at all."""
    if vehicle.destroyed:
        return wreck_limits(vehicle)
    if figures.is_disabled(vehicle):
        return [Limit(f"{vehicle.name} is disabled.", "This lifts when its hull is repaired.")]
    if figures.is_overloaded(vehicle):
        lifts = "This lifts when its system strain is within the threshold."
        return [Limit(f"{vehicle.name} has shut down.", lifts)]
    if vehicle.docking:
        return [Limit(f"{vehicle.name} is in dock.", "This lifts when it leaves.")]
    return []


def astromech_limits(sheet: Sheet, name: str) -> list[Limit]:
    return [] if sheet.droid else [Limit(f"{name} is for an astromech.", "Choose a droid.")]


def agility_limits(vehicle: Vehicle, name: str) -> list[Limit]:
    if name not in _LEAST_SPEED:
        return []
    if figures.silhouette(vehicle) > figures.LARGEST_SMALL_CRAFT:
        return [Limit(f"{name} needs silhouette 4 or less.", "This does not lift.")]
    if vehicle.current_speed < (least := _LEAST_SPEED[name]):
        slow = f"{name} needs speed {least}, and {vehicle.name} is at {vehicle.current_speed}."
        return [Limit(slow, "This lifts when it accelerates.")]
    return []


def move_limits(vehicle: Vehicle, move: Move) -> list[Limit]:
    if limits := power_limits(vehicle):
        return limits
    limits += agility_limits(vehicle, move)
    if in_force(vehicle, ENGINES_DOWN):
        down = f"{vehicle.name} has its {ENGINES_DOWN.name}."
        limits.append(Limit(down, "This lifts when that is repaired."))
    if in_force(vehicle, OFF_COURSE):
        off = f"{vehicle.name} is {OFF_COURSE.name}."
        limits.append(Limit(off, "This lifts after the pilot's turn."))
    if taken := vehicle.flight.pilot_maneuvers:
        most = 2 if figures.silhouette(vehicle) <= figures.LARGEST_SMALL_CRAFT else 1
        if taken >= most:
            had = (
                f"{vehicle.name} has had {'two pilot maneuvers' if most == 2 else 'its maneuver'}."
            )
            limits.append(Limit(had, "This lifts with the next round."))
    return limits + (strain_limits(vehicle) if strain_of(vehicle, move) else [])


def strain_limits(vehicle: Vehicle) -> list[Limit]:
    if not in_force(vehicle, POWER_FLUCTUATIONS):
        return []
    unsteady = f"With {POWER_FLUCTUATIONS.name}, {vehicle.name} takes no system strain by choice."
    return [Limit(unsteady, "This lifts when that is repaired.")]


def strain_of(vehicle: Vehicle, move: Move) -> int:
    """The system strain that the maneuver would cost now."""
    second = _SECOND_MANEUVER_STRAIN if vehicle.flight.pilot_maneuvers else 0
    gained = _speed_after(vehicle, move) - vehicle.current_speed if move is Move.PUNCH_IT else 0
    return second + gained


def take_move(vehicle: Vehicle, move: Move, pilot: str, *, in_rounds: bool) -> Outcome[Vehicle]:
    """`pilot` is an id. Maneuvers are counted only `in_rounds`, since only a round clears them."""
    speed, strain = _speed_after(vehicle, move), strain_of(vehicle, move)
    after = replace(vehicle, current_speed=speed)
    if move in (Move.EVASIVE, Move.STAY_ON_TARGET):
        after = with_maneuver(after, Maneuver(move.value, pilot))
    taken = vehicle.flight.pilot_maneuvers
    after = replace(after, flight=replace(after.flight, pilot_maneuvers=taken + in_rounds))
    line = f"{vehicle.name}: {move}{', as a further maneuver' if taken else ''} (speed {speed})."
    return Outcome(after, (line,)).then(damage.suffer_strain, strain)


def with_maneuver(vehicle: Vehicle, maneuver: Maneuver) -> Vehicle:
    """It takes the place of one of the same name, so none counts twice."""
    others = (each for each in vehicle.flight.maneuvers if each.name != maneuver.name)
    return replace(vehicle, flight=replace(vehicle.flight, maneuvers=(*others, maneuver)))


def without_advantage_over(vehicle: Vehicle, target: str) -> Vehicle:
    lost = [each for each in figures.under(vehicle, GAIN_THE_ADVANTAGE) if each.target == target]
    kept = tuple(each for each in vehicle.flight.maneuvers if each not in lost)
    return replace(vehicle, flight=replace(vehicle.flight, maneuvers=kept))


def angle_shields(vehicle: Vehicle, source: Zone, to: Zone) -> Outcome[Vehicle]:
    source, to = figures.require_zone(vehicle, source), figures.require_zone(vehicle, to)
    points = figures.shields(vehicle)
    if source is to or not points[source]:
        raise Refusal(f"{vehicle.name} has no defense {source} to move {to}.")
    if points[to] >= figures.MOST_DEFENSE:
        raise Refusal(f"No zone can have more than {figures.MOST_DEFENSE} defense.")
    flight = replace(vehicle.flight, angled=(*vehicle.flight.angled, (source, to)))
    after = replace(vehicle, flight=flight)
    return Outcome(after, (f"{vehicle.name} angles its shields: {describe_defense(after)}.",))


def increase_power(vehicle: Vehicle, astromech: str, intellect: int) -> Outcome[Vehicle]:
    after = with_maneuver(vehicle, Maneuver(figures.INCREASE_POWER, astromech, max(1, intellect)))
    line = f"{vehicle.name}: {figures.INCREASE_POWER} (top speed +1, handling -2)."
    return Outcome(after, (line,)).then(damage.suffer_strain, _STRAIN_OF_MORE_POWER)


def collision_modifier(vehicle: Vehicle, zone: Zone, *, head_on: bool) -> int:
    points = figures.defense(vehicle)[figures.require_zone(vehicle, zone)]
    return -points * (_HEAD_ON if head_on else _GLANCING)


def describe_defense(vehicle: Vehicle) -> str:
    """`fore 2, aft 0`"""
    return ", ".join(f"{zone} {points}" for zone, points in figures.defense(vehicle).items())


def _speed_after(vehicle: Vehicle, move: Move) -> int:
    now = vehicle.current_speed
    if move is Move.DECELERATE:
        if not now:
            raise Refusal(f"{vehicle.name} is at a standstill.")
        return now - 1
    if move not in (Move.ACCELERATE, Move.PUNCH_IT):
        return now
    if now >= (top := figures.top_speed(vehicle)):
        raise Refusal(f"{vehicle.name} can go no faster than {top} just now.")
    return top if move is Move.PUNCH_IT else now + 1
