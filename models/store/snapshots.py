"""The rows that one step changed, before and after."""

import zlib
from collections.abc import Sequence

import msgspec

from models.store.errors import CampaignError
from models.store.tables import Row


class Snapshot(msgspec.Struct, frozen=True):
    """A row that does not exist is None. A document's row carries its version."""

    table: str
    id: str | int
    before: Row | None
    after: Row | None

    def reversed(self) -> "Snapshot":
        return Snapshot(self.table, self.id, self.after, self.before)


def pack(snapshots: Sequence[Snapshot]) -> bytes:
    # Before and after are nearly the same, so even the quickest level shrinks them several times.
    return zlib.compress(msgspec.msgpack.encode(snapshots), 1)


def unpack(packed: bytes) -> list[Snapshot]:
    try:
        return msgspec.msgpack.decode(zlib.decompress(packed), type=list[Snapshot])
    except (zlib.error, msgspec.MsgspecError, TypeError) as error:
        raise CampaignError(f"This step of the undo history is damaged: {error}.") from error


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
