"""A character of the Star Wars RPG, as stored. `stats` has the values in force."""

from enum import StrEnum
from typing import Annotated, ClassVar

import msgspec
from msgspec.structs import force_setattr

from models.rules.records import Character
from models.rules.star_wars import KEY
from models.rules.star_wars.modifiers import Modifier
from models.rules.values import (
    MAX_COUNT,
    MAX_RATING,
    Count,
    Keyed,
    Name,
    Positive,
    Rating,
    Signed,
    Size,
    Value,
)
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


class Copy(Value, frozen=True, kw_only=True):
    """What a sheet keeps of a catalogue entry, so that it is whole without the data set."""

    key: str = ""
    description: str = ""  # plain text, with dice as codes such as [BOOST]
    page: str = ""  # the book and its page


class Total(Keyed):
    """The stored totals of a sheet, by their fields."""

    SOAK = "soak"
    WOUND_THRESHOLD = "wound_threshold", "wound threshold"
    STRAIN_THRESHOLD = "strain_threshold", "strain threshold"
    MELEE_DEFENSE = "melee_defense", "melee defense"
    RANGED_DEFENSE = "ranged_defense", "ranged defense"
    FORCE_RATING = "force_rating", "Force rating"


class Bonus(Value, frozen=True):
    """A talent's part of a stored total."""

    total: Total
    amount: Rating = 1
    armor_soak: Rating | None = None  # it needs armor with at least this soak to be worn


class Talent(Copy, frozen=True):
    """`modifiers` and `bonuses` count per rank, beside any that Medbay knows by the name."""

    name: Name
    rank: Rating = 1
    note: str = ""
    modifiers: tuple[Modifier, ...] = ()
    counts_as: str = ""  # the name that Medbay's rules know, where `name` is a translation
    activation: str = ""  # "Passive", "Action" and so on
    bonuses: tuple[Bonus, ...] = ()

    @property
    def rule_name(self) -> str:
        return self.counts_as or self.name


class Cell(Value, frozen=True, order=True):
    """A place in a tree, counted from 0. A wide box is at its leftmost cell."""

    row: Rating
    column: Rating


class Tree(Value, frozen=True):
    """The boxes that are bought in the specialization of this name."""

    name: Name
    key: str = ""
    bought: tuple[Cell, ...] = ()


class Power(Copy, frozen=True):
    """A Force power or a signature ability. `upgrades` are its bought boxes past the first."""

    name: Name
    note: str = ""
    upgrades: tuple[Talent, ...] = ()
    bought: tuple[Cell, ...] = ()
    signature: bool = False


class Quality(Value, frozen=True):
    name: Name
    rating: Rating = 0


class Mod(Value, frozen=True):
    """One thing that an attachment does: a data set's key, such as DAMADD, or else words."""

    key: str = ""
    count: Rating = 1
    text: str = ""


class Attachment(Copy, frozen=True):
    """What its `mods` do is already in the figures of a known weapon or armor."""

    name: Name
    hard_points: Rating | None = None
    mods: tuple[Mod, ...] = ()
    note: str = ""


class ItemDamage(Keyed):
    NONE = "none", "undamaged"
    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"
    DESTROYED = "destroyed"


class Belonging(Copy, frozen=True, kw_only=True):
    """What weapons, armor and gear share. A figure that is None is unknown."""

    encumbrance: Count | None = None  # of one
    capacity: Rating = 0  # added to the encumbrance threshold
    price: Count | None = None
    hard_points: Rating | None = None
    attachments: tuple[Attachment, ...] = ()
    carried: bool = True
    damaged: ItemDamage = ItemDamage.NONE


class Gear(Belonging, frozen=True):
    name: Name
    stock: Count = 1
    note: str = ""
    modifiers: tuple[Modifier, ...] = ()
    counts_as: str = ""  # the name that Medbay's rules know, where `name` is another

    @property
    def rule_name(self) -> str:
        return self.counts_as or self.name


