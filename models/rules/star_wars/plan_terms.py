"""What the GM tells the planner."""

from models.rules.game_time import HOURS_A_DAY
from models.rules.refusal import Refusal
from models.rules.values import Value

MOST_HOURS = 14 * HOURS_A_DAY


class Terms(Value, frozen=True):
    """A supply left at None is as the sheets have it."""

    hours: int = 6
    patches: int | None = None
    stimpacks: int | None = None
    oil_baths: int | None = None
    bacta_tanks: int | None = None
    share_kits: bool = False  # every healer has a kit to hand, whatever they carry
    without: frozenset[str | None] = frozenset()  # those who treat nobody

    def __post_init__(self) -> None:
        if not 0 <= self.hours <= MOST_HOURS:
            raise Refusal(f"A plan covers 0 to {MOST_HOURS} hours, not {self.hours}.")
        stocks = self.patches, self.stimpacks, self.oil_baths, self.bacta_tanks
        if any(stock is not None and stock < 0 for stock in stocks):
            raise Refusal("A number of doses or tanks cannot be negative.")
