"""The table of critical hits on vehicles."""

from enum import StrEnum

from models.rules.star_wars.vehicle import Vehicle, VehicleCritical
from models.rules.values import Value


class Lasts(StrEnum):
    INSTANT = "instant"
    NEXT_TURN = "through the pilot's next turn"
    NEXT_ROUND = "through the next round"
    UNTIL_REPAIRED = "until repaired"


class Strikes(StrEnum):
    """What the GM names with a result."""

    ZONE = "zone"
    COMPONENT = "component"


class VehicleResult(Value, frozen=True):
    lowest: int
    name: str
    severity: int
    effect: str
    lasts: Lasts = Lasts.UNTIL_REPAIRED
    strikes: Strikes | None = None
    strain: int = 0
    strain_unshielded: int = 0  # in place of its effect on the shields
    zone_loss: int = 0  # of defense, in the zone that it strikes
    other_loss: int = 0  # in every other zone


_ALL = 99
_INSTANT, _TURN, _ROUND, _ = Lasts
_Row = VehicleResult

# fmt: off
JOSTLED = _Row(10, "Jostled", 1, "the crew suffer 1 strain and are disoriented for a round",
               _INSTANT)
OFF_COURSE = _Row(28, "Knocked Off Course", 1,
                  "no maneuvers; the pilot makes a Piloting check, as hard as the speed", _TURN)
TAILSPIN = _Row(37, "Tailspin", 1, "+2 Setback on its shots, and the crew are immobilized", _TURN)
POWER_FLUCTUATIONS = _Row(73, "Power Fluctuations", 2, "no system strain by choice")
ENGINE_DAMAGED = _Row(91, "Engine Damaged", 3, "top speed -1, to no less than 1")
SHIELD_OVERLOAD = _Row(100, "Shield Overload", 3,
                       "no defense (unshielded: armor -1); no repair in that encounter",
                       strain=2, zone_loss=_ALL, other_loss=_ALL)
ENGINES_DOWN = _Row(109, "Engines Down", 3, "top speed 0 and no maneuvers; it coasts")
HULL_BREACH = _Row(127, "Major Hull Breach", 4,
                   "airless in as many rounds as its silhouette; from silhouette 5, only in part")
DESTABILIZED = _Row(134, "Destabilized", 4, "both thresholds are halved")
BREAKING_UP = _Row(145, "Breaking Up", 4, "destroyed as the next round ends", _ROUND)
VAPORIZED = _Row(154, "Vaporized", 0, "destroyed, with all aboard")

VEHICLE_CRITICALS = (
    _Row(1, "Mechanical Stress", 1, "1 system strain", _INSTANT, strain=1),
    JOSTLED,
    _Row(19, "Losing Power to Shields", 1, "defense -1 in that zone", strikes=Strikes.ZONE,
         strain_unshielded=1, zone_loss=1),
    OFF_COURSE,
    TAILSPIN,
    _Row(46, "Component Hit", 1, "a component is offline", _ROUND, Strikes.COMPONENT),
    _Row(55, "Shields Failing", 2, "defense -1 in every zone",
         strain_unshielded=2, zone_loss=1, other_loss=1),
    _Row(64, "Navicomputer Failure", 2, "no hyperspace; with no hyperdrive, no navigation"),
    POWER_FLUCTUATIONS,
    _Row(82, "Shields Down", 3, "no defense in that zone, and -1 in the others",
         strikes=Strikes.ZONE, strain_unshielded=4, zone_loss=_ALL, other_loss=1),
    ENGINE_DAMAGED,
    SHIELD_OVERLOAD,
    ENGINES_DOWN,
    _Row(118, "Major System Failure", 3, "a component is offline", strikes=Strikes.COMPONENT),
    HULL_BREACH,
    DESTABILIZED,
    _Row(139, "Fire!", 4,
         "it burns those aboard, and takes half its silhouette in rounds to put out", strain=2),
    BREAKING_UP,
    VAPORIZED,
)
# fmt: on

_BY_NAME = {row.name.casefold(): row for row in VEHICLE_CRITICALS}


def result_for(total: int) -> VehicleResult:
    return next(row for row in reversed(VEHICLE_CRITICALS) if row.lowest <= max(1, total))


def result_of(critical: VehicleCritical) -> VehicleResult | None:
    """None for one of the GM's own."""
    return _BY_NAME.get(critical.name.strip().casefold())


def in_force(vehicle: Vehicle, result: VehicleResult) -> list[VehicleCritical]:
    return [each for each in vehicle.criticals if each.active and result_of(each) is result]
