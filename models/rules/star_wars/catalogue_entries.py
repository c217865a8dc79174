"""What a catalogue defines. A sheet keeps a copy of each entry that it uses."""

from typing import ClassVar, TypeVar

from msgspec.structs import replace

from models.rules.records import Record
from models.rules.star_wars import KEY
from models.rules.star_wars.modifiers import Modifier
from models.rules.star_wars.sheet import (
    Armor,
    Attachment,
    Cell,
    Characteristics,
    Copy,
    Gear,
    Skill,
    Talent,
    Weapon,
)
from models.rules.star_wars.vehicle import Vehicle
from models.rules.values import Count, Keyed, Name, Rating, Signed, Value

_C = TypeVar("_C", Weapon, Armor, Gear, Attachment, Talent)


class Section(Keyed):
    """The label names one entry."""

    WEAPONS = "weapons", "weapon"
    ARMOR = "armor"
    GEAR = "gear"
    ATTACHMENTS = "attachments", "attachment"
    TALENTS = "talents", "talent"
    SPECIES = "species"
    CAREERS = "careers", "career"
    SPECIALIZATIONS = "specializations", "specialization"
    FORCE_POWERS = "force_powers", "Force power"
    SIGNATURE_ABILITIES = "signature_abilities", "signature ability"
    VEHICLES = "vehicles", "vehicle"
    UPGRADES = "upgrades", "upgrade"
    TERMS = "terms", "term"

    @property
    def heading(self) -> str:
        return self.value.replace("_", " ").capitalize()


class Standing(Keyed):
    """How an entry meets another of its key."""

    STOCK = "stock"
    CUSTOM = "custom"  # replaces a stock one, whichever was installed first
    TEXT_ONLY = "text_only"  # gives another nothing but its description
    BY_NAME = "by_name"  # its source has no keys, so its key is made from its name


class Entry(Copy, frozen=True, kw_only=True, tag_field="section"):
    """Its key is unique within its section."""

    section: ClassVar[Section]

    name: Name
    standard_name: str = ""  # Medbay's own name for the key, which a translation does not change
    category: str = ""
    rarity: Rating | None = None
    restricted: bool = False
    standing: Standing = Standing.STOCK

    def _stamped(self, figures: _C) -> _C:
        return replace(
            figures, name=self.name, key=self.key, description=self.description, page=self.page
        )


class WeaponEntry(Entry, frozen=True, kw_only=True, tag="weapons"):
    section: ClassVar[Section] = Section.WEAPONS

    figures: Weapon
    vehicle_scale: bool = False

    def copy(self) -> Weapon:
        return self._stamped(self.figures)


class ArmorEntry(Entry, frozen=True, kw_only=True, tag="armor"):
    section: ClassVar[Section] = Section.ARMOR

    figures: Armor

    def copy(self) -> Armor:
        return self._stamped(self.figures)


class GearEntry(Entry, frozen=True, kw_only=True, tag="gear"):
    section: ClassVar[Section] = Section.GEAR

    figures: Gear

    def copy(self) -> Gear:
        return self._stamped(self.figures)


class AttachmentEntry(Entry, frozen=True, kw_only=True, tag="attachments"):
    """Its category says what it fits: Weapon, Armor, Gear, Vehicle or Mount."""

    section: ClassVar[Section] = Section.ATTACHMENTS

    figures: Attachment
    price: Count | None = None

    def copy(self) -> Attachment:
        return self._stamped(self.figures)


class TalentEntry(Entry, frozen=True, kw_only=True, tag="talents"):
    section: ClassVar[Section] = Section.TALENTS

    figures: Talent
    ranked: bool = False
    career_skills: tuple[str, ...] = ()
    swaps: tuple[Skill, ...] = ()  # skills, each with another characteristic that it may use

    def copy(self) -> Talent:
        return self._stamped(self.figures)


