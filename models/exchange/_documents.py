"""Records as plain JSON values, read from a document of any format."""

from typing import Any, TypeVar

import msgspec

from models.exchange._node import Node
from models.exchange._text import quoted
from models.rules.games import GAMES
from models.rules.kinds import class_of
from models.rules.refusal import Refusal
from models.upgrades import MISFITS, Document, upgrades_from

_T = TypeVar("_T")


def read_record(kind: str, fields: Any, version: int) -> Any:
    """Upgrades it from `version`. Raises Refusal for one that does not fit."""
    fields = convert(fields, Document)  # a copy, which the steps may change
    try:
        for step in upgrades_from(version):
            fields = step.document(kind, fields)
    except MISFITS as error:
        raise Refusal("It does not fit Medbay's JSON: a field is of the wrong type.") from error
    game = Node(fields)["game"].text
    if (record_class := class_of(kind, game or None)) is None:
        raise Refusal(f"Its game is {quoted(game)}, and not one of {', '.join(GAMES)}.")
    return convert(fields, record_class)


def upgraded_entry(fields: Any, version: int) -> Any:
    """A journal entry's fields. One that does not fit is left for `convert` to name."""
    try:
        for step in upgrades_from(version):
            fields = fields | step.entry(fields)
    except MISFITS:
        pass
    return fields


def convert(fields: Any, kind: type[_T]) -> _T:
    """Through JSON again, which turns away what could not be stored: NaN, or half a letter."""
    try:
        return msgspec.json.decode(msgspec.json.encode(fields), type=kind, strict=False)
    except (msgspec.MsgspecError, ValueError, OverflowError) as error:
        raise Refusal(f"It does not fit Medbay's JSON: {error}.") from error
