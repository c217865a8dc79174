"""Combining data sets takes a while, and dialogs ask for the catalogue at every key."""

from collections import deque
from collections.abc import Sequence

from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import AnyEntry, DataSet

# Lists compare their items by identity first, where hashing would walk every entry.
_recent: deque[tuple[list[DataSet], list[AnyEntry], Catalogue]] = deque(maxlen=4)


def combined(data_sets: Sequence[DataSet], own: Sequence[AnyEntry]) -> Catalogue:
    wanted = list(data_sets), list(own)
    for *parts, catalogue in _recent:
        if tuple(parts) == wanted:
            return catalogue
    catalogue = combined(data_sets, ()).under(own) if own else Catalogue(data_sets)
    _recent.appendleft((*wanted, catalogue))
    return catalogue
