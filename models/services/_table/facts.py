"""Writing down what a printed sheet says, and saying what to pencil in when that changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple
from zlib import crc32

from models.rules.hand_outs import Fact
from models.rules.records import ProgressClock

NOTES, PORTRAIT = "Notes", "Portrait"
_ONE = "×1"  # goes without saying


class Wording(NamedTuple):
    """How a slip tells of one topic. `step` is the difference between two numbers."""

    added: str = "{topic}: add {entry}"
    removed: str = "{topic}: cross out {name}"
    changed: str = "{name}: now {new} (was {old})"
    counted: str = "{label} {old} to {new}"


def figures(values: Mapping[str, object]) -> Iterator[Fact]:
    """By topic: numbers, and short texts. None is a blank on the paper."""
    return (Fact(topic, value="" if v is None else str(v)) for topic, v in values.items())


def entry(topic: str, name: str, *details: object, small_print: object = "") -> Fact:
    """A line of a list. Details that are empty are left out."""
    value = ", ".join(str(each) for each in details if each not in ("", None))
    return Fact(topic, name, value, digest(small_print))


def names(topic: str, entries: Iterable[str]) -> Iterator[Fact]:
    return (Fact(topic, name) for name in entries)


def prose(topic: str, text: str) -> Fact:
    """What no pencil could copy."""
    return Fact(topic, small_print=digest(text.strip()))


def clocks(every: Iterable[ProgressClock]) -> Iterator[Fact]:
    return (entry("Clocks", each.name, f"{each.filled} of {each.size}") for each in every)


def digest(small_print: object) -> int:
    """Of texts and numbers, alone or in tuples. It is 0 for an empty text."""
    return crc32(str(small_print).encode(errors="replace"))


def differences(
    old: Sequence[Fact], new: Sequence[Fact]
) -> Iterator[tuple[Fact | None, Fact | None]]:
    """Each fact that came, went or changed, as it was and as it is, topic by topic."""
    topics: dict[str, dict[str, tuple[list[Fact], list[Fact]]]] = defaultdict(dict)
    # Both in step, so that a topic that only one of them has keeps its place.
    for pair in zip_longest(old, new):
        for side, fact in enumerate(pair):
            if fact is None:
                continue
            sides = topics[fact.topic].setdefault(fact.name, ([], []))
            if fact in sides[1 - side]:
                sides[1 - side].remove(fact)
            else:
                sides[side].append(fact)
    for entries in topics.values():
        for was, now in entries.values():
            yield from zip_longest(was, now)


def pencil_lines(
    old: Sequence[Fact], new: Sequence[Fact], wordings: Mapping[str, Wording]
) -> list[str]:
    lines = (_line(was, now, wordings) for was, now in differences(old, new))
    return list(filter(None, lines))


def pencilled(held: Sequence[Fact], old: Sequence[Fact], new: Sequence[Fact]) -> tuple[Fact, ...]:
    """The paper `held`, once all that differs between `old` and `new` is written on it."""
    touched = {(f.topic, f.name) for pair in differences(old, new) for f in pair if f}
    kept = (fact for fact in held if (fact.topic, fact.name) not in touched)
    return (*kept, *(fact for fact in new if (fact.topic, fact.name) in touched))


def after_slip(held: Sequence[Fact], new: Sequence[Fact]) -> tuple[Fact, ...]:
    """A slip leaves the small print as it was."""
    facts = list(new)
    for was, now in differences(held, new):
        if was and now:
            facts[facts.index(now)] = Fact(now.topic, now.name, now.value, was.small_print)
    return tuple(facts)


def _line(was: Fact | None, now: Fact | None, wordings: Mapping[str, Wording]) -> str:
    fact = now or was
    assert fact
    old, new = was.value if was else "", now.value if now else ""
    wording, label = wordings.get(fact.topic, Wording()), fact.name or fact.topic
    if fact.name:  # of an entry's details, only those that differ
        old, new = _details(old, but=new), _details(new, but=old if was else _ONE)
    words = {"topic": fact.topic, "name": fact.name, "label": label, "old": old, "new": new}
    if fact.name and not was:
        return wording.added.format(entry=f"{fact.name} ({new})" if new else fact.name, **words)
    if fact.name and not now:
        return wording.removed.format(**words)
    if old == new:
        before, after = (each.small_print if each else 0 for each in (was, now))
        return f"{label}: changed, on the next full sheet" if before != after else ""
    if _is_number(old) and _is_number(new):
        return wording.counted.format(step=int(new) - int(old), **words)
    if not (old and new):
        return f"{label}: now {new}" if new else f"{label}: rub out {old}"
    return wording.changed.format(**words | {"name": label})


def _details(value: str, *, but: str) -> str:
    return ", ".join((Counter(value.split(", ")) - Counter(but.split(", "))).elements())


def _is_number(value: str) -> bool:
    return len(value) < 12 and value.removeprefix("-").isdecimal()
