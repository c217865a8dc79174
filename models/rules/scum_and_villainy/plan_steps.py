"""What a plan's step asks for: the `task` of a `Step`."""

from typing import NamedTuple

from models.rules.scum_and_villainy.plan_terms import Terms


class BeginDowntime(NamedTuple):
    crew: str


class Recover(NamedTuple):
    who: str
    healer: str | None
    terms: Terms  # with this patient's share of the cred
