"""From format 1 to format 2."""

import re

from models.upgrades.format_2 import scum_and_villainy, star_wars_fights, star_wars_sheets
from models.upgrades.step import Document, Upgrade

_BOOKKEEPING = re.compile(
    r"The GM (edits|imports|updates|deletes|sets the clock|overrules) "
    r"|.* (is formed|is disbanded|mended from the undo history|and starts afresh)\.$"
    r"|.* (joins?|moves? to) [^:()]*$",
    re.DOTALL,
)
_NEW_COLUMNS = {"journal": {"secret": 0, "bookkeeping": 0}, "character": {"feels_time": 1}}


def _document(kind: str, document: Document) -> Document:
    game = document.get("game")
    if kind == "campaign" and game is None:
        for clock in document.get("clocks", ()):
            clock["secret"] = True
    elif game == "scum-and-villainy":
        scum_and_villainy.upgrade(kind, document)
    elif (kind, game) == ("campaign", "star-wars"):
        star_wars_fights.upgrade_state(document)
    elif (kind, game) == ("character", "star-wars"):
        star_wars_fights.upgrade_sheet(document)
        star_wars_sheets.upgrade_sheet(document)
    return document


def _entry(entry: Document) -> Document:
    return {"bookkeeping": not entry.get("note") and bool(_BOOKKEEPING.match(entry["text"]))}


def _row(table: str, row: Document) -> Document:
    return row | _NEW_COLUMNS.get(table, {})


TO_FORMAT_2 = Upgrade(
    document=_document,
    entry=_entry,
    statements=(
        "ALTER TABLE journal ADD COLUMN secret INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE journal ADD COLUMN bookkeeping INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE character ADD COLUMN feels_time INTEGER NOT NULL DEFAULT 1",
        "CREATE INDEX characterrow_feels_time_id ON character (feels_time, id)",
        "CREATE TABLE passage (id INTEGER NOT NULL PRIMARY KEY, content BLOB NOT NULL)",
        "ALTER TABLE history ADD COLUMN typed BLOB",
        "CREATE TABLE ancestor (id INTEGER NOT NULL PRIMARY KEY, revision INTEGER NOT NULL)",
    ),
    row=_row,
)
