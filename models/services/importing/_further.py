"""Records that belong to no party, such as factions. An import only adds those that are missing."""

from collections import Counter
from collections.abc import Iterable
from uuid import uuid4

from msgspec.structs import replace

from models.rules.kinds import further_kinds, kind_of
from models.rules.records import Record
from models.rules.star_wars.catalogue_entries import OwnEntry
from models.rules.words import counted, listed
from models.services.campaign import Campaign
from models.services.importing._origins import name_key

_NOUNS = {
    "party": ("party", "parties"),
    "npc": ("NPC",),
    "hand_out": ("hand-out",),
    "own_entry": ("catalogue entry", "catalogue entries"),
}
_ORDER = ("character", "party", *further_kinds())


def missing_from(campaign: Campaign, offered: Iterable[Record]) -> list[Record]:
    """Those whose id and name are both new. What the campaign has of the others is play."""
    known: dict[type[Record], set[str]] = {}
    missing = []
    for record in offered:
        kind = type(record)
        if kind not in known:
            known[kind] = {mark for each in campaign.records(kind) for mark in _marks(each)}
        if known[kind].isdisjoint(_marks(record)):
            missing.append(replace(record, id=record.id or uuid4().hex))
            # Namesakes that a campaign has exported are both meant.
            known[kind].update([record.id] if record.id else _marks(record))
    return missing


def count_kinds(records: Iterable[Record]) -> str:
    """`2 factions and 1 NPC`."""
    kinds = Counter(kind_of(type(record)) for record in records)
    told = (counted(kinds[k], *_NOUNS.get(k, (k.replace("_", " "),))) for k in _ORDER if kinds[k])
    return listed(told)


def _marks(record: Record) -> list[str]:
    """Its id, and what it is a record of."""
    subject = getattr(record, "name", "") or getattr(record, "subject_id", "")
    if isinstance(record, OwnEntry) and record.entry:
        subject = f"{record.entry.section.value} {record.entry.key}"
    return [mark for mark in (record.id, name_key(subject)) if mark]
