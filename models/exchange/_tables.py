"""Rows of cells, from and to CSV and xlsx. Text stays text in both directions."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

from defusedxml import DefusedXmlException

from models.exchange import limits
from models.rules.refusal import Refusal

Rows = Sequence[Sequence[str | int | None]]
_Place = tuple[str, int, int]  # a sheet's title, a row and a column

# A spreadsheet runs a cell that starts so, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")
_END = "\ufffe"
# A workbook spells a control character so, and likewise the underscore of text that looks like one.
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F)_")
_LOOKS_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_STRAY_RETURN = re.compile(r"_x000D_(?=\n|$)")  # left in CSV by programs that convert workbooks
_LONGEST_CELL = 32_767
_WIDEST_COLUMN = 40


def read_csv(text: str, delimiter: str) -> Iterator[list[str]]:
    """Raises Refusal on reaching a row whose quotation mark is never closed."""
    csv.field_size_limit(limits.MOST_BYTES)
    stream = io.StringIO(f"{text}\n{_END}", newline=None)
    has_returns = "_x000D_" in text
    for row in csv.reader(stream, delimiter=delimiter, skipinitialspace=True):
        if row == [_END]:
            return
        if row and row[-1].endswith(_END):
            raise Refusal("A quotation mark is never closed, so nothing from here on can be read.")
        if has_returns:
            row = [_STRAY_RETURN.sub("", cell) for cell in row]
        yield [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in row]


def write_csv(rows: Rows) -> bytes:
    stream = io.StringIO()
    csv.writer(stream).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return stream.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def read_workbook(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its title."""
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            sheets, unknown = _cells(data, results=False)
            if unknown:
                results, unknown = _cells(data, results=True, formulas=unknown)
                # A formula that has no saved result stays as its text, and is not taken as empty.
                for title, row, column in unknown:
                    results[title][row][column] = sheets[title][row][column]
                return results
        return sheets
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets out whatever its parts raise
        if isinstance(cause := error.__cause__ or error, DefusedXmlException):
            raise Refusal(limits.HAS_ENTITIES) from error
        reason = str(cause).partition("\n")[0][:200]
        raise Refusal(f"The workbook is damaged: {reason or type(error).__name__}.") from error


def _check_archive(data: bytes) -> None:
    """Counting bytes takes a moment, where parsing an outsize workbook would take minutes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.endswith("workbook.xml") for part in parts):
            raise Refusal("It is an archive, but not an xlsx workbook. Unpack it first.")
        limits.check_count(len(parts), limits.MOST_FILES, "files inside")
        limits.check_size(sum(part.file_size for part in parts), "Unpacked, it")
        rows = tags = 0
        for part in parts:
            with archive.open(part) as file:
                content = file.read(part.file_size)
            rows, tags = rows + content.count(b"</row>"), tags + content.count(b"<")
    limits.check_count(rows, limits.MOST_WORKBOOK_ROWS, "rows")
    limits.check_count(tags, limits.MOST_WORKBOOK_TAGS, "XML tags")


def _cells(
    data: bytes, *, results: bool, formulas: Container[_Place] = ()
) -> tuple[dict[str, list[list[str]]], set[_Place]]:
    """Also gives the places of formulas; or with `results`, of the `formulas` that have none."""
    import openpyxl

    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    sheets: dict[str, list[list[str]]] = {}
    cells = 0
    unknown: set[_Place] = set()
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # programs state them wrongly
        rows = sheets[sheet.title] = []
        for row in sheet.iter_rows():
            cells += len(row)
            limits.check_count(len(rows), limits.MOST_WORKBOOK_ROWS, "rows")
            limits.check_count(cells, limits.MOST_CELLS, "cells")
            for column, cell in enumerate(row):
                # A result that is empty text has no value either, but is of the type "str".
                blank = results and cell.value is None and cell.data_type != "str"
                if cell.data_type == "f" or (
                    blank and (sheet.title, len(rows), column) in formulas
                ):
                    unknown.add((sheet.title, len(rows), column))
            rows.append([_as_text(cell.value) for cell in row])
    return sheets, unknown


def _as_text(value: object) -> str:
    if isinstance(value, float):
        # Seven digits, so that 1.125 cannot be taken for a number with a thousands mark.
        return str(int(value)) if value.is_integer() else f"{value:.7f}"
    if isinstance(value, str):
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
        return re.sub(r"\r+\n?", "\n", text)
    return "" if value is None else str(value)


def write_workbook(sheets: Mapping[str, Rows], hidden: str = "") -> bytes:
    """The first row of each sheet is its header. The column headed `hidden` is out of sight."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell_of(value: str | int | None, *, heading: bool) -> object:
        if not (isinstance(value, str) and value):
            return None if value == "" else value
        legal = re.sub("[\ufffe\uffff]", "", ILLEGAL_CHARACTERS_RE.sub(" ", value))
        cell = WriteOnlyCell(sheet, _LOOKS_ESCAPED.sub("_x005F_", legal))
        cell.data_type = "s"
        if heading:
            cell.font = Font(bold=True)
        return cell

    for row in (row for rows in sheets.values() for row in rows):
        if any(len(str(value)) > _LONGEST_CELL for value in row):
            raise Refusal(f"{row[0]} has more text than a workbook's cell holds. Use CSV or JSON.")
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet: Any = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for number, column in enumerate(zip(*rows, strict=True), 1):
            width = min(_WIDEST_COLUMN, max(len(str(value)) for value in column) + 2)
            dimensions = sheet.column_dimensions[get_column_letter(number)]
            dimensions.width, dimensions.hidden = width, column[0] == hidden
        for number, row in enumerate(rows):
            sheet.append([cell_of(value, heading=not number) for value in row])
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
