"""Long documents in the undo history, cut into passages that each step shares with the others.

The cuts depend on the bytes near them, not on their place, so a typed word makes one new passage.
The list of a document's passages is cut up in the same way, until a short outline is left.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b
from struct import iter_unpack

from peewee import SqliteDatabase

from models.store.tables import AMONG, as_list

Passages = dict[int, bytes]
Find = Callable[[Iterable[int]], Passages]
Outline = tuple[int, bytes]  # how many times it was cut up, and the ids that are left

_SHORT_ENOUGH = 160
# Each byte stands for one bit, and a cut follows a run of seven bits. Where there is none, as in
# repeated text, a prime length brings the same passages round again.
_BITS = bytes(b"01"[blake2b(bytes([byte])).digest()[0] & 1] for byte in range(256))
_PASSAGE = re.compile(rb".{64,372}?0010111|.{1,379}")


def cut_up(document: bytes, passages: Passages) -> Outline:
    """Adds what the outline leads to to `passages`."""
    depth = 0
    while len(document) > _SHORT_ENOUGH:
        cuts = _PASSAGE.finditer(document.translate(_BITS))
        pieces = [document[each.start() : each.end()] for each in cuts]
        document, depth = b"".join(map(_digest, pieces)), depth + 1
        passages.update(zip(_ids(document), pieces, strict=True))
    return depth, document


def put_together(outline: Outline, find: Find) -> bytes:
    """Raises ValueError if a passage is lost or damaged."""
    depth, document = outline
    for _ in range(depth):
        ids = _ids(document)
        found = find(ids)
        pieces = [found.get(each, b"") for each in ids]
        if not ids or b"".join(map(_digest, pieces)) != document:
            raise ValueError("part of its text is lost")
        document = b"".join(pieces)
    return document


def find_passages(database: SqliteDatabase, ids: Iterable[int]) -> Passages:
    sql = f"SELECT id, coalesce(CAST(content AS BLOB), x'') FROM passage WHERE {AMONG}"
    return dict(database.execute_sql(sql, [as_list(ids)]))


def keep_passages(database: SqliteDatabase, passages: Mapping[int, bytes]) -> None:
    database.cursor().executemany("REPLACE INTO passage VALUES (?, ?)", passages.items())


def drop_passages(database: SqliteDatabase, *, keeping: Iterable[int]) -> None:
    database.execute_sql(f"DELETE FROM passage WHERE NOT {AMONG}", [as_list(keeping)])


def _digest(piece: bytes) -> bytes:
    return blake2b(piece, digest_size=8).digest()


def _ids(digests: bytes) -> list[int]:
    return [each for (each,) in iter_unpack(">q", digests[: len(digests) // 8 * 8])]
