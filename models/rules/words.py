"""Small pieces of English for journal lines and labels."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 wound`, `2 wounds`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last_joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {last_joiner} {last}" if rest else last


def agreeing(name: str, deed: str) -> str:
    """`is hit` becomes `are hit` after a name that looks like a plural, such as `Guards 2`."""
    if not re.search(r"(?i)(?<![isu'’])(?<!corp)s( \d+)?$", name):
        return deed
    verb, space, rest = deed.partition(" ")
    regular = re.sub(r"(?<=ss|sh|ch)es$|(?<=[xo])es$|s$", "", re.sub(r"(?<=..)ies$", "y", verb))
    return {"is": "are", "has": "have"}.get(verb, regular) + space + rest


def does(name: str, deed: str) -> str:
    """`Stardancer takes`, but `Void Rats take`. For crews and factions."""
    return f"{name} {agreeing(name, deed)}"


def same_name(one: str, other: str) -> bool:
    """Names of talents, abilities and gear match however they were capitalised."""
    return one.strip().casefold() == other.strip().casefold()


def dotted(*facts: str) -> str:
    """Those that are not empty, with dots between."""
    return " · ".join(filter(None, facts))


def percent(chance: Fraction) -> str:
    """Only certainty reads as 0% or 100%."""
    if chance in (0, 1):
        return f"{100 * chance}%"
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def printable(name: str) -> str:
    """A file's name need not be valid Unicode."""
    return name.encode(errors="replace").decode()


def folded(text: str) -> str:
    """Without case or accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
