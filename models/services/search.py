"""Finding characters by name, species, type, playbook or player."""

import re
import unicodedata
from contextlib import suppress

from models.rules.games import GAMES
from models.services.campaign import Campaign
from models.store.documents import Listing
from models.store.errors import UnreadableRecord

_ACCENTS = re.compile("[\u0300-\u036f]")


class CharacterSearch:
    """Reads every sheet at the first search, and then only those that have changed."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._words: dict[str, str] = {}
        self._changed: set[str] = set()
        campaign.subscribe(lambda changes: self._changed.update(changes.characters))

    def find(self, text: str) -> set[str]:
        """The ids of those who match every word, whatever its case and accents."""
        if not self._words:
            self._campaign.characters()  # reads the sheets in bulk
            homes = [*(party.id for party in self._campaign.parties()), None]
            self._changed.update(
                each.id for home in homes for each in self._campaign.listings(home)
            )
        for each in self._changed:
            if listing := self._campaign.listing(each):
                self._words[each] = self._words_of(listing)
            else:
                self._words.pop(each, None)
        self._changed.clear()
        first, *others = _plain(text).split() or [""]
        found = {each for each, words in self._words.items() if first in words}
        for word in others:
            found = {each for each in found if word in self._words[each]}
        return found

    def _words_of(self, listing: Listing) -> str:
        words = listing.name
        with suppress(UnreadableRecord):
            sheet = self._campaign.character(listing.id)
            game = GAMES[sheet.game]
            words = " ".join((words, sheet.player, game.describe(sheet), *game.keywords(sheet)))
        return _plain(words)


def _plain(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
