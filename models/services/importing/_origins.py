"""Recognising a record that was imported before.

A record's `origin` is a few marks, `kind:hash`, that an import left on it. A draft is compared
by one kind of mark after another, from the surest to the least sure.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from pathlib import PurePath
from unicodedata import normalize

import msgspec

from models.exchange.drafts import Known
from models.exchange.games import EXCHANGES
from models.rules.records import Character, Party
from models.services.importing._batch import Found

Marks = dict[str, str]
Subject = Character | Party

CONTENT, KEY, PLACE, NAME, FILE, NOTES = "content", "key", "place", "name", "file", "notes"


def digest(*parts: object) -> str:
    return blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()


def marks_of(found: Found) -> Marks:
    draft, record = found.draft, found.draft.record
    if draft.is_exact:
        return {KEY: record.id}
    home, who = draft.home.name if draft.home else "", identity(record)
    marks = {CONTENT: digest(record, home, draft.key, draft.portrait, draft.columns)}
    if draft.known is Known.BY_KEY:
        marks[KEY] = digest(found.format, draft.key)
    else:
        marks[FILE] = digest(found.format, who, PurePath(found.file).stem.casefold())
    if draft.known is Known.BY_PLACE:
        marks[PLACE] = digest(who, _folded(home))
    if draft.known is Known.BY_NAME:
        marks[NAME] = digest(found.format, who)
    return marks


def identity(record: Subject) -> tuple[str, bool, str]:
    """What namesakes share."""
    return record.game, isinstance(record, Party), _folded(record.name)


def _folded(name: str) -> str:
    """An accent may be part of its letter, or follow it."""
    return " ".join(normalize("NFC", name).casefold().split())


def read_origin(origin: str) -> Marks:
    return {kind: mark for kind, _, mark in (each.partition(":") for each in origin.split())}


def write_origin(marks: Marks) -> str:
    return " ".join(f"{kind}:{mark}" for kind, mark in sorted(marks.items()))


def match(
    wanted: Sequence[tuple[Subject, Marks]], present: Iterable[Subject], homes: Mapping[str, str]
) -> list[Subject | None]:
    """For each draft the record that it is a version of. No record is given out twice."""
    marked: dict[tuple[str, str], dict[str, Subject]] = defaultdict(dict)
    for record in present:
        home = homes.get(record.party_id or "", "") if isinstance(record, Character) else ""
        own = [(KEY, record.id), (PLACE, digest(identity(record), _folded(home)))]
        for mark in (*read_origin(record.origin).items(), *own):
            marked[mark][record.id] = record
    matches: list[Subject | None] = [None] * len(wanted)
    taken: set[str] = set()
    for kind in (CONTENT, KEY, PLACE, NAME, FILE):
        for place, (new, marks) in enumerate(wanted):
            if matches[place] is None and (pool := marked.get((kind, marks.get(kind, "")))):
                matches[place] = _take(pool, new, taken, sure=kind in (CONTENT, KEY))
    return matches


def _take(pool: dict[str, Subject], new: Subject, taken: set[str], *, sure: bool) -> Subject | None:
    passed, found = [], None
    for old in pool.values():
        if old.id in taken:
            passed.append(old.id)
        elif type(old) is type(new) and (sure or _could_be(old, new)):
            taken.add(old.id)
            found = old
            break
    for each in passed:
        del pool[each]
    return found


def _could_be(old: Subject, new: Subject) -> bool:
    pairs = ((getattr(old, t, ""), getattr(new, t, "")) for t in EXCHANGES[new.game].traits)
    return all(one.casefold() == other.casefold() for one, other in pairs if one and other)
