"""How the rules say no."""

from collections.abc import Iterable

from models.rules.values import Value


class Refusal(Exception):
    """The action cannot be done. The message is written for the GM."""


class Limit(Value, frozen=True):
    """A rule that stands in the way, and that the GM may overrule."""

    reason: str
    lifts: str

    def __str__(self) -> str:
        return f"{self.reason} {self.lifts}"


class LimitReached(Refusal):
    """Refused by limits alone: the same call passes with `overrule=True`."""

    def __init__(self, limits: Iterable[Limit]) -> None:
        self.limits = tuple(limits)
        super().__init__(" ".join(map(str, self.limits)))
