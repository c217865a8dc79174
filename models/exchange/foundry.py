"""Foundry VTT actors: an export is one object, and a pack has one a line."""

from functools import partial

from models.exchange._actor import Actor
from models.exchange._node import Node, label_of
from models.exchange._text import quoted, some_of
from models.exchange.drafts import Draft, Entry, FurtherRecords
from models.exchange.games import EXCHANGES, Exchange
from models.exchange.source import BrokenLine, Source
from models.rules.refusal import Refusal
from models.rules.words import counted


def entries(source: Source) -> list[Entry] | None:
    nodes = [Node(each) for each in source.json or ()]
    if not any(node["type"] and node.first("system", "data").is_object for node in nodes):
        return None
    # A pack is a log: a later line replaces or deletes an earlier one with the same id.
    latest: dict[str | int, tuple[int, Node]] = {}
    for number, node in enumerate(nodes, 1):
        key = node["_id"].text or number
        if node["$$deleted"].flag:
            latest.pop(key, None)
        elif not node["$$indexCreated"]:
            latest[key] = number, node
    actors = {number: Actor(node, in_pack=len(nodes) > 1) for number, node in latest.values()}
    if actors and not any(map(_game_of, actors.values())):
        raise Refusal(_what_it_holds(list(actors.values())))
    return [Entry(label_of(a.node["name"], n), partial(_read, a)) for n, a in actors.items()]


def _game_of(actor: Actor) -> Exchange | None:
    return next((game for game in EXCHANGES.values() if game.reads_actor(actor)), None)


def _what_it_holds(others: list[Actor]) -> str:
    types = some_of(quoted(each.type) for each in others if each.type)
    if any(each.type == "character" or each.is_actor for each in others):
        return f"It holds actors of a game that Medbay does not play, of type {types}."
    return f"It holds {counted(len(others), 'item')} of type {types}, and no characters."


def _read(actor: Actor) -> Draft | FurtherRecords:
    if isinstance(actor.node.value, BrokenLine):
        raise Refusal(actor.node.value.reason)
    if game := _game_of(actor):
        return game.read_actor(actor)
    if actor.type == "character":
        raise Refusal("It is a character of a game that Medbay does not play.")
    raise Refusal(f"It is not a character: its type is {actor.type[:40] or 'missing'}.")
