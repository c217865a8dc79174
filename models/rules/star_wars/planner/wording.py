"""One patient's forecast, told as steps to take and what to expect of them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from models.rules.plans import Curve, PatientPlan, Step, about
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.healing import recovery
from models.rules.star_wars.injuries.critical_table import BLEEDING_OUT, END_IS_NIGH, suffers
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.plan_steps import (
    EnterTank,
    GiveDose,
    MakeCheck,
    MakeDueChecks,
    PassTime,
    Rest,
    RollCritical,
)
from models.rules.star_wars.planner import critical_forecast
from models.rules.star_wars.planner.healers import Treat
from models.rules.star_wars.planner.timeline import Stop, name_stop
from models.rules.star_wars.planner.wound_forecast import Case, Dose, Turn, WoundForecast
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.treatment import wound_difficulty
from models.rules.words import counted, listed, percent

_LIKELY = Fraction(9, 10)


def describe_patient(forecast: WoundForecast, entry: EnterTank | None) -> PatientPlan:
    """`entry` puts the patient in the tank that the forecast has them in, if they are not yet."""
    case = forecast.case
    patient, stops, deadline = case.patient, case.stops, case.deadline
    up = tuple(map(forecast.chance_up, range(len(stops))))
    healed = tuple(map(forecast.chance_healed, range(len(stops))))
    end = forecast.leaving(deadline)
    figures: dict[str, Fraction | None] = {
        "expected_wounds": end.mean(lambda turn: turn.wounds),
        "expected_doses": end.mean(lambda turn: turn.used),
        "expected_weeks_with_criticals": Fraction(),
    }
    charted = patient.wounds > 0 or forecast.is_down(forecast.start)
    outlook = list(_wound_outlook(forecast, up, healed)) if charted else []
    if patient.strain:
        outlook.append(f"A night's rest heals the {patient.strain} strain.")
    if patient.criticals:
        weeks = critical_forecast.expected_weeks(patient, case.healers, stops[0].time)
        figures["expected_weeks_with_criticals"] = weeks
        outlook.append(_critical_outlook(patient, weeks, case.healers.house_rules.week_length))

    now, later = _wound_steps(forecast) if charted else ([], [])
    remedies = remedies_for(patient)
    if entry and (healed[0] < 1 or (patient.criticals and remedies.hours_a_check)):
        tended = entry.attendant and case.healers.sheet(entry.attendant, rested=False).name
        words = f"Into the {remedies.tank}" + (f", tended by {tended}." if tended else ".")
        later.insert(0, Step(words, entry))
    if suffers(patient, BLEEDING_OUT, END_IS_NIGH):
        warning = Step("A critical is killing them round by round: treat it first.")
        steps = [warning, *_critical_steps(case), *now]
    else:
        steps = [*now, *_critical_steps(case)]
    if patient.criticals_due:
        steps.insert(0, roll_first(patient.criticals_due, RollCritical(patient.id)))
    shown = max(deadline, min(len(stops) - 1, _first_certain(up, healed))) + 1
    curves = (
        Curve("Up", (Fraction(not forecast.is_down(forecast.start)), *up[:shown])),
        Curve("Fully healed", (Fraction(not patient.wounds), *healed[:shown])),
    )
    return PatientPlan(
        patient.id,
        patient.name,
        (*steps, *later),
        tuple(outlook),
        moments=("Start", *map(name_stop, stops[:shown])),
        curves=curves if charted else (),
        deadline=deadline + 1,
        figures=figures,
    )


def roll_first(due: int, task: object) -> Step:
    return Step(f"Roll {counted(due, 'critical')} still due, which will change this.", task)


def _wound_steps(forecast: WoundForecast) -> tuple[list[Step], list[Step]]:
    """The steps to take now, and those that need time to pass."""
    case, policy = forecast.case, forecast.policy
    # Up to the first roll, the way is certain.
    path, turn = [], forecast.start
    while turn.stop <= case.deadline and not isinstance(move := policy.move(turn), Treat):
        path.append((turn, move))
        if not (outcomes := policy.outcomes(turn)):
            break
        (turn,) = outcomes
    rolls = turn.stop <= case.deadline and isinstance(move, Treat)
    last = turn.stop if rolls else case.deadline

    steps: list[list[Step]] = [[] for _ in range(case.deadline + 1)]
    for stop, taken in groupby(path, lambda each: each[0].stop):
        if number := sum(isinstance(move, Dose) for _, move in taken):
            steps[stop].append(_dose_step(case, number))
    if rolls and isinstance(move, Treat):
        steps[last].append(_check_step(forecast, turn, move))
        most = max(each.used for each in forecast.leaving(last).weights)
        if most > turn.used:
            steps[last].append(_dose_step(case, most - turn.used, if_needed=True))

    later: list[Step] = []
    since = 0
    for stop in range(1, case.deadline + 1):
        if steps[stop]:
            later += [*_wait_steps(case.stops[since], case.stops[stop]), *steps[stop]]
            since = stop
    hurt = [
        forecast.leaving(stop).mean(lambda turn: turn.wounds + turn.strain)
        for stop in range(case.deadline + 1)
    ]
    if (enough := hurt.index(hurt[-1])) > since:
        later += [*_wait_steps(case.stops[since], case.stops[enough]), *_follow_up(forecast, last)]
    return steps[0], later


def _dose_step(case: Case, number: int, *, if_needed: bool = False) -> Step:
    lead = "If wounds are left, " if if_needed else ""
    limit = "up to " if if_needed and number > 1 else ""
    patient, giver, remedies = case.patient, case.giver, remedies_for(case.patient)
    gives = "uses" if giver.id == patient.id else "gives"
    doses = counted(number, remedies.dose, remedies.dose_plural)
    return Step(f"{lead}{giver.name} {gives} {limit}{doses}.", GiveDose(patient.id, giver.id))


def _check_step(forecast: WoundForecast, turn: Turn, treat: Treat) -> Step:
    case, healer = forecast.case, treat.healer
    eased = wound_difficulty(forecast.sheet(turn)) < wound_difficulty(case.patient)
    whose = "their own" if healer.id == case.patient.id else "the"
    words = (
        f"{healer.name} {remedies_for(case.patient).verb}s {whose} wounds: "
        f"{'now only ' if eased else ''}{difficulty_name(treat.difficulty)}, "
        f"{percent(treat.chance)} to pass."
    )
    kit = case.healers.has_kit(case.patient, healer)
    return Step(words, MakeCheck(case.patient.id, healer.id, kit))


def _wait_steps(start: Stop, end: Stop) -> list[Step]:
    steps = []
    if nights := end.nights - start.nights:
        singly = ", one at a time" if nights > 1 else ""  # for each morning may bring a check
        steps.append(Step(f"Rest {counted(nights, 'night')}{singly}.", Rest(1)))
    if not end.slept and (hours := end.since.hours_until(end.time)):
        steps.append(Step(f"Let {counted(hours, 'hour')} pass.", PassTime(hours)))
    return steps


def _follow_up(forecast: WoundForecast, after: int) -> list[Step]:
    """What may be needed after the first roll's stop, where it depends on the dice."""
    case, remedies = forecast.case, remedies_for(forecast.case.patient)
    moves = [move for turn, move in forecast.moves() if after < turn.stop <= case.deadline]
    parts = []
    if healers := dict.fromkeys(move.healer.name for move in moves if isinstance(move, Treat)):
        parts.append(f"a check each new day by {' or '.join(healers)}")
    if any(isinstance(move, Dose) for move in moves):
        most = max(turn.used for turn in forecast.leaving(case.deadline).weights)
        parts.append(f"more {remedies.dose_plural}, up to {most} in all")
    return [Step(f"While wounds are left: {listed(parts)}.")] if parts else []


