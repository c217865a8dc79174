"""Finding the characters in a table, whether each has a row or a column."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from models.exchange import limits
from models.exchange._columns import Column
from models.exchange._header import (
    NAME,
    Header,
    count_known,
    count_labels,
    header_strength,
    is_list_heading,
    is_name_heading,
)
from models.exchange._text import is_nothing, one_line, squashed
from models.rules.refusal import Refusal

_ROWS_ABOVE_HEADER = 100
_COLUMNS_BEFORE_HEADER = 10
_MOST_FIELDS = 500
_SUBHEADINGS = {"", "rank", "ranks", "rating", "value", "score", "dots"}
_UNFILLED = {"", "0", "false"}  # what a template's formulas give in a row that nobody has used

_Numbered = tuple[int, list[str]]


class Line(NamedTuple):
    """The cells of one character."""

    header: Header
    cells: Sequence[str]
    place: str  # "row 3" or "column C"

    def cell(self, place: int | None) -> str:
        return self.cells[place].strip() if place is not None and place < len(self.cells) else ""

    def under(self, column: Column) -> str:
        return one_line(self.cell(self.header.place_of(column)))


class _Field(NamedTuple):
    """A row of a table that has a column for each character."""

    label: str
    cells: list[str]


class Stop(NamedTuple):
    """Where the reading ended early, and why."""

    place: str
    refusal: Refusal


def strength(rows: Iterable[list[str]]) -> int:
    """How many fields the best header names, across or down."""
    first: list[list[str]] = []
    with suppress(Refusal):
        for row in islice(rows, _MOST_FIELDS):
            first.append(row)
    return max(_across(first), _down(first))


def lines(rows: Iterable[list[str]]) -> list[Line | Stop] | None:
    """None where there is no header."""
    stops: list[Stop] = []
    numbered = _numbered(rows, stops)
    first = list(islice(numbered, _MOST_FIELDS + 1))
    cells = [row for _, row in first]
    found: list[Line] | None
    if _down(cells) > _across(cells):
        limits.check_count(len(first), _MOST_FIELDS, "rows of fields")
        limits.check_count(len(cells) * max(map(len, cells)), limits.MOST_CELLS, "cells")
        tables = (_under_headers(table, turned=True) for table in _turned(cells))
        found = [line for table in tables for line in table or ()] or None
    else:
        found = _under_headers(chain(first, numbered), turned=False)
    return None if found is None else [*found, *stops]


def _numbered(rows: Iterable[list[str]], stops: list[Stop]) -> Iterator[_Numbered]:
    """The rows that hold something."""
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if any(map(str.strip, cells)):
                yield number, cells
    except Refusal as refusal:
        stops.append(Stop(f"row {number + 1}", refusal))


def _across(rows: list[list[str]]) -> int:
    return max(map(header_strength, rows[:_ROWS_ABOVE_HEADER]), default=0)


def _down(rows: list[list[str]]) -> int:
    return max(map(count_labels, _columns(rows, _COLUMNS_BEFORE_HEADER)), default=0)


def _columns(rows: list[list[str]], most: int | None = None) -> list[list[str]]:
    return [list(column) for column in zip_longest(*(row[:most] for row in rows), fillvalue="")]


def _turned(rows: list[list[str]]) -> Iterator[list[_Numbered]]:
    """Each table's header, and then each of its columns as a row."""
    columns = _columns(rows)
    at = columns.index(max(columns[:_COLUMNS_BEFORE_HEADER], key=count_labels))
    # Left of the labels stand the sections' names, which are no numbers.
    sections = [n for n in range(at) if not any(cell.strip().isdecimal() for cell in columns[n])]
    places = [n for n in range(len(columns)) if n != at and n not in sections]
    fields = []
    for row in zip(*columns, strict=True):
        # A field that has no section may stand in the sections' column.
        label = next((row[n] for n in (at, *reversed(sections)) if row[n].strip()), "")
        if any(row[n].strip() for n in places):
            fields.append(_Field(label, [row[n] for n in places]))
    for table in _tables(fields):
        values = zip(places, zip(*(field.cells for field in table), strict=True), strict=True)
        filled = ((n + 1, list(cells)) for n, cells in values if any(map(str.strip, cells)))
        yield [(-1, [field.label for field in table]), *filled]


def _tables(fields: list[_Field]) -> list[list[_Field]]:
    """Each starts with its names, and has no titles or section rows."""
    named = (n for n, field in enumerate(fields) if is_name_heading(field.label))
    if (start := next(named, None)) is None:
        # The corner is often empty, or says "Stat": the names are then just above the fields.
        known = (n for n, field in enumerate(fields) if count_known([field.label]))
        if (start := next(known, 0) - 1) < 0:
            return []
    above = (field for field in fields[:start] if count_known([field.label]))
    tables = [[_Field(NAME.heading, fields[start].cells), *above]]
    for label, cells in fields[start + 1 :]:
        table = tables[-1]
        if _is_section(cells, table[0].cells):
            continue
        if is_name_heading(label):
            tables.append([_Field(label, cells)])
        else:
            continues = not label and is_list_heading(table[-1].label)
            table.append(_Field(table[-1].label if continues else label, cells))
    return tables


def _is_section(cells: Sequence[str], names: Sequence[str]) -> bool:
    """Its row may give the names again, or head each column with a word such as Rank."""
    words = list(map(squashed, filter(str.strip, cells)))
    if words == list(map(squashed, filter(str.strip, names))):
        return True
    return any(words) and _SUBHEADINGS.issuperset(words)


def _under_headers(numbered: Iterable[_Numbered], *, turned: bool) -> list[Line] | None:
    """A later header starts another table."""
    header: Header | None = None
    found: list[Line] = []
    header_at = 0
    for number, cells in numbered:
        if not (turned and header) and _is_header(cells, header):
            limits.check_count(sum(map(bool, cells)), _MOST_FIELDS, "columns")
            header, header_at = Header(cells, turned=turned), number
        elif header:
            line = Line(header, cells, f"column {_letters(number)}" if turned else f"row {number}")
            if number == header_at + 1 and _continues_header(line):
                both = zip_longest(header.headings, cells, fillvalue="")
                header = Header([lower.strip() or upper for upper, lower in both], turned=turned)
            elif not all(is_nothing(cell) or cell.strip().lower() in _UNFILLED for cell in cells):
                found.append(line)
                limits.check_count(len(found), limits.MOST_RECORDS, "records")
        elif number > _ROWS_ABOVE_HEADER:
            break
    return found if header else None


def _is_header(cells: Sequence[str], earlier: Header | None) -> bool:
    """Below a header, a character who is called Name must not pass for another."""
    known = header_strength(cells)
    return bool(known) and (not earlier or 2 * known > sum(map(bool, cells)))


def _continues_header(line: Line) -> bool:
    """As where "Characteristics" stands above Brawn, Agility and the rest."""
    return not line.under(NAME) and 2 * count_known(line.cells) > sum(map(bool, line.cells))


def _letters(number: int) -> str:
    """What a spreadsheet calls a column."""
    rest, last = divmod(number - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)
