"""What the players' window shows, made from the players' view."""

from msgspec.structs import replace

from models.rules.players_window import Scene
from models.rules.records import JournalEntry
from models.services._table.games import TABLE_GAMES
from models.services.campaign import Campaign
from models.services.players import players_view

_LINES_SEARCHED = 200


def scene(campaign: Campaign, party_id: str, *, roll: JournalEntry | None = None) -> Scene:
    """The party's health, the open clocks, and its fight or job.

    `roll` is one of `rolls`. It shows only while the journal has it, so Undo takes it away.
    """
    view = players_view(campaign)
    party = view.party(party_id)
    own = TABLE_GAMES[party.game].scene(campaign, party)
    stands = roll and _open(campaign, campaign.journal(before=roll.id + 1, limit=1)) == [roll]
    return replace(
        own,
        clocks=(*own.clocks, *party.clocks, *view.chronicle.clocks),
        roll=roll.text if roll and stands else "",
    )


def rolls(campaign: Campaign) -> list[JournalEntry]:
    """The recent rolls that could be shown, newest first. None is of someone unrevealed."""
    return [
        entry
        for entry in _open(campaign, campaign.journal(limit=_LINES_SEARCHED))
        if any(game.tells_of_a_roll(entry.text) for game in TABLE_GAMES.values())
    ]


def _open(campaign: Campaign, entries: list[JournalEntry]) -> list[JournalEntry]:
    hidden = {who for game in TABLE_GAMES.values() for who in game.unrevealed(campaign)}
    view = players_view(campaign)
    return [each for each in entries if view.tells(each) and hidden.isdisjoint(each.about)]
