"""Numbers, names and lists as people type them."""

import base64
import html
import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from unicodedata import normalize

from models.exchange import limits
from models.rules.refusal import Refusal
from models.rules.words import listed

_NOTHING = frozenset({"", "-", "--", "---", "–", "—", "n/a", "na", "none", "null"})
_YES = frozenset({"true", "yes", "y", "x", "on", "1", "1.0", "✓", "✔"})
_NO = frozenset({"false", "no", "n", "off", "0", "0.0"}) | _NOTHING
_NUMBER = re.compile(r"[+-]?\d{1,18}([.,]\d{0,18})?([eE][+-]?\d\d?)?")
_QUOTED = re.compile(r'[^\S\n]*+"((?:[^"]|"")*+)"[^\S\n]*+(?=[;,\n]|$)')
_QUOTED_ENTRY = re.compile(rf"(?<![^;,\n]){_QUOTED.pattern}")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LONGEST_QUOTED = 40
_MOST_NAMED = 8
_DEEPEST_BRACKETS = 3


@lru_cache(maxsize=4096)
def squashed(name: str) -> str:
    """Only letters and digits, so that case, spacing and punctuation do not matter."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).casefold()))


def one_line(text: str) -> str:
    return " ".join(text.split())


def is_nothing(text: str) -> bool:
    return text.strip().casefold() in _NOTHING


def whole_number(text: str) -> int | None:
    """`12`, `+12`, `12.0`, `12,0` and `1.2E+01`."""
    if not (match := _NUMBER.fullmatch(text.strip().replace("−", "-"))):
        return None
    number = Decimal(match[0].replace(",", "."))
    return int(number) if number == int(number) else None


def number_wanted(number: int | None, low: int, high: int) -> str:
    """For a message on text that is no whole number, or one out of bounds."""
    return "a whole number" if number is None else f"from {low:,} to {high:,}"


def yes_or_no(text: str) -> bool | None:
    word = text.strip().casefold()
    return True if word in _YES else False if word in _NO else None


def quoted(text: str) -> str:
    """For a message."""
    text = one_line(text[: 2 * _LONGEST_QUOTED])
    return f'"{text[:_LONGEST_QUOTED]}…"' if len(text) > _LONGEST_QUOTED else f'"{text}"'


def some_of(names: Iterable[str]) -> str:
    """For a message."""
    names = list(dict.fromkeys(names))
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)


def masking_brackets(text: str) -> str:
    """With an underscore for each letter in brackets, as in `Rifle (Ranged (Heavy); Damage 9)`."""
    for _ in range(_DEEPEST_BRACKETS):
        if "(" in text or "[" in text:
            text = _BRACKETED.sub(_masked, text)
    return text


def _masked(match: re.Match[str]) -> str:
    return "_" * len(match[0])


def split_list(text: str) -> list[str]:
    """At semicolons or lines, or failing those at commas; never inside brackets or quotes."""
    masked = masking_brackets(_QUOTED_ENTRY.sub(_masked, text))
    separator = re.compile(r"[;\n]" if re.search(r"[;\n]", masked) else r"(?<!\d),|,(?!\d{3})")
    items: list[str] = []
    start = 0
    while start < len(text):
        limits.check_count(len(items), limits.MOST_ENTRIES, "entries in one list")
        if literal := _QUOTED.match(text, start):
            item, end = literal[1].replace('""', '"'), literal.end()
        else:
            found = separator.search(masked, start)
            end = found.start() if found else len(text)
            item = "" if is_nothing(text[start:end]) else text[start:end]
        items += filter(None, [one_line(item)])
        start = end + 1
    return items


def join_list(items: Iterable[str]) -> str:
    """The reverse of `split_list`."""

    def protected(item: str) -> str:
        loose = re.search(r"[;,()\[\]]", masking_brackets(item))
        plain = not (loose or '"' in item or is_nothing(item))
        return item if plain else '"' + item.replace('"', '""') + '"'

    return "; ".join(map(protected, items))


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, texts)))


def without_html(text: str) -> str:
    text = re.sub(r"(?i)</(p|div|h\d)>", "\n\n", re.sub(r"(?i)<br\s?/?>|</li>", "\n", text))
    text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def picture(encoded: str, warnings: list[str]) -> bytes:
    """The image in base64 text. A bad one costs the character only their portrait."""
    try:
        limits.check_size(len(encoded) * 3 // 4, "It", limits.MOST_PORTRAIT_BYTES)
        return base64.b64decode(encoded)
    except (Refusal, ValueError) as error:
        reason = error if isinstance(error, Refusal) else "Its base64 text is damaged."
        warnings.append(f"The portrait is left out. {reason}")
        return b""
