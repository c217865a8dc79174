"""What the GM tells the planner."""

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.recovery import Bonuses
from models.rules.values import Value

DOWNTIMES = 6  # enough for the worst dice to fill the clock at one free activity each


class Terms(Value, frozen=True):
    cred: int | None = None  # the most to spend in all; None is what the patients and ship hold
    within: int = 1  # downtimes in which to be clear
    bonuses: Bonuses = Bonuses()
    without: frozenset[str | None] = frozenset()  # healers not to use; None is the hired doctor

    def __post_init__(self) -> None:
        if self.cred is not None and self.cred < 0:
            raise Refusal(f"A cred budget cannot be negative, as {self.cred} is.")
        if not 1 <= self.within <= DOWNTIMES:
            raise Refusal(f"A plan aims 1 to {DOWNTIMES} downtimes ahead, not {self.within}.")
