"""Whatever can have a printed sheet: a character, a party or a possession."""

from collections.abc import Collection

from msgspec.structs import replace

from models.rules.hand_outs import Fact, HandOut
from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.rules.refusal import Refusal
from models.services import possessions
from models.services._table import facts
from models.services._table.games import TABLE_GAMES
from models.services.campaign import Campaign
from models.services.players import players_view

Subject = Character | Party | Possession


def subject(campaign: Campaign, subject_id: str) -> Subject:
    if campaign.listing(subject_id):
        return campaign.character(subject_id)
    party = next((each for each in campaign.parties() if each.id == subject_id), None)
    if found := party or possessions.find(campaign, subject_id):
        return found
    raise Refusal("There is no such character, party or vehicle.")


def facts_of(campaign: Campaign, record: Subject, left_off: Collection[str] = ()) -> list[Fact]:
    """What its sheet would say now. A party that has no sheet of its own gives nothing."""
    if not (describe := TABLE_GAMES[record.game].facts.get(type(record))):
        return []
    seen = players_view(campaign).of(record)
    every = [
        *facts.figures({"Name": seen.name}),
        *describe(campaign, seen),
        *facts.clocks(() if isinstance(seen, Possession) else seen.clocks),
        facts.prose(facts.NOTES, seen.notes),
        facts.prose(facts.PORTRAIT, seen.portrait if isinstance(seen, Character) else ""),
    ]
    return [fact for fact in every if fact.topic not in left_off]


def papers(campaign: Campaign) -> dict[str, HandOut]:
    """By the id of their subject."""
    return {each.subject_id: each for each in campaign.records(HandOut)}


def pencil_in(paper: HandOut, old: list[Fact], new: list[Fact]) -> HandOut:
    """The paper, once its player has written in how `new` differs from `old`."""
    written = facts.pencilled(paper.facts, old, new)
    return replace(paper, facts=tuple(f for f in written if f.topic not in paper.left_off))
