"""The formats that Medbay reads, and the checks that every draft passes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec

from models.exchange import foundry, limits, medbay_json, roster
from models.exchange.drafts import CampaignData, Draft, Entry, FurtherRecords, Skipped, settled
from models.exchange.source import Source
from models.exchange.star_wars import adversaries, hyperdrive, oggdude
from models.rules.records import Record
from models.rules.refusal import Refusal

_Result = Draft | CampaignData | FurtherRecords | Skipped


class Format(NamedTuple):
    key: str
    title: str
    entries: Callable[[Source], Sequence[Entry] | None]
    """None for a file of another format. Raises Refusal for a damaged one of its own."""


# A workbook is not text, so it is asked about first; almost any text could be a table, so last.
FORMATS = (
    Format("roster", "xlsx roster", roster.workbook_entries),
    Format("medbay", "Medbay JSON", medbay_json.entries),
    Format("oggdude", "OggDude XML", oggdude.entries),
    Format("foundry", "Foundry VTT actors", foundry.entries),
    Format("hyperdrive", "Hyperdrive JSON", hyperdrive.entries),
    Format("adversaries", "Star Wars Adversaries JSON", adversaries.entries),
    Format("roster", "CSV roster", roster.text_entries),
)

_MOST_TOLD_APART = 20  # reasons, in a file of which nothing can be read
_LEVELDB = (
    "It is a pack of Foundry 11 or later, which Medbay cannot open. "
    "In Foundry, right-click each actor, choose Export Data, and import those files."
)
_LEVELDB_END = bytes.fromhex("57fb808b247547db")
_OTHER_FILES = {
    b"SQLite format 3": "It is a database. If it is a campaign, open it, or export it as JSON.",
    b"\xd0\xcf\x11\xe0": "It is an old or password-protected Office file. Save it as xlsx or CSV.",
    b"%PDF": "It is a PDF. Export the character from the program that made it.",
}


class Reading:
    """A file of a known format. Iterating reads it, a record at a time."""

    def __init__(self, data: bytes, file: str = "") -> None:
        """Raises Refusal for a file that cannot be read at all."""
        self.file = file
        self.format, self._entries = _recognise(Source(data))
        limits.check_count(len(self._entries), limits.MOST_RECORDS, "records")
        if not self._entries:
            raise Refusal("It holds no characters.")

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[_Result]:
        """A file of which nothing can be read, for one reason or for many, is one `Skipped`."""
        results = map(self._read, self._entries)
        refused: list[Skipped] = []
        for result in results:
            if not isinstance(result, Skipped):
                yield from chain(refused, [result], results)
                return
            refused.append(result)
        first, reasons = refused[0], {each.reason for each in refused}
        if len(refused) > 1 and len(reasons) == 1:
            yield first._replace(label=f"all {len(refused):,} records")
        elif len(refused) > _MOST_TOLD_APART:
            yield first._replace(label=f"all {len(refused):,} records, such as {first.label}")
        else:
            yield from refused

    def _read(self, entry: Entry) -> _Result:
        try:
            found = entry.read()
            if isinstance(found, Draft):
                for draft in (found, *found.possessions):
                    _check(draft)
            elif isinstance(found, FurtherRecords):
                for record in found.records:
                    _check_values(record)
        except Refusal as refusal:
            return Skipped(self.file, entry.label, str(refusal))
        return found


def why_nothing_in(folder: Path) -> str:
    """What to tell the GM of a folder that is or holds a pack which cannot be read, if it does."""
    marks = chain.from_iterable(folder.glob(f"{'*/' * depth}CURRENT") for depth in range(3))
    return _LEVELDB if any(map(_names_a_manifest, marks)) else ""


def _names_a_manifest(path: Path) -> bool:
    """As the file CURRENT does in every LevelDB folder."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(9) == b"MANIFEST-"


def _recognise(source: Source) -> tuple[Format, Sequence[Entry]]:
    if not source.data.strip():
        raise Refusal("It is empty.")
    if source.data.endswith(_LEVELDB_END):
        raise Refusal(_LEVELDB)
    for start, reason in _OTHER_FILES.items():
        if source.data.startswith(start):
            raise Refusal(reason)
    for each in FORMATS:
        if (entries := each.entries(source)) is not None:
            return each, entries
    kind = "XML" if source.xml is not None else "JSON"
    raise Refusal(f"It is {kind}, but holds no characters in a format that Medbay reads.")


def _check(draft: Draft) -> None:
    """What the campaign would refuse must fail here, alone, and not with the whole import."""
    record = draft.record
    if not record.name.strip():
        raise Refusal("It has no name.")
    for named in filter(None, (record, draft.home)):
        limits.check_count(len(named.name), limits.LONGEST_NAME, "letters in a name")
    _check_values(record)
    settled(record)


def _check_values(record: Record) -> None:
    for value in msgspec.structs.astuple(record):
        if isinstance(value, tuple):
            limits.check_count(len(value), limits.MOST_ENTRIES, "entries in one list")
    try:
        msgspec.json.decode(msgspec.json.encode(record), type=type(record))
    except (msgspec.MsgspecError, ValueError) as error:
        raise Refusal(f"It has a value that a sheet cannot hold: {error}.") from error
