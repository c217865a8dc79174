"""A crew and its ship: the party of Scum and Villainy."""

from typing import Annotated, ClassVar

import msgspec

from models.rules.records import GameState, Party
from models.rules.scum_and_villainy import KEY
from models.rules.scum_and_villainy.sheet import Ability
from models.rules.values import Count, Name, Rating, Size, Value
from models.rules.words import same_name

WAR = -3


class ShipSystem(Value, frozen=True):
    rating: Rating = 0
    damage: Rating = 0
    maximum: Size = 4


class StarSystem(Value, frozen=True):
    name: Name
    heat: Rating = 0
    wanted: Rating = 0
    wanted_clock: Rating = 0


class Faction(Value, frozen=True):
    name: Name
    status: Annotated[int, msgspec.Meta(ge=WAR, le=3)] = 0


class Crew(Party, frozen=True, kw_only=True, tag=KEY):
    game: ClassVar[str] = KEY

    ship: str = ""
    quality: Rating = 0
    hull: ShipSystem = ShipSystem()
    engines: ShipSystem = ShipSystem()
    comms: ShipSystem = ShipSystem()
    weapons: ShipSystem = ShipSystem()
    modules: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    cred: Count = 0
    debt: Count = 0
    xp: Rating = 0
    gambits: Rating = 0
    gambits_a_job: Rating = 2
    star_systems: tuple[StarSystem, ...] = ()
    factions: tuple[Faction, ...] = ()
    in_downtime: bool = False
    spared_by_war: bool = False  # Old Hands or Just Passing Through applies in this downtime

    def has(self, name: str) -> bool:
        """Whether the ship has this module, upgrade or crew ability."""
        owned = (*self.modules, *self.upgrades, *(ability.name for ability in self.abilities))
        return any(same_name(own, name) for own in owned)

    @property
    def at_war(self) -> bool:
        return any(faction.status == WAR for faction in self.factions)


class State(GameState, frozen=True, kw_only=True, tag=KEY):
    """What Scum and Villainy keeps for the whole campaign."""

    game: ClassVar[str] = KEY

    id: str = KEY
    free_activities: Rating = 2
    free_activities_at_war: Rating = 1
