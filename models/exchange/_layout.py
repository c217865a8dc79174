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
    header_strength,
    is_list_heading,
    is_name_heading,
)
from models.exchange._text import is_nothing, one_line, squashed
from models.rules.refusal import Refusal

_ROWS_ABOVE_HEADER = 100
_COLUMNS_BEFORE_HEADER = 10
_MOST_FIELDS = 500
_FEWEST_WITHOUT_A_NAME = 3  # known fields, down a column that has no cell called Name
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
    if _down(cells) > _across(cells):
        limits.check_count(len(first), _MOST_FIELDS, "rows of fields")
        found = _under_headers(_turned(cells), turned=True)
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
    labels = _columns(rows, _COLUMNS_BEFORE_HEADER)
    known = max(map(count_known, labels), default=0)
    return known if known >= _FEWEST_WITHOUT_A_NAME or _across(labels) else 0


def _columns(rows: list[list[str]], most: int | None = None) -> list[list[str]]:
    return [list(column) for column in zip_longest(*(row[:most] for row in rows), fillvalue="")]


def _turned(rows: list[list[str]]) -> list[_Numbered]:
    """Each column as a row, without the titles and section rows."""
    limits.check_count(len(rows) * max(map(len, rows)), limits.MOST_CELLS, "cells")
    labels = _columns(rows, _COLUMNS_BEFORE_HEADER)
    at = labels.index(max(labels, key=count_known))
    width = at + 1
    fields = [row for row in rows if any(map(str.strip, row[width:]))]
    named = (n for n, row in enumerate(fields) if any(map(is_name_heading, row[:width])))
    if (start := next(named, None)) is None:
        # The corner is often empty, or says "Stat": the names are then just above the fields.
        known = (n for n, row in enumerate(fields) if count_known(row[at:width]))
        if (start := next(known, 0) - 1) < 0:
            return []
    names = fields[start][width:]
    kept = [[NAME.heading, *names]]
    for number, row in enumerate(fields):
        # A field that has no section may stand in the sections' column.
        label = next((cell for cell in reversed(row[:width]) if cell.strip()), "")
        if not label and number > start and is_list_heading(kept[-1][0]):
            label = kept[-1][0]
        is_title = number < start and not count_known([label])
        if number != start and not is_title and not _is_section(row[width:], names):
            kept.append([label, *row[width:]])
    columns = enumerate(_columns(kept), width)
    return [(number, cells) for number, cells in columns if any(map(str.strip, cells))]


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
        if _is_header(cells, header):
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
