"""Finding the name that a rule knows in the name that a file gives."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from models.exchange._text import quoted, squashed

_SHORTEST_SLIPPED = 6  # letters; one slip in a shorter name often makes another word
_SHORTEST_TWICE_SLIPPED = 14


class Spellings:
    """Case, spacing and punctuation never matter. A slip of the pen or an alias is a near miss."""

    def __init__(
        self, noun: str, names: Iterable[str], aliases: Mapping[str, str] | None = None
    ) -> None:
        self._noun = noun
        self._exact = {_key(name): name for name in names}
        self._near = {_key(alias): name for alias, name in (aliases or {}).items()} | self._exact
        self.find = lru_cache(maxsize=2048)(self._find)
        """The name that is meant, or nothing."""

    def exact(self, typed: str) -> str:
        return self._exact.get(_key(typed), "")

    def standard(self, typed: str, warnings: list[str]) -> str:
        """The name that is meant, with a warning for a near miss; or else the name as typed."""
        name = self.find(typed)
        if name and not self.exact(typed):
            warnings.append(f"The {self._noun} {quoted(typed)} is read as {name}.")
        return name or typed

    def _find(self, typed: str) -> str:
        key = _key(typed)
        if name := self._near.get(key) or self._near.get(key.removesuffix("s")):
            return name
        close = {name for known, name in self._near.items() if _is_slip(key, known)}
        return close.pop() if len(close) == 1 else ""


def _key(name: str) -> str:
    plain = squashed(name.replace("&", "and"))
    return plain.replace("isation", "ization").replace("armour", "armor")


def _is_slip(typed: str, known: str) -> bool:
    """People seldom get the first letter wrong: Deflect is not a slip for Reflect."""
    if len(known) < _SHORTEST_SLIPPED or typed[:1] != known[0] or not typed.isalpha():
        return False
    return _within(typed, known, 2 if len(known) >= _SHORTEST_TWICE_SLIPPED else 1)


def _within(one: str, other: str, slips: int) -> bool:
    """A slip is a letter that is added, dropped, changed, or swapped with the next."""
    if one == other:
        return True
    if not slips or abs(len(one) - len(other)) > slips:
        return False
    while one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(*pair, slips - 1) for pair in rests)
