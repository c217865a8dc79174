"""A three-way merge of a record: as its file last had it, as the file has it, and at the table.

Only what changed in the file arrives. Where both sides changed, or no base is known, the file wins
for the build and the table for play, unless the GM flips that clash.
"""

from collections import Counter
from collections.abc import Collection
from enum import Enum, auto
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from models.exchange.bases import Subject
from models.exchange.games import EXCHANGES
from models.rules.records import PROSE
from models.rules.values import Value
from models.services.importing._origins import defaults_of, name_key

BOOKKEEPING = ("id", "party_id", "position", "origin", "import_bases")
_BUILD = ("name", "player", "portrait")
_PLAY_IN_ENTRIES = ("stock", "note", "worn", "carried", "wielded", "damaged")
_LONGEST_QUOTED = 40


class Clash(Value, frozen=True):
    """A value that the table and the file disagree on, and which of them wins."""

    what: str
    at_table: str
    in_file: str
    file_wins: bool

    def __str__(self) -> str:
        winner = "the file's is taken" if self.file_wins else "the table's is kept"
        return f"{self.what}: {self.at_table} at the table, {self.in_file} in the file; {winner}"


class Gap(Enum):
    """Stands in place of a value."""

    UNKNOWN = auto()  # no base tells
    ABSENT = auto()  # the list has no such entry


class Merge:
    """`record` is the result. `flipped` names clashes that the GM decided the other way.

    A `stale` file is older than the one imported last, so each of its changes is a clash that the
    table wins. With `whole_lists`, lists are not merged entry by entry.
    """

    def __init__(
        self,
        base: Subject | None,
        ours: Subject,
        theirs: Subject,
        *,
        flipped: Collection[str] = (),
        stale: bool = False,
        own_export: bool = False,
        whole_lists: bool = False,
    ) -> None:
        self._game = EXCHANGES[ours.game]
        self._flipped, self._stale = flipped, stale
        self._own_export, self._whole_lists = own_export, whole_lists
        self.clashes: list[Clash] = []
        theirs = replace(theirs, **{f: getattr(ours, f) for f in BOOKKEEPING if hasattr(ours, f)})
        for guess, evidence in () if base or own_export else self._game.guesses.items():
            if hasattr(ours, guess) and _same(getattr(ours, evidence), getattr(theirs, evidence)):
                theirs = replace(theirs, **{guess: getattr(ours, guess)})
        self.record: Subject = self._fields("", "", base or Gap.UNKNOWN, ours, theirs)

    def _value(self, path: str, what: str, base: Any, ours: Any, theirs: Any) -> Any:
        """`path` is the fields that lead here. `what` says it to the GM, naming entries too."""
        if _same(ours, theirs) or _same(base, theirs):
            return ours
        untouched = _same(base, ours) or (theirs is Gap.ABSENT and self._only_filled(base, ours))
        if untouched and not self._stale:
            return theirs
        if isinstance(ours, Struct) and type(ours) is type(theirs):
            return self._fields(path, what, base, ours, theirs)
        if isinstance(ours, tuple) and isinstance(theirs, tuple) and not self._whole_lists:
            return self._entries(path, what, base, ours, theirs)
        file_wins = self._file_wins(path, base, ours, theirs) != (what in self._flipped)
        self.clashes.append(Clash(what, _show(path, ours), _show(path, theirs), file_wins))
        return theirs if file_wins else ours

    def _fields(self, path: str, what: str, base: Any, ours: Any, theirs: Any) -> Any:
        known, merged = type(base) is type(ours), {}
        for name in ours.__struct_fields__:
            own, new = getattr(ours, name), getattr(theirs, name)
            if own == new or (path and not known and self._is_blank_detail(theirs, name)):
                continue
            was = getattr(base, name) if known else Gap.UNKNOWN
            inner = f"{path}.{name}".lstrip("."), f"{what} {name.replace('_', ' ')}".lstrip()
            merged[name] = self._value(*inner, was, own, new)
        return replace(ours, **merged)

    def _entries(self, path: str, what: str, base: Any, ours: Any, theirs: Any) -> tuple[Any, ...]:
        known = isinstance(base, tuple)
        names = _names_by_key(ours)
        before, own, new = (_by_name(each, names) for each in (base if known else (), ours, theirs))
        merged = []
        for key in own | new:
            was = before.get(key, Gap.ABSENT) if known else Gap.UNKNOWN
            called = _name(own.get(key, new.get(key))) + (f" ({key[-1]})" if key[-1] > 1 else "")
            versions = own.get(key, Gap.ABSENT), new.get(key, Gap.ABSENT)
            merged.append(self._value(path, f"{what}, {called}", was, *versions))
        return tuple(each for each in merged if each is not Gap.ABSENT)

    def _file_wins(self, path: str, base: Any, ours: Any, theirs: Any) -> bool:
        field, last = path.partition(".")[0], path.rpartition(".")[2]
        if self._stale or last in _PLAY_IN_ENTRIES:
            return False
        # A sheet's armor is a list, and a vehicle's a figure.
        if path in self._game.belongings and not isinstance(theirs, int):
            # An export once had what the table has since parted with. Another file brings it.
            return ours is Gap.ABSENT and base is Gap.UNKNOWN and not self._own_export
        build = (*_BUILD, *self._game.build, *self._game.belongings)
        return field in build or path in build

    def _only_filled(self, base: Any, ours: Any) -> bool:
        """Whether all that the table did to an entry came from a data set, since removed."""
        if type(base) is not type(ours) or not getattr(ours, "key", ""):
            return False
        changed = {f for f in ours.__struct_fields__ if getattr(base, f) != getattr(ours, f)}
        named = {"name"} if base.key == ours.key else set()
        return all(f != "note" and self._is_blank_detail(base, f) for f in changed - named)

    def _is_blank_detail(self, entry: Struct, field: str) -> bool:
        if self._own_export or field not in self._game.details:
            return False
        return bool(getattr(entry, field) == defaults_of(type(entry))[field])


