"""The catch-up grid, as the GM sees it."""

from collections.abc import Mapping

from models.rules.values import Value


class Column(Value, frozen=True):
    name: str
    hint: str = ""
    is_list: bool = False  # of entries parted by commas; any other column holds a number


class Row(Value, frozen=True):
    """`cells` is by column. A rival has no strain, so their row lacks that cell."""

    id: str
    name: str
    cells: Mapping[str, str]


class Table(Value, frozen=True):
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
