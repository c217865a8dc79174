"""A record as a file had it at some moment: the base of a three-way merge.

Exports carry the base that they were made from, and imported records the base that they were last
given. A base is packed with its format, so the chain of upgrades reads it in every later release.
"""

import zlib
from base64 import b64decode, b64encode
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from models.exchange import limits
from models.exchange._documents import read_record
from models.rules.kinds import KINDS, kind_of
from models.rules.possessions import Possession
from models.rules.records import PROSE, Character, Party
from models.rules.refusal import Refusal
from models.upgrades import current_format

Subject = Character | Party | Possession
"""What is matched and merged when it is imported again."""
_R = TypeVar("_R", bound=Subject)


class Age(NamedTuple):
    """When a file was saved, in seconds since 1970; 0 where that is not known."""

    stated: float = 0.0  # by the program that wrote it
    on_disk: float = 0.0

    def is_before(self, other: "Age") -> bool:
        """Copying a file changes its time on disk, so a stated time counts first."""
        if self.stated and other.stated and self.stated != other.stated:
            return self.stated < other.stated
        return 0 < self.on_disk < other.on_disk


class Moment(NamedTuple):
    """A campaign as it stood when an export was made."""

    lineage: int
    revision: int


class Base(NamedTuple):
    record: Subject
    """With `fingerprint`s in place of its prose."""
    home: str | None = None
    """The party that the file named: its id or name, "" for none, or None where unknown."""
    age: Age = Age()
    exported: Moment | None = None


class _Packed(msgspec.Struct, array_like=True):
    format: int
    kind: str
    record: Any
    home: str | None
    age: Age
    exported: Moment | None


def fingerprint(text: str) -> str:
    """Tells whether prose has changed, without keeping or giving away a word of it."""
    words = " ".join(text.split())
    return words and blake2b(words.encode(), digest_size=8).hexdigest()


def prose_of(record: Subject) -> dict[str, str]:
    """Its long texts, by their fields."""
    return {name: getattr(record, name) for name in PROSE if hasattr(record, name)}


def as_base(record: _R) -> _R:
    prose = {name: fingerprint(text) for name, text in prose_of(record).items()}
    return replace(record, origin="", import_bases=(), **prose)


def pack_base(base: Base) -> str:
    kind = kind_of(type(base.record))
    packed = _Packed(current_format(), kind, base.record, base.home, base.age, base.exported)
    return b64encode(zlib.compress(msgspec.json.encode(packed))).decode()


def unpack_base(text: str) -> Base | None:
    """None for text that is no base, as after a spreadsheet has cut it short."""
    try:
        data = zlib.decompressobj().decompress(b64decode(text), limits.MOST_BASE_BYTES)
        packed = msgspec.json.decode(data, type=_Packed)
        if packed.kind not in KINDS or not 0 < packed.format <= current_format():
            return None
        record = read_record(packed.kind, packed.record, packed.format)
    except (ValueError, RecursionError, zlib.error, msgspec.MsgspecError, Refusal):
        return None
    if not isinstance(record, Subject):
        return None
    return Base(record, packed.home, packed.age, packed.exported)
