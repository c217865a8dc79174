"""Arguments that a GM might give a service, made up from its parameters' names and types."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import astuple

from models.rules.games import GAMES
from models.rules.possessions import Possession
from models.rules.records import Character, GameState, Party
from models.rules.star_wars.catalogue_entries import TreeEntry
from models.rules.star_wars.dice import Pool, Symbols
from models.rules.star_wars.vehicle import Vehicle
from models.services.exporting import Selection, whole_campaign
from models.services.importing import Batch
from tests.endurance.scene import LEADS, TREE
from tests.endurance.vocabulary import (
    CHARACTERS,
    FREE_TEXT,
    NUMBERS,
    PARTIES,
    PLACES,
    RECORDS,
    VALUES,
    WORDS,
)


class Arguments:
    def __init__(self, campaign, service, random):
        self._campaign, self._service, self._random = campaign, service, random
        game = next((key for key in GAMES if key.replace("-", "_") in service), None)
        self._game = GAMES[game or random.choice(sorted(GAMES))]
        self._sheets = campaign.characters(self._game.sheet)
        self._parties = [each for each in campaign.parties() if each.game == self._game.key]
        self._subject = None

    def for_service(self, function):
        hints, positional, keywords = get_type_hints(function), [], {}
        for each in list(inspect.signature(function).parameters.values())[1:]:
            if each.kind is each.VAR_KEYWORD:
                keywords |= self._edit() if each.name == "fields" else {}
            elif each.default is each.empty and each.kind is not each.KEYWORD_ONLY:
                positional.append(self._value(each.name, hints[each.name]))
            elif each.default is each.empty or self._chance(
                0.7 if each.name == "overrule" else 0.3
            ):
                keywords[each.name] = each.name == "overrule" or self._value(
                    each.name, hints[each.name]
                )
        return positional, keywords

    def _edit(self):
        if "edit_state" in self._service:
            state = self._game.state()
            return {name: getattr(state, name) for name in state.__struct_fields__ if name != "id"}
        if "skill" in self._service:
            return {"rank": self._random.randrange(6)}
        return {self._random.choice(["name", "notes"]): self._random.choice(FREE_TEXT)}

    def _value(self, name, kind):
        choose, origin, inner = self._random.choice, get_origin(kind), get_args(kind)
        if name == "sources":
            return [write_roster(self._campaign.path.with_name("roster.csv"), self._random, 3)]
        if isinstance(kind, TypeVar):
            return self._value(name, kind.__bound__)
        if origin in (Union, UnionType):
            usual = [each for each in inner if each is not NoneType]
            if get_origin(usual[0]) is Callable:
                return None  # for the table's dice; without it Medbay rolls
            return (
                None
                if NoneType in inner and self._chance(0.2)
                else self._value(name, choose(usual))
            )
        if origin is Literal:
            return choose(inner)
        if origin is type:
            return self._game.state if inner == (GameState,) else Vehicle
        if name == "typed":
            return {self._text(name): {choose(["Wounds", "Stress"]): choose(["1", "+2", "x"])}}
        if origin and issubclass(origin, Mapping):
            keys = [self._value(name, inner[0]) for _ in range(choose([1, 3]))]
            return {key: self._value(VALUES.get(name, ""), inner[1]) for key in keys}
        if origin and issubclass(origin, Iterable):
            if origin is tuple and ... not in inner:
                return tuple(self._value(name, each) for each in inner)
            values = (self._value(name, inner[0]) for _ in range(choose([0, 1, 1, 2])))
            return (frozenset if origin is frozenset else tuple)(values)
        return self._instance(name, kind)

    def _instance(self, name, kind):
        choose = self._random.choice
        if issubclass(kind, Enum):
            return choose(list(kind))
        if kind is bool:
            return self._chance(0.5)
        if kind in (int, float):
            return kind(self._number(name))
        if kind is str:
            return self._text(name)
        if kind is bytes:
            return self._random.randbytes(8)
        if kind is Batch:
            (batch := Batch()).read(self._value("sources", Path))
            return batch
        if kind is Selection:
            return whole_campaign(self._campaign)
        if issubclass(kind, Character):
            return choose(self._sheets or [self._game.sheet(name="Newcomer")])
        if issubclass(kind, Possession):
            return choose(self._campaign.records(Vehicle) or [Vehicle(name="Hulk")])
        if kind is TreeEntry:
            return TREE
        if issubclass(kind, Party):
            return choose(self._parties or [self._game.party(name="Newcomers")])
        return self._compound(kind)

    def _compound(self, kind):
        if kind in (Pool, Symbols):
            counts = list(inspect.signature(kind).parameters)
            return kind(**{each: self._random.choice([0, 0, 1, 3]) for each in counts})
        hints = get_type_hints(kind)
        return kind(
            **{
                name: self._value(name, hints[name])
                for name, each in inspect.signature(kind).parameters.items()
                if each.default is each.empty or self._chance(0.3)
            }
        )

    def _number(self, name):
        if name == "entry_id":
            return self._random.choice([e.id for e in self._campaign.journal() if e.note] or [1])
        if name in ("dice", "d10", "d100"):
            return self._random.randint(1, {"dice": 6, "d10": 10, "d100": 100}[name])
        return 0 if name in PLACES and self._chance(0.6) else self._random.choice(NUMBERS)

    def _text(self, name):
        choose = self._random.choice
        if name in PARTIES or (name == "before" and "party" in self._service):
            return choose([party.id for party in self._parties] or ["gone"])
        if name in RECORDS or self._means_a_vehicle(name):
            kind, field = RECORDS.get(name, RECORDS["vehicle"])
            return choose(
                [getattr(each, field) for each in self._campaign.records(kind)] or ["gone"]
            )
        if name in CHARACTERS or name == "id":
            return self._character()
        if name in WORDS:
            return choose(WORDS[name])
        own = sorted(set(_names_in(self._subject or tuple(self._parties))))
        return choose(own if own and self._chance(0.5) else FREE_TEXT)

    def _character(self):
        """The first is often one of the leads, and the others are often beside them."""
        if self._subject:
            likely = [each for each in self._sheets if each.party_id == self._subject.party_id]
        else:
            likely = [each for each in self._sheets if each.name in LEADS]
        often = self._chance(0.7 if self._subject else 0.3)
        sheet = self._random.choice((likely if often else None) or self._sheets or [None])
        self._subject = self._subject or sheet
        return sheet.id if sheet else "gone"

    def _means_a_vehicle(self, name):
        of_vehicles = "vehicle" in self._service or "possessions" in self._service
        return of_vehicles and name in ("ids", "target", "before") and self._chance(0.7)

    def _chance(self, chance):
        return self._random.random() < chance


def write_roster(path, random, size):
    """Names recur from one roster to the next, so an import both adds and updates."""
    rows = [f"Trooper {n},{random.randrange(9)},12,3" for n in random.sample(range(2 * size), size)]
    path.write_text("\n".join(["name,wounds,wound threshold,soak", *rows]))
    return path


def _names_in(value):
    """Of the things on a sheet, since a service is often told one by name."""
    if isinstance(value, Struct):
        yield getattr(value, "name", "")
        value = astuple(value)
    if isinstance(value, tuple):
        for each in value:
            yield from _names_in(each)
