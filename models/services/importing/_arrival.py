"""One character or party of an import, and what the GM has decided about it."""

from enum import StrEnum
from hashlib import sha256
from typing import Any

from msgspec.structs import replace

from models.exchange.games import EXCHANGES
from models.rules.games import GAMES
from models.rules.records import Character, Party
from models.services.editing import differences
from models.services.importing import _origins
from models.services.importing._batch import Found
from models.services.importing._origins import Marks, Subject
from models.services.importing._updating import updated

_BOOKKEEPING = ("id", "party_id", "position", "origin")


class Status(StrEnum):
    NEW = "New"
    UPDATE = "Update"
    UNCHANGED = "Unchanged"


class Arrival:
    """`ImportPlan` makes these. The GM's choices are `wanted`, `updates`, `home` and `edits`."""

    def __init__(
        self, found: Found, marks: Marks, earlier: Subject | None, *, updates: bool
    ) -> None:
        self.file = found.file
        self.game = found.draft.record.game
        self.is_character = isinstance(found.draft.record, Character)
        self.earlier = earlier
        """The campaign's record that this is a version of, or failing that a namesake."""
        self.wanted = True
        self.updates = updates
        """Whether it takes the place of `earlier`. Otherwise it arrives beside it."""
        self.home: Party | None = None
        """A party of the campaign, or one that the import will create."""
        self.edits: dict[str, Any] = {}
        """Fields that the GM has corrected, such as `droid`."""
        self._draft, self._marks = found.draft, marks
        self._portrait = sha256(image).hexdigest() if (image := found.draft.portrait) else ""
        self._earlier_home: Party | None = None
        self._new_id = ""  # of a party, which its members need before it is saved

    @property
    def record(self) -> Subject:
        """As it would be saved, but for its id, place and origin."""
        record = self._unsettled()
        return GAMES[self.game].settle(record) if isinstance(record, Character) else record

    @property
    def status(self) -> Status:
        if not (self.earlier and self.updates):
            return Status.NEW
        return Status.UPDATE if self.changes else Status.UNCHANGED

    @property
    def changes(self) -> list[str]:
        """Each value that an update would change, and how."""
        if not (self.earlier and self.updates):
            return []
        kept = {f: getattr(self.earlier, f) for f in _BOOKKEEPING if hasattr(self.earlier, f)}
        changes = {}
        if self.edits or not self._seen_before:
            changes = differences(self.earlier, replace(self.record, **kept))
        was, will_be = (each.id if each else None for each in (self._earlier_home, self.home))
        if was != will_be:
            changes["party"] = f"to {self.home.name if self.home else 'none'}"
        return [f"{what} {how}" for what, how in changes.items()]

    @property
    def key_numbers(self) -> str:
        return EXCHANGES[self.game].key_numbers(self.record)

    @property
    def warnings(self) -> list[str]:
        draft, record = self._draft, self._unsettled()
        warnings = list(draft.warnings)
        if draft.assumed and not self.updates:
            warnings.append(draft.assumed)
        if isinstance(record, Character) and not draft.is_exact:
            warnings += EXCHANGES[record.game].doubts(record)
            for label, change in differences(record, GAMES[record.game].settle(record)).items():
                warnings.append(f"The rules change {label} {change}.")
        return warnings

    @property
    def _seen_before(self) -> bool:
        """Whether this very record was imported already, so that all since is newer than it."""
        mark = self._marks.get(_origins.CONTENT)
        return bool(mark and self.earlier and mark in self.earlier.origin)

    def _unsettled(self) -> Subject:
        record, edits = self._draft.record, self.edits
        if self.earlier and self.updates:
            if self._seen_before:
                return replace(self.earlier, **edits)
            record = updated(self.earlier, self._draft)
        if self._portrait:
            edits = {"portrait": self._portrait, **edits}
        return replace(record, **edits) if edits else record
