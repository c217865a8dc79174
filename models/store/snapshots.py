"""The rows that one step changed, before and after."""

import zlib
from collections.abc import Callable, Sequence

import msgspec

from models.store.errors import CampaignError
from models.store.passages import Find, Outline, Passages, cut_up, put_together
from models.store.tables import Row

_LONG = 8000  # bytes; a usual sheet is shorter, and is saved sooner whole


class Snapshot(msgspec.Struct, frozen=True):
    """A row that does not exist is None. A document's row carries its version."""

    table: str
    id: str | int
    before: Row | None
    after: Row | None

    def reversed(self) -> "Snapshot":
        return Snapshot(self.table, self.id, self.after, self.before)


def pack(snapshots: Sequence[Snapshot]) -> tuple[bytes, Passages]:
    """The step, and the passages that it leads to."""
    passages: Passages = {}

    def shortened(document: object) -> object:
        if isinstance(document, bytes) and len(document) > _LONG:
            return cut_up(document, passages)
        return document

    encoded = msgspec.msgpack.encode([_with_documents(each, shortened) for each in snapshots])
    # Before and after are nearly the same, so even the quickest level shrinks them several times.
    return zlib.compress(encoded, 1), passages


def unpack(packed: bytes, find: Find) -> list[Snapshot]:
    def whole(document: object) -> object:
        if not isinstance(document, list):  # no column can hold a list
            return document
        return put_together(msgspec.convert(document, Outline), find)

    try:
        snapshots = msgspec.msgpack.decode(zlib.decompress(packed), type=list[Snapshot])
        return [_with_documents(each, whole) for each in snapshots]
    except (zlib.error, msgspec.MsgspecError, TypeError, ValueError) as error:
        raise CampaignError(f"This step of the undo history is damaged: {error}.") from error


def _with_documents(snapshot: Snapshot, change: Callable[[object], object]) -> Snapshot:
    before, after = (
        row | {"document": change(row["document"])} if row and "document" in row else row
        for row in (snapshot.before, snapshot.after)
    )
    return Snapshot(snapshot.table, snapshot.id, before, after)


class Typed(msgspec.Struct, frozen=True, array_like=True):
    """A field in which a step holds text that the GM typed."""

    table: str
    id: str | int
    field: str
    carried: bool = False  # taken over from a step that was undone and dropped


def pack_typed(typed: Sequence[Typed]) -> bytes | None:
    return msgspec.msgpack.encode(typed) if typed else None


def unpack_typed(packed: bytes | None) -> list[Typed]:
    try:
        return msgspec.msgpack.decode(packed, type=list[Typed]) if packed else []
    except (msgspec.MsgspecError, TypeError) as error:
        raise CampaignError(f"This step of the undo history is damaged: {error}.") from error
