"""Other programs' codes for dice and layout, as plain text with Medbay's, such as [BOOST]."""

import re

from models.exchange._spelling import Spellings
from models.exchange._text import without_html
from models.rules.star_wars.character.descriptions import CODES

_OGGDUDE_SHORT = {
    **{"BO": "BOOST", "SE": "SETBACK", "AB": "ABILITY", "DI": "DIFFICULTY", "FO": "FORCE"},
    **{"PR": "PROFICIENCY", "CH": "CHALLENGE", "SU": "SUCCESS", "FA": "FAILURE"},
    **{"AD": "ADVANTAGE", "TH": "THREAT", "TR": "TRIUMPH", "DE": "DESPAIR"},
    **{"FP": "FORCEPOINT", "LI": "LIGHT", "DA": "DARK"},
}
_LONG = Spellings(
    "code",
    CODES,
    {
        **{"LIGHTSIDE": "LIGHT", "DARKSIDE": "DARK", "FORCEPIP": "FORCEPOINT"},
        "REMSETBACK": "SETBACK",
    },
)
_OGGDUDE_LAYOUT = {
    **{"P": "\n\n", "BR": "\n", "B": "", "I": "", "U": ""},
    **dict.fromkeys(("H1", "H2", "H3", "H4"), "\n"),
}
_ADVERSARY_CODE = re.compile(r":([a-z]{3,20})(?:-(\d))?:")
_DIFFICULTIES = ("simple", "easy", "average", "hard", "daunting", "formidable")


def without_oggdude_codes(text: str) -> str:
    def plain(match: re.Match[str]) -> str:
        code = match[1].upper()
        if code in _OGGDUDE_LAYOUT:
            return _OGGDUDE_LAYOUT[code]
        # "Ranged [Light]" is words, where [LIGHT] is a symbol.
        word = _OGGDUDE_SHORT.get(code) or (_LONG.find(code) if match[1].isupper() else "")
        return f"[{word}]" if word else match[0]

    text = without_html(text) if re.search(r"</(li|ul|p)>", text) else text
    lines = re.sub(r"\[(\w{1,12})\]", plain, text).split("\n")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.strip, lines))).strip()


def without_adversary_codes(text: str) -> str:
    """`:boost:` becomes `[BOOST]`, and `:hard-1:` a Hard check with one die upgraded."""

    def plain(match: re.Match[str]) -> str:
        word = match[1]
        if word not in _DIFFICULTIES:
            return f"[{_LONG.find(word) or word.capitalize()}]"
        size = _DIFFICULTIES.index(word)
        upgraded = min(size, int(match[2] or 0))
        dice = "[CHALLENGE]" * upgraded + "[DIFFICULTY]" * (size - upgraded)
        return f"{word.capitalize()} ({dice})" if dice else word.capitalize()

    text = _ADVERSARY_CODE.sub(plain, text)
    return without_html(text) if "<" in text else text
