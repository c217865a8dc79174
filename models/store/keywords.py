"""The words by which a character is found. They are saved, so that a search reads no sheets."""

from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.words import folded


def keywords_of(sheet: Character) -> str:
    game = GAMES[sheet.game]
    return folded(" ".join((sheet.name, sheet.player, game.describe(sheet), *game.keywords(sheet))))
