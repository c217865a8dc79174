"""A crew and its ship: the party of Scum and Villainy."""

from typing import Annotated, ClassVar

import msgspec

from models.rules.records import GameState, Party, ProgressClock
from models.rules.scum_and_villainy import KEY
from models.rules.scum_and_villainy.perks import AbilityRule
from models.rules.scum_and_villainy.sheet import Ability, Friend, Load
from models.rules.values import Count, Keyed, Name, Rating, Size, Value
from models.rules.words import same_name

WAR = -3
SHIP_SYSTEMS = ("hull", "engines", "comms", "weapons")


class ShipSystem(Value, frozen=True):
    rating: Rating = 0
    damage: Rating = 0
    maximum: Size = 4
    boost: Rating = 0  # until the job ends
    dead: bool = False  # until it is repaired

    @property
    def working(self) -> int:
        """The dice that it rolls."""
        return 0 if self.dead else max(0, self.rating + self.boost - self.damage)


class StarSystem(Value, frozen=True):
    name: Name
    heat: Rating = 0
    wanted: Rating = 0
    wanted_clock: Rating = 0


class Faction(Value, frozen=True):
    name: Name
    status: Annotated[int, msgspec.Meta(ge=WAR, le=3)] = 0
    jobs: Rating = 0  # done for them, towards the next status


class Fitting(Value, frozen=True):
    """An upgrade that has some of its boxes, and so does nothing yet."""

    name: Name
    boxes: Size = 1


class Approach(Keyed):
    """The six plans for a job."""

    ASSAULT = "assault", "Assault"
    DECEPTION = "deception", "Deception"
    INFILTRATION = "infiltration", "Infiltration"
    MYSTIC = "mystic", "Mystic"
    SOCIAL = "social", "Social"
    TRANSPORT = "transport", "Transport"


class Opening(Keyed):
    """Where the engagement roll puts the crew."""

    DESPERATE = "desperate", "desperate"
    RISKY = "risky", "risky"
    CONTROLLED = "controlled", "controlled"
    AHEAD = "ahead", "controlled, past the first obstacle"


class Job(Value, frozen=True):
    """The job that is under way."""

    name: str = ""
    plan: Approach | None = None
    detail: str = ""
    opening: Opening | None = None
    acted: bool = False  # the opening holds for the first action only
    set_up: bool = False  # the last set-up action succeeded


class Crew(Party, frozen=True, kw_only=True, tag=KEY):
    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (
        *Party.shown,
        *("ship", "quality", "hull", "engines", "comms", "weapons", "modules", "upgrades"),
        *("abilities", "cred", "debt", "xp", "gambits", "gambits_a_job"),
        *("star_systems", "location", "factions", "in_downtime", "spared_by_war"),
        *("ship_name", "reputation", "contacts", "unfinished_upgrades", "shield_hits"),
        *("job", "obstacles", "in_effect", "upkeep_settled", "upkeep_skips", "debt_clock"),
    )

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
    location: str = ""  # the star system that the crew is in
    factions: tuple[Faction, ...] = ()
    in_downtime: bool = False
    spared_by_war: bool = False  # Old Hands or Just Passing Through applies in this downtime

    ship_name: str = ""
    reputation: str = ""
    contacts: tuple[Friend, ...] = ()
    unfinished_upgrades: tuple[Fitting, ...] = ()
    shield_hits: Rating = 0  # taken by the shields in this job

    job: Job | None = None
    obstacles: tuple[ProgressClock, ...] = ()  # the job's clocks, which end with it
    in_effect: tuple[str, ...] = ()  # abilities that were set off, until the next job
    upkeep_settled: bool = False  # paid or skipped, for this downtime or the coming one
    upkeep_skips: Rating = 0  # in a row
    debt_clock: Rating = 0

    def has(self, name: str) -> bool:
        """Whether the ship has this module, upgrade or crew ability."""
        owned = (*self.modules, *self.upgrades, *(ability.name for ability in self.abilities))
        return any(same_name(own, name) for own in owned)

    @property
    def systems(self) -> dict[str, ShipSystem]:
        return {name: getattr(self, name) for name in SHIP_SYSTEMS}

    @property
    def upkeep(self) -> int:
        return (sum(system.rating for system in self.systems.values()) + self.quality) // 4

    @property
    def at_war(self) -> bool:
        return any(faction.status == WAR for faction in self.factions)


class Maxima(Value, frozen=True):
    """Published sheets disagree on some of these, so a table may set them all."""

    action: Size = 3
    action_at_creation: Size = 2
    playbook_xp: Size = 8
    attribute_xp: Size = 6
    light_load: Size = 3
    normal_load: Size = 5
    heavy_load: Size = 8
    cred: Size = 4
    stash: Size = 40
    crew_quality: Size = 3
    crew_xp: Size = 8
    ship_cred: Size = 4
    vault_cred: Size = 8
    debt: Size = 8
    heat: Size = 8
    wanted: Size = 4
    wanted_clock: Size = 8
    debt_clock: Size = 8

    def xp(self, track: str) -> int:
        return self.playbook_xp if track == "Playbook" else self.attribute_xp

    def load(self, load: Load) -> int:
        return int(getattr(self, f"{load}_load"))

    def hold(self, crew: Crew) -> int:
        """The cred that the ship can keep."""
        return self.vault_cred if crew.has("Vault") else self.ship_cred


class State(GameState, frozen=True, kw_only=True, tag=KEY):
    """What Scum and Villainy keeps for the whole campaign."""

    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (
        *GameState.shown,
        *("free_activities", "free_activities_at_war", "maxima", "abilities"),
    )

    id: str = KEY
    free_activities: Rating = 2
    free_activities_at_war: Rating = 1
    maxima: Maxima = Maxima()
    abilities: tuple[AbilityRule, ...] = ()  # the GM's own wordings, and further perks
