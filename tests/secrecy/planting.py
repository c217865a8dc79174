"""Putting a marker wherever a campaign can keep a secret."""

from msgspec import Struct, inspect
from msgspec.structs import replace

from models.rules.games import GAMES
from models.rules.kinds import KINDS, further_kinds
from models.rules.possessions import Possession
from tests.desktop.features.printing.cast import made_up
from tests.secrecy.classes import RECORDS, hidden_fields

MARKER = "hush"


def plant_everywhere(campaign):
    """In every record there is, and in a new one of each further kind. Returns where."""
    places = set()
    further = [kind for name in further_kinds() for kind in KINDS[name]]
    records = [
        campaign.chronicle,
        *(campaign.state(game.state) for game in GAMES.values()),
        *campaign.parties(),
        *campaign.characters(),
        *(
            each
            for kind in further
            if issubclass(kind, Possession)
            for each in campaign.records(kind)
        ),
        *(_new(kind) for kind in further if not issubclass(kind, Possession)),
    ]
    assert set(map(type, records)) == set(RECORDS)
    with campaign.action("Plant") as action:
        for record in records:
            action.put(_planted(record, places))
        for mark in ("note", "secret", "bookkeeping"):
            action.log(f"{MARKER} (2d: 6, 6) (GG): 2 Successes.", **{mark: True})
    return places


def _new(kind):
    return replace(_filled(kind, "open"), id=kind.__name__)


def _filled(kind, word):
    return made_up(kind, lambda: word, lambda low, high: 1, lambda: 1, lambda options: options[0])


def _planted(value, places):
    if isinstance(value, tuple):
        return tuple(_planted(each, places) for each in value)
    if not isinstance(value, Struct):
        return value
    kind, fields = type(value), {}
    for each in inspect.type_info(kind).fields:
        now = _planted(getattr(value, each.name), places)
        if each.name in hidden_fields(kind):
            now = _filled(each.type, MARKER)
        elif entry := _may_be_secret(each.type):
            now = (*now, replace(_filled(entry, MARKER), secret=True))
        if MARKER in repr(now):
            places.add(f"{kind.__name__}.{each.name}")
        fields[each.name] = now
    return replace(value, **fields)


def _may_be_secret(sort):
    """The class of a list's entries, where each can be marked secret."""
    entry = getattr(getattr(sort, "item_type", None), "cls", None)
    return entry if "secret" in getattr(entry, "__struct_fields__", ()) else None
