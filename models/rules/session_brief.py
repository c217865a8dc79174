"""What the GM's brief for the next game session says."""

from models.rules.values import Keyed, Value


class Topic(Keyed):
    """In the order of the page."""

    STANDING = "standing", "Where things stand"
    STORY = "story", "Last in the story"
    HURT = "hurt", "Hurt, and recovery due"
    LIMITS = "limits", "Limits about to lift"
    CLOCKS = "clocks", "Clocks nearly full"
    DEBTS = "debts", "Debts and obligations"
    XP = "xp", "Unspent xp"
    PREPARED = "prepared", "Prepared encounters"


class Point(Value, frozen=True):
    topic: Topic
    lead: str  # whom or what it is about
    words: str
