"""What a plan's step asks for: the `task` of a `Step`."""

from typing import NamedTuple

from models.rules.star_wars.vehicles.repair import Fault


class GiveDose(NamedTuple):
    who: str
    giver: str


class MakeCheck(NamedTuple):
    who: str
    healer: str
    has_kit: bool
    critical: int | None = None


class EnterTank(NamedTuple):
    who: str
    attendant: str | None


class PassTime(NamedTuple):
    hours: int


class Rest(NamedTuple):
    nights: int


class MakeDueChecks(NamedTuple):
    who: str


class RollCritical(NamedTuple):
    who: str


class RepairShip(NamedTuple):
    vehicle: str
    mechanic: str
    fault: Fault


class DockShip(NamedTuple):
    vehicle: str


class RollShipCritical(NamedTuple):
    vehicle: str
