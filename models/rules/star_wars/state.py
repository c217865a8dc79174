"""What Star Wars keeps beyond single characters."""

from typing import ClassVar

from models.rules.records import GameState, Party
from models.rules.star_wars import KEY
from models.rules.values import Count, Keyed, Rating, Size, Value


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


class Side(Keyed):
    PC = "pc", "PC"
    NPC = "npc", "NPC"


class Combatant(Value, frozen=True):
    id: str
    side: Side
    is_copy: bool = False  # made for this encounter
    has_acted: bool = False  # in this round
    doomed: bool = False  # The End is Nigh takes them as this round ends


class Slot(Value, frozen=True):
    """A place in the initiative order. Anyone on its side may take it, whoever rolled it."""

    roller_id: str
    side: Side
    success: Count = 0
    advantage: Count = 0
    spent: bool = False  # in this round
    taker_id: str = ""


class Turn(Value, frozen=True):
    """`effects` names those in force as it began: only they run down as it ends."""

    who: str
    effects: tuple[str, ...] = ()


class Encounter(Value, frozen=True):
    """The tracker. It is over once the campaign's encounter is no longer `number`."""

    number: Count = 0
    round: Count = 0  # 0 until the first begins
    combatants: tuple[Combatant, ...] = ()
    slots: tuple[Slot, ...] = ()  # in order
    turn: Turn | None = None

    def combatant(self, who: str) -> Combatant | None:
        return next((each for each in self.combatants if each.id == who), None)


class Group(Party, frozen=True, kw_only=True, tag=KEY):
    """A party of Star Wars characters."""

    game: ClassVar[str] = KEY


class State(GameState, frozen=True, kw_only=True, tag=KEY):
    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (
        *GameState.shown,
        *("house_rules", "destiny", "encounter"),
    )

    id: str = KEY
    house_rules: HouseRules = HouseRules()
    destiny: Destiny = Destiny()
    encounter: Encounter = Encounter()
