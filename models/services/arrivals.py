"""One character or party of an import, and what the GM has decided about it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from msgspec.structs import replace

from models.exchange.games import EXCHANGES
from models.rules.games import GAMES
from models.rules.records import Character, Party
from models.services import _origins
from models.services._origins import Marks, Subject
from models.services._updating import updated
from models.services.editing import differences
from models.services.sources import Found

_BOOKKEEPING = ("id", "party_id", "position", "origin")


class Status(StrEnum):
    NEW = "New"
    UPDATE = "Update"
    UNCHANGED = "Unchanged"


@dataclass(slots=True, eq=False)
class Arrival:
    found: Found
    marks: Marks
    earlier: Subject | None
    """The campaign's record that this is a version of, or failing that a namesake."""
    updates: bool
    """Whether it takes the place of `earlier`. Otherwise it arrives beside it."""
    home: Party | None
    """A party of the campaign, or one that the import will create."""
    earlier_home: Party | None = None
    new_id: str = ""  # of a party, which its members need before it is saved
    portrait: str = ""
    wanted: bool = True
    edits: dict[str, Any] = field(default_factory=dict)
    """Fields that the GM has corrected, such as `droid`."""

    @property
    def record(self) -> Subject:
        """As it would be saved, but for its id, place and origin."""
        record = self._unsettled()
        settled: Subject = record
        if isinstance(record, Character):
            settled = GAMES[record.game].settle(record)
        return settled

    @property
    def status(self) -> Status:
        if not (self.earlier and self.updates):
            return Status.NEW
        return Status.UPDATE if self.changes else Status.UNCHANGED

    @property
    def changes(self) -> dict[str, str]:
        """Each value that an update would change, and how."""
        if not (self.earlier and self.updates):
            return {}
        kept = {f: getattr(self.earlier, f) for f in _BOOKKEEPING if hasattr(self.earlier, f)}
        changes = {}
        if self.edits or not self.seen_before:
            changes = differences(self.earlier, replace(self.record, **kept))
        was, will_be = (each.id if each else None for each in (self.earlier_home, self.home))
        if was != will_be:
            changes["party"] = f"to {self.home.name if self.home else 'none'}"
        return changes

    @property
    def key_numbers(self) -> str:
        return EXCHANGES[self.found.draft.record.game].key_numbers(self.record)

    @property
    def warnings(self) -> list[str]:
        draft, record = self.found.draft, self._unsettled()
        warnings = list(draft.warnings)
        if draft.assumed and not self.updates:
            warnings.append(draft.assumed)
        if isinstance(record, Character) and not draft.is_exact:
            warnings += EXCHANGES[record.game].doubts(record)
            for label, change in differences(record, GAMES[record.game].settle(record)).items():
                warnings.append(f"The rules change {label} {change}.")
        return warnings

    @property
    def seen_before(self) -> bool:
        """Whether this very record was imported already, so that all since is newer than it."""
        mark = self.marks.get(_origins.CONTENT)
        return bool(mark and self.earlier and mark in self.earlier.origin)

    def _unsettled(self) -> Subject:
        record, edits = self.found.draft.record, self.edits
        if self.earlier and self.updates:
            if self.seen_before:
                return replace(self.earlier, **edits)
            record = updated(self.earlier, self.found.draft)
        if self.portrait:
            edits = {"portrait": self.portrait, **edits}
        return replace(record, **edits) if edits else record
