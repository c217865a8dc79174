"""The campaign's clock."""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from models.rules.values import Positive, Value

HOURS_A_DAY = 24
_MORNING = 8
_NIGHT_HOURS = 8


class GameTime(Value, frozen=True):
    """A moment of play. `session` counts game sessions: evenings at the table."""

    day: Positive = 1
    hour: Annotated[int, msgspec.Meta(ge=0, lt=HOURS_A_DAY)] = _MORNING
    encounter: Positive = 1
    session: Positive = 1

    def __str__(self) -> str:
        return f"Day {self.day}, {self.hour:02}:00"

    def after(self, hours: int) -> "GameTime":
        days, hour = divmod(self.hour + hours, HOURS_A_DAY)
        return replace(self, day=self.day + days, hour=hour)

    def hours_until(self, later: "GameTime") -> int:
        return (later.day - self.day) * HOURS_A_DAY + later.hour - self.hour

    def next_encounter(self) -> "GameTime":
        return replace(self, encounter=self.encounter + 1)

    def after_nights(self, nights: int) -> "GameTime":
        """A night ends at 08:00 the next day; one begun in the small hours lasts eight hours."""
        now = self
        for _ in range(nights):
            hours = _NIGHT_HOURS if now.hour < _MORNING else HOURS_A_DAY - now.hour + _MORNING
            now = now.after(hours).next_encounter()
        return now
