"""What an import takes from the catalogue."""

from typing import TypeVar

from models.rules.records import Record
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_craft import filled_vehicle
from models.rules.star_wars.character.filling import filled
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Vehicle

_R = TypeVar("_R", bound=Record)


def with_blanks_filled(record: _R, catalogue: Catalogue) -> _R:
    result: Record = record
    if isinstance(record, Sheet):
        result = filled(record, catalogue)
    elif isinstance(record, Vehicle):
        result = filled_vehicle(record, catalogue)
    assert isinstance(result, type(record))
    return result
