"""What the games' briefs have in common."""

from collections.abc import Iterable, Iterator

from models.rules.records import ProgressClock
from models.rules.session_brief import Point, Topic


def nearly_full(owner: str, clocks: Iterable[ProgressClock]) -> Iterator[Point]:
    """From two thirds. A full one is listed too, since what it foretold may be waiting."""
    for clock in clocks:
        if 3 * clock.filled >= 2 * clock.size:
            state = "full" if clock.filled >= clock.size else f"{clock.filled} of {clock.size}"
            marks = f"{owner}, secret" if clock.secret else owner
            yield Point(Topic.CLOCKS, clock.name, f"{state} ({marks})")


def point(topic: Topic, lead: str, *parts: str) -> list[Point]:
    """Of the parts that are not empty. With none, there is no point."""
    words = "; ".join(filter(None, parts))
    return [Point(topic, lead, words)] if words else []