def _critical_steps(case: Case) -> Iterator[Step]:
    patient, healers, now = case.patient, case.healers, case.stops[0].time
    if due := recovery.checks_earned(patient, healers.house_rules):
        yield Step(f"Make {counted(due, 'Resilience check')}, now due.", MakeDueChecks(patient.id))
    worst = sorted(enumerate(patient.criticals), key=lambda each: -each[1].severity)
    for number, critical in worst[: critical_forecast.MOST_CRITICALS]:
        if attempts := critical_forecast.attempts_today(patient, number, healers, now):
            (healer, chance), *others = attempts
            words = f"{healer.name} tries {name_critical(critical)}: {percent(chance)}"
            if others:
                rest = others[0].healer.name if len(others) == 1 else f"{len(others)} others"
                together = percent(critical_forecast.chance_of_any(attempts))
                words += f", or {together} with {rest} trying next"
            task = MakeCheck(patient.id, healer.id, healers.has_kit(patient, healer), number)
            yield Step(f"{words}.", task)


def _wound_outlook(
    forecast: WoundForecast, up: Sequence[Fraction], healed: Sequence[Fraction]
) -> Iterator[str]:
    case = forecast.case
    deadline, end = case.deadline, forecast.leaving(case.deadline)
    hours = case.stops[deadline].hours
    parts = [f"{percent(up[deadline])} to be up"] if forecast.is_down(forecast.start) else []
    parts.append(f"{percent(healed[deadline])} to be fully healed")
    words = f"{'In ' + counted(hours, 'hour') if hours else 'At once'}: {listed(parts)}"
    if wounds := end.mean(lambda turn: turn.wounds):
        varies = len({turn.wounds for turn in end.weights}) > 1
        words += f", with {about(wounds)} of {counted(case.patient.wounds, 'wound')} left"
        words += " on average" if varies else ""
    yield f"{words}."
    if (used := end.mean(lambda turn: turn.used)).denominator > 1:
        yield f"Expect to use {about(used)} {remedies_for(case.patient).dose_plural}."
    if forecast.start.checked and healed[deadline] < 1:
        yield "This encounter's check is used: ending the encounter would allow another."
    if healed[deadline] < _LIKELY and deadline + 1 < len(healed):
        stop = next((n for n, odds in enumerate(healed) if odds >= _LIKELY), len(healed) - 1)
        yield f"By day {case.stops[stop].time.day}: {percent(healed[stop])} to be fully healed."


def _critical_outlook(patient: Sheet, weeks: Fraction | None, days_a_week: int) -> str:
    if weeks is None:
        return "Nobody here can heal every critical."
    most = critical_forecast.MOST_CRITICALS
    which = "criticals" if len(patient.criticals) <= most else f"the {most} worst criticals"
    if weeks * days_a_week < 1:
        return f"Free of {which} within a day on average."
    return f"Free of {which} in {about(weeks)} week{'s' if weeks != 1 else ''} on average."


def _first_certain(up: Sequence[Fraction], healed: Sequence[Fraction]) -> int:
    return next((n for n in range(len(up)) if up[n] == healed[n] == 1), len(up))
