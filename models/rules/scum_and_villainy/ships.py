"""The three ships, and what can be fitted to them."""

from collections.abc import Mapping
from typing import NamedTuple

from models.rules.scum_and_villainy.sheet import XP_TRACKS
from models.rules.words import same_name


class Ship(NamedTuple):
    name: str
    ratings: Mapping[str, int]  # by system; the others start at 0
    gambits: int
    abilities: tuple[str, ...]
    upgrades: tuple[str, ...]


# fmt: off
SHIPS = (
    Ship(
        "Stardancer", {"hull": 2, "engines": 1}, 2,
        ("The Getaway", "Cargo Eye", "Field Repairs", "Leverage", "Just Passing Through",
         "Home Cooking", "Problem Solvers"),
        ("False Ship Papers", "Dark Hyperspace Lane Maps", "Smuggler's Rigging", "Lucky Charm",
         "Thrillseekers"),
    ),
    Ship(
        "Cerberus", {"comms": 2, "engines": 1, "weapons": 1}, 1,
        ("Licensed", "On the Trail", "Light Touch", "Snatch'N'Grab", "Loaded for Bear",
         "Play Both Sides", "Deadly"),
        ("Tracers", "Stun Weapons", "Personal Vehicles", "Hard Knocks", "Smooth Criminals"),
    ),
    Ship(
        "Firedrake", {"hull": 1, "engines": 1, "weapons": 1}, 2,
        ("Old Hands", "Forged in Fire", "Sympathizers", "Natural Enemies", "Spark of Rebellion",
         "Just Cause", "Hearts & Minds"),
        ("Black Market Contacts", "Secret Base", "Popular Support", "Way Blessed", "Driven"),
    ),
)
# fmt: on

MODULES = ("AI Module", "Armory", "Brig", "Galley", "Medical Bay", "Science Bay", "Shields")
TRAINING = {track: f"{track} Training" for track in XP_TRACKS}
_COMMON_UPGRADES = ("Vault", "Workshop", *TRAINING.values())


def ship_named(name: str) -> Ship | None:
    return next((ship for ship in SHIPS if same_name(ship.name, name)), None)


def crew_abilities(ship: str) -> list[str]:
    """Those of every ship, this one's first."""
    return [ability for each in _own_first(ship) for ability in each.abilities]


def upgrades(ship: str) -> list[str]:
    """This ship's own, those that any ship takes, then the other ships'."""
    first, *others = _own_first(ship)
    return [*first.upgrades, *_COMMON_UPGRADES, *(name for s in others for name in s.upgrades)]


def _own_first(ship: str) -> list[Ship]:
    return sorted(SHIPS, key=lambda each: not same_name(each.name, ship))
