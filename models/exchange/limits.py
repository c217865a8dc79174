"""How much a file may hold. The largest real ones have 3 MB and 1,500 records."""

from collections.abc import Callable, Iterable
from typing import Any

from models.rules.refusal import Refusal

MEGABYTE = 1024 * 1024

MOST_FILES = 5_000
MOST_BYTES = 64 * MEGABYTE  # of a file, and of a workbook once unpacked
MOST_PORTRAIT_BYTES = 16 * MEGABYTE
MOST_BASE_BYTES = MEGABYTE  # of what a record was made from, once unpacked
MOST_RECORDS = 50_000
MOST_CELLS = 4_000_000
MOST_LINES = 1_000_000  # of a roster in text
MOST_WORKBOOK_ROWS = 100_000  # empty ones included
MOST_WORKBOOK_TAGS = 6_000_000
MOST_XML_TAGS = 500_000
MOST_JSON_VALUES = 4_000_000
MOST_LEVELS = 64
MOST_ENTRIES = 1_000  # in one list of one character
LONGEST_NAME = 500
LONGEST_PARSED = 600  # letters; a longer entry is kept as it is, with no search for figures

HAS_ENTITIES = "It declares XML entities, which Medbay does not expand."
TOO_DEEP = f"It is nested more than {MOST_LEVELS} levels deep, which is the limit."


def check_size(size: int, what: str = "It", most: int = MOST_BYTES) -> None:
    if size > most:
        raise Refusal(f"{what} is larger than the limit of {most // MEGABYTE} MB.")


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal(f"It has more than the limit of {most:,} {things}.")


def check_depth(root: Any, branches: Callable[[Any], Iterable[Any]]) -> None:
    level = [root]
    for _ in range(MOST_LEVELS):
        level = [branch for parent in level for branch in branches(parent)]
    if level:
        raise Refusal(TOO_DEEP)
