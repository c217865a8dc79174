"""A roster's header: which column is which, and which game they belong to."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from models.exchange._columns import Column, text_column
from models.exchange._text import one_line, squashed
from models.exchange.games import EXCHANGES

NAME = text_column("Name", "name", "Character, Character name, Char name, PC name, NPC name")
NOTES = text_column("Notes", "notes", "Note, Comments, Comment, Description", prose=True)
# Party, Game and the mark are not fields of a sheet: the roster reads and writes them itself.
PARTY = text_column("Party", "party_id", "Party name, Crew, Crew name, Group, Team, Ship")
GAME = text_column("Game", "game", "System")
LEADING = (NAME, PARTY, GAME, text_column("Player", "player", "Player name, Played by"))
PRIVATE_NOTES = text_column("Private notes", "private_notes", "GM notes", prose=True)
MADE_FROM = text_column("Medbay mark", "id")
TRAILING = (NOTES, PRIVATE_NOTES, MADE_FROM)

COLUMNS = {key: (*LEADING, *game.columns, *TRAILING) for key, game in EXCHANGES.items()}
_BY_HEADING = {
    key: {
        squashed(heading): column
        for column in columns
        for heading in (column.heading, *column.aliases.split(","))
        if heading
    }
    for key, columns in COLUMNS.items()
}
_KNOWN = {heading for headings in _BY_HEADING.values() for heading in headings}
_NAMES = {squashed(heading) for heading in (NAME.heading, *NAME.aliases.split(","))}
_LONGEST_HEADING = 40
_JSON_PAIR = re.compile(r'": ?["\[{]')  # JSON with something in front of it is no roster


class Header:
    def __init__(self, cells: Sequence[str]) -> None:
        self.headings = [one_line(cell) for cell in cells]
        keys = [_key(heading) for heading in self.headings]
        self.columns = {game: list(map(known.get, keys)) for game, known in _BY_HEADING.items()}
        self.misspelt = {
            place: key
            for place, key in enumerate(keys)
            if key and key not in (squashed(cells[place]), _bare(cells[place]))
        }
        self.known = [bool(key) for key in keys]
        self.telling: dict[str, list[int]] = {}
        """The places of the columns that only one game has."""
        for place in range(len(keys)):
            games = [game for game, columns in self.columns.items() if columns[place]]
            if len(games) == 1:
                self.telling.setdefault(games[0], []).append(place)

    def place_of(self, column: Column) -> int | None:
        """For a column that every game has."""
        columns = next(iter(self.columns.values()))
        return next((place for place, each in enumerate(columns) if each is column), None)


def header_strength(cells: Sequence[str]) -> int:
    """How many headings are known. Zero for a row that is not a header."""
    keys = {_bare(cell) for cell in cells if 0 < len(cell) <= 2 * _LONGEST_HEADING}
    if any(_JSON_PAIR.search(cell) for cell in cells):
        return 0
    if keys.isdisjoint(_NAMES):
        return 0
    known = len(keys & _KNOWN)
    return known if known > 1 else 0


@lru_cache(maxsize=1024)
def _bare(heading: str) -> str:
    """`Soak (total)` is `Soak`, but `Ranged (Light)` is itself."""
    key = squashed(heading)
    return key if key in _KNOWN else squashed(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", heading))


def _key(heading: str) -> str:
    """The known heading that is meant, or nothing."""
    if (key := _bare(heading)) in _KNOWN:
        return key
    if not (key.isalpha() and len(key) <= _LONGEST_HEADING):
        return ""
    return next(iter(get_close_matches(key, _KNOWN, 1, 0.9)), "")
