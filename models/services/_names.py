"""Naming copies, and several characters at once."""

from collections.abc import Sequence

from models.rules.words import counted, listed

_NAMED_AT_MOST = 4


def free_name(name: str, taken: set[str]) -> str:
    """Takes `name`, or failing that `name 2`, `name 3` and so on."""
    stem, _, suffix = name.rpartition(" ")
    stem, number = (stem, int(suffix)) if stem and suffix.isdecimal() else (name, 1)
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    taken.add(name)
    return name


def name_some(names: Sequence[str]) -> str:
    """A few by name, and more by their number."""
    return listed(names) if len(names) <= _NAMED_AT_MOST else counted(len(names), "character")
