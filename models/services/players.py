"""The players' view of a campaign. Hand-outs, recaps and exports are all made from it.

A record shows only the fields that its class lists in `shown`, so a new field stays with the GM
until someone decides otherwise.
"""

from typing import TypeVar

from models.rules.records import Character, Chronicle, JournalEntry, Party
from models.rules.secrets import without_secrets
from models.rules.values import Value
from models.services.campaign import Campaign

_R = TypeVar("_R", bound=Value)


class PlayersView:
    """Reads a campaign as it stands, without what is for the GM alone. Made by `players_view`."""

    def __init__(self, campaign: Campaign, *, private_notes: bool) -> None:
        self._campaign, self._everything = campaign, private_notes

    def of(self, record: _R) -> _R:
        """Any record, or a part of one, as the players may see it."""
        return record if self._everything else without_secrets(record)

    @property
    def chronicle(self) -> Chronicle:
        """The campaign's name, time and open clocks."""
        return self.of(self._campaign.chronicle)

    def party(self, party_id: str) -> Party:
        """The party with this id."""
        return self.of(self._campaign.party(party_id))

    def members(self, party_id: str | None) -> list[Character]:
        """A party's sheets in order; with None, the unassigned."""
        return list(map(self.of, self._campaign.members(party_id)))

    def story(self, session: int) -> list[JournalEntry]:
        """A game session's entries, oldest first. Bookkeeping is never among them."""
        return list(filter(self.tells, reversed(self._campaign.journal(session=session))))

    def tells(self, entry: JournalEntry) -> bool:
        """Whether an entry of the journal is part of the story, as this view has it."""
        return not entry.bookkeeping and (self._everything or not (entry.note or entry.secret))


def players_view(campaign: Campaign, *, private_notes: bool = False) -> PlayersView:
    """Leaves out private notes, the GM's journal notes and secret clocks, unless asked."""
    return PlayersView(campaign, private_notes=private_notes)
