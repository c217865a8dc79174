"""The kinds of column that a roster has. Each reads a cell onto a sheet, and writes it back."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from models.exchange import _text
from models.rules.refusal import Refusal
from models.rules.values import MAX_COUNT, MAX_RATING

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:([,.'’\s])\d{3})(?:\1\d{3}){0,3}(?:(?!\1)[.,]0+)?")
_OUT_OF = re.compile(r"(\d{1,9}) ?(?:/|of) ?(\d{1,9})")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    thousands: str  # the mark that groups digits in this file
    warnings: list[str]

    def number(self, high: int = MAX_RATING, low: int = 0) -> int:
        text = self.text
        if high > 999 and (grouped := _GROUPED.fullmatch(text)):
            mark = grouped[1]
            if mark in ".," and mark != self.thousands and len(re.findall("[.,]", text)) == 1:
                digits = text.replace(mark, "")
                raise Refusal(f'"{text}" may be {digits} or a decimal. Write it without the mark.')
            text = text.replace(mark, "")
        number = _text.whole_number(text)
        if number is None or not low <= number <= high:
            wanted = "a whole number" if number is None else f"from {low:,} to {high:,}"
            raise Refusal(f"{_text.quoted(self.text)} is not {wanted}.")
        return number


@dataclass(frozen=True)
class Column:
    heading: str
    aliases: str  # other headings, separated by commas
    get: Callable[[Any], str | int | None]
    put: Callable[[Any, Cell], Any]


def with_value(record: Any, path: str, value: object) -> Any:
    field, _, rest = path.partition(".")
    inner = with_value(getattr(record, field), rest, value) if rest else value
    return replace(record, **{field: inner})


def text_column(heading: str, path: str, aliases: str = "", *, prose: bool = False) -> Column:
    def put(sheet: Any, cell: Cell) -> Any:
        return with_value(sheet, path, cell.text if prose else _text.one_line(cell.text))

    return Column(heading, aliases, attrgetter(path), put)


def number_column(
    heading: str,
    path: str,
    aliases: str = "",
    *,
    high: int = MAX_RATING,
    low: int = 0,
    out_of: str = "",
) -> Column:
    """With `out_of`, a cell such as `8/12` gives that field too."""

    def put(sheet: Any, cell: Cell) -> Any:
        if _text.is_nothing(cell.text):
            return sheet
        if out_of and (both := _OUT_OF.fullmatch(cell.text)):
            size = Cell(both[2], cell.thousands, cell.warnings).number(high, 1)
            sheet = with_value(sheet, out_of, size)
            cell = Cell(both[1], cell.thousands, cell.warnings)
        return with_value(sheet, path, cell.number(high, low))

    return Column(heading, aliases, attrgetter(path), put)


def count_column(heading: str, path: str, aliases: str = "", *, signed: bool = False) -> Column:
    return number_column(heading, path, aliases, high=MAX_COUNT, low=-MAX_COUNT if signed else 0)


def flag_column(heading: str, path: str, aliases: str = "") -> Column:
    def put(sheet: Any, cell: Cell) -> Any:
        if (flag := _text.yes_or_no(cell.text)) is None:
            raise Refusal(f"{_text.quoted(cell.text)} is neither yes nor no.")
        return with_value(sheet, path, flag)

    return Column(heading, aliases, lambda sheet: "yes" if getattr(sheet, path) else "no", put)


def choice_column(heading: str, path: str, aliases: str, words: Mapping[str, object]) -> Column:
    """The first word for each value is the one that is written."""
    values = {_text.squashed(word): value for word, value in words.items()}
    written = {value: word for word, value in reversed(list(words.items()))}
    choices = ", ".join(word for word, value in words.items() if written[value] == word)

    def put(sheet: Any, cell: Cell) -> Any:
        if _text.is_nothing(cell.text):
            return sheet
        if (value := values.get(_text.squashed(cell.text))) is None:
            raise Refusal(f"{_text.quoted(cell.text)} is not one of {choices}.")
        return with_value(sheet, path, value)

    return Column(heading, aliases, lambda sheet: written[getattr(sheet, path)], put)


def list_column(
    heading: str,
    path: str,
    aliases: str = "",
    read: Callable[[str], Any] = str,
    write: Callable[[Any], str] = str,
) -> Column:
    def put(sheet: Any, cell: Cell) -> Any:
        return with_value(sheet, path, read_entries(cell, getattr(sheet, path), read, write))

    return Column(heading, aliases, lambda s: _text.join_list(map(write, getattr(s, path))), put)


def read_entries(
    cell: Cell, earlier: tuple[Any, ...], read: Callable[[str], Any], write: Callable[[Any], str]
) -> tuple[Any, ...]:
    """An earlier entry that is still listed stays as it is, with all that a cell cannot hold."""
    known: dict[str, list[Any]] = {}
    for entry in earlier:
        known.setdefault(_text.one_line(write(entry)), []).append(entry)
    texts = _text.split_list(cell.text)
    return tuple(known[text].pop(0) if known.get(text) else read(text) for text in texts)
