"""Damage Control, repairs to criticals, and jury-rigging."""

from enum import StrEnum

from msgspec.structs import replace

from models.rules.chances import Distribution
from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.attacks import action_limits
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.odds import gains
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import criticals, damage, figures
from models.rules.star_wars.vehicles.critical_table import SHIELD_OVERLOAD, result_of
from models.rules.values import Outcome

_HARD = 3
_WITH_THE_ENCOUNTER = "This lifts when the encounter ends."


class Job(StrEnum):
    """What a check repairs, where it is not a critical."""

    HULL = "hull"
    STRAIN = "strain"
    MANUAL = "manual"  # the hull, with Athletics
    JURY_RIG = "jury_rig"


Fault = Job | int
"""A job, or the index of a critical."""


def skill_for(fault: Fault) -> str:
    return "Athletics" if fault is Job.MANUAL else "Mechanics"


def damage_control_difficulty(value: int, threshold: int) -> int:
    """Easy under half the threshold, Average from half, Hard over the threshold."""
    if value > threshold:
        return _HARD
    return 2 if value and 2 * value >= threshold else 1


def repair_check(
    vehicle: Vehicle,
    mechanic: Sheet,
    fault: Fault,
    *,
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
) -> Check:
    base, reason = _difficulty(vehicle, fault)
    return build_check(
        mechanic,
        skill_for(fault),
        [Term(Effect.DIFFICULTY, base, reason, is_base=True)],
        adjustments=adjustments,
        house_rules=house_rules,
        limits=[*_limits(vehicle, fault), *action_limits(mechanic)],
    )


def repair(vehicle: Vehicle, mechanic: Sheet, fault: Fault, roll: Symbols) -> Outcome[Vehicle]:
    """The vehicle afterwards. `roll` includes the check's free symbols."""
    if fault in (Job.HULL, Job.MANUAL):
        vehicle = replace(vehicle, flight=replace(vehicle.flight, hull_check_used=True))
    if not roll.passed:
        return Outcome(vehicle)
    if isinstance(fault, int):
        return criticals.remove_critical(vehicle, fault)
    if fault is Job.JURY_RIG:
        return _jury_rig(vehicle)
    if fault is Job.STRAIN:
        tuning = stats.total(mechanic, Effect.STRAIN_HEALED, Occasion.MENDING_SYSTEMS)
        return damage.mend(vehicle, strain=max(0, 1 + tuning))
    hull = 1 + (roll.net_success - 1) // 2 if fault is Job.MANUAL else roll.net_success
    hull += stats.total(mechanic, Effect.WOUNDS_HEALED, Occasion.MENDING_HULL)
    return damage.mend(vehicle, hull=max(0, hull))


def after_repair(
    vehicle: Vehicle, mechanic: Sheet, fault: Fault, check: Check
) -> Distribution[Vehicle]:
    """Found by putting every roll through the rule."""
    rolls = gains(check.pool, check.free)
    return rolls.map(lambda roll: repair(vehicle, mechanic, fault, roll).value)


def name_fault(vehicle: Vehicle, fault: Fault) -> str:
    if isinstance(fault, int):
        return criticals.name_critical(criticals.critical_at(vehicle, fault))
    return "system strain" if fault is Job.STRAIN else "hull"


def wreck_limits(vehicle: Vehicle) -> list[Limit]:
    if not vehicle.destroyed:
        return []
    return [Limit(f"{vehicle.name} is destroyed.", "This does not lift.")]


def _difficulty(vehicle: Vehicle, fault: Fault) -> tuple[int, str]:
    if isinstance(fault, int):
        critical = criticals.critical_at(vehicle, fault)
        return critical.severity, critical.name
    if fault is Job.JURY_RIG:
        if not figures.is_disabled(vehicle):
            raise Refusal(f"{vehicle.name} is not disabled, and needs no jury-rigging.")
        return _HARD, "a disabled ship"
    if fault is Job.STRAIN:
        value, threshold = vehicle.system_strain, figures.strain_threshold(vehicle)
        what = "system strain"
    else:
        value, threshold, what = vehicle.hull, figures.hull_threshold(vehicle), "hull trauma"
    return damage_control_difficulty(value, threshold), f"{value} {what} of {threshold}"


def _limits(vehicle: Vehicle, fault: Fault) -> list[Limit]:
    limits = wreck_limits(vehicle)
    if fault in (Job.HULL, Job.MANUAL) and vehicle.flight.hull_check_used:
        used = f"{vehicle.name} has had this encounter's hull repair."
        limits.append(Limit(used, _WITH_THE_ENCOUNTER))
    if isinstance(fault, int):
        critical = criticals.critical_at(vehicle, fault)
        if critical.fresh and result_of(critical) is SHIELD_OVERLOAD:
            too_soon = f"{critical.name} cannot be repaired in the encounter that caused it."
            limits.append(Limit(too_soon, _WITH_THE_ENCOUNTER))
    return limits


def _jury_rig(vehicle: Vehicle) -> Outcome[Vehicle]:
    hull = max(0, figures.hull_threshold(vehicle) - 1)
    line = (
        f"{vehicle.name} is jury-rigged ({hull} hull trauma). Until it is docked it has speed 1, "
        "handling -3 and no weapons, and any hull trauma inflicts a critical at +30."
    )
    return Outcome(replace(vehicle, hull=hull, jury_rigged=True), (line,))
