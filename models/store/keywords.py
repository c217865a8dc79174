"""The words by which a character is found. They are saved, so that a search reads no sheets."""

import re
import unicodedata

from models.rules.games import GAMES
from models.rules.records import Character

_ACCENTS = re.compile("[\u0300-\u036f]")


def keywords_of(sheet: Character) -> str:
    game = GAMES[sheet.game]
    return folded(" ".join((sheet.name, sheet.player, game.describe(sheet), *game.keywords(sheet))))


def folded(text: str) -> str:
    """Without case or accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
