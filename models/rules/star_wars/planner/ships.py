"""A vehicle's part of a recovery plan: who repairs what, and what a dock would still cost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.plans import MOST_PATIENTS, Curve, PatientPlan, Plan, Step, about
from models.rules.star_wars import stats
from models.rules.star_wars.checks import Check
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.plan_steps import DockShip, RepairShip, Rest, RollShipCritical
from models.rules.star_wars.plan_terms import Terms
from models.rules.star_wars.planner.healers import MOST_HEALERS, most_skilled_first
from models.rules.star_wars.planner.timeline import Stop, name_stop, stops_for
from models.rules.star_wars.planner.wording import roll_first
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.star_wars.vehicle import Flight, Vehicle
from models.rules.star_wars.vehicles import dock, figures
from models.rules.star_wars.vehicles.criticals import name_critical
from models.rules.star_wars.vehicles.repair import Fault, Job, after_repair, repair_check
from models.rules.words import counted, percent

_Chances = dict[int, Fraction]
"""By the hull trauma that is left."""


def with_ships(
    plan: Plan,
    vehicles: Sequence[Vehicle],
    party: Sequence[Sheet],
    now: GameTime,
    house_rules: HouseRules,
    terms: Terms,
) -> Plan:
    """The plan, with a part after the characters' for each vehicle that needs repair."""
    if not (damaged := sorted(filter(_needs_repair, vehicles), key=lambda each: -each.hull)):
        return plan
    able = (s for s in party if s.id not in terms.without and not stats.is_incapacitated(s))
    hands = most_skilled_first(able, "Mechanics")[:MOST_HEALERS]
    stops, deadline = stops_for(now, terms.hours)
    ships = (
        _ShipPlan(vehicle, hands, stops[: deadline + 1], house_rules).plan()
        for vehicle in damaged[:MOST_PATIENTS]
    )
    aim = "the least hull trauma after each check."
    assumed = (
        "A vehicle's criticals and system strain are worked on until they are gone, and its hull "
        f"now and each morning. A dock charges {house_rules.dock_price:,} credits a point."
    )
    too_many = f"The {MOST_PATIENTS} worst damaged vehicles are planned."
    return Plan(
        f"{plan.aim} For a vehicle, {aim}" if plan.patients else aim,
        (*(plan.assumptions if plan.patients else ()), assumed),
        (*plan.patients, *ships),
        (*plan.sharing, *([too_many] if len(damaged) > MOST_PATIENTS else [])),
    )


def _needs_repair(vehicle: Vehicle) -> bool:
    harmed = vehicle.hull or vehicle.system_strain or vehicle.criticals or vehicle.jury_rigged
    measured = vehicle.hull_threshold is not None and vehicle.strain_threshold is not None
    lost = vehicle.destroyed or (vehicle.count > 1 and not figures.flying(vehicle))
    return bool(harmed) and measured and not lost


