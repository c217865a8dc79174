"""Reading documents in which anything may be missing, misspelt or of another type."""

import re
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from models.exchange import limits
from models.exchange._text import (
    is_nothing,
    number_wanted,
    one_line,
    quoted,
    squashed,
    whole_number,
    yes_or_no,
)
from models.rules.refusal import Refusal
from models.rules.values import MAX_RATING

_ANNOTATED_NUMBER = re.compile(r"\s*\+?(\d{1,9})(?:\s*[*(]|\s+[a-zA-Z])")


class Node:
    """A place in a document. Every lookup succeeds, and what is not there is empty."""

    __slots__ = ("_path", "value", "warnings")

    def __init__(self, value: Any, path: str = "", warnings: list[str] | None = None) -> None:
        self.value = value
        self.warnings = [] if warnings is None else warnings
        self._path = path

    def __bool__(self) -> bool:
        return _is_something(self.value)

    def __getitem__(self, path: str) -> "Node":
        """`stats.wounds.max`, whatever the keys' case and spacing."""
        return self._child(path, _value_at(self.value, path))

    def first(self, *paths: str) -> "Node":
        """The first that holds something."""
        for path in paths:
            if _is_something(value := _value_at(self.value, path)):
                break
        return self._child(path, value)

    def items(self) -> list["Node"]:
        """A list's items. One thing that stands alone is a list of one."""
        values = self.value if isinstance(self.value, list) else [self.value]
        limits.check_count(len(values), limits.MOST_ENTRIES, f"entries under {self._path}")
        return [Node(value, self._path, self.warnings) for value in values if _is_something(value)]

    def pairs(self) -> list[tuple[str, "Node"]]:
        found = self.value if isinstance(self.value, dict) else {}
        limits.check_count(len(found), limits.MOST_ENTRIES, f"entries under {self._path}")
        named = ((one_line(_storable(key)), value) for key, value in found.items())
        return [(key, self._child(key, value)) for key, value in named if key]

    @property
    def is_object(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def prose(self) -> str:
        value = self._scalar()
        if type(value) is str:
            return _storable(value).replace("\r\n", "\n").strip()
        return str(value) if type(value) in (int, float) else ""

    @property
    def text(self) -> str:
        return one_line(_storable(self.value) if type(self.value) is str else self.prose)

    @property
    def flag(self) -> bool:
        return self._scalar() is True or bool(yes_or_no(self.prose))

    def number(self, high: int = MAX_RATING, low: int = 0) -> int:
        """Zero where there is none, and with a warning where it cannot be read."""
        try:
            return self.vital_number(high, low) or 0
        except Refusal as refusal:
            self.warnings.append(f"{refusal} It is left out.")
            return 0

    def figure(self, high: int = MAX_RATING) -> int | None:
        """For what a sheet may hold as unknown: None where there is none, or it cannot be read."""
        try:
            return self.vital_number(high)
        except Refusal as refusal:
            self.warnings.append(f"{refusal} It is left unknown.")
            return None

    def vital_number(self, high: int = MAX_RATING, low: int = 0) -> int | None:
        """None where there is none. One that cannot be read refuses the record."""
        value = self._scalar()
        if type(value) is int and low <= value <= high:
            return value
        if not self or is_nothing(text := _storable(str(value))):
            return None
        number = whole_number(text)
        if number is None and (annotated := _ANNOTATED_NUMBER.match(text)):
            number = int(annotated[1])
            self.warnings.append(f"{self._path} is {quoted(text)}, read as {number}.")
        if number is None or not low <= number <= high:
            wanted = number_wanted(number, low, high)
            raise Refusal(f"{self._path} is {quoted(text)}, which is not {wanted}.")
        return number

    def _scalar(self) -> Any:
        """Foundry keeps some numbers in a list of one."""
        alone = isinstance(self.value, list) and len(self.value) == 1
        return self.value[0] if alone else self.value

    def _child(self, key: str, value: Any) -> "Node":
        return Node(value, f"{self._path}.{key}" if self._path else key, self.warnings)


def tag_of(element: Element) -> str:
    """Without its namespace."""
    return element.tag.rpartition("}")[2]


def from_xml(element: Element) -> Any:
    """An element as JSON would have it: a tag that is repeated becomes a list."""
    children: dict[str, list[Any]] = {}
    for child in element:
        children.setdefault(tag_of(child), []).append(from_xml(child))
    if not children:
        return (element.text or "").strip()
    return {tag: found if len(found) > 1 else found[0] for tag, found in children.items()}


def label_of(name: Node, number: int) -> str:
    """What the report calls a record."""
    return f"record {number} ({name.text[:60]})" if name.text else f"record {number}"


def _is_something(value: Any) -> bool:
    """Zero and false are something."""
    return bool(value) or value == 0


def _value_at(value: Any, path: str) -> Any:
    for key in path.split("."):
        if type(value) is not dict:
            return None
        value = value.get(key if key in value else _by_letters(tuple(value)).get(squashed(key)))
    return value


@lru_cache(maxsize=512)
def _by_letters(keys: tuple[str, ...]) -> dict[str, str]:
    """The records of one file mostly have the same keys."""
    return {squashed(key): key for key in reversed(keys)}


def _storable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which nothing can store or show."""
    return text if text.isascii() else text.encode(errors="replace").decode()
