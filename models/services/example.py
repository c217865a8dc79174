"""The example campaign."""

from os import PathLike

import msgspec

from models.rules.game_time import GameTime
from models.rules.games import GAMES
from models.rules.records import ProgressClock
from models.rules.values import Value
from models.services import roster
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


class _Cast(Value, frozen=True):
    state: msgspec.Raw
    parties: list[_Party]


def create_example(path: str | PathLike[str]) -> Campaign:
    story = msgspec.json.decode(resource("example/campaign.json").read_bytes(), type=_Story)
    campaign = Campaign.create(path, story.name)
    with campaign.action("Set up the example") as action:
        told = {"time": story.time, "notes": story.notes, "clocks": story.clocks}
        action.put(msgspec.structs.replace(campaign.chronicle, **told))
        for game in GAMES.values():
            cast = msgspec.json.decode(
                resource(f"example/{game.key}.json").read_bytes(), type=_Cast
            )
            action.put(msgspec.json.decode(cast.state, type=game.state))
            for each in cast.parties:
                party = roster.add_party(campaign, msgspec.json.decode(each.party, type=game.party))
                sheets = [msgspec.json.decode(member, type=game.sheet) for member in each.members]
                roster.add_characters(campaign, sheets, party.id)
        action.log(*story.journal, note=True)
    return campaign
