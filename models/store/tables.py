"""The schema. No model is bound to a database, so several campaigns can be open at once.

There are no foreign keys: a cascading delete would be missed by the undo history.
"""

from collections.abc import Iterable
from os import urandom
from typing import Any

import msgspec
from peewee import (
    BlobField,
    BooleanField,
    FloatField,
    IntegerField,
    Model,
    SqliteDatabase,
    TextField,
)

from models.rules.kinds import KINDS

APPLICATION_ID = int.from_bytes(b"MEDB", "big")

AMONG = "id IN (SELECT value FROM json_each(?))"

Row = dict[str, Any]


class DocumentRow(Model):
    """A versioned JSON document. Other columns repeat what lists need, so they decode nothing."""

    id = TextField(primary_key=True)
    game = TextField(null=True)
    version = IntegerField()
    document = BlobField()


class PartyRow(DocumentRow):
    name = TextField()
    position = FloatField()

    class Meta:
        table_name = "party"


class CharacterRow(DocumentRow):
    name = TextField()
    party_id = TextField(null=True)
    position = FloatField()
    keywords = TextField()
    feels_time = BooleanField()

    class Meta:
        table_name = "character"
        # These cover the roster, the search and the clock, so that none reads a sheet.
        indexes = (
            (("party_id", "position", "id", "name", "game"), False),
            (("id", "keywords"), False),
            (("feels_time", "id"), False),
        )


class JournalRow(Model):
    id = IntegerField(primary_key=True)
    day = IntegerField()
    hour = IntegerField()
    encounter = IntegerField()
    session = IntegerField(index=True)
    text = TextField()
    about = TextField()  # character ids, separated by spaces
    note = BooleanField()
    secret = BooleanField()
    bookkeeping = BooleanField()

    class Meta:
        table_name = "journal"


class StepRow(Model):
    """One undoable action: each row that it touched, before and after."""

    id = IntegerField(primary_key=True)
    name = TextField()
    snapshots = BlobField()
    typed = BlobField(null=True)  # where in them the GM typed text, which must outlive the step

    class Meta:
        table_name = "history"


class PassageRow(Model):
    """A piece of a long document, which the steps that hold it share."""

    id = IntegerField(primary_key=True)  # its digest
    content = BlobField()

    class Meta:
        table_name = "passage"


class CursorRow(Model):
    """A single row: the last step that is done. Later steps can be redone."""

    step = IntegerField()
    revision = IntegerField()  # new at every write, which is how one writer notices another
    lineage = IntegerField()  # set at creation, and shared by the campaign's copies

    class Meta:
        table_name = "history_cursor"


class AncestorRow(Model):
    """Each revision that the file has had, which tells an older copy from a later one."""

    id = IntegerField(primary_key=True)
    revision = IntegerField()

    class Meta:
        table_name = "ancestor"


class PortraitRow(Model):
    """Images never change, so they stay outside the history."""

    hash = TextField(primary_key=True)
    image = BlobField()

    class Meta:
        table_name = "portrait"


def _table_of(kind: str) -> type[Model]:
    listed = {"party": PartyRow, "character": CharacterRow}
    meta = type("Meta", (), {"table_name": kind})
    return listed.get(kind) or type(f"{kind.title()}Row", (DocumentRow,), {"Meta": meta})


UNDOABLE: dict[str, type[Model]] = {**{k: _table_of(k) for k in KINDS}, "journal": JournalRow}
TABLES: tuple[type[Model], ...] = (
    *UNDOABLE.values(),
    StepRow,
    PassageRow,
    CursorRow,
    AncestorRow,
    PortraitRow,
)


def new_token() -> int:
    """Random rather than counted, so that two copies that have parted never agree by chance."""
    return int.from_bytes(urandom(7))


def new_revision(database: SqliteDatabase) -> int:
    """Inside a transaction: gives the file a new revision, and keeps the old as an ancestor."""
    revision = new_token()
    database.execute_sql("INSERT INTO ancestor (revision) SELECT revision FROM history_cursor")
    database.execute_sql("UPDATE history_cursor SET revision = ?", [revision])
    return revision


def as_list(values: Iterable[str | int]) -> str:
    """The value for `AMONG`. As JSON, there is no limit to how many."""
    return msgspec.json.encode(list(values)).decode()
