"""Finding characters by name, species, type, playbook or player."""

import unicodedata
from contextlib import suppress

from models.rules.games import GAMES
from models.services.action import Changes
from models.services.campaign import Campaign
from models.store.errors import UnreadableRecord


class CharacterSearch:
    """Reads every sheet at the first search, and then only those that change."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._words: dict[str, str] | None = None
        campaign.subscribe(self._catch_up)

    def find(self, text: str) -> set[str]:
        """The ids of those who match every word, whatever its case and accents."""
        if self._words is None:
            self._campaign.characters()  # reads the sheets in bulk
            homes = [*(party.id for party in self._campaign.parties()), None]
            ids = (each.id for home in homes for each in self._campaign.listings(home))
            self._words = {each: self._words_of(each) for each in ids}
        first, *others = _plain(text).split() or [""]
        found = {each for each, words in self._words.items() if first in words}
        for word in others:
            found = {each for each in found if word in self._words[each]}
        return found

    def _catch_up(self, changes: Changes) -> None:
        if self._words is not None:
            self._words |= {each: self._words_of(each) for each in changes.characters}

    def _words_of(self, character_id: str) -> str:
        if not (listing := self._campaign.listing(character_id)):
            return ""
        words = listing.name
        with suppress(UnreadableRecord):
            sheet = self._campaign.character(character_id)
            game = GAMES[sheet.game]
            words = " ".join((words, sheet.player, game.describe(sheet), *game.keywords(sheet)))
        return _plain(words)


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
