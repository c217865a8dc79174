"""What an import did, for its caller and for the journal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from models.exchange.drafts import Skipped
from models.rules.records import Character, Party, Record
from models.rules.star_wars.catalogue_entries import DataSet
from models.rules.words import counted, listed
from models.services.action import Action
from models.services.importing._arrival import Arrival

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
    installed: list[DataSet] = field(default_factory=list)
    filled: list[Record] = field(default_factory=list)
    """The earlier characters and vehicles whose blanks the `installed` data sets filled."""

    def __str__(self) -> str:
        kinds = {"added": self.new, "updated": self.updated, "unchanged": self.unchanged}
        counts = [f"{_head_count(records)} {kind}" for kind, records in kinds.items() if records]
        counts += [
            f"{each.name} installed, with {len(each.entries):,} entries" for each in self.installed
        ]
        counts += [f"blanks filled on {counted(len(self.filled), 'sheet')}"] if self.filled else []
        counts += [f"{len(self.skipped):,} left out"] if self.skipped else []
        return f"{'; '.join(counts)}." if counts else "No characters."


def tell_journal(action: Action, report: Report, updates: Sequence[Arrival]) -> None:
    log = partial(action.log, bookkeeping=True)
    if len(report.new) > _MOST_TOLD_APART:
        log(f"The GM imports {_head_count(report.new)}.")
    elif report.new:
        names = listed(each.name for each in report.new)
        log(f"The GM imports {names}.", about=_character_ids(report.new))
    if len(updates) > _MOST_TOLD_APART:
        log(f"The GM updates {_head_count(report.updated)}.")
        return
    for arrival, record in zip(updates, report.updated, strict=True):
        told = f"The GM updates {record.name} from a file: {'; '.join(arrival.changes)}."
        log(told, about=_character_ids([record]))


def _character_ids(records: Sequence[Character | Party]) -> list[str]:
    return [each.id for each in records if isinstance(each, Character)]


def _head_count(records: Sequence[Character | Party]) -> str:
    parties = sum(isinstance(record, Party) for record in records)
    counts = ((len(records) - parties, "character", ""), (parties, "party", "parties"))
    return listed(counted(*count) for count in counts if count[0])
