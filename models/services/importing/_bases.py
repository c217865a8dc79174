"""Finding the base that a draft is to be compared with."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from models.exchange.bases import Base, Subject, as_base, unpack_base
from models.services.campaign import Campaign
from models.services.importing._batch import ReadDraft
from models.store.documents import read_record
from models.store.errors import CampaignError
from models.store.snapshots import Snapshot

STEP_NAME = "Import "


class Comparison(NamedTuple):
    base: Base | None
    source: str
    """Under which the record keeps its next base. Empty where it keeps none."""
    foreign: bool
    """Whether it is an export of another campaign, whose days and encounters are not ours."""


class Bases:
    def __init__(self, campaign: Campaign, found: Sequence[ReadDraft]) -> None:
        self._store = campaign._store
        moments = (each.draft.made_from.exported for each in found if each.draft.made_from)
        self._ours = self._store.descends_from({each.revision for each in moments if each})
        self._campaign = campaign
        self._arriving = [each.draft.record.id for each in found if each.draft.is_exact]
        self._lineage = self._store.lineage()

    @cached_property
    def characters(self) -> dict[str, str]:
        """Who is here or arriving, as the map of old ids to new that `newcomer` takes."""
        present = (each.id for each in self._campaign.characters())
        return {each: each for each in (*present, *self._arriving)}

    def compare(self, found: ReadDraft, earlier: Subject | None) -> Comparison:
        draft, made = found.draft, found.draft.made_from
        moment = made.exported if made else None
        if made and moment and moment.revision in self._ours:
            if not (earlier and earlier.id == made.record.id):
                return Comparison(None, "", foreign=False)
            # Its edits have arrived once already if this very export was imported before.
            kept = _kept(earlier, source := f"{found.format} export")
            return Comparison(
                kept if kept and kept.exported == moment else made, source, foreign=False
            )
        if draft.is_exact and not moment:
            return Comparison(None, "", foreign=not earlier)
        base = _kept(earlier, found.format) if earlier else None
        if earlier and not base:
            # Medbay's own records arrive without a base, and so did all in format 1.
            if moment and draft.is_exact:
                traceable = moment.lineage != self._lineage
            else:
                traceable = bool(earlier.origin) and not earlier.import_bases and not moment
            base = self._as_imported(earlier) if traceable else None
        return Comparison(base, found.format, foreign=draft.is_exact)

    def _as_imported(self, earlier: Subject) -> Base | None:
        if (change := self._imports.get(earlier.id)) and change.after:
            with suppress(CampaignError):
                record = read_record(change.table, change.after)
                if isinstance(record, Subject) and type(record) is type(earlier):
                    return Base(as_base(record))
        return None

    @cached_property
    def _imports(self) -> dict[object, Snapshot]:
        """The last import of each record that the undo history still holds."""
        found: dict[object, Snapshot] = {}
        for step in self._store.steps(redo=False, named=STEP_NAME):
            with suppress(CampaignError):
                found = {each.id: each for each in step.snapshots()} | found
        return found


def _kept(record: Subject, source: str) -> Base | None:
    bases = (unpack_base(each.packed) for each in record.import_bases if each.source == source)
    return next((base for base in bases if base and type(base.record) is type(record)), None)
