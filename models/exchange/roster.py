"""Rosters: one character a row, in CSV, TSV or xlsx."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, NoReturn

from msgspec.structs import replace

from models.exchange import _tables, limits
from models.exchange._columns import Cell, Column
from models.exchange._header import (
    COLUMNS,
    GAME,
    MADE_FROM,
    NAME,
    PARTY,
    PRIVATE_NOTES,
    TRAILING,
    Header,
    header_strength,
)
from models.exchange._text import is_nothing, one_line, paragraphs, quoted, some_of, squashed
from models.exchange.bases import Base, Moment, as_base, fingerprint, pack_base, unpack_base
from models.exchange.drafts import Draft, Entry, MatchedBy
from models.exchange.games import EXCHANGES
from models.exchange.source import Source
from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.secrets import without_secrets

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 100
_MOST_COLUMNS = 500
_NEEDS_HEADER = (
    "A roster needs a header row with a Name column and some of a game's columns, "
    "such as Brawn or Playbook."
)
_GAME_NAMES = {squashed(name): key for key, game in GAMES.items() for name in (key, game.title)}


class _Row(NamedTuple):
    header: Header
    cells: Sequence[str]
    thousands: str
    delimited: bool  # so a stray delimiter may have shifted its cells

    def cell(self, place: int | None) -> str:
        return self.cells[place].strip() if place is not None and place < len(self.cells) else ""

    def under(self, column: Column) -> str:
        return one_line(self.cell(self.header.place_of(column)))


def text_entries(source: Source) -> list[Entry] | None:
    if source.xml is not None or source.json is not None:
        return None
    lines = max(map(source.text.count, "\r\n"))
    limits.check_count(lines, limits.MOST_LINES, "lines")
    delimiter = max(_DELIMITERS, key=partial(_strongest_header, source.text[:100_000]))
    limits.check_count(source.text.count(delimiter), limits.MOST_CELLS, "cells")
    # Where commas are decimal marks, spreadsheets separate cells with semicolons.
    thousands = "." if delimiter == ";" else ","
    rows = _tables.read_csv(source.text, delimiter)
    return _require_header({"": _entries(rows, "", thousands, delimited=True)})


def workbook_entries(source: Source) -> list[Entry] | None:
    if not source.is_archive:
        return None
    sheets = _tables.read_workbook(source.data)
    tables = {
        title: _entries(rows, f"sheet {title}, " if len(sheets) > 1 else "", ",", delimited=False)
        for title, rows in sheets.items()
        if any(map(any, rows))
    }
    return _require_header(tables)


class Export(NamedTuple):
    """What a roster is written from."""

    sheets: Sequence[Character]
    party_names: Mapping[str, str]
    moment: Moment | None = None
    private_notes: bool = False


def write_csv(export: Export) -> bytes:
    return _tables.write_csv(_rows(export, export.sheets))


def write_workbook(export: Export) -> bytes:
    """With a sheet for each game."""
    by_game: dict[str, list[Character]] = {}
    for sheet in export.sheets:
        by_game.setdefault(GAMES[sheet.game].title, []).append(sheet)
    tables = {title: _rows(export, sheets) for title, sheets in by_game.items()}
    return _tables.write_workbook(tables, hidden=MADE_FROM.heading)


def _rows(export: Export, sheets: Sequence[Character]) -> _tables.Rows:
    games = dict.fromkeys(sheet.game for sheet in sheets)
    columns = [column for game in games for column in COLUMNS[game] if column not in TRAILING]
    columns += [each for each in TRAILING if export.private_notes or each is not PRIVATE_NOTES]
    headings = list(dict.fromkeys(column.heading for column in columns))
    rows: list[Sequence[Any]] = [headings]
    for sheet in sheets:
        home = export.party_names.get(sheet.party_id or "", "")
        cells = {column.heading: column.get(sheet) for column in COLUMNS[sheet.game]}
        cells[PARTY.heading] = home
        cells[GAME.heading] = GAMES[sheet.game].title
        base = Base(as_base(without_secrets(sheet)), home, exported=export.moment)
        if export.private_notes:
            private = fingerprint(sheet.private_notes)
            base = base._replace(record=replace(base.record, private_notes=private))
        cells[MADE_FROM.heading] = pack_base(base)
        rows.append([cells.get(heading) for heading in headings])
    return rows


def _strongest_header(text: str, delimiter: str) -> int:
    strongest = 0
    with suppress(Refusal):
        for row in islice(_tables.read_csv(text, delimiter), _ROWS_ABOVE_HEADER):
            strongest = max(strongest, header_strength(row))
    return strongest


def _require_header(tables: Mapping[str, list[Entry] | None]) -> list[Entry]:
    """One sheet must have a header, and the report names any other that has none."""
    if all(table is None for table in tables.values()):
        raise Refusal(f"It is in no format that Medbay reads. {_NEEDS_HEADER}")
    headless = partial(_refuse, Refusal(_NEEDS_HEADER))
    return [
        entry
        for title, table in tables.items()
        for entry in ([Entry(f"sheet {title}", headless)] if table is None else table)
    ]


def _entries(
    rows: Iterable[list[str]], sheet: str, thousands: str, *, delimited: bool
) -> list[Entry] | None:
    """None where there is no header. A later header starts another table."""
    header: Header | None = None
    found: list[Entry] = []
    for number, cells in _numbered(rows):
        if isinstance(cells, Refusal):
            found.append(Entry(f"{sheet}row {number}", partial(_refuse, cells)))
        elif _is_header(cells, header):
            limits.check_count(sum(map(bool, cells)), _MOST_COLUMNS, "columns")
            header = Header(cells)
        elif header:
            row = _Row(header, cells, thousands, delimited)
            name = row.under(NAME)[:60]
            label = f"{sheet}row {number}" + (f" ({name})" if name else "")
            found.append(Entry(label, partial(_read, row)))
            limits.check_count(len(found), limits.MOST_RECORDS, "records")
        elif number > _ROWS_ABOVE_HEADER:
            break
    return found if header else None


def _is_header(cells: Sequence[str], earlier: Header | None) -> bool:
    """Below a header, a character who is called Name must not pass for another."""
    strength = header_strength(cells)
    return bool(strength) and (not earlier or 2 * strength > sum(map(bool, cells)))


def _numbered(rows: Iterable[list[str]]) -> Iterator[tuple[int, list[str] | Refusal]]:
    """Rows that hold something, and last whatever stopped the reading."""
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if any(map(str.strip, cells)):
                yield number, cells
    except Refusal as refusal:
        yield number + 1, refusal


def _refuse(refusal: Refusal) -> NoReturn:
    raise refusal


def _read(row: _Row) -> Draft:
    name = _name(row)
    game = GAMES[_game(row)]
    warnings: list[str] = []
    cells, others = _sort_cells(row, game.key, warnings)

    def onto(sheet: Character) -> Character:
        for column in COLUMNS[game.key]:
            if column.heading in cells and column not in (PARTY, GAME, MADE_FROM):
                heading, text = cells[column.heading]
                try:
                    sheet = column.put(sheet, Cell(text, row.thousands, warnings))
                except Refusal as refusal:
                    raise Refusal(f"Column {heading}: {refusal}") from refusal
        others_left = [line for line in others if line not in sheet.notes]
        return replace(sheet, notes=paragraphs(sheet.notes, *others_left)) if others else sheet

    party = row.under(PARTY)
    home = None if is_nothing(party) else game.party(name=party)
    record = onto(game.sheet(name=name))
    base = unpack_base(row.under(MADE_FROM))
    missing = [each for each in EXCHANGES[game.key].vital_columns if each not in cells]
    return Draft(
        record,
        onto,
        MatchedBy.PLACE,
        home=home,
        warnings=tuple(warnings),
        columns=tuple(sorted(cells.keys() - {MADE_FROM.heading})),
        made_from=base if base and type(base.record) is game.sheet else None,
        assumed=(
            f"Not given, and left as on a blank sheet: {some_of(missing)}." if missing else ""
        ),
    )


def _name(row: _Row) -> str:
    name, width = row.under(NAME), len(row.header.headings)
    if not name:
        raise Refusal(f"Column {NAME.heading} is empty.")
    if sum(bool(cell.strip()) for cell in row.cells) == 1:
        raise Refusal("Nothing else is in the row, so it is taken for a title or a remark.")
    if squashed(name) in ("total", "totals", "sum", "average") and not row.under(GAME):
        raise Refusal("It is taken for a row of totals.")
    if row.delimited and any(map(str.strip, row.cells[width:])):
        raise Refusal(
            f"It has cells beyond the last column, {row.header.headings[-1] or width}. "
            "Put quotation marks around a cell that holds the separator."
        )
    return name


def _game(row: _Row) -> str:
    if stated := _GAME_NAMES.get(squashed(row.under(GAME).replace("&", "and"))):
        return stated
    telling = row.header.telling
    filled = {game: sum(bool(row.cell(p)) for p in places) for game, places in telling.items()}
    likeliest = [game for game, count in filled.items() if count == max(filled.values())]
    if len(likeliest) != 1:
        titles = " or ".join(game.title for game in GAMES.values())
        raise Refusal(f"Its columns do not tell the game. Add a column Game, with {titles}.")
    return likeliest[0]


def _sort_cells(
    row: _Row, game: str, warnings: list[str]
) -> tuple[dict[str, tuple[str, str]], list[str]]:
    """Each known column's heading in the file and its text; and lines for the other cells."""
    cells: dict[str, tuple[str, str]] = {}
    others: dict[str, str] = {}
    header = row.header
    for place in range(len(row.cells)):
        if not (text := row.cell(place)):
            continue
        heading = header.headings[place] if place < len(header.headings) else ""
        if not (heading and (column := header.columns[game][place])):
            others[heading or f"Column {place + 1}"] = text
            continue
        earlier, stated = cells.setdefault(column.heading, (heading, text))
        if stated != text:
            raise Refusal(
                f"Columns {earlier} and {heading} both give {column.heading}, "
                f"as {quoted(stated)} and {quoted(text)}."
            )
        if place in header.misspelt:
            warnings.append(f"The column {quoted(heading)} is read as {column.heading}.")
    if others:
        warnings.append(f"Kept in the notes, for want of a field: {some_of(others)}.")
    return cells, [f"{heading}: {text}" for heading, text in others.items()]
