"""The GM's brief for the next game session. It holds secrets, and is never for the players."""

from collections.abc import Iterator, Sequence

from models.rules.records import ProgressClock
from models.rules.session_brief import Point, Topic
from models.services import hand_outs, possessions
from models.services._table.games import TABLE_GAMES
from models.services._table.points import nearly_full, point
from models.services._table.subjects import Subject
from models.services.campaign import Campaign

_STORY_LINES = 6
_LINES_SEARCHED = 200


def brief(campaign: Campaign, party_ids: Sequence[str]) -> list[Point]:
    """What the GM should know of these parties before play, in the order of the topics."""
    points = [*_story(campaign), *nearly_full("Campaign", campaign.chronicle.clocks)]
    stale: list[str] = []
    for party in map(campaign.party, party_ids):
        members = campaign.members(party.id)
        points += TABLE_GAMES[party.game].brief(campaign, party)
        clocks: list[tuple[str, Sequence[ProgressClock]]] = [(party.name, party.clocks)]
        clocks += [(each.name, each.clocks) for each in members]
        points += [each for owner, own in clocks for each in nearly_full(owner, own)]
        subjects: list[Subject] = [party, *members, *possessions.of_party(campaign, party.id)]
        stale += [each.name for each in subjects if hand_outs.changes(campaign, each.id)]
    points += point(Topic.STANDING, "Paper out of date", ", ".join(stale))
    # Parties of one game share its campaign-wide points.
    return sorted(dict.fromkeys(points), key=lambda each: list(Topic).index(each.topic))


def _story(campaign: Campaign) -> Iterator[Point]:
    latest = [each for each in campaign.journal(limit=_LINES_SEARCHED) if not each.bookkeeping]
    for entry in reversed(latest[:_STORY_LINES]):
        yield Point(Topic.STORY, "GM" if entry.note else "", entry.text)
