"""Rosters: one character a row or a column, in CSV, TSV or xlsx."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn

from msgspec.structs import replace

from models.exchange import _layout, _tables, limits
from models.exchange._columns import Cell
from models.exchange._header import COLUMNS, GAME, MADE_FROM, NAME, PARTY, PRIVATE_NOTES, TRAILING
from models.exchange._layout import Line, Stop
from models.exchange._text import (
    is_nothing,
    join_list,
    paragraphs,
    quoted,
    some_of,
    split_list,
    squashed,
)
from models.exchange.bases import Base, Moment, as_base, fingerprint, pack_base, unpack_base
from models.exchange.drafts import Draft, Entry, MatchedBy
from models.exchange.games import EXCHANGES
from models.exchange.source import Source
from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.secrets import without_secrets

_DELIMITERS = ",;\t|"
_NEEDS_HEADER = (
    "A roster needs headings, along a row or down a column: Name and some of a game's, "
    "such as Brawn or Playbook."
)
_APPLIED = {
    game: sorted((c for c in columns if c not in (PARTY, GAME, MADE_FROM)), key=attrgetter("late"))
    for game, columns in COLUMNS.items()
}
_GAME_NAMES = {squashed(name): key for key, game in GAMES.items() for name in (key, game.title)}


def text_entries(source: Source) -> list[Entry] | None:
    if source.xml is not None or source.json is not None:
        return None
    lines = max(map(source.text.count, "\r\n"))
    limits.check_count(lines, limits.MOST_LINES, "lines")
    delimiter = max(_DELIMITERS, key=partial(_strength, source.text[:100_000]))
    limits.check_count(source.text.count(delimiter), limits.MOST_CELLS, "cells")
    # Where commas are decimal marks, spreadsheets separate cells with semicolons.
    thousands = "." if delimiter == ";" else ","
    rows = _tables.read_csv(source.text, delimiter)
    if (found := _entries(rows, "", thousands, delimited=True)) is None:
        source.refuse_buried_document()
    return _require_header({"": found})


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
    written = {game: [column for column in COLUMNS[game] if column.written] for game in games}
    columns = [column for game in games for column in written[game] if column not in TRAILING]
    columns += [each for each in TRAILING if export.private_notes or each is not PRIVATE_NOTES]
    headings = list(dict.fromkeys(column.heading for column in columns))
    rows: list[Sequence[Any]] = [headings]
    for sheet in sheets:
        home = export.party_names.get(sheet.party_id or "", "")
        cells = {column.heading: column.get(sheet) for column in written[sheet.game]}
        cells[PARTY.heading] = home
        cells[GAME.heading] = GAMES[sheet.game].title
        base = Base(as_base(without_secrets(sheet)), home, exported=export.moment)
        if export.private_notes:
            private = fingerprint(sheet.private_notes)
            base = base._replace(record=replace(base.record, private_notes=private))
        cells[MADE_FROM.heading] = pack_base(base)
        rows.append([cells.get(heading) for heading in headings])
    return rows


def _strength(text: str, delimiter: str) -> int:
    """A column of headings alone is as strong under any delimiter, so it must also be there."""
    return _layout.strength(_tables.read_csv(text, delimiter)) if delimiter in text else 0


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
    """None where there is no header."""
    if (lines := _layout.lines(rows)) is None:
        return None
    found = []
    for line in lines:
        if isinstance(line, Stop):
            found.append(Entry(f"{sheet}{line.place}", partial(_refuse, line.refusal)))
        elif objection := line.header.objection:
            refused = Entry(sheet.removesuffix(", "), partial(_refuse, Refusal(objection)))
            if not (found and found[-1].label == refused.label):
                found.append(refused)
        else:
            name = line.under(NAME)[:60]
            label = f"{sheet}{line.place}" + (f" ({name})" if name else "")
            found.append(Entry(label, partial(_read, line, thousands, delimited=delimited)))
    return found


def _refuse(refusal: Refusal) -> NoReturn:
    raise refusal


def _read(row: Line, thousands: str, *, delimited: bool) -> Draft:
    name = _name(row)
    if delimited:
        _check_width(row)
    game = GAMES[_game(row)]
    warnings: list[str] = []
    cells, others = _sort_cells(row, game.key, warnings)

    def onto(sheet: Character) -> Character:
        for column in _APPLIED[game.key]:
            if column.heading in cells:
                heading, text = cells[column.heading]
                try:
                    sheet = column.put(sheet, Cell(text, thousands, warnings))
                except Refusal as refusal:
                    raise Refusal(f"{row.header.field_word} {heading}: {refusal}") from refusal
        others_left = [line for line in others if line not in sheet.notes]
        return replace(sheet, notes=paragraphs(sheet.notes, *others_left)) if others else sheet

    party = row.under(PARTY)
    home = None if is_nothing(party) else game.party(name=party)
    record = onto(game.sheet(name=name))
    base = unpack_base(row.under(MADE_FROM))
    given = {heading for heading, (_, text) in cells.items() if not is_nothing(text)}
    missing = [each for each in EXCHANGES[game.key].vital_columns if each not in given]
    return Draft(
        record,
        onto,
        MatchedBy.PLACE,
        home=home,
        warnings=tuple(dict.fromkeys(warnings)),
        columns=tuple(sorted(cells.keys() - {MADE_FROM.heading})),
        made_from=base if base and type(base.record) is game.sheet else None,
        assumed=(
            f"Not given, and left as on a blank sheet: {some_of(missing)}." if missing else ""
        ),
    )


def _name(row: Line) -> str:
    if sum(bool(cell.strip()) for cell in row.cells) == 1:
        raise Refusal("It has only one cell, so it is taken for a title or a remark.")
    if not (name := row.under(NAME)):
        raise Refusal(f"{row.header.field_word} {NAME.heading} is empty.")
    if squashed(name) in ("total", "totals", "sum", "average") and not row.under(GAME):
        raise Refusal("It is taken for the totals.")
    if row.header.turned and squashed(name) in ("notes", "remarks", "comments"):
        raise Refusal("It is taken for remarks on the fields.")
    return name


def _check_width(row: Line) -> None:
    """A stray delimiter shifts the cells after it."""
    headings = row.header.headings
    if any(map(str.strip, row.cells[len(headings) :])):
        raise Refusal(
            f"It has cells beyond the last column, {headings[-1] or len(headings)}. "
            "Put quotation marks around a cell that holds the separator."
        )


def _game(row: Line) -> str:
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
    row: Line, game: str, warnings: list[str]
) -> tuple[dict[str, tuple[str, str]], list[str]]:
    """Each known column's heading in the file and its text; and lines for the other cells."""
    cells: dict[str, tuple[str, str]] = {}
    others: dict[str, str] = {}
    header, word = row.header, row.header.field_word
    for place in range(len(row.cells)):
        if not (text := row.cell(place)):
            continue
        heading = header.headings[place] if place < len(header.headings) else ""
        if not (heading and (column := header.columns[game][place])):
            label = heading or ("Unlabelled" if header.turned else f"Column {place + 1}")
            others[label] = f"{others[label]}; {text}" if label in others else text
            continue
        earlier, stated = cells.setdefault(column.heading, (heading, text))
        if stated != text and column.is_list:
            both = join_list([*split_list(stated), *split_list(text)])
            cells[column.heading] = earlier, both or stated
        elif stated != text:
            raise Refusal(
                f"{word}s {earlier} and {heading} both give {column.heading}, "
                f"as {quoted(stated)} and {quoted(text)}."
            )
        if place in header.misspelt:
            warnings.append(f"The {word.lower()} {quoted(heading)} is read as {column.heading}.")
    if others:
        warnings.append(f"Kept in the notes, for want of a field: {some_of(others)}.")
    return cells, [f"{heading}: {text}" for heading, text in others.items()]
