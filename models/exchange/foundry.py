"""Foundry VTT actors: an export is one object, and a pack has one a line."""

from functools import partial

from models.exchange._actor import Actor
from models.exchange._node import Node, label_of
from models.exchange.drafts import Draft, Entry
from models.exchange.games import EXCHANGES
from models.exchange.source import BrokenLine, Source
from models.rules.refusal import Refusal


def entries(source: Source) -> list[Entry] | None:
    nodes = [Node(each) for each in source.json or ()]
    if not any(node["type"] and node.first("system", "data").is_object for node in nodes):
        return None
    # A pack is a log: a later line replaces or deletes an earlier one with the same id.
    latest: dict[str | int, Entry] = {}
    for number, node in enumerate(nodes, 1):
        key = node["_id"].text or number
        if node["$$deleted"].flag:
            latest.pop(key, None)
        elif not node["$$indexCreated"]:
            read = partial(_read, node, in_pack=len(nodes) > 1)
            latest[key] = Entry(label_of(node["name"], number), read)
    return list(latest.values())


def _read(node: Node, *, in_pack: bool) -> Draft:
    if isinstance(node.value, BrokenLine):
        raise Refusal(node.value.reason)
    actor = Actor(node, in_pack=in_pack)
    for game in EXCHANGES.values():
        if draft := game.read_actor(actor):
            return draft
    if actor.type == "character":
        raise Refusal("It is a character of a game that Medbay does not play.")
    raise Refusal(f"It is not a character: its type is {actor.type[:40] or 'missing'}.")
