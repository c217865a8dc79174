"""Other programs' codes for dice and layout, as plain text."""

import re

from models.exchange._text import without_html

_OGGDUDE_WORDS = {
    **{"BO": "Boost", "SE": "Setback", "AB": "Ability", "DI": "Difficulty", "FO": "Force"},
    **{"PR": "Proficiency", "CH": "Challenge", "SU": "Success", "FA": "Failure"},
    **{"AD": "Advantage", "TH": "Threat", "TR": "Triumph", "DE": "Despair"},
}
_ADVERSARY_CODE = re.compile(r":([a-z][a-z\d-]{2,20}):")
_OGGDUDE_LAYOUT = {"P": "\n\n", "BR": "\n", "B": "", "I": "", "U": "", "H3": "\n", "H4": "\n"}


def without_oggdude_codes(text: str) -> str:
    def plain(match: re.Match[str]) -> str:
        code = match[1].upper()
        word = _OGGDUDE_WORDS.get(code)
        return f"[{word}]" if word else _OGGDUDE_LAYOUT.get(code, match[0])

    lines = re.sub(r"\[(\w\w?)\]", plain, text).split("\n")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.strip, lines))).strip()


def without_adversary_codes(text: str) -> str:
    """`:boost:` becomes `[Boost]`."""
    text = _ADVERSARY_CODE.sub(lambda match: f"[{match[1].capitalize()}]", text)
    return without_html(text) if "<" in text else text
