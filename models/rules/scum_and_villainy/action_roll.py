"""What the table settles before an action roll. `job.stakes` works out what comes of it."""

from enum import IntEnum, StrEnum

from models.rules.scum_and_villainy.sheet import HARM_SLOTS
from models.rules.values import Value

PUSH_STRESS = 2
HELP_STRESS = 1


class Position(StrEnum):
    CONTROLLED = "controlled"
    RISKY = "risky"
    DESPERATE = "desperate"


class Effect(IntEnum):
    NO = 0
    LIMITED = 1
    STANDARD = 2
    GREAT = 3
    EXTREME = 4

    def __str__(self) -> str:
        return self.name.lower()


class Edge(StrEnum):
    """The two ways to buy one die. A roll takes either, not both."""

    PUSH = "push"
    BARGAIN = "devil's bargain"


class Purpose(StrEnum):
    ACT = "act"
    SET_UP = "set up"
    GATHER = "gather information"


class SetUp(StrEnum):
    """What someone takes from a set-up action that succeeded."""

    EFFECT = "more effect"
    POSITION = "a better position"


class Attempt(Value, frozen=True):
    """What the table settles before the dice are rolled.

    A success marks the job's `clock` of that name by its effect. `using` names the abilities that
    are called on, and `system` is the ship's system that one of them damages or boosts.
    `helper_using` names those with which a helper pays for helping.
    """

    action: str
    position: Position = Position.RISKY
    effect: Effect = Effect.STANDARD
    harm_rows: frozenset[int] = frozenset(HARM_SLOTS)  # those that bear on the action
    edge: Edge | None = None
    push_for_effect: bool = False
    push_through_harm: bool = False
    gambit: bool = False
    modifier: int = 0
    purpose: Purpose = Purpose.ACT
    follows: SetUp | None = None
    clock: str = ""
    using: frozenset[str] = frozenset()
    system: str = ""
    helper_using: frozenset[str] = frozenset()