def _same(one: object, other: object) -> bool:
    """A spreadsheet does not keep every space."""
    if isinstance(one, str) and isinstance(other, str):
        return one == other or one.split() == other.split()
    return one == other


def _names_by_key(entries: tuple[Any, ...]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for entry in entries:
        if key := getattr(entry, "key", ""):
            names.setdefault(key, []).append(name_key(_name(entry)))
    return names


def _by_name(
    entries: tuple[Any, ...], at_table: dict[str, list[str]]
) -> dict[tuple[str, object, int], Any]:
    """Namesakes are told apart by their turn, and harm by its level too.

    An entry that a data set has named at the table is known again by its key.
    """
    turns: Counter[tuple[str, object]] = Counter()
    found = {}
    for entry in entries:
        name, known = name_key(_name(entry)), at_table.get(getattr(entry, "key", ""), [])
        name = known[0] if known and name not in known else name
        turns[key := (name, getattr(entry, "level", None))] += 1
        found[(*key, turns[key])] = entry
    return found


def _name(entry: object) -> str:
    if not isinstance(entry, Struct):
        return str(entry)
    called = getattr(entry, "name", None) or getattr(entry, "description", None)
    return called or (f"level {entry.level}" if hasattr(entry, "level") else "an entry")


def _show(path: str, value: object) -> str:
    if value is Gap.ABSENT:
        return "absent"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in ("", None, ()):
        return "empty"
    if isinstance(value, tuple):
        value = ", ".join(map(_name, value))
    elif isinstance(value, Struct) or path == "portrait":
        return "a picture" if path == "portrait" else "listed"
    words = " ".join(str(value).split())
    short = words if len(words) <= _LONGEST_QUOTED else f"…{words[-_LONGEST_QUOTED:]}"
    return f'"{short}"' if path in PROSE else short
