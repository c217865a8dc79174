"""The checks of a pilot and of an astromech, and what a pass does for the vehicle."""

from enum import StrEnum

from models.rules.refusal import Refusal
from models.rules.star_wars.attacks import action_limits
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.star_wars.vehicle import Maneuver, Vehicle, Zone
from models.rules.star_wars.vehicles import figures, flying
from models.rules.values import MAX_RATING, Outcome

_AVERAGE = 2


class Task(StrEnum):
    PILOTING = "Piloting check"
    TERRAIN = "Hazardous terrain"
    CONTROL = "Regain control"
    ADVANTAGE = flying.GAIN_THE_ADVANTAGE
    WATCH = figures.WATCH_YOUR_BACK
    LOCK = flying.TARGET_LOCK

    @property
    def needs_target(self) -> bool:
        return self in (Task.ADVANTAGE, Task.LOCK)

    @property
    def is_an_astromechs(self) -> bool:
        return self in (Task.WATCH, Task.LOCK)

    @property
    def is_an_action(self) -> bool:
        """The others befall a pilot, whether or not they can act."""
        return self is Task.ADVANTAGE or self.is_an_astromechs


def task_check(
    vehicle: Vehicle,
    roller: Sheet,
    task: Task,
    target: Vehicle | None = None,
    *,
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
) -> Check:
    limits = action_limits(roller) if task.is_an_action else incapacity_limits(roller)
    limits += flying.power_limits(vehicle)
    limits += flying.agility_limits(vehicle, task)
    terms = _terms(vehicle, task, target)
    if task.is_an_astromechs:
        limits += flying.astromech_limits(roller, task)
    else:
        terms += flying.handling_terms(vehicle)
    return build_check(
        roller,
        "Computers" if task.is_an_astromechs else flying.piloting_skill(vehicle),
        terms,
        adjustments=adjustments,
        house_rules=house_rules,
        limits=limits,
    )


def carry_out(
    vehicle: Vehicle, who: str, task: Task, roll: Symbols, target: Vehicle | None, zone: Zone | None
) -> Outcome[Vehicle]:
    """What the other tasks lead to is the GM's to say."""
    if not roll.passed:
        return Outcome(vehicle)
    successes = min(MAX_RATING, roll.net_success)
    if task is Task.WATCH:
        zone = figures.require_zone(vehicle, zone or Zone.AFT)
        gained = Maneuver(task.value, who, amount=successes, zone=zone)
        line = f"{vehicle.name} has +{successes} defense {zone}, to no more than 4."
    elif task is Task.LOCK and target:
        boost = 1 + (successes - 1) // 2
        gained = Maneuver(task.value, who, amount=boost, target=target.id)
        line = f"{vehicle.name} has a lock on {target.name}: +{boost} Boost on Gunnery."
    elif task is Task.ADVANTAGE and target:
        gained = Maneuver(task.value, who, target=target.id)
        line = (
            f"{vehicle.name} has the advantage over {target.name}: "
            "it ignores evasion, and chooses the zone."
        )
    else:
        return Outcome(vehicle)
    return Outcome(flying.with_maneuver(vehicle, gained), (line,))


def _terms(vehicle: Vehicle, task: Task, target: Vehicle | None) -> list[Term]:
    if task is Task.TERRAIN:
        return flying.terrain_terms(vehicle)
    if task is Task.CONTROL:
        return flying.speed_terms(vehicle)
    if not task.needs_target:
        reason = task.value if task is Task.WATCH else "unless you change the difficulty"
        return [Term(Effect.DIFFICULTY, _AVERAGE, reason, is_base=True)]
    if target is None or target.id == vehicle.id:
        raise Refusal(f"{task} needs another vehicle as its target.")
    if task is Task.ADVANTAGE:
        return flying.advantage_terms(vehicle, target)
    return [flying.silhouette_term(figures.silhouette(vehicle), figures.silhouette(target))]