class Training(Value, frozen=True):
    """Free ranks of the player's choice: among "career", "specialization" or "other" skills.

    `among` may also be a type of skill, such as "combat".
    """

    among: str
    count: Rating


class Trait(Value, frozen=True):
    """What a species, a subspecies or one of their options gives."""

    name: str = ""
    key: str = ""
    description: str = ""
    xp: Signed = 0
    skills: tuple[Skill, ...] = ()
    training: tuple[Training, ...] = ()
    talents: tuple[Talent, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    choices: "tuple[TraitChoice, ...]" = ()


class TraitChoice(Value, frozen=True):
    """With one option, it is a fixed ability."""

    name: str
    options: tuple[Trait, ...]


class SpeciesEntry(Entry, frozen=True, kw_only=True, tag="species"):
    section: ClassVar[Section] = Section.SPECIES

    characteristics: Characteristics = Characteristics()
    wound_base: Rating = 10
    strain_base: Rating = 10
    xp: Count = 100
    traits: Trait = Trait()


class CareerEntry(Entry, frozen=True, kw_only=True, tag="careers"):
    section: ClassVar[Section] = Section.CAREERS

    skills: tuple[str, ...] = ()
    specializations: tuple[str, ...] = ()  # their keys
    free_ranks: Rating = 4
    force_rating: Rating = 0


class Box(Value, frozen=True):
    """One thing to buy in a tree: the talent or upgrade of this key."""

    cell: Cell
    key: str
    cost: Count
    span: Rating = 1  # columns


class TreeEntry(Entry, frozen=True, kw_only=True):
    """A link joins two neighbouring cells, and so the boxes that cover them."""

    boxes: tuple[Box, ...] = ()
    links: tuple[tuple[Cell, Cell], ...] = ()
    least_force_rating: Rating = 0


class SpecializationEntry(TreeEntry, frozen=True, kw_only=True, tag="specializations"):
    section: ClassVar[Section] = Section.SPECIALIZATIONS

    skills: tuple[str, ...] = ()
    universal: bool = False
    force_rating: Rating = 0  # given to a character who has less


class PowerEntry(TreeEntry, frozen=True, kw_only=True, tag="force_powers"):
    section: ClassVar[Section] = Section.FORCE_POWERS


class SignatureEntry(TreeEntry, frozen=True, kw_only=True, tag="signature_abilities"):
    section: ClassVar[Section] = Section.SIGNATURE_ABILITIES

    careers: tuple[str, ...] = ()  # their keys


class UpgradeEntry(Entry, frozen=True, kw_only=True, tag="upgrades"):
    """A box of a Force power or a signature ability."""

    section: ClassVar[Section] = Section.UPGRADES


class VehicleEntry(Entry, frozen=True, kw_only=True, tag="vehicles"):
    """Its weapons may be mere keys, which another data set defines."""

    section: ClassVar[Section] = Section.VEHICLES

    figures: Vehicle


class TermEntry(Entry, frozen=True, kw_only=True, tag="terms"):
    """A word and its text. The category is Quality, Mod, Obligation, Duty or Motivation."""

    section: ClassVar[Section] = Section.TERMS


ItemEntry = WeaponEntry | ArmorEntry | GearEntry
AnyEntry = (
    ItemEntry
    | AttachmentEntry
    | TalentEntry
    | SpeciesEntry
    | CareerEntry
    | SpecializationEntry
    | PowerEntry
    | SignatureEntry
    | UpgradeEntry
    | VehicleEntry
    | TermEntry
)


class DataSet(Value, frozen=True, kw_only=True):
    """What was read from one folder, zip or file."""

    name: Name
    source: str = ""  # its path
    entries: tuple[AnyEntry, ...] = ()


class OwnEntry(Record, frozen=True, kw_only=True, tag_field="game", tag=KEY):
    """An entry that the GM has defined or corrected. It lives in the campaign, and wins."""

    game: ClassVar[str] = KEY

    entry: AnyEntry | None = None  # None only in the players' view
