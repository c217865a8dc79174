"""What Star Wars keeps beyond single characters."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

import msgspec
from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.records import GameState, Party
from models.rules.star_wars import KEY
from models.rules.star_wars.sheet import Condition
from models.rules.star_wars.spends import Spend
from models.rules.values import Count, Keyed, Rating, Size, Value


class HouseRules(Value, frozen=True):
    """The rulings that a table may switch. The defaults are Medbay's reading."""

    cap_difficulty: bool = False
    critical_on_every_hit_while_down: bool = False
    one_attempt_per_critical: bool = False
    critical_uses_wound_check: bool = False
    week_length: Size = 7
    dock_price: Count = 500  # credits for a point of hull trauma


class Destiny(Value, frozen=True):
    light: Rating = 0
    dark: Rating = 0


class Side(Keyed):
    PC = "pc", "PC"
    NPC = "npc", "NPC"

    @property
    def other(self) -> "Side":
        return Side.NPC if self is Side.PC else Side.PC


class Seen(Keyed):
    """What the players are shown of a combatant."""

    HIDDEN = "hidden", "Nothing"
    ROUGHLY = "roughly", "Their name and state"
    FULLY = "fully", "Their wounds too"


class LastAttack(Value, frozen=True):
    """What Attack starts from the next time. The weapon goes by name, since lists change."""

    weapon: str
    target: str = ""
    range: Annotated[int, msgspec.Meta(ge=0, le=4)] = 0
    stun: bool = False
    auto_fire: bool = False


class Combatant(Value, frozen=True):
    id: str
    side: Side
    is_copy: bool = False  # made for this encounter
    has_acted: bool = False  # in this round
    doomed: bool = False  # The End is Nigh takes them as this round ends
    seen: Seen = Seen.ROUGHLY
    last_attack: LastAttack | None = None

    @property
    def secret(self) -> bool:
        return self.seen is Seen.HIDDEN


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
    maneuvers: Rating = 0  # taken so far
    paid_maneuvers: Rating = 0  # beyond the free one: bought with strain, symbols or the action


class Handoff(Value, frozen=True):
    """A condition that waits for whoever of this side takes the next turn."""

    side: Side
    condition: Condition


class Encounter(Value, frozen=True):
    """One fight on the tracker. It is over once the campaign's encounter is no longer `number`."""

    number: Count = 0
    round: Count = 0  # 0 until the first begins
    combatants: tuple[Combatant, ...] = ()
    slots: tuple[Slot, ...] = ()  # in order
    turn: Turn | None = None
    began: Count = 0  # the campaign's encounter as it began, by which services name the fight
    vehicles: tuple[Combatant, ...] = ()  # they have no slots, since their crews act
    handoffs: tuple[Handoff, ...] = ()
    prepared_id: str = ""
    wave: Rating = 0  # the last of the prepared encounter's to arrive

    def combatant(self, who: str) -> Combatant | None:
        return next((each for each in self.combatants if each.id == who), None)

    def vehicle(self, vehicle_id: str) -> Combatant | None:
        return next((each for each in self.vehicles if each.id == vehicle_id), None)

    def with_vehicles(self, changed: Iterable[Combatant]) -> "Encounter":
        """Adds them, or replaces what it knows of them."""
        vehicles = {each.id: each for each in (*self.vehicles, *changed)}
        return replace(self, vehicles=tuple(vehicles.values()))


class Group(Party, frozen=True, kw_only=True, tag=KEY):
    """A party of Star Wars characters."""

    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (*Party.shown, "contribution_rank", "game_session_ended")

    contribution_rank: Count = 0
    game_session_ended: Count = 0  # the last one whose Morality and xp were settled


class State(GameState, frozen=True, kw_only=True, tag=KEY):
    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (
        *GameState.shown,
        *("house_rules", "destiny", "encounter", "other_encounters"),
    )

    id: str = KEY
    house_rules: HouseRules = HouseRules()
    destiny: Destiny = Destiny()
    encounter: Encounter = Encounter()
    other_encounters: tuple[Encounter, ...] = ()  # run beside it, for a split party
    own_spends: tuple[Spend, ...] = ()  # the GM's, offered beside those of the rules

    def fights(self, now: GameTime) -> list[Encounter]:
        """Those that are under way, oldest first."""
        stored = (self.encounter, *self.other_encounters)
        return [each for each in stored if each.number == now.encounter]

    def with_fights(self, fights: Sequence[Encounter]) -> "State":
        first, *others = fights or [Encounter()]
        return replace(self, encounter=first, other_encounters=tuple(others))
