"""The formats that Medbay reads, and the checks that every draft passes."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from models.exchange import foundry, limits, medbay_json, roster
from models.exchange.drafts import CampaignData, Draft, Entry, Skipped
from models.exchange.source import Source
from models.exchange.star_wars import adversaries, hyperdrive, oggdude
from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.refusal import Refusal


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

    def __iter__(self) -> Iterator[Draft | CampaignData | Skipped]:
        for entry in self._entries:
            try:
                found = entry.read()
                if isinstance(found, Draft):
                    _check(found)
            except Refusal as refusal:
                yield Skipped(self.file, entry.label, str(refusal))
            else:
                yield found


def _recognise(source: Source) -> tuple[Format, Sequence[Entry]]:
    if not source.data.strip():
        raise Refusal("It is empty.")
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
    for value in msgspec.structs.astuple(record):
        if isinstance(value, tuple):
            limits.check_count(len(value), limits.MOST_ENTRIES, "entries in one list")
    try:
        msgspec.json.decode(msgspec.json.encode(record), type=type(record))
    except (msgspec.MsgspecError, ValueError) as error:
        raise Refusal(f"It has a value that a sheet cannot hold: {error}.") from error
    if isinstance(record, Character):
        GAMES[record.game].settle(record)
