"""The moments at which a plan can act: now, each morning, and when the time to hand is up."""

from typing import NamedTuple

from models.rules.game_time import GameTime
from models.rules.star_wars.healing import rest
from models.rules.star_wars.sheet import Sheet

_NIGHTS_SHOWN = 7


class Stop(NamedTuple):
    time: GameTime
    since: GameTime  # the stop before
    hours: int = 0  # since the plan began
    nights: int = 0  # likewise
    slept: bool = False  # on the way from the stop before


def stops_for(now: GameTime, hours: int) -> tuple[tuple[Stop, ...], int]:
    """The stops, and which is the deadline. They go on past it until a week's nights are slept."""
    stops = [Stop(now, now)]
    while (morning := _morning(stops[-1])).hours <= hours:
        stops.append(morning)
    if (last := stops[-1]).hours < hours:
        stops.append(Stop(last.time.after(hours - last.hours), last.time, hours, last.nights))
    deadline = len(stops) - 1
    while stops[-1].nights < _NIGHTS_SHOWN:
        stops.append(_morning(stops[-1]))
    return tuple(stops), deadline


def name_stop(stop: Stop) -> str:
    if stop.slept:
        return f"Day {stop.time.day}"
    return f"{stop.hours} h" if stop.hours else "At once"


def travel(sheet: Sheet, stop: Stop) -> Sheet:
    """A character on reaching this stop from the one before."""
    if stop.slept:
        return rest.rest(sheet, stop.since, 1).value
    return rest.pass_time(sheet, stop.since, stop.time).value


def _morning(last: Stop) -> Stop:
    time = last.time.after_nights(1)
    hours = last.hours + last.time.hours_until(time)
    return Stop(time, last.time, hours, last.nights + 1, slept=True)
