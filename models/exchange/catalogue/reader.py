"""Gathering a data set's files from among others, and reading them together."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from pathlib import PurePath
from typing import NamedTuple

import msgspec

from models.exchange import limits
from models.exchange.catalogue import adversaries, oggdude
from models.exchange.catalogue._records import Labels
from models.exchange.drafts import Skipped
from models.exchange.source import Source
from models.rules.refusal import Refusal
from models.rules.star_wars.catalogue_entries import AnyEntry, WeaponEntry

_ENTRY = msgspec.json.Decoder(AnyEntry)


class Taken(Enum):
    NO = auto()
    ENTRIES = auto()
    COMPANION = auto()  # it comes with a data set, and defines no entry
    DAMAGED = auto()


class _Pending(NamedTuple):
    file: str
    label: str
    read: Callable[[list[str]], AnyEntry]


class DataSetReader:
    """`take` each file, then run through `steps`. A file may use keys that a later one defines."""

    def __init__(self) -> None:
        self.skipped: list[Skipped] = []
        self._labels = Labels()
        self._pending: list[_Pending] = []
        self._entries: dict[tuple[object, ...], AnyEntry] = {}

    def take(self, path: PurePath, name: str, data: bytes) -> Taken:
        """Keeps the file if it belongs to a data set. Messages call it by `name`."""
        try:
            if oggdude.is_data(data):
                records = oggdude.records(Source(data), self._labels)
            elif adversaries.is_data(path):
                records = adversaries.records(path, Source(data))
            else:
                return Taken.NO
            if records is None:
                return Taken.NO
            limits.check_count(len(self._pending) + len(records), limits.MOST_RECORDS, "records")
        except Refusal as refusal:
            self.skipped.append(Skipped(name, "", str(refusal)))
            return Taken.DAMAGED
        self._pending += [_Pending(name, *each) for each in records]
        return Taken.ENTRIES if records else Taken.COMPANION

    def steps(self) -> Iterator[float]:
        """Reads a record at each step, and yields how far it has come, from 0 to 1."""
        for number, (file, label, read) in enumerate(self._pending, 1):
            unread: list[str] = []
            try:
                self._keep(_checked(read(unread)))
            except Refusal as refusal:
                unread = [str(refusal)]
            self.skipped += [Skipped(file, label, reason) for reason in dict.fromkeys(unread)]
            yield number / len(self._pending)

    @property
    def entries(self) -> tuple[AnyEntry, ...]:
        """Ship weapons come last, so that a name which both scales use means the personal one."""
        return tuple(sorted(self._entries.values(), key=_is_ship_weapon))

    def _keep(self, entry: AnyEntry) -> None:
        """Real sets repeat keys. The first counts, though a custom record stays beside it."""
        self._entries.setdefault((entry.section, entry.key.upper(), entry.standing), entry)


def _is_ship_weapon(entry: AnyEntry) -> bool:
    return isinstance(entry, WeaponEntry) and entry.vehicle_scale


def _checked(entry: AnyEntry) -> AnyEntry:
    """One bad entry must fail here, alone, and not with the whole set when that is loaded."""
    limits.check_count(len(entry.name), limits.LONGEST_NAME, "letters in a name")
    try:
        _ENTRY.decode(msgspec.json.encode(entry))
    except (msgspec.MsgspecError, ValueError) as error:
        raise Refusal(f"It has a value that the catalogue cannot hold: {error}.") from error
    return entry
