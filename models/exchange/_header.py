"""A roster's header: which column is which, and which game they belong to."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from models.exchange._columns import Column, text_column
from models.exchange._text import one_line, some_of, squashed
from models.exchange.games import EXCHANGES

NAME = text_column(
    "Name", "name", "Character, Characters, Names, Character name, Char name, PC name, NPC name"
)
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
_LISTS = {key for known in _BY_HEADING.values() for key, column in known.items() if column.is_list}
_NAMES = {squashed(heading) for heading in (NAME.heading, *NAME.aliases.split(","))}
_LONGEST_HEADING = 40
_JSON_PAIR = re.compile(r'": ?["\[{]')  # JSON with something in front of it is no roster


# Tables of other things, and of other games' characters, share a heading or two with a roster.
_OF_THINGS = {
    *("price", "cost", "rarity", "restricted", "hardpoints", "encumbrance", "encum", "damage"),
    *("dam", "crit", "critical", "range", "qualities", "special", "silhouette", "handling"),
    *("speed", "hulltrauma", "systemstrain", "activation", "ranked", "startingxp"),
}
_OF_OTHER_GAMES = {
    *("strength", "dexterity", "constitution", "wisdom", "charisma", "str", "dex", "con", "wis"),
    *("cha", "hunt", "survey", "tinker", "finesse", "prowl", "skirmish", "wreck"),
}
_FEWEST_OF_ANOTHER_GAME = 3
_FEWEST_WITHOUT_A_NAME = 3  # known fields, down a column that has no cell called Name
_OF_PEOPLE = {
    *("brawn", "agility", "intellect", "br", "ag", "woundthreshold", "wt", "wounds", "player"),
    *("species", "career", "playbook", "stress", "doctor", "game"),
}


class Header:
    def __init__(self, cells: Sequence[str], *, turned: bool = False) -> None:
        self.field_word = "Row" if turned else "Column"
        self.turned = turned
        """Whether it runs down a column, so that each character has a column too."""
        self.headings = [one_line(cell) for cell in cells]
        self.objection = _objection(self.headings)
        """Why it is no roster's header, if it is none."""
        keys = [_key(heading) for heading in self.headings]
        self.columns = {game: list(map(known.get, keys)) for game, known in _BY_HEADING.items()}
        self.misspelt = {p for p, key in enumerate(keys) if key and key != _bare(cells[p])}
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
    known = count_known(cells) if any(map(is_name_heading, cells)) else 0
    return known if known > 1 else 0


def count_known(cells: Sequence[str]) -> int:
    if any(_JSON_PAIR.search(cell) for cell in cells):
        return 0
    return len({_bare(cell) for cell in cells if len(cell) <= 2 * _LONGEST_HEADING} & _KNOWN)


def count_labels(cells: Sequence[str]) -> int:
    """How many fields a column names. Zero for one of values, such as each weapon's skill."""
    keys = [_bare(cell) for cell in cells if len(cell) <= 2 * _LONGEST_HEADING]
    fields = [key for key in keys if key in _KNOWN and key not in _LISTS]
    tables = sum(key in _NAMES for key in keys)
    repeats = len(fields) > 2 * max(1, tables) * len(set(fields))
    known = 0 if repeats or _OF_PEOPLE.isdisjoint(keys) else count_known(cells)
    return known if tables or known >= _FEWEST_WITHOUT_A_NAME else 0


def is_name_heading(cell: str) -> bool:
    return 0 < len(cell) <= 2 * _LONGEST_HEADING and _bare(cell) in _NAMES


def is_list_heading(cell: str) -> bool:
    return _bare(cell) in _LISTS


def _objection(headings: Sequence[str]) -> str:
    foreign = [each for each in headings if _bare(each) in _OF_OTHER_GAMES]
    if len(foreign) >= _FEWEST_OF_ANOTHER_GAME:
        return f"It is a roster of a game that Medbay does not play, with {some_of(foreign)}."
    things = [each for each in headings if _bare(each) in _OF_THINGS]
    if len(things) > 1 and _OF_PEOPLE.isdisjoint(map(_bare, headings)):
        return f"It lists things and not characters, with {some_of(things)}."
    return ""


@lru_cache(maxsize=1024)
def _bare(heading: str) -> str:
    """`Soak (total)` is `Soak` and `Weapon 2` is `Weapon`, but `Ranged (Light)` is itself."""
    if (key := squashed(heading)) in _KNOWN:
        return key
    key = squashed(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", heading))
    unnumbered = key.rstrip("0123456789")
    return unnumbered if key not in _KNOWN and unnumbered in _LISTS else key


def _key(heading: str) -> str:
    """The known heading that is meant, or nothing."""
    if (key := _bare(heading)) in _KNOWN:
        return key
    if not (key.isalpha() and len(key) <= _LONGEST_HEADING):
        return ""
    return next(iter(get_close_matches(key, _KNOWN, 1, 0.9)), "")
