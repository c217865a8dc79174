"""What Star Wars keeps beyond single characters."""

from typing import ClassVar

from models.rules.records import GameState, Party
from models.rules.star_wars import KEY
from models.rules.values import Rating, Size, Value


class HouseRules(Value, frozen=True):
    """The rulings that a table may switch. The defaults are Medbay's reading."""

    cap_difficulty: bool = False
    critical_on_every_hit_while_down: bool = False
    one_attempt_per_critical: bool = False
    critical_uses_wound_check: bool = False
    week_length: Size = 7


class Destiny(Value, frozen=True):
    light: Rating = 0
    dark: Rating = 0


class Group(Party, frozen=True, kw_only=True, tag=KEY):
    """A party of Star Wars characters."""

    game: ClassVar[str] = KEY


class State(GameState, frozen=True, kw_only=True, tag=KEY):
    game: ClassVar[str] = KEY

    id: str = KEY
    house_rules: HouseRules = HouseRules()
    destiny: Destiny = Destiny()
