"""Data sets and the GM's own entries, combined for looking things up."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TypeVar, cast
from unicodedata import normalize

from msgspec.structs import replace

from models.rules.star_wars.catalogue_entries import (
    AnyEntry,
    DataSet,
    Entry,
    Section,
    Standing,
    VehicleEntry,
    WeaponEntry,
)
from models.rules.star_wars.character.descriptions import best_text
from models.rules.words import folded

_E = TypeVar("_E", bound=Entry)
_Place = tuple[Section, str]

OWN = "This campaign"
"""The source of the GM's own entries."""
BROWSED = tuple(each for each in Section if each not in (Section.UPGRADES, Section.TERMS))
"""The sections that are listed and searched. The rest only explain these."""

_PRECEDENCE = (Standing.STOCK, Standing.CUSTOM, Standing.TEXT_ONLY, Standing.BY_NAME)
_OPENERS = "\"'“‘«("
_GRADE_FIRST = re.compile(r"(?i)^(improved|supreme) (.+)")


class Catalogue:
    """Of two entries with one key, the GM's own wins, then a custom one, then the later set's."""

    def __init__(self, data_sets: Sequence[DataSet] = ()) -> None:
        self._entries: dict[_Place, AnyEntry] = {}
        self._sources: dict[_Place, str] = {}
        # Keys by name. A name that a later set has translated still leads to its key.
        self._own: dict[_Place, str] = {}
        self._spelt: dict[_Place, str] = {}
        self._named: dict[_Place, str] = {}
        found = [(entry, each.name) for each in data_sets for entry in each.entries]
        for entry, source in sorted(found, key=lambda pair: _PRECEDENCE.index(pair[0].standing)):
            self._combine(entry, source)

    def under(self, own: Iterable[AnyEntry]) -> "Catalogue":
        """A catalogue in which these entries of the GM's win."""
        new = Catalogue()
        new._entries, new._sources = dict(self._entries), dict(self._sources)
        new._own, new._spelt, new._named = dict(self._own), dict(self._spelt), dict(self._named)
        for entry in own:
            new._put(entry, OWN)
        return new

    def __len__(self) -> int:
        return len(self._entries)

    def at(self, section: Section, key: str) -> AnyEntry | None:
        """The entry of this key, in any case."""
        return self._entries.get((section, key.upper()))

    def find(self, kind: type[_E], key: str = "", name: str = "") -> _E | None:
        """By key, or else by name, whatever its case, spacing and punctuation."""
        section = kind.section
        found = self.at(section, key) if key else None
        if found is None and name:
            exact, loose = (section, name), (section, _loose(name))
            named = self._own.get(loose) or self._spelt.get(exact) or self._named.get(loose)
            found = self.at(section, named) if named else None
        return cast("_E | None", found)

    def all(self, kind: type[_E]) -> list[_E]:
        """Every entry of a kind, by name."""
        return cast("list[_E]", self.section(kind.section))

    def section(self, section: Section) -> list[AnyEntry]:
        """Every entry of a section, by name."""
        return [entry for entry in self._in_order if entry.section is section]

    def source(self, entry: Entry) -> str:
        """The name of the data set that it comes from, or `OWN`."""
        return self._sources.get(_place(entry), "")

    def search(self, text: str, section: Section | None = None) -> list[AnyEntry]:
        """Those with every word in their name, key, category or book. The best names come first."""
        phrase = " ".join(words := _searchable(text).split())
        rows = [row for row in self._index if section in (None, row[2].section)]
        for word in words:
            rows = [row for row in rows if word in row[1]]
        if words:
            rows.sort(key=lambda row: (not row[0].startswith(phrase), phrase not in row[0]))
        return [row[2] for row in rows]

    @cached_property
    def _in_order(self) -> list[AnyEntry]:
        return sorted(
            self._entries.values(), key=lambda e: (e.name.casefold().lstrip(_OPENERS), e.key)
        )

    @cached_property
    def _index(self) -> list[tuple[str, str, AnyEntry]]:
        return [
            (
                _searchable(e.name),
                _searchable(f"{e.name} {e.standard_name} {e.key} {e.category} {e.page}"),
                e,
            )
            for e in self._in_order
            if e.section in BROWSED
        ]

    def _combine(self, entry: AnyEntry, source: str) -> None:
        earlier = self._entries.get(_place(entry))
        if entry.standing is Standing.BY_NAME and (twin := self._keyed_twin(entry)):
            text = best_text(twin.description, entry.description)
            self._entries[_place(twin)] = replace(twin, description=text)
        elif earlier is None:
            self._put(entry, source)
        else:
            text = best_text(entry.description, earlier.description)
            if entry.standing is Standing.TEXT_ONLY:
                self._entries[_place(entry)] = replace(earlier, description=text)
            else:
                self._put(replace(entry, description=text), source)

    def _keyed_twin(self, entry: AnyEntry) -> AnyEntry | None:
        """The same thing in a set that has keys. Two that differ in a figure stay two."""
        twin = self.find(type(entry), name=entry.name)
        if twin is None or twin.standing is Standing.BY_NAME:
            return None
        if isinstance(entry, WeaponEntry) and isinstance(twin, WeaponEntry):
            return twin if _in_a_fight(entry) == _in_a_fight(twin) else None
        if isinstance(entry, VehicleEntry) and isinstance(twin, VehicleEntry):
            return twin if _in_flight(entry) == _in_flight(twin) else None
        return twin

    def _put(self, entry: AnyEntry, source: str) -> None:
        self._entries[_place(entry)], self._sources[_place(entry)] = entry, source
        exact, loose = (entry.section, entry.name), (entry.section, _loose(entry.name))
        if source == OWN:
            self._own[loose] = entry.key
        self._spelt.setdefault(exact, entry.key)
        self._named.setdefault(loose, entry.key)
        if entry.standard_name:
            self._named.setdefault((entry.section, _loose(entry.standard_name)), entry.key)


EMPTY = Catalogue()


def key_for(name: str) -> str:
    """The key of an entry whose source gives it none."""
    return f"name:{_loose(name) or name.strip()}"


def _place(entry: Entry) -> _Place:
    return entry.section, entry.key.upper()


def _in_a_fight(entry: WeaponEntry) -> tuple[object, ...]:
    weapon = entry.figures
    qualities = {(_loose(each.name), each.rating) for each in weapon.qualities}
    return weapon.skill, weapon.damage, weapon.adds_brawn, weapon.critical, weapon.range, qualities


def _in_flight(entry: VehicleEntry) -> tuple[object, ...]:
    craft = entry.figures
    thresholds = craft.hull_threshold, craft.strain_threshold
    return craft.silhouette, craft.speed, craft.handling, craft.armor, thresholds


def _searchable(text: str) -> str:
    return folded(text).replace("’", "'")


@lru_cache(maxsize=16384)
def _loose(name: str) -> str:
    """`Improved Parry` is `Parry (Improved)`, and British spelling is American."""
    words = _GRADE_FIRST.sub(r"\2 \1", normalize("NFKC", name).casefold().strip())
    return "".join(
        filter(str.isalnum, words.replace("armour", "armor").replace("isation", "ization"))
    )
