"""Reading what is typed into the catch-up grid."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from models.rules.catch_up import Column
from models.rules.records import Record
from models.rules.refusal import Refusal
from models.rules.values import MAX_COUNT
from models.services.campaign import Campaign

_R = TypeVar("_R", bound=Record)
_NUMBER = re.compile(r"(=?)\s*([-+]?)\s*(\d{1,3}(?:[, .]\d{3}){1,3}|\d{1,12})")
_LIST_ENTRY = re.compile(r"(?:\([^()]*\)|[^,;])+")


class Grid(NamedTuple, Generic[_R]):
    """The columns of one kind of record."""

    title: str
    columns: tuple[Column, ...]
    read: Callable[[Campaign, _R], Mapping[str, object]]
    """The cells that this record has, by column."""
    write: Callable[[Campaign, _R, "Typed"], _R]


class Typed:
    """One row's cells, of which those that were typed over are known."""

    def __init__(self, shown: Mapping[str, object], typed: Mapping[str, str]) -> None:
        self._shown = shown
        self._typed = {
            column: text.strip()
            for column, text in typed.items()
            if text.strip() != str(shown[column]).strip()
        }

    def __contains__(self, column: str) -> bool:
        return column in self._typed

    def number(self, column: str, most: int = MAX_COUNT, *, least: int = 0) -> int:
        """A sign adds to what was there, or takes from it, unless `=` leads. A blank is 0."""
        was = int(str(self._shown[column]))
        if column not in self:
            return was
        if not (found := _NUMBER.fullmatch(self._typed[column].replace("−", "-") or "0")):
            raise Refusal(f'{column} takes a number, not "{self._typed[column]}".')
        exactly, sign, digits = found.groups()
        number = int(sign + re.sub(r"\D", "", digits)) + (was if sign and not exactly else 0)
        if not least <= number <= most:
            raise Refusal(f"{column} can be from {least:,} to {most:,}, not {number:,}.")
        return number

    def entries(self, column: str, known: Iterable[str] = ()) -> list[str]:
        """Parted by commas or semicolons, though a `known` entry may hold some."""
        text, found = self._typed.get(column, str(self._shown[column])), []
        for each in known:
            if _LIST_ENTRY.fullmatch(each) is None and each in text:
                text = text.replace(each, "", 1)
                found.append(each)
        return found + [each.strip() for each in _LIST_ENTRY.findall(text) if each.strip()]


def completed(start: str, names: Sequence[str]) -> str | None:
    """The name that is typed, or the only one that begins so. Hyphens and case do not count."""

    def plain(name: str) -> str:
        return re.sub(r"\W", "", name).casefold()

    exact = [name for name in names if plain(name) == plain(start)]
    found = exact or [name for name in names if plain(name).startswith(plain(start))]
    return found[0] if len(found) == 1 else None
