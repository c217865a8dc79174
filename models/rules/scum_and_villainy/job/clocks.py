"""Finding a progress clock by its name, and marking it."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.records import ProgressClock
from models.rules.refusal import Refusal
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import counted, same_name

Clocks = tuple[ProgressClock, ...]


def place_of(clocks: Sequence[ProgressClock], name: str) -> int:
    """An unfinished clock comes before a finished one of the same name."""
    named = [place for place, clock in enumerate(clocks) if same_name(clock.name, name)]
    if not named:
        raise Refusal(f"There is no clock called {name}.")
    return min(named, key=lambda place: clocks[place].filled >= clocks[place].size)


def add_clock(clocks: Clocks, name: str, size: int, *, secret: bool) -> Clocks:
    if not name.strip():
        raise Refusal("Name the clock.")
    if not 1 <= size <= MAX_RATING:
        raise Refusal(f"A clock has 1 to {MAX_RATING} segments, not {size}.")
    if any(same_name(clock.name, name) for clock in clocks):
        raise Refusal(f"There is already a clock called {name.strip()}.")
    return (*clocks, ProgressClock(name.strip(), size, secret=secret))


def tick_clock(clocks: Clocks, place: int, segments: int) -> Outcome[Clocks]:
    """Negative segments set it back."""
    old = clocks[place]
    new = replace(old, filled=max(0, min(old.size, old.filled + segments)))
    state = "it is full" if new.filled == new.size else f"{new.filled} of {new.size}"
    moved = counted(abs(new.filled - old.filled), "segment")
    line = f"{new.name} {'gains' if segments >= 0 else 'loses'} {moved}: {state}."
    return Outcome((*clocks[:place], new, *clocks[place + 1 :]), (line,) if new != old else ())
