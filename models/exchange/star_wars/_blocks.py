"""Parts of a sheet that several formats lay out alike."""

from collections.abc import Mapping

from models.exchange._node import Node
from models.exchange._text import some_of
from models.exchange.star_wars._keys import CHARACTERISTIC_KEYS
from models.rules.refusal import Refusal
from models.rules.star_wars.sheet import Characteristics


def characteristics(block: Node) -> Characteristics:
    """From an object such as `{"Brawn": 3}`."""
    found = {n: block.first(n, key).vital_number() for key, n in CHARACTERISTIC_KEYS.items()}
    if all(rating is None for rating in found.values()):
        raise Refusal("It has no characteristics.")
    return complete_characteristics(found, block.warnings)


def complete_characteristics(
    found: Mapping[str, int | None], warnings: list[str]
) -> Characteristics:
    ratings = {name: rating for name, rating in found.items() if rating is not None}
    if missing := [name.title() for name in CHARACTERISTIC_KEYS.values() if name not in ratings]:
        warnings.append(f"The file lacks {some_of(missing)}; 2 is assumed.")
    return Characteristics(**ratings)
