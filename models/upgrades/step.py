"""What leads from one format to the next."""

from collections.abc import Callable
from typing import Any

from models.rules.values import Value

Document = dict[str, Any]


class Upgrade(Value, frozen=True):
    """It uses no table models or records, since those move on."""

    document: Callable[[str, Document], Document] = lambda kind, document: document
    """Takes a record's kind and its JSON. In a file written by hand, any field may be missing."""
    entry: Callable[[Document], Document] = lambda entry: {}
    """Takes a journal entry, and returns those of its fields that change or are new."""
    statements: tuple[str, ...] = ()
    """SQL that changes the tables. It runs first."""
    row: Callable[[str, Document], Document] = lambda table, row: row
    """The change that `statements` make, for a row that the undo history holds."""
