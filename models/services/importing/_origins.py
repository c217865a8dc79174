"""Recognising a record that was imported before.

A record's `origin` is a few marks, `kind:hash`, that an import left on it. A draft is compared
by one kind of mark after another, from the surest to the least sure.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from os import fsencode
from pathlib import PurePath
from unicodedata import normalize

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from models.exchange.bases import Subject
from models.exchange.drafts import MatchedBy
from models.exchange.games import EXCHANGES
from models.rules.kinds import kind_of
from models.rules.possessions import Possession
from models.rules.records import PROSE, Party
from models.services.importing._batch import ReadDraft

Marks = dict[str, str]

CONTENT, KEY, PLACE, NAME, FILE, PATH = "content", "key", "place", "name", "file", "path"
ID, RENAMED = "id", "renamed"  # Medbay's own id, which is compared and never left as a mark

_NESTED = (tuple, Struct)
_PASTED = "pasted"
_MOST_EDITS_BESIDE_A_NAME = 2


def digest(*parts: object) -> str:
    return blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()


def marks_of(found: ReadDraft) -> Marks:
    draft, record = found.draft, found.draft.record
    if draft.is_exact:
        return {ID: record.id}
    home, who = draft.home.name if draft.home else "", identity(record)
    # Campaigns hold marks that were made from this form of a name, so it must not change.
    marked = (*who[:2], " ".join(normalize("NFC", record.name).casefold().split()))
    marks = {CONTENT: digest(_stated(record), home, draft.key, draft.portrait, draft.columns)}
    if draft.matched_by is MatchedBy.KEY:
        marks[KEY] = digest(found.format, draft.key)
    else:
        marks[FILE] = digest(found.format, marked, PurePath(found.file).stem.casefold())
        marks[PATH] = digest(fsencode(found.path)) if found.path else _PASTED
    if draft.matched_by is MatchedBy.PLACE:
        marks[PLACE] = digest(who, name_key(home))
    if draft.matched_by is MatchedBy.NAME:
        marks[NAME] = digest(found.format, marked)
    if made := draft.made_from:
        # A row that is rewritten throughout is an export used as a template, not a new name.
        old, new = made.record, draft.onto(made.record)
        others = (f for f in old.__struct_fields__ if f not in ("name", *PROSE))
        if identity(old) == who:
            marks[ID] = old.id
        elif sum(getattr(old, f) != getattr(new, f) for f in others) <= _MOST_EDITS_BESIDE_A_NAME:
            marks[RENAMED] = old.id
    return marks


def identity(record: Subject) -> tuple[str, bool | str, str]:
    """What namesakes share. Stored marks hold the first two parts, which must keep their form."""
    kind = kind_of(type(record)) if isinstance(record, Possession) else isinstance(record, Party)
    return record.game, kind, name_key(record.name)


def traits(record: Subject) -> list[str]:
    return [name_key(getattr(record, each, "")) for each in EXCHANGES[record.game].traits]


def name_key(name: str) -> str:
    """The same for any case, spacing and width of letter. Accents count: Zoe is not Zoë."""
    return " ".join(normalize("NFKC", name).casefold().split())


def read_origin(origin: str) -> Marks:
    return {kind: mark for kind, _, mark in (each.partition(":") for each in origin.split())}


def write_origin(marks: Marks) -> str:
    kept = (CONTENT, FILE, KEY, NAME, PATH, PLACE)
    return " ".join(f"{kind}:{marks[kind]}" for kind in kept if kind in marks)


def match(
    wanted: Sequence[tuple[ReadDraft, Marks]], present: Iterable[Subject], homes: Mapping[str, str]
) -> list[Subject | None]:
    """For each draft the record that it is a version of. No record is given out twice."""
    marked: dict[tuple[str, str], dict[str, Subject]] = defaultdict(dict)
    for record in present:
        home = homes.get(record.party_id or "", "") if not isinstance(record, Party) else ""
        place = digest(identity(record), name_key(home))
        own = [(ID, record.id), (RENAMED, record.id), (PLACE, place)]
        for mark in (*read_origin(record.origin).items(), *own):
            marked[mark][record.id] = record
    matches: list[Subject | None] = [None] * len(wanted)
    taken: set[str] = set()
    # A file that has moved is known by the records in it that have not changed.
    former_paths: dict[int, set[str | None]] = defaultdict(set)
    for kind in (ID, CONTENT, KEY, RENAMED, PLACE, NAME, FILE):
        for place_in_list, (found, marks) in enumerate(wanted):
            pool = marked.get((kind, marks.get(kind, "")))
            if matches[place_in_list] is None and pool:
                fits = _test(kind, found, marks, former_paths[found.reading])
                old = matches[place_in_list] = _take(pool, taken, fits)
                if old and kind == CONTENT:
                    former_paths[found.reading].add(read_origin(old.origin).get(PATH))
    return matches


def _test(
    kind: str, found: ReadDraft, marks: Marks, former_paths: set[str | None]
) -> Callable[[Subject], bool]:
    """Whether a record that has the draft's mark of this kind is indeed the same."""
    new, names_party = found.draft.record, found.draft.home is not None and PLACE in marks

    def fits(old: Subject) -> bool:
        if type(old) is not type(new):
            return False
        if kind in (ID, CONTENT, KEY, RENAMED):
            return True
        if any(a and b and a != b for a, b in zip(traits(old), traits(new), strict=True)):
            return False
        left = read_origin(old.origin)
        if kind == NAME or (kind == PLACE and names_party) or left.get(FILE) != marks.get(FILE):
            return True
        # The two files have one name. Are they one file?
        if left.get(PATH) == marks[PATH] != _PASTED:
            return True
        if names_party and left.get(PLACE) != marks[PLACE]:
            return False
        return PATH not in left or left[PATH] in former_paths

    return fits


def _take(
    pool: dict[str, Subject], taken: set[str], fits: Callable[[Subject], bool]
) -> Subject | None:
    passed, found = [], None
    for old in pool.values():
        if old.id in taken:
            passed.append(old.id)
        elif fits(old):
            taken.add(old.id)
            found = old
            break
    for each in passed:
        del pool[each]
    return found


def _stated(value: Struct) -> dict[str, object]:
    """Without the fields that are at their default, so that adding a field changes no mark."""
    stated = {}
    for name, default in defaults_of(type(value)).items():
        if (own := getattr(value, name)) != default:
            stated[name] = _plain(own) if isinstance(own, _NESTED) else own
    return stated


@lru_cache(maxsize=4096, typed=True)  # the NPCs of a collection share most skills and much gear
def _plain(value: object) -> object:
    if type(value) is tuple:
        return list(map(_plain, value))
    return _stated(value) if isinstance(value, Struct) else value


@cache
def defaults_of(kind: type[Struct]) -> dict[str, object]:
    """By the fields' names, in the order of the alphabet."""
    return {each.name: each.default for each in sorted(fields(kind), key=lambda each: each.name)}
