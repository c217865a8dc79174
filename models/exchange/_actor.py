"""What Foundry's actors have in common, whatever their game and layout."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from models.exchange._node import Node
from models.exchange._text import picture, some_of, whole_number, without_html
from models.rules.refusal import Refusal
from models.rules.values import MAX_RATING

# An effect's mode is a number until Foundry 14, and from then a word.
_MODES = {2: "add", 3: "downgrade", 4: "upgrade", 5: "override"}


class Item(NamedTuple):
    node: Node

    @property
    def name(self) -> str:
        return self.node["name"].text

    @property
    def values(self) -> Node:
        return _values(self.node)

    @property
    def description(self) -> str:
        return without_html(self.values["description"].prose)

    def inner(self, field: str) -> list["Item"]:
        """The items that it holds, such as its attachments."""
        return [Item(each) for each in self.values[field].items() if each["name"].text]


class Actor:
    def __init__(self, node: Node, *, in_pack: bool) -> None:
        self.node = node
        self.in_pack = in_pack
        self.warnings = node.warnings
        self.name = node["name"].text
        self.type = node["type"].text.casefold()
        self.values = _values(node)
        exported_from = node["_stats.exportSource.uuid"].text.rpartition(".")[2]
        self.key = node["_id"].text or exported_from
        self._taken: set[str] = set()

    @property
    def is_actor(self) -> bool:
        """A pack of items has the same layout, but for these."""
        return bool(self.node.first("items", "token", "prototypeToken"))

    def items(self, *types: str) -> list[Item]:
        self._taken.update(types)
        found = (each for each in self._items if each["type"].text.casefold() in types)
        return list(map(Item, found))

    def warn_of_other_items(self) -> None:
        """Names the items of each type that the reader has not asked for."""
        others = [each for each in self._items if each["type"].text.casefold() not in self._taken]
        if others:
            self.warnings.append(f"Left out: {some_of(each['name'].text for each in others)}.")

    def total(self, path: str, high: int = MAX_RATING, *, signed: bool = False) -> int | None:
        """A stored number with the enabled effects on it. None where there is neither."""
        total = self.values[path].vital_number(high, -high)
        for mode, value in self._changes.get(path.casefold(), ()):
            if (amount := whole_number(value.text)) is None:
                continue
            base = total or 0
            results = {
                "add": base + amount,
                "downgrade": min(base, amount),
                "upgrade": max(base, amount),
                "override": amount,
            }
            if mode not in results:
                self.warnings.append(f"An effect on {path} is of a kind that is not applied.")
            total = results.get(mode, total)
        low = -high if signed else 0
        if total is not None and not low <= total <= high:
            raise Refusal(f"{path} comes to {total:,}, which is not from {low:,} to {high:,}.")
        return total

    def flag(self, path: str) -> bool:
        """A stored switch, or an enabled effect that turns it on."""
        effects = self._changes.get(path.casefold(), ())
        return self.values[path].flag or any(value.flag for _, value in effects)

    def portrait(self) -> bytes:
        """Only a picture that is inside the file; most are paths on the Foundry server."""
        kind, _, encoded = self.node["img"].prose.partition(";base64,")
        return picture(encoded, self.warnings) if kind.startswith("data:image/") else b""

    @cached_property
    def _items(self) -> list[Node]:
        return [each for each in self.node["items"].items() if each["name"].text]

    @cached_property
    def _changes(self) -> dict[str, list[tuple[str, Node]]]:
        changes: dict[str, list[tuple[str, Node]]] = {}
        for effect in self._effects():
            for change in effect.first("changes", "system.changes").items():
                path = change["key"].text.casefold().partition(".")[2]
                typed = change.first("mode", "type").text
                mode = _MODES.get(whole_number(typed) or 0, typed or "add")
                changes.setdefault(path, []).append((mode, change["value"]))
        return changes

    def _effects(self) -> Iterator[Node]:
        own = self.node["effects"].items()
        # Before Foundry 11 an item's effects were copied to its owner, and must count once.
        copied = {effect["origin"].text.rpartition(".")[2] for effect in own} - {""}
        items = (item for item in self._items if item["_id"].text not in copied)
        lent = (each for item in items for each in item["effects"].items())
        for effect in (*own, *(each for each in lent if each["transfer"].value is not False)):
            if not effect["disabled"].flag:
                yield effect


def _values(node: Node) -> Node:
    """Foundry 10 renamed `data` to `system`."""
    return node.first("system", "data")
