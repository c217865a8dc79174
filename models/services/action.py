"""One undoable step while it is being put together, and the notice of it afterwards."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple, TypeVar

from models.rules.game_time import GameTime
from models.rules.kinds import kind_of
from models.rules.possessions import Possession
from models.rules.records import Character, JournalEntry, Record
from models.rules.refusal import Limit, LimitReached
from models.rules.values import Outcome, Value
from models.store.snapshots import Typed

_R = TypeVar("_R", bound=Record)


class Changes(Value, frozen=True):
    """The ids that an action, an undo or a redo touched."""

    characters: frozenset[str] = frozenset()
    parties: frozenset[str] = frozenset()
    journal: frozenset[int] = frozenset()
    campaign: bool = False  # the chronicle, or a game's state
    roster: bool = False  # a character or party came, went or moved
    records: frozenset[str] = frozenset()  # of any further kind


class _Line(NamedTuple):
    text: str
    about: tuple[str, ...]
    note: bool = False
    secret: bool = False
    bookkeeping: bool = False
    carried_from: GameTime | None = None  # when it was first written, in a step since undone


class Action:
    """Collects changes. `Campaign.action` makes one, and saves it whole or not at all."""

    def __init__(self) -> None:
        self._records: dict[tuple[str, str], Record | None] = {}
        self._lines: list[_Line] = []
        self._rewritten: dict[int, JournalEntry | None] = {}
        self._portraits: dict[str, bytes] = {}
        self._typed: list[Typed] = []  # beside the notes among its lines
        self._mended: set[tuple[str, str]] = set()  # damaged records that it may replace

    @property
    def lines(self) -> list[str]:
        """The journal's sentences so far."""
        return [line.text for line in self._lines]

    def put(self, record: _R) -> _R:
        """Stores a record, new or changed, and returns it."""
        self._records[kind_of(type(record)), record.id] = record
        return record

    def delete(self, record: Record) -> None:
        """Removes a record of any kind."""
        self._records[kind_of(type(record)), record.id] = None

    def delete_character(self, character_id: str) -> None:
        """Removes a sheet, even one that cannot be read."""
        self._records["character", character_id] = None

    def delete_party(self, party_id: str) -> None:
        """Removes a party, and leaves its members as they are."""
        self._records["party", party_id] = None

    def log(
        self,
        *lines: str,
        about: Iterable[str] = (),
        note: bool = False,
        secret: bool = False,
        bookkeeping: bool = False,
    ) -> None:
        """Journals the lines, with the marks of `JournalEntry`. `about` holds characters' ids."""
        ids = tuple(dict.fromkeys(about))
        self._lines += [
            _Line(line, ids, note=note, secret=secret, bookkeeping=bookkeeping) for line in lines
        ]

    def rewrite_entry(self, entry_id: int, entry: JournalEntry | None) -> None:
        """Replaces an entry of the journal, or with None removes it."""
        self._rewritten[entry_id] = entry

    def apply(self, outcome: Outcome[_R], *, secret: bool = False, bookkeeping: bool = False) -> _R:
        """Stores a rule's result and journals its lines."""
        record = self.put(outcome.value)
        about = [record.id] if isinstance(record, Character | Possession) else []
        self.log(*outcome.lines, about=about, secret=secret, bookkeeping=bookkeeping)
        return record

    def enforce(self, limits: Iterable[Limit], overrule: bool, about: Iterable[str] = ()) -> None:
        """Refuses the action, or journals that the GM set each limit aside."""
        limits = tuple(limits)
        if limits and not overrule:
            raise LimitReached(limits)
        lines = (f"The GM overrules a limit: {limit.reason}" for limit in limits)
        self.log(*lines, about=about, bookkeeping=True)

    def add_portrait(self, image: bytes) -> str:
        """Returns the hash by which a sheet refers to the image."""
        digest = sha256(image).hexdigest()
        self._portraits[digest] = image
        return digest

    def _absorb(self, inner: "Action") -> None:
        self._records |= inner._records
        self._lines += inner._lines
        self._rewritten |= inner._rewritten
        self._portraits |= inner._portraits
        self._typed += inner._typed
        self._mended |= inner._mended
