"""What an import did, for its caller and for the journal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from models.exchange.bases import Subject
from models.exchange.drafts import Skipped
from models.rules.records import Character, Party, Record
from models.rules.star_wars.catalogue_entries import DataSet
from models.rules.words import counted, listed
from models.services.action import Action
from models.services.importing._arrival import Arrival, Status
from models.services.importing._further import count_kinds

_MOST_TOLD_APART = 20  # characters in the journal; more are only counted


@dataclass
class Report:
    """Its text is the counts, as a sentence."""

    new: list[Character | Party] = field(default_factory=list)
    updated: list[Character | Party] = field(default_factory=list)
    unchanged: list[Character | Party] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)
    """A sentence for each value that the table and its file disagreed on."""
    others: dict[Status, list[Record]] = field(default_factory=dict)
    """Vehicles, factions and all else that is neither a character nor a party."""
    installed: list[DataSet] = field(default_factory=list)
    filled: list[Record] = field(default_factory=list)
    """The earlier characters and vehicles whose blanks the `installed` data sets filled."""

    def _note(self, status: Status, record: Record) -> None:
        if isinstance(record, Character | Party):
            self._people(status).append(record)
        else:
            self.others.setdefault(status, []).append(record)

    def _people(self, status: Status) -> list[Character | Party]:
        return {Status.NEW: self.new, Status.UPDATE: self.updated}.get(status, self.unchanged)

    def _all(self, status: Status) -> list[Record]:
        return [*self._people(status), *self.others.get(status, ())]

    def __str__(self) -> str:
        words = {Status.NEW: "added", Status.UPDATE: "updated", Status.UNCHANGED: "unchanged"}
        kinds = {word: self._all(status) for status, word in words.items()}
        counts = [f"{count_kinds(records)} {word}" for word, records in kinds.items() if records]
        counts += [
            f"{each.name} installed, with {len(each.entries):,} entries" for each in self.installed
        ]
        counts += [f"blanks filled on {counted(len(self.filled), 'sheet')}"] if self.filled else []
        counts += [f"{len(self.skipped):,} left out"] if self.skipped else []
        return f"{'; '.join(counts)}." if counts else "No characters."


def tell_journal(
    action: Action, report: Report, updates: Sequence[tuple[Arrival, Subject]]
) -> None:
    log = partial(action.log, bookkeeping=True)
    new = report._all(Status.NEW)
    named = [each for each in new if isinstance(each, Subject)]
    if len(new) > _MOST_TOLD_APART or len(named) < len(new):
        log(f"The GM imports {count_kinds(new)}.")
    elif new:
        log(f"The GM imports {listed(each.name for each in named)}.", about=_concerned(named))
    if len(updates) > _MOST_TOLD_APART:
        log(f"The GM updates {count_kinds(record for _, record in updates)}.")
        return
    for arrival, record in updates:
        told = f"The GM updates {record.name} from a file: {'; '.join(arrival.changes)}."
        log(told, about=_concerned([record]))


def _concerned(records: Sequence[Subject]) -> list[str]:
    return [each.id for each in records if not isinstance(each, Party)]
