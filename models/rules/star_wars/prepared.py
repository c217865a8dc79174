"""An encounter that is ready to start. It is for the GM alone."""

from models.rules.records import Record
from models.rules.star_wars.state import Side
from models.rules.values import Name, Size, Value


class Squad(Value, frozen=True):
    """Copies of one NPC, who arrive together."""

    who: str
    name: Name  # as last known, for when the sheet is gone
    copies: Size = 1
    group_size: Size = 1  # of each copy of a minion
    wave: Size = 1
    side: Side = Side.NPC
    hidden: bool = False  # from the players, until the GM shows them


class Flight(Value, frozen=True):
    """Copies of one vehicle, each with its crew."""

    vehicle_id: str
    name: Name
    copies: Size = 1
    wave: Size = 1
    side: Side = Side.NPC
    hidden: bool = False  # with its crew


class PreparedEncounter(Record, frozen=True, kw_only=True):
    name: Name
    position: float = 0.0
    notes: str = ""
    squads: tuple[Squad, ...] = ()
    flights: tuple[Flight, ...] = ()

    @property
    def waves(self) -> list[int]:
        """Those that have anyone in them, in order."""
        return sorted({squad.wave for squad in self.squads} | {each.wave for each in self.flights})
