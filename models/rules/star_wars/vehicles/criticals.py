"""Suffering and repairing a vehicle's criticals."""

from collections import Counter

from msgspec.structs import replace

from models.rules.chances import Distribution
from models.rules.refusal import Refusal
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.injuries.criticals import STEP, describe_bonuses
from models.rules.star_wars.stats import Bonus
from models.rules.star_wars.vehicle import Vehicle, VehicleCritical, Zone
from models.rules.star_wars.vehicles import damage, figures
from models.rules.star_wars.vehicles.critical_table import (
    DESTABILIZED,
    HULL_BREACH,
    SHIELD_OVERLOAD,
    VAPORIZED,
    Lasts,
    Strikes,
    VehicleResult,
    result_for,
    result_of,
)
from models.rules.values import Outcome, Value
from models.rules.words import counted

# The round that is under way ends first, and then the next.
_LEFT = {Lasts.NEXT_TURN: 1, Lasts.NEXT_ROUND: 2}


class Circumstances(Value, frozen=True):
    """What the table knows about a critical, beside its d100."""

    modifier: int = 0
    zone: Zone | None = None  # that was hit; by default the strongest
    component: str = ""  # of the attacker's choice
    in_atmosphere: bool | None = None  # by default, all but starships are


def critical_bonuses(vehicle: Vehicle, modifier: int = 0) -> list[Bonus]:
    """What is added to the d100. Vicious and talents that worsen injuries do not count."""
    unrepaired = len(vehicle.criticals)
    found = [
        Bonus(counted(unrepaired, "unrepaired critical"), STEP * unrepaired),
        Bonus("the hit", vehicle.criticals_due[0] if vehicle.criticals_due else 0),
        Bonus("modifier", modifier),
    ]
    return [bonus for bonus in found if bonus.amount]


def critical_total(vehicle: Vehicle, d100: int, where: Circumstances) -> int:
    if not 1 <= d100 <= 100:
        raise Refusal(f"A d100 shows 1 to 100, not {d100}.")
    return d100 + sum(bonus.amount for bonus in critical_bonuses(vehicle, where.modifier))


def result_at(vehicle: Vehicle, d100: int, where: Circumstances) -> VehicleResult:
    result = result_for(critical_total(vehicle, d100, where))
    in_air = not vehicle.starship if where.in_atmosphere is None else where.in_atmosphere
    return DESTABILIZED if result is HULL_BREACH and in_air else result


def critical_results(vehicle: Vehicle, where: Circumstances) -> Distribution[VehicleResult]:
    return Distribution(Counter(result_at(vehicle, d100, where) for d100 in range(1, 101)))


def take_critical_hit(vehicle: Vehicle, modifier: int = 0) -> Outcome[Vehicle]:
    """A squadron rolls no table, and loses a craft. Any other vehicle has a critical due."""
    if vehicle.count == 1:
        return Outcome(damage.owe_critical(vehicle, modifier))
    if not figures.flying(vehicle):
        return Outcome(vehicle)
    trauma = figures.hull_threshold_each(vehicle) + (vehicle.hull == 0)
    line = f"A critical hit downs one of {vehicle.name}."
    return Outcome(vehicle, (line,)).then(damage.suffer_trauma, trauma)


def new_critical(result: VehicleResult, detail: str = "") -> VehicleCritical:
    return VehicleCritical(
        result.name,
        result.severity,
        active=result.lasts is not Lasts.INSTANT,
        detail=detail,
        fresh=True,
        left=_LEFT.get(result.lasts, 0),
    )


def suffer_critical(
    vehicle: Vehicle, d100: int, where: Circumstances = Circumstances()
) -> Outcome[Vehicle]:
    """Settles the oldest critical that is due, if there is one."""
    result, shielded = result_at(vehicle, d100, where), any(figures.shields(vehicle).values())
    no_shields_to_lose = bool(result.strain_unshielded) and not shielded
    critical = new_critical(result, _struck(vehicle, result, where, shielded=shielded))
    critical = replace(critical, active=False) if no_shields_to_lose else critical
    after = replace(
        vehicle, criticals=(*vehicle.criticals, critical), criticals_due=vehicle.criticals_due[1:]
    )
    bonuses = critical_bonuses(vehicle, where.modifier)
    total = max(1, critical_total(vehicle, d100, where))
    rolled = f"rolled {d100}" + (f", {describe_bonuses(bonuses)}, total {total}" if bonuses else "")
    severity = f", {difficulty_name(result.severity)}" if result.severity else ""
    effect = "it has no shields to lose" if no_shields_to_lose else _effect_of(result)
    line = (
        f"{vehicle.name} suffers a critical hit ({rolled}). "
        f"{name_critical(critical)}{severity}: {effect}."
    )
    after = damage.destroyed(after) if result is VAPORIZED else damage.settle(after)
    strain = result.strain_unshielded if no_shields_to_lose else result.strain
    return Outcome(after, (line,)).then(damage.suffer_strain, strain)


def critical_at(vehicle: Vehicle, index: int) -> VehicleCritical:
    if not 0 <= index < len(vehicle.criticals):
        raise Refusal(f"{vehicle.name} has no such critical.")
    return vehicle.criticals[index]


def remove_critical(vehicle: Vehicle, index: int) -> Outcome[Vehicle]:
    line = f"{vehicle.name} is rid of {name_critical(critical_at(vehicle, index))}."
    left = (*vehicle.criticals[:index], *vehicle.criticals[index + 1 :])
    return Outcome(replace(vehicle, criticals=left), (line,))


def offline(vehicle: Vehicle) -> dict[str, str]:
    """The components that are out, in lower case, each with the critical that struck it."""
    results = ((each, result_of(each)) for each in vehicle.criticals if each.active)
    return {
        critical.detail.strip().casefold(): critical.name
        for critical, result in results
        if result and result.strikes is Strikes.COMPONENT
    }


def name_critical(critical: VehicleCritical) -> str:
    return f"{critical.name} ({critical.detail})" if critical.detail else critical.name


def describe_effect(critical: VehicleCritical) -> str:
    """What it is doing now."""
    result = result_of(critical)
    if result and critical.active:
        return _effect_of(result)
    return f"{'effect over; ' if result else ''}+{STEP} on later criticals"


def _effect_of(result: VehicleResult) -> str:
    timed = result.lasts is Lasts.NEXT_TURN or (result.lasts is Lasts.NEXT_ROUND and result.strikes)
    return result.effect + (f" ({result.lasts})" if timed else "")


def _struck(vehicle: Vehicle, result: VehicleResult, where: Circumstances, shielded: bool) -> str:
    if result.strikes is Strikes.COMPONENT:
        return where.component.strip()
    if result.strikes is Strikes.ZONE and shielded:
        return figures.require_zone(vehicle, where.zone or figures.strongest_zone(vehicle)).value
    return figures.ARMOR if result is SHIELD_OVERLOAD and not shielded else ""
