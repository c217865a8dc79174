"""Checking a campaign, mending its damaged records, and dropping old undo history."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.records import Character, Record
from models.rules.refusal import Refusal
from models.rules.values import MAX_COUNT
from models.rules.words import counted
from models.services.action import Changes
from models.services.backups import Occasion, back_up
from models.services.campaign import Campaign
from models.store import compaction
from models.store.verification import find_faults, last_readable, unreadable_records

STEPS_KEPT = 1000


class Compaction(NamedTuple):
    steps_dropped: int
    bytes_before: int
    bytes_after: int

    def __str__(self) -> str:
        if not self.steps_dropped:
            return "The undo history has no more steps than are to be kept, so nothing was dropped."
        return (
            f"Made a backup and dropped {counted(self.steps_dropped, 'step')} of undo history. "
            f"The file went from {self.bytes_before / 1e6:.1f} to {self.bytes_after / 1e6:.1f} MB."
        )


def check(path: str | PathLike[str]) -> list[str]:
    """The faults of the database, the records and the undo history. It changes nothing."""
    return find_faults(Path(path).absolute())


def unreadable(campaign: Campaign) -> list[str]:
    """Reads every record from the file, and says why each that fails does."""
    return list(unreadable_records(campaign._store).values())


def mend(campaign: Campaign) -> None:
    """Puts each unreadable record back as the undo history last saw it, in one undoable step.

    Beyond the history's reach a party, the house rules or the campaign's own page starts
    afresh, and a sheet is left as it is.
    """
    damaged = unreadable_records(campaign._store)
    saved = last_readable(campaign._store, damaged)
    stand_ins = campaign._saved.stand_ins()
    fresh = {key: stand_ins[key] for key in damaged if key not in saved and key in stand_ins}
    if not (saved or fresh):
        raise Refusal(
            "The undo history holds no readable copy. Restore a backup instead."
            if damaged
            else "Every record can be read, so there is nothing to mend."
        )
    parties = {party.id for party in campaign.parties()} | {key[1] for key in saved}
    with campaign.action("Mend the campaign") as action:
        action._mended |= {*saved, *fresh}
        for record in saved.values():
            if isinstance(record, Character) and record.party_id not in parties:
                record = replace(record, party_id=None)
            action.log(
                f"{_name(action.put(record))}: mended from the undo history.", bookkeeping=True
            )
        for record in fresh.values():
            line = f"{_name(action.put(record))}: could not be read, and starts afresh."
            action.log(line, bookkeeping=True)


def steps_to_undo(campaign: Campaign) -> int:
    """How many steps Undo could take back."""
    return campaign._store.count_done()


def compact(campaign: Campaign, keep: int = STEPS_KEPT) -> Compaction:
    """After a backup, drops all but the last `keep` steps of undo. The journal stays whole."""
    if not 0 <= keep <= MAX_COUNT:
        raise Refusal(f"The number of steps to keep cannot be {keep}.")
    with campaign._outside_actions("Dropping history"):
        before = campaign._store.size()
        if steps_to_undo(campaign) <= keep:
            return Compaction(0, before, before)
        back_up(campaign.path, Occasion.COMPACTION)
        dropped = compaction.compact(campaign._store, keep)
    campaign._notify(Changes())
    return Compaction(dropped, before, campaign._store.size())


def _name(record: Record) -> str:
    return getattr(record, "name", "House rules")
