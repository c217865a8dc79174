"""The kinds of column that a roster has. Each reads a cell onto a sheet, and writes it back."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from models.exchange import _text
from models.rules.refusal import Refusal
from models.rules.values import MAX_COUNT, MAX_RATING

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:([,.'’\s])\d{3})(?:\1\d{3}){0,3}(?:(?!\1)[.,]0+)?")
_OUT_OF = re.compile(r"(\d{1,9}) ?(?:/|of) ?(\d{1,9})")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_AND_MONTH = re.compile(r"(\d\d?)\.?[- ]([^\W\d]{3,9})\.?|([^\W\d]{3,9})[- ](\d\d?)")
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T][\d:]+)?")

ReadEntry = Callable[[str, list[str]], Any]
"""Takes an entry's text, and the list to add warnings to."""
KeepEntry = Callable[[Any, Any], Any]
"""Takes an earlier entry and its namesake from a cell; gives the former with the latter's edits."""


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
            wanted = _text.number_wanted(number, low, high)
            raise Refusal(f"{_text.quoted(self.text)} is not {wanted}.")
        return number


@dataclass(frozen=True)
class Column:
    heading: str
    aliases: str  # other headings, separated by commas
    get: Callable[[Any], str | int | None]
    put: Callable[[Any, Cell], Any]
    is_list: bool = False  # so several columns may share the entries among them
    written: bool = True  # false for another way to give what other columns hold
    late: bool = False  # it is applied after the others, on whose values it depends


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
        if out_of:
            _refuse_date(cell.text)
        if out_of and (both := _OUT_OF.fullmatch(cell.text)):
            size = Cell(both[2], cell.thousands, cell.warnings).number(high, 1)
            sheet = with_value(sheet, out_of, size)
            cell = Cell(both[1], cell.thousands, cell.warnings)
        return with_value(sheet, path, cell.number(high, low))

    return Column(heading, aliases, attrgetter(path), put)


def _refuse_date(text: str) -> None:
    """Which number was the day depends on the spreadsheet's country, so nothing is guessed."""
    named = _DAY_AND_MONTH.fullmatch(text)
    month = (named[2] or named[3])[:3].casefold() if named else ""
    if named and month in _MONTHS:
        taken, size = sorted((int(named[1] or named[4]), _MONTHS.index(month) + 1))
    elif _DATE.fullmatch(text) or (named and re.search("[-.]", text)):
        taken, size = 8, 12
    else:
        return
    raise Refusal(
        f"{_text.quoted(text)} is a date, which is what a spreadsheet makes of {taken}/{size}. "
        f"Type it as {taken} of {size}, or with an apostrophe before it."
    )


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


def as_typed(text: str, _warnings: list[str]) -> str:
    return text


def list_column(
    heading: str,
    path: str,
    aliases: str = "",
    read: ReadEntry = as_typed,
    write: Callable[[Any], str] = str,
    keep: KeepEntry | None = None,
) -> Column:
    def put(sheet: Any, cell: Cell) -> Any:
        texts, earlier = _text.split_list(cell.text), getattr(sheet, path)
        return with_value(
            sheet, path, read_entries(texts, cell.warnings, earlier, read, write, keep)
        )

    def get(sheet: Any) -> str:
        return _text.join_list(map(write, getattr(sheet, path)))

    return Column(heading, aliases, get, put, is_list=True)


def read_entries(
    texts: Sequence[str],
    warnings: list[str],
    earlier: Sequence[Any],
    read: ReadEntry,
    write: Callable[[Any], str],
    keep: KeepEntry | None = None,
) -> tuple[Any, ...]:
    """An earlier entry that is still listed keeps all that a cell cannot hold."""
    by_text: dict[str, list[Any]] = {}
    for entry in earlier:
        by_text.setdefault(_text.one_line(write(entry)), []).append(entry)
    unchanged = [by_text[text].pop(0) if by_text.get(text) else None for text in texts]
    by_name: dict[str, list[Any]] = {}
    for entry in chain.from_iterable(by_text.values()) if keep else ():
        by_name.setdefault(_text.squashed(entry.name), []).append(entry)

    def edited(text: str) -> Any:
        new = read(text, warnings)
        if keep and (namesakes := by_name.get(_text.squashed(new.name))):
            return keep(namesakes.pop(0), new)
        return new

    pairs = zip(texts, unchanged, strict=True)
    return tuple(edited(text) if entry is None else entry for text, entry in pairs)


def taking(*fields: str) -> KeepEntry:
    """For entries of which a cell holds only the name and these fields."""
    return lambda old, new: replace(old, **{field: getattr(new, field) for field in fields})
