"""A character of the Star Wars RPG, as stored. `stats` has the values in force."""

from enum import StrEnum
from typing import Annotated, ClassVar

import msgspec

from models.rules.records import Character
from models.rules.star_wars import KEY
from models.rules.star_wars.modifiers import Modifier
from models.rules.values import Count, Keyed, Name, Positive, Rating, Signed, Size, Value
from models.rules.words import same_name


class Kind(StrEnum):
    PC = "pc"
    NEMESIS = "nemesis"
    RIVAL = "rival"
    MINION = "minion"

    @property
    def label(self) -> str:
        return "PC" if self is Kind.PC else self.capitalize()


class Characteristics(Value, frozen=True):
    brawn: Rating = 2
    agility: Rating = 2
    intellect: Rating = 2
    cunning: Rating = 2
    willpower: Rating = 2
    presence: Rating = 2

    def rating(self, characteristic: str) -> int:
        return int(getattr(self, characteristic.lower()))


class Skill(Value, frozen=True):
    """A standard skill that is not listed on a sheet has no ranks."""

    name: Name
    rank: Rating = 0
    characteristic: str = ""  # empty: the standard one
    career: bool = False
    group: bool = False  # a minion group's skill


class Talent(Value, frozen=True):
    """`modifiers` are the GM's own, per rank, beside any that Medbay knows by the name."""

    name: Name
    rank: Rating = 1
    note: str = ""
    modifiers: tuple[Modifier, ...] = ()


class Gear(Value, frozen=True):
    name: Name
    stock: Count = 1
    note: str = ""
    modifiers: tuple[Modifier, ...] = ()


class Quality(Value, frozen=True):
    name: Name
    rating: Rating = 0


class Weapon(Value, frozen=True):
    name: Name
    skill: str = ""
    damage: Count = 0
    adds_brawn: bool = False
    critical: Rating = 0  # 0: none
    range: str = ""
    qualities: tuple[Quality, ...] = ()
    stock: Count = 1
    note: str = ""


class Armor(Value, frozen=True):
    name: Name
    soak: Rating = 0
    defense: Rating = 0
    worn: bool = True
    stock: Count = 1
    note: str = ""


class Commitment(Value, frozen=True):
    """An obligation or a duty."""

    name: Name
    size: Count = 0
    note: str = ""


class Attempt(Value, frozen=True):
    healer_id: str
    day: Positive


class Critical(Value, frozen=True):
    """It adds 10 to later rolls until it is healed, whether or not it is still `active`."""

    name: Name
    severity: Annotated[int, msgspec.Meta(ge=0, le=5)]
    active: bool = True
    detail: str = ""  # the characteristic or limb that it struck
    attempts: tuple[Attempt, ...] = ()


class Expiry(Keyed):
    NEXT_CHECK = "next_check", "after the next check"
    ROUNDS = "rounds", "after some rounds"
    ENCOUNTER = "encounter", "with the encounter"
    DAY = "day", "with the day"
    GAME_SESSION = "game_session", "with the game session"
    NEVER = "never", "when removed"


class Condition(Value, frozen=True):
    """A named, temporary modifier, kept apart from the base values."""

    name: Name
    modifiers: tuple[Modifier, ...] = ()
    ends: Expiry = Expiry.ENCOUNTER
    rounds: Rating = 0


class Tank(Keyed):
    OIL_BATH = "oil_bath", "oil bath"
    BACTA = "bacta", "bacta tank"


class Immersion(Value, frozen=True):
    tank: Tank
    bonus: Signed = 0  # wounds that the attendant adds each time it heals
    hours_to_wound: Count = 0  # spent towards the next wound
    hours_to_check: Count = 0  # spent towards the next Resilience check
    attendant: str = ""  # the id of whoever tends it


class Care(Value, frozen=True):
    """What has been used up. A limit remembers when it was used, so lifting saves nothing."""

    treated_in_encounter: Count = 0
    strain_check_in_encounter: Count = 0
    second_wind_in_encounter: Count = 0
    desperate_repairs_in_session: Count = 0
    dose_day: Count = 0
    doses: Count = 0
    nights_rested: Count = 0
    tank_checks: Count = 0  # Resilience checks earned in bacta, and not yet made
    immersion: Immersion | None = None


class Sheet(Character, frozen=True, kw_only=True, tag=KEY):
    """Thresholds, soak and defense are totals: talents and worn armor are already in them."""

    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (
        *Character.shown,
        *("kind", "droid", "count", "species", "career", "specializations", "tags"),
        *("characteristics", "skills", "talents", "force_rating"),
        *("wound_threshold", "strain_threshold", "soak", "melee_defense", "ranged_defense"),
        *("wounds", "strain", "criticals", "criticals_due", "bleeding_due", "lasting_injuries"),
        *("conditions", "dead", "care", "weapons", "armor", "gear", "credits"),
        *("xp_earned", "xp_spent", "obligations", "duties", "morality", "conflict"),
    )

    kind: Kind = Kind.PC
    droid: bool = False
    count: Size = 1  # of a minion group
    species: str = ""
    career: str = ""
    specializations: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()

    characteristics: Characteristics = Characteristics()
    skills: tuple[Skill, ...] = ()
    talents: tuple[Talent, ...] = ()
    force_rating: Rating = 0

    wound_threshold: Count = 12  # of each minion in a group
    strain_threshold: Count = 12
    soak: Count = 2
    melee_defense: Rating = 0
    ranged_defense: Rating = 0

    wounds: Count = 0
    strain: Count = 0
    criticals: tuple[Critical, ...] = ()
    criticals_due: Rating = 0  # suffered, and waiting for the d100
    bleeding_due: Rating = 0  # how many of those Bleeding Out caused; they are rolled last
    lasting_injuries: tuple[Critical, ...] = ()  # healed, but the loss stays
    conditions: tuple[Condition, ...] = ()
    dead: bool = False
    care: Care = Care()

    weapons: tuple[Weapon, ...] = ()
    armor: tuple[Armor, ...] = ()
    gear: tuple[Gear, ...] = ()
    credits: Signed = 0
    xp_earned: Signed = 0
    xp_spent: Signed = 0
    obligations: tuple[Commitment, ...] = ()
    duties: tuple[Commitment, ...] = ()
    morality: Count | None = None
    conflict: Count = 0

    @property
    def has_strain_track(self) -> bool:
        """Rivals and minions take strain as wounds."""
        return self.kind in (Kind.PC, Kind.NEMESIS)

    def skill(self, name: str) -> Skill:
        return next((own for own in self.skills if same_name(own.name, name)), Skill(name))

    def talent_rank(self, name: str) -> int:
        return sum(talent.rank for talent in self.talents if same_name(talent.name, name))

    def stock(self, name: str) -> int | None:
        """How many of this gear they have; None where they list none and nobody counts."""
        listed = [gear.stock for gear in self.gear if same_name(gear.name, name)]
        return sum(listed) if listed else None
