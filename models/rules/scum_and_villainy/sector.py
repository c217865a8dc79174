"""The factions and the people of the sector. Both belong to the campaign, and to no one crew."""

from typing import ClassVar

from models.rules.records import ProgressClock, Record
from models.rules.values import Name, Rating


class FactionSheet(Record, frozen=True, kw_only=True):
    """What the GM knows of a faction. Each crew keeps its own status with it, under its name."""

    shown: ClassVar[tuple[str, ...]] = ("id", "name", "tier", "clocks")

    name: Name
    tier: Rating = 1
    goal: str = ""  # a faction turn ticks the clock of this name
    clocks: tuple[ProgressClock, ...] = ()
    notes: str = ""


class Npc(Record, frozen=True, kw_only=True):
    """Someone who needs no sheet. All of it is for the GM alone."""

    name: Name
    role: str = ""
    faction: str = ""  # a faction's name
    notes: str = ""
