"""The building blocks of every stored value."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Concatenate, Generic, ParamSpec, Self, TypeVar

import msgspec

# Both fit a 32-bit integer, which is all that Qt's editors hold.
MAX_COUNT = 999_999_999
MAX_RATING = 99

Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_COUNT)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=MAX_COUNT)]
Signed = Annotated[int, msgspec.Meta(ge=-MAX_COUNT, le=MAX_COUNT)]
Rating = Annotated[int, msgspec.Meta(ge=0, le=MAX_RATING)]
Size = Annotated[int, msgspec.Meta(ge=1, le=MAX_RATING)]
Name = Annotated[str, msgspec.Meta(pattern=r"\S")]

_T_co = TypeVar("_T_co", covariant=True)
_U = TypeVar("_U")
_P = ParamSpec("_P")


class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Immutable and hashable. An unknown field is an error, so reading never drops data."""


class Keyed(StrEnum):
    """An enum that files store: `DAY = "day", "with the day"`.

    The value is a key, which never changes. `label` and `str()` give the words, which may.
    """

    label: str

    def __new__(cls, key: str, label: str = "") -> Self:
        member = str.__new__(cls, key)
        member._value_, member.label = key, label or key
        return member

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)


class Outcome(Value, Generic[_T_co], frozen=True):
    """What a rule leaves behind, and the sentences that tell the journal about it."""

    value: _T_co
    lines: tuple[str, ...] = ()

    def then(
        self,
        rule: "Callable[Concatenate[_T_co, _P], Outcome[_U]]",
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> "Outcome[_U]":
        """Applies a further rule to the value, keeping the lines of both."""
        following = rule(self.value, *args, **kwargs)
        return Outcome(following.value, self.lines + following.lines)
