"""A character of Scum and Villainy."""

from enum import StrEnum
from typing import Annotated, ClassVar

import msgspec

from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import KEY
from models.rules.values import Count, Keyed, Name, Rating, Size, Value
from models.rules.words import same_name

ATTRIBUTES = {
    "Insight": ("Doctor", "Hack", "Rig", "Study"),
    "Prowess": ("Helm", "Scramble", "Scrap", "Skulk"),
    "Resolve": ("Attune", "Command", "Consort", "Sway"),
}
ACTIONS = tuple(action for actions in ATTRIBUTES.values() for action in actions)
XP_TRACKS = ("Playbook", *ATTRIBUTES)
HARM_SLOTS = {1: 2, 2: 2, 3: 1}


def attribute_of(action: str) -> str:
    for attribute, actions in ATTRIBUTES.items():
        if action.capitalize() in actions:
            return attribute
    raise Refusal(f"There is no action called {action}.")


class Actions(Value, frozen=True):
    doctor: Rating = 0
    hack: Rating = 0
    rig: Rating = 0
    study: Rating = 0
    helm: Rating = 0
    scramble: Rating = 0
    scrap: Rating = 0
    skulk: Rating = 0
    attune: Rating = 0
    command: Rating = 0
    consort: Rating = 0
    sway: Rating = 0

    def rating(self, action: str) -> int:
        if action.capitalize() not in ACTIONS:
            raise Refusal(f"There is no action called {action}.")
        return int(getattr(self, action.lower()))

    def attribute(self, attribute: str) -> int:
        if attribute not in ATTRIBUTES:
            raise Refusal(f"There is no attribute called {attribute}.")
        return sum(self.rating(action) > 0 for action in ATTRIBUTES[attribute])


class Injury(Value, frozen=True):
    level: Annotated[int, msgspec.Meta(ge=1, le=3)]
    description: str = ""
    patched: bool = False


class HealingClock(Value, frozen=True):
    filled: Rating = 0
    size: Size = 6

    def __str__(self) -> str:
        return f"{self.filled} of {self.size}"


class Ability(Value, frozen=True):
    name: Name
    note: str = ""


class Item(Value, frozen=True):
    name: Name
    load: Rating = 1
    carried: bool = False


class Asset(Value, frozen=True):
    """Something acquired or crafted in downtime."""

    name: Name
    quality: Rating = 0


class Standing(StrEnum):
    FRIEND = "friend"
    CLOSE = "close"
    RIVAL = "rival"


class Friend(Value, frozen=True):
    name: Name
    standing: Standing = Standing.FRIEND


class Armor(StrEnum):
    ARMOR = "armor"
    HEAVY = "heavy"
    SPECIAL = "special"


class Load(StrEnum):
    LIGHT = "light"
    NORMAL = "normal"
    HEAVY = "heavy"


class Experience(Value, frozen=True):
    playbook: Rating = 0
    insight: Rating = 0
    prowess: Rating = 0
    resolve: Rating = 0

    def on(self, track: str) -> int:
        return int(getattr(self, track.lower()))


class Activity(Keyed):
    RECOVER = "recover", "Recover"
    INDULGE_VICE = "indulge_vice", "Indulge vice"
    TRAIN = "train", "Train"
    PROJECT = "project", "Long-term project"
    ACQUIRE_ASSET = "acquire_asset", "Acquire asset"
    CRAFT = "craft", "Craft"
    REPAIR = "repair", "Repair"
    LAY_LOW = "lay_low", "Lay low"
    ABILITY = "ability", "Use an ability"


class Sheet(Character, frozen=True, kw_only=True, tag=KEY):
    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (
        *Character.shown,
        *("alias", "look", "playbook", "heritage", "background", "vice", "purveyor"),
        *("actions", "abilities", "friends", "experience"),
        *("harm", "healing", "catastrophe", "lasting_losses", "dead", "lost"),
        *("stress", "stress_boxes", "traumas", "trauma_boxes", "armor_used"),
        *("load", "items", "assets", "cred", "stash", "activities", "trained"),
        *("granted_activities", "granted_dots"),
    )

    alias: str = ""
    look: str = ""
    playbook: str = ""
    heritage: str = ""
    background: str = ""
    vice: str = ""
    purveyor: str = ""
    actions: Actions = Actions()
    abilities: tuple[Ability, ...] = ()
    friends: tuple[Friend, ...] = ()
    experience: Experience = Experience()

    harm: tuple[Injury, ...] = ()
    healing: HealingClock = HealingClock()
    catastrophe: str | None = None  # harm beyond the tracker, until the GM decides its cost
    lasting_losses: tuple[str, ...] = ()
    dead: bool = False
    lost: bool = False

    stress: Rating = 0
    stress_boxes: Size = 9  # before the crew's upgrades
    traumas: tuple[str, ...] = ()  # an empty one is marked but not yet named
    trauma_boxes: Size = 4
    armor_used: tuple[Armor, ...] = ()

    load: Load = Load.NORMAL
    items: tuple[Item, ...] = ()
    assets: tuple[Asset, ...] = ()
    cred: Count = 0
    stash: Count = 0

    activities: tuple[Activity, ...] = ()  # taken in this downtime
    trained: tuple[str, ...] = ()  # xp tracks trained in this downtime
    granted_activities: tuple[str, ...] = ()  # the ability behind each of those that it made free
    granted_dots: tuple[str, ...] = ()  # the crew abilities whose dot they have taken

    def has(self, ability: str) -> bool:
        return any(same_name(own.name, ability) for own in self.abilities)

    def injuries(self, level: int) -> tuple[Injury, ...]:
        return tuple(injury for injury in self.harm if injury.level == level)

    @property
    def load_carried(self) -> int:
        return sum(item.load for item in self.items if item.carried)

    @property
    def in_play(self) -> bool:
        return not (self.lost or self.dead)
