"""What the symbols left over from a check can buy."""

from typing import NamedTuple

from models.rules.star_wars.sheet import Condition
from models.rules.values import MAX_RATING, Keyed, Name, Rating, Size, Value

REPEATABLE = MAX_RATING


class Symbol(Keyed):
    ADVANTAGE = "advantage", "Advantage"
    TRIUMPH = "triumph", "Triumph"
    THREAT = "threat", "Threat"
    DESPAIR = "despair", "Despair"


class Deed(Keyed):
    """What a spend does to the one that it lands on."""

    TELL = "tell", "only a line in the journal"
    CONDITION = "condition", "a temporary modifier"
    STRAIN = "strain", "strain, past soak"
    HEAL_STRAIN = "heal_strain", "strain healed"
    MANEUVER = "maneuver", "a free maneuver"
    LOSE_STANCE = "lose_stance", "the benefit of a maneuver is lost"
    DAMAGE_ITEM = "damage_item", "an item is damaged"
    DROP_ITEM = "drop_item", "a weapon is dropped"
    HIT = "hit", "another hit"
    BLAST = "blast", "damage to those engaged"
    CRITICAL = "critical", "a critical hit"
    SPARE = "spare", "the hit does no damage"


class Whom(Keyed):
    ROLLER = "roller", "the roller"
    ALLY = "ally", "the roller or an ally"
    NEXT_ALLY = "next_ally", "the next ally to act"
    TARGET = "target", "the target"
    DECLARED = "declared", "any declared target"
    STRUCK = "struck", "anyone who is hit"
    ENEMY = "enemy", "an enemy"


class Needs(Keyed):
    CHECK = "check", "any check"
    FIGHT = "fight", "a check in a fight"
    ATTACK = "attack", "an attack"
    HIT = "hit", "a hit"
    MISS = "miss", "a miss"


class Spend(Value, frozen=True):
    """A Triumph also pays for one that costs Advantage, and a Despair for one that costs Threat."""

    name: Name
    symbol: Symbol = Symbol.ADVANTAGE
    cost: Size = 1
    deed: Deed = Deed.TELL
    whom: Whom = Whom.ROLLER
    needs: Needs = Needs.CHECK
    amount: Rating = 1  # of strain, damage, or steps of damage to an item
    condition: Condition | None = None
    times: Size = 1  # on one recipient, from one roll
    quality: str = ""  # only a weapon with this quality offers it

    @property
    def is_the_weapons(self) -> bool:
        """A quality or a critical, which not every attack can buy."""
        return bool(self.quality) or self.deed is Deed.CRITICAL


class Offer(NamedTuple):
    """A spend, and one recipient of it: an id and a name, and perhaps one of their things."""

    spend: Spend
    who: str
    name: str
    item: str = ""

    @property
    def pick(self) -> "Pick":
        return Pick(self.spend.name, self.who, self.item)


class Pick(NamedTuple):
    """One use of the spend of this name. What is left out is the first on offer."""

    spend: str
    who: str = ""
    item: str = ""