class _ShipPlan:
    """`stops` end with the deadline. Each morning brings another check for the hull."""

    def __init__(
        self, vehicle: Vehicle, hands: Sequence[Sheet], stops: Sequence[Stop], rules: HouseRules
    ) -> None:
        self._vehicle, self._hands, self._stops, self._rules = vehicle, hands, stops, rules
        # Criticals may be retried freely, so they are gone before the hull is worked on.
        self._mended = replace(vehicle, criticals=(), flight=Flight())
        self._best_for_hull = cache(self._hull_check)

    def plan(self) -> PatientPlan:
        vehicle, hull = self._vehicle, self._forecast()
        left = sum((points * chance for points, chance in hull[-1].items()), Fraction())
        whole = tuple(each.get(0, Fraction()) for each in hull)
        threshold = figures.hull_threshold(self._mended)
        moving = tuple(sum((c for n, c in e.items() if n <= threshold), Fraction()) for e in hull)
        curves = [Curve("Under way", moving)] if figures.is_disabled(self._mended) else []
        curves.append(Curve("Hull whole", whole))
        # A line that never leaves 0% or 100% says nothing.
        charted = any(len(set(curve.chances)) > 1 for curve in curves)
        return PatientPlan(
            vehicle.id,
            vehicle.name,
            tuple(self._steps(left)),
            tuple(self._outlook(whole[-1], left)),
            moments=("Start", *map(name_stop, self._stops)),
            curves=tuple(curves) if charted else (),
            deadline=len(self._stops),
            figures={"expected_hull": left, "expected_dock_cost": left * self._rules.dock_price},
        )

    def _check(self, vehicle: Vehicle, hand: Sheet, fault: Fault) -> Check:
        return repair_check(vehicle, hand, fault, house_rules=self._rules)

    def _hull_check(self, hull: int) -> tuple[Sheet, Job, _Chances]:
        """Whose check, by Mechanics or Athletics, leaves least on average."""
        vehicle, options = replace(self._mended, hull=hull), []
        for job in (Job.HULL, Job.MANUAL):
            for hand in self._hands:
                after = after_repair(vehicle, hand, job, self._check(vehicle, hand, job))
                options.append((hand, job, after.map(lambda each: each.hull)))
        hand, job, left = min(options, key=lambda option: option[2].mean(int))
        return hand, job, left.chances()

    def _has_check(self, number: int) -> bool:
        if not (self._hands and self._vehicle.hull) or self._vehicle.docking:
            return False
        return self._stops[number].slept if number else not self._vehicle.flight.hull_check_used

    def _forecast(self) -> list[_Chances]:
        """At the start, and on leaving each stop."""
        found = [{self._vehicle.hull: Fraction(1)}]
        for number in range(len(self._stops)):
            after: _Chances = defaultdict(Fraction)
            for hull, chance in found[-1].items():
                works = hull and self._has_check(number)
                for left, odds in (self._best_for_hull(hull)[2] if works else {hull: 1}).items():
                    after[left] += chance * odds
            found.append(dict(after))
        return found

    def _steps(self, left: Fraction) -> Iterator[Step]:
        vehicle = self._vehicle
        if due := len(vehicle.criticals_due):
            yield roll_first(due, RollShipCritical(vehicle.id))
        if not self._hands:
            yield Step("Nobody is up to work on it.")
        else:
            yield from self._repeated_steps()
            yield from self._hull_steps()
        if vehicle.docking:
            yield Step(f"{dock.describe_docking(vehicle.docking)}.")
        elif left or vehicle.jury_rigged:
            rigging = ", and the jury-rigging" if vehicle.jury_rigged else ""
            yield Step(
                f"Leave any hull trauma that remains{rigging} to a dock.", DockShip(vehicle.id)
            )

    def _repeated_steps(self) -> Iterator[Step]:
        vehicle = self._vehicle
        worst_first = sorted(enumerate(vehicle.criticals), key=lambda each: -each[1].severity)
        faults: dict[Fault, str] = {n: name_critical(critical) for n, critical in worst_first}
        if vehicle.system_strain:
            faults[Job.STRAIN] = f"the {vehicle.system_strain} system strain"
        for fault, name in faults.items():
            checks = ((hand, self._check(vehicle, hand, fault)) for hand in self._hands)
            hand, check = max(checks, key=lambda each: chance_to_pass(each[1].pool, each[1].free))
            waits = "After this encounter, " if check.limits else ""
            words = f"{waits}{hand.name} works on {name} until it is gone ({_odds(check)} a try)."
            yield Step(words, RepairShip(vehicle.id, hand.id, fault))

    def _hull_steps(self) -> Iterator[Step]:
        vehicle = self._vehicle
        if self._has_check(0):
            hand, job, _ = self._best_for_hull(vehicle.hull)
            how = " by hand" if job is Job.MANUAL else ""
            odds = _odds(self._check(self._mended, hand, job))
            words = f"{hand.name} repairs the hull{how} ({odds})."
            yield Step(words, RepairShip(vehicle.id, hand.id, job))
        if mornings := sum(map(self._has_check, range(1, len(self._stops)))):
            yield Step(
                f"Rest, and work on the hull again: {counted(mornings, 'morning')}.", Rest(1)
            )

    def _outlook(self, whole: Fraction, left: Fraction) -> Iterator[str]:
        vehicle, price = self._vehicle, self._rules.dock_price
        if not vehicle.hull or vehicle.docking:
            return
        yield (
            f"On average {about(left)} hull trauma is left, for which a dock would still charge "
            f"{round(left * price):,} credits."
        )
        if whole:
            yield f"The chance that none is left is {percent(whole)}."
        days = counted(dock.usual_days(self._mended, vehicle.hull), "day")
        yield f"For all {vehicle.hull}, a dock asks {vehicle.hull * price:,} credits and {days}."


def _odds(check: Check) -> str:
    return f"{difficulty_name(check.difficulty)}, {percent(chance_to_pass(check.pool, check.free))}"
