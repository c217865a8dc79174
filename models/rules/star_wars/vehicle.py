"""A starship or other vehicle, as stored. `vehicles.figures` has the values in force."""

from typing import Annotated, ClassVar

import msgspec

from models.rules.possessions import Possession
from models.rules.star_wars import KEY
from models.rules.star_wars.sheet import Attachment, Gear, Quality
from models.rules.values import MAX_RATING, Count, Keyed, Name, Rating, Signed, Size, Value

Handling = Annotated[int, msgspec.Meta(ge=-MAX_RATING, le=MAX_RATING)]


class Zone(Keyed):
    FORE = "fore"
    PORT = "port"
    STARBOARD = "starboard"
    AFT = "aft"


class Arc(Keyed):
    FORE = "fore"
    PORT = "port"
    STARBOARD = "starboard"
    AFT = "aft"
    DORSAL = "dorsal"
    VENTRAL = "ventral"


class Defense(Value, frozen=True):
    """Up to silhouette 4, only fore and aft count."""

    fore: Rating = 0
    port: Rating = 0
    starboard: Rating = 0
    aft: Rating = 0

    def at(self, zone: Zone) -> int:
        return int(getattr(self, zone.value))


class VehicleWeapon(Value, frozen=True):
    name: Name
    damage: Count | None = None  # None: unknown, or it does none, as a tractor beam
    critical: Rating = 0  # 0: none
    range: str = ""
    qualities: tuple[Quality, ...] = ()
    arcs: tuple[Arc, ...] = ()
    count: Count = 1  # of like mounts, each of which fires once a round
    mount: str = ""  # where it sits, such as "dorsal turret"
    personal_scale: bool = False
    skill: str = "Gunnery"
    note: str = ""
    key: str = ""  # in the catalogue

    @property
    def full_name(self) -> str:
        """A large ship has several of one name."""
        return f"{self.name} ({self.mount})" if self.mount else self.name


class Station(Keyed):
    PILOT = "pilot"
    GUNNER = "gunner"
    ENGINEER = "engineer"


class Seat(Value, frozen=True):
    station: Station
    who: str  # a character's id


class VehicleCritical(Value, frozen=True):
    """It adds 10 to later rolls until it is repaired, whether or not it is still `active`."""

    name: Name
    severity: Annotated[int, msgspec.Meta(ge=0, le=5)]
    active: bool = True
    detail: str = ""  # the zone or component that it struck
    fresh: bool = False  # suffered in this encounter
    left: Rating = 0  # ends of rounds or of the pilot's turns, until its time is up


class Maneuver(Value, frozen=True):
    """A maneuver or an action whose effect lasts through some turns of whoever took it."""

    name: Name
    by: str = ""  # a character's id
    turns: Rating = 1  # that must still end
    amount: Rating = 0
    zone: Zone | None = None
    target: str = ""  # a vehicle's id


class Firing(Value, frozen=True):
    weapon: Count  # its place among the vehicle's
    round: Count  # 0 where the tracker counted none


class Flight(Value, frozen=True):
    """What lasts no longer than an encounter."""

    maneuvers: tuple[Maneuver, ...] = ()
    angled: tuple[tuple[Zone, Zone], ...] = ()  # each point of defense that was moved: from, to
    pilot_maneuvers: Count = 0  # in this round
    fired: tuple[Firing, ...] = ()
    hull_check_used: bool = False


class Docking(Value, frozen=True):
    """Work at a dock that is paid for, and not yet done."""

    hull: Count
    hours_left: Count


class Vehicle(Possession, frozen=True, kw_only=True, tag=KEY):
    """A figure that is None is unknown, and a rule that needs it refuses until it is entered."""

    game: ClassVar[str] = KEY
    shown: ClassVar[tuple[str, ...]] = (
        *Possession.shown,
        *("model", "category", "key", "count", "starship", "expendable"),
        *("silhouette", "speed", "handling", "armor", "hull_threshold", "strain_threshold"),
        *("defense", "massive", "weapons", "attachments", "cargo", "crew"),
        *("hyperdrive", "sensors", "complement", "passengers", "capacity", "consumables"),
        *("hard_points", "price", "hull", "system_strain", "current_speed"),
        *("criticals", "criticals_due", "jury_rigged", "destroyed", "flight", "docking"),
        "calm_hours",
    )

    model: str = ""
    category: str = ""  # such as freighter or walker
    key: str = ""  # in the catalogue
    count: Size = 1  # more make a squadron, whose thresholds are each craft's
    starship: bool = True  # flown with Piloting (Space), not (Planetary)
    expendable: bool = False  # up to silhouette 3, it explodes where another is disabled

    silhouette: Rating | None = None
    speed: Rating | None = None  # its maximum
    handling: Handling | None = None
    armor: Rating | None = None
    hull_threshold: Count | None = None
    strain_threshold: Count | None = None
    defense: Defense = Defense()
    massive: Rating = 0

    weapons: tuple[VehicleWeapon, ...] = ()
    attachments: tuple[Attachment, ...] = ()  # what they change is in the figures
    cargo: tuple[Gear, ...] = ()
    crew: tuple[Seat, ...] = ()

    # Sources give these in prose, and no rule reads them.
    hyperdrive: str = ""
    sensors: str = ""
    complement: str = ""
    passengers: str = ""
    capacity: str = ""  # for encumbrance
    consumables: str = ""
    hard_points: Rating | None = None
    price: Count | None = None

    hull: Count = 0  # trauma
    system_strain: Count = 0
    current_speed: Rating = 0
    criticals: tuple[VehicleCritical, ...] = ()
    criticals_due: tuple[Signed, ...] = ()  # waiting for the d100: what each adds to it
    jury_rigged: bool = False  # brought back from being disabled, and not yet docked
    destroyed: bool = False
    flight: Flight = Flight()
    docking: Docking | None = None
    calm_hours: Count = 0  # since it last gained or shed system strain

    def seated(self, station: Station) -> tuple[str, ...]:
        """The ids of those at a station."""
        return tuple(seat.who for seat in self.crew if seat.station is station)
