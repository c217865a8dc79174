"""A sheet is out of date exactly when it would print differently."""

from itertools import count

import pytest
from msgspec import Struct, inspect
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from desktop.features.printing import layouts, scope
from desktop.features.printing.output import paint_page
from desktop.games import pages_for
from desktop.kit.paper.context import Context
from desktop.kit.paper.sizes import Paper
from models.rules.games import GAMES
from models.rules.records import Party
from models.rules.scum_and_villainy.crew import Crew
from models.rules.star_wars.vehicle import Vehicle
from models.services import hand_outs
from tests.desktop.features.printing import cast

_PLACE = {"id", "party_id", "position", "library"}
# These print only with a real value, where this test makes one up.
_SOMETIMES_PRINTED = {
    *(".portrait", ".care.immersion.attendant", ".criticals.active", ".skills.characteristic"),
}


def variants(value, sort, path=""):
    """Each way to change one thing in it, with the path to that thing."""
    match sort:
        case inspect.UnionType():
            if value is not None:
                yield from variants(value, sort.types[0], path)
        case inspect.StructType() if isinstance(value, Struct):
            for each in (f for f in sort.fields if path or f.name not in _PLACE):
                inner = variants(getattr(value, each.name), each.type, f"{path}.{each.name}")
                yield from ((where, replace(value, **{each.name: new})) for where, new in inner)
        case inspect.VarTupleType() if value:
            yield path, ()
            yield from ((where, (new,)) for where, new in variants(value[0], sort.item_type, path))
        case inspect.StrType():
            yield path, f"{value}z"
        case inspect.IntType():
            yield path, value + 1
        case inspect.BoolType():
            yield path, not value
        case inspect.EnumType():
            yield path, next(each for each in reversed(sort.cls) if each is not value)


def picture(campaign, record):
    if isinstance(record, Party):
        chosen = scope.of_parties(campaign, [record.id])
    else:
        chosen = scope.of_characters(campaign, [record.id])
    pixels = []
    for page in layouts.sheets(Context(campaign, pages_for), chosen).pages(Paper.A4, lambda _: 0):
        image = QImage(400, 566, QImage.Format.Format_Grayscale8)
        image.fill(255)
        with QPainter(image) as painter:
            paint_page(painter, page, QRectF(image.rect()))
        pixels.append(bytes(image.constBits()))
    return pixels


@pytest.mark.parametrize("kind", [*(game.sheet for game in GAMES.values()), Crew, Vehicle])
def test_a_change_is_noticed_if_and_only_if_it_prints(application, campaign, kind):
    """A field that is newly printed fails here until the game's `_hand_out.py` tells of it."""
    words = (f"w{n}" for n in count())
    record = cast.made_up(
        kind,
        lambda: next(words),
        lambda low, high: 2 if low == 1 else 1,
        lambda: 1,
        lambda options: options[0],
    )
    with campaign.action("Add") as action:
        record = action.put(replace(record, id="subject"))
    hand_outs.hand_out(campaign, [record.id])
    printed, missed, needless = picture(campaign, record), set(), set()
    for path, changed in variants(record, inspect.type_info(kind)):
        with campaign.rehearsal() as action:
            action.put(changed)
            differs = picture(campaign, changed) != printed
            if differs != bool(hand_outs.changes(campaign, record.id)):
                (missed if differs else needless).add(path)
    assert (sorted(missed), sorted(needless - _SOMETIMES_PRINTED)) == ([], [])
