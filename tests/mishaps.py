"""What can happen to a campaign's file, done to a real one."""

import os
import sqlite3
from contextlib import closing, contextmanager

from models.upgrades import Upgrade

_NOBODY = 65534


def sql(path, statement, *values):
    """As another program would."""
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


def folder_bytes(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def ruin_table(path, table):
    """Overwrites the table's first page, as a failing disk might."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xaa" * size)


@contextmanager
def full_disk(campaign):
    """SQLite's own limit on the file, which it reports exactly as it does a full disk."""
    database = campaign._store._database
    database.pragma("max_page_count", database.pragma("page_count"))
    try:
        yield
    finally:
        database.pragma("max_page_count", 2**30)


@contextmanager
def read_only(path):
    """Permissions do not bind root, so root is someone else meanwhile."""
    mode, root = path.stat().st_mode, os.name == "posix" and os.geteuid() == 0
    path.chmod(0o555)
    if root:
        os.seteuid(_NOBODY)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        path.chmod(mode)


def _rename_key(old, new):
    def change(table, document):
        if table == "character":
            document[new] = document.pop(old)
        return document

    return change


def _without_mood(table, row):
    return {column: value for column, value in row.items() if column != "mood"}


# Two steps that change a table and every sheet, and end in the shape that today's code reads.
THERE = Upgrade(
    statements=("ALTER TABLE party ADD COLUMN mood TEXT DEFAULT 'grim'",),
    row=lambda table, row: row | {"mood": "grim"} if table == "party" else row,
    document=_rename_key("player", "played_by"),
)
AND_BACK = Upgrade(
    statements=("ALTER TABLE party DROP COLUMN mood",),
    row=_without_mood,
    document=_rename_key("played_by", "player"),
)
