"""The critical injury table."""

from enum import StrEnum

from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Sheet
from models.rules.values import Value
from models.rules.words import same_name


class Lasts(StrEnum):
    INSTANT = "instant"
    NEXT_CHECK = "next check"
    NEXT_TURN = "next turn"
    ENCOUNTER = "this encounter"
    UNTIL_HEALED = "until healed"
    PERMANENT = "permanent"


class CriticalResult(Value, frozen=True):
    lowest: int
    name: str
    severity: int
    effect: str
    lasts: Lasts
    modifiers: tuple[Modifier, ...] = ()
    strain: int = 0
    drains_characteristic: bool = False
    fells: bool = False


def _harder(*characteristics: str) -> tuple[Modifier, ...]:
    return (Modifier(Effect.DIFFICULTY, 1, characteristics),)


_SETBACK = (Modifier(Effect.SETBACK),)
_NO_BOOST = (Modifier(Effect.NO_BOOST),)
_SLUGGISH = (Modifier(Effect.NO_FREE_MANEUVER),)
_STAGGERED = (Modifier(Effect.NO_ACTIONS),)
_BLIND = (
    Modifier(Effect.DIFFICULTY_UPGRADE, 2),
    Modifier(Effect.DIFFICULTY_UPGRADE, 1, ("Perception", "Vigilance")),
)
_INSTANT, _CHECK, _TURN, _ENCOUNTER, _HEALED, _PERMANENT = Lasts
_Row = CriticalResult

# fmt: off
CRITICAL_TABLE = (
    _Row(1, "Minor Nick", 1, "1 strain", _INSTANT, strain=1),
    _Row(6, "Slowed Down", 1, "acts last among allies", _TURN),
    _Row(11, "Sudden Jolt", 1, "drops what is in hand", _INSTANT),
    _Row(16, "Distracted", 1, "no free maneuver", _TURN, _SLUGGISH),
    _Row(21, "Off-Balance", 1, "+1 Setback", _CHECK, _SETBACK),
    _Row(26, "Discouraging Wound", 1, "a Destiny Point changes sides", _INSTANT),
    _Row(31, "Stunned", 1, "staggered", _TURN, _STAGGERED),
    _Row(36, "Stinger", 1, "+1 difficulty", _CHECK, _harder()),
    _Row(41, "Bowled Over", 2, "prone, and 1 strain", _INSTANT, strain=1, fells=True),
    _Row(46, "Head Ringer", 2, "+1 difficulty with Intellect and Cunning", _ENCOUNTER,
         _harder("Intellect", "Cunning")),
    _Row(51, "Fearsome Wound", 2, "+1 difficulty with Presence and Willpower", _ENCOUNTER,
         _harder("Presence", "Willpower")),
    _Row(56, "Agonizing Wound", 2, "+1 difficulty with Brawn and Agility", _ENCOUNTER,
         _harder("Brawn", "Agility")),
    _Row(61, "Slightly Dazed", 2, "disoriented: +1 Setback", _ENCOUNTER, _SETBACK),
    _Row(66, "Scattered Senses", 2, "no Boost dice", _ENCOUNTER, _NO_BOOST),
    _Row(71, "Hamstrung", 2, "no free maneuver", _ENCOUNTER, _SLUGGISH),
    _Row(76, "Overpowered", 2, "the attacker strikes again with the same dice", _INSTANT),
    _Row(81, "Winded", 2, "cannot choose to spend strain", _ENCOUNTER),
    _Row(86, "Compromised", 2, "+1 difficulty on every check", _ENCOUNTER, _harder()),
    _Row(91, "At the Brink", 3, "each action costs 1 strain", _HEALED),
    _Row(96, "Crippled", 3, "+1 difficulty when the hurt limb is needed", _HEALED),
    _Row(101, "Maimed", 3, "a limb is gone: nothing that needs it, +1 Setback on the rest",
         _PERMANENT, _SETBACK),
    _Row(106, "Horrific Injury", 3, "one characteristic is 1 lower", _HEALED,
         drains_characteristic=True),
    _Row(111, "Temporarily Lame", 3, "one maneuver a turn at most", _HEALED,
         (Modifier(Effect.ONE_MANEUVER),)),
    _Row(116, "Blinded", 3, "2 difficulty upgrades; 3 on Perception and Vigilance", _HEALED,
         _BLIND),
    _Row(121, "Knocked Senseless", 3, "staggered", _ENCOUNTER, _STAGGERED),
    _Row(126, "Gruesome Injury", 4, "one characteristic is 1 lower", _PERMANENT,
         drains_characteristic=True),
    _Row(131, "Bleeding Out", 4, "1 wound and 1 strain as each turn starts", _HEALED),
    _Row(141, "The End is Nigh", 4, "dies as the next round ends", _HEALED),
    _Row(151, "Dead", 0, "dead", _PERMANENT),
)
# fmt: on
DEAD = CRITICAL_TABLE[-1]

# The results that other rules ask about.
SLOWED_DOWN = "Slowed Down"
DISCOURAGING_WOUND = "Discouraging Wound"
WINDED = "Winded"
AT_THE_BRINK = "At the Brink"
OF_A_LIMB = ("Crippled", "Maimed")
BLEEDING_OUT = "Bleeding Out"
END_IS_NIGH = "The End is Nigh"

# What a d10 picks, from 1 to 10.
RANDOM_CHARACTERISTIC = (
    *("Brawn",) * 3,
    *("Agility",) * 3,
    "Intellect",
    "Cunning",
    "Presence",
    "Willpower",
)

_BY_NAME = {row.name.casefold(): row for row in CRITICAL_TABLE}


def result_for(total: int) -> CriticalResult:
    return next(row for row in reversed(CRITICAL_TABLE) if row.lowest <= max(1, total))


def result_named(name: str) -> CriticalResult | None:
    """None for an injury of the GM's own, or one that came in a file under another name."""
    return _BY_NAME.get(name.strip().casefold())


def suffers(sheet: Sheet, *names: str) -> bool:
    """Whether the effect of any of these injuries is in force."""
    active = (critical.name for critical in sheet.criticals if critical.active)
    return any(same_name(own, name) for own in active for name in names)