class Weapon(Belonging, frozen=True):
    """Until it has a `damage`, its figures are unknown and it cannot be rolled.

    A negative damage is for the few that take from Brawn.
    """

    name: Name
    skill: str = ""
    damage: Annotated[int, msgspec.Meta(ge=-MAX_RATING, le=MAX_COUNT)] | None = None
    adds_brawn: bool = False
    critical: Rating = 0  # 0: none
    range: str = ""
    qualities: tuple[Quality, ...] = ()
    stock: Count = 1
    note: str = ""
    wielded: bool = True

    def __post_init__(self) -> None:
        if self.adds_brawn and self.damage is None:
            force_setattr(self, "damage", 0)

    @property
    def known(self) -> bool:
        return self.damage is not None


class Armor(Belonging, frozen=True):
    """Until it has a `soak`, its figures are unknown."""

    name: Name
    soak: Rating | None = None
    defense: Rating = 0
    worn: bool = True
    stock: Count = 1
    note: str = ""
    qualities: tuple[Quality, ...] = ()
    modifiers: tuple[Modifier, ...] = ()  # while it is worn
    counted: bool = False  # unknown, but in the totals that a file stated

    def __post_init__(self) -> None:
        if self.defense and self.soak is None:
            force_setattr(self, "soak", 0)

    @property
    def known(self) -> bool:
        return self.soak is not None


class Motivation(Value, frozen=True):
    name: Name
    note: str = ""


class Bought(Keyed):
    CHARACTERISTIC = "characteristic"
    SKILL = "skill"
    TALENT = "talent"
    SPECIALIZATION = "specialization"
    POWER = "power"
    WEAPON = "weapon"
    ARMOR = "armor"
    GEAR = "gear"
    ATTACHMENT = "attachment"


class Purchase(Value, frozen=True):
    """A line of the ledger, with all that a refund needs."""

    kind: Bought
    name: Name
    xp: Count = 0
    credits: Count = 0
    number: Count = 1  # the rank or rating reached, or how many items
    tree: str = ""  # the specialization or power in which it is a box, or the item that it is on
    cell: Cell | None = None
    raised: str = ""  # the characteristic that Dedication raised
    career_skills: tuple[str, ...] = ()  # those that it made career skills
    force_rating: Rating = 0  # what it added
    swapped: tuple[str, ...] = ()  # the skills to which it gave another characteristic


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
    DISTURBED = "disturbed", "after the next check, a move or a wound"
    ROUND = "round", "with the round"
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
        *("species_key", "species_options", "career_key", "trees", "powers", "motivations"),
        *("species_abilities", "ledger", "silhouette", "dark_side"),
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
    silhouette: Rating = 1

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
    dark_side: bool = False
    motivations: tuple[Motivation, ...] = ()

    species_key: str = ""
    species_options: tuple[str, ...] = ()  # the keys of the subspecies and options chosen
    species_abilities: tuple[Talent, ...] = ()
    career_key: str = ""
    trees: tuple[Tree, ...] = ()
    powers: tuple[Power, ...] = ()
    ledger: tuple[Purchase, ...] = ()

    @property
    def has_strain_track(self) -> bool:
        """Rivals and minions take strain as wounds."""
        return self.kind in (Kind.PC, Kind.NEMESIS)

    def skill(self, name: str) -> Skill:
        return next((own for own in self.skills if same_name(own.name, name)), Skill(name))

    def talent_rank(self, name: str) -> int:
        return sum(talent.rank for talent in self.talents if _goes_by(talent, name))

    def stock(self, name: str) -> int | None:
        """How many of this gear they have; None where they list none and nobody counts."""
        listed = [gear.stock for gear in self.gear if _goes_by(gear, name)]
        return sum(listed) if listed else None


def _goes_by(entry: Talent | Gear, name: str) -> bool:
    return same_name(entry.name, name) or bool(entry.counts_as and same_name(entry.counts_as, name))
