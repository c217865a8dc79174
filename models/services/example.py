"""The example campaign."""

from collections.abc import Iterator
from os import PathLike
from typing import Any
from uuid import uuid4

import msgspec

from models.rules.game import Game
from models.rules.game_time import GameTime
from models.rules.games import GAMES
from models.rules.kinds import KINDS, class_of
from models.rules.records import JournalEntry, ProgressClock, Record
from models.rules.values import Value
from models.services import possessions, roster
from models.services.campaign import Campaign
from resources import resource


class _Story(Value, frozen=True):
    name: str
    time: GameTime
    notes: str
    clocks: tuple[ProgressClock, ...]
    journal: tuple[str, ...]


class _Party(Value, frozen=True):
    party: msgspec.Raw
    members: list[msgspec.Raw]
    possessions: tuple[msgspec.Raw, ...] = ()


class _Cast(Value, frozen=True):
    state: msgspec.Raw
    parties: list[_Party]
    records: dict[str, list[msgspec.Raw]] = msgspec.field(default_factory=dict)  # by kind


def create_example(path: str | PathLike[str]) -> Campaign:
    """Writes the example campaign to a new file, and returns it open."""
    story = msgspec.json.decode(resource("example/campaign.json").read_bytes(), type=_Story)
    campaign = Campaign.create(path, story.name)
    with campaign.action("Set up the example") as action:
        told = {"time": story.time, "notes": story.notes, "clocks": story.clocks}
        action.put(msgspec.structs.replace(campaign.chronicle, **told))
        # Rehearsed, so that the journal opens with the story and not with who joined what.
        with campaign.rehearsal():
            records = [record for game in GAMES.values() for record in _add_cast(campaign, game)]
        for record in records:
            action.put(record)
        for number, text in enumerate(story.journal, 1):
            entry = JournalEntry(id=number, time=story.time, text=text, note=True)
            action.rewrite_entry(number, entry)
    return campaign


def _add_cast(campaign: Campaign, game: Game[Any]) -> Iterator[Record]:
    cast = msgspec.json.decode(resource(f"example/{game.key}.json").read_bytes(), type=_Cast)
    yield msgspec.json.decode(cast.state, type=game.state)
    for each in cast.parties:
        party = roster.add_party(campaign, msgspec.json.decode(each.party, type=game.party))
        sheets = [msgspec.json.decode(member, type=game.sheet) for member in each.members]
        yield party
        added = roster.add_characters(campaign, sheets, party.id)
        yield from added
        if game.possessions:
            owned = [msgspec.json.decode(p, type=game.possessions.record) for p in each.possessions]
            # In the file, a possession names characters by the ids that they have there.
            ids = {old.id: new.id for old, new in zip(sheets, added, strict=True)}
            yield from possessions.add_copies(campaign, owned, party.id, copied_characters=ids)
    for kind, documents in cast.records.items():
        record_class = class_of(kind, game.key) or KINDS[kind][0]
        for document in documents:
            record = msgspec.json.decode(document, type=record_class)
            yield msgspec.structs.replace(record, id=record.id or uuid4().hex)
