"""What the players hold on paper."""

from models.rules.game_time import GameTime
from models.rules.records import Record
from models.rules.values import Positive, Value


class Fact(Value, frozen=True, array_like=True):
    """One thing that a printed sheet says: a figure, or an entry of a list, which has a `name`."""

    topic: str
    name: str = ""
    value: str = ""
    small_print: int = 0  # a digest of what goes with it that is too long for a pencil


class HandOut(Record, frozen=True, kw_only=True):
    """The paper last given out for one character, party or vehicle."""

    subject_id: str
    number: Positive = 1  # shared by all that was printed together
    time: GameTime = GameTime()
    facts: tuple[Fact, ...] = ()
    left_off: tuple[str, ...] = ()  # topics that were not printed, such as the notes


def paper_id(subject_id: str) -> str:
    """The id of a subject's hand-out, so that a card finds its own without reading the rest."""
    return f"paper-{subject_id}"
