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
    fittings: tuple[str, ...]  # the modules and upgrades that it starts with
    trade: str  # what earns the crew xp


# fmt: off
SHIPS = (
    Ship(
        "Stardancer", {"hull": 2, "engines": 1}, 2,
        ("The Getaway", "Cargo Eye", "Field Repairs", "Leverage", "Just Passing Through",
         "Home Cooking", "Problem Solvers"),
        ("False Ship Papers", "Dark Hyperspace Lane Maps", "Smuggler's Rigging", "Lucky Charm",
         "Thrillseekers"),
        ("Smuggling Compartments", "Cargo Hold", "Jump Drive", "Galley", "Insight Training"),
        "smuggled or delivered something",
    ),
    Ship(
        "Cerberus", {"comms": 2, "engines": 1, "weapons": 1}, 1,
        ("Licensed", "On the Trail", "Light Touch", "Snatch'N'Grab", "Loaded for Bear",
         "Play Both Sides", "Deadly"),
        ("Tracers", "Stun Weapons", "Personal Vehicles", "Hard Knocks", "Smooth Criminals"),
        ("Long-Range Scanner", "Grappling Hooks", "Jump Drive", "Brig", "Prowess Training"),
        "took a bounty or made an extraction",
    ),
    Ship(
        "Firedrake", {"hull": 1, "engines": 1, "weapons": 1}, 2,
        ("Old Hands", "Forged in Fire", "Sympathizers", "Natural Enemies", "Spark of Rebellion",
         "Just Cause", "Hearts & Minds"),
        ("Black Market Contacts", "Secret Base", "Popular Support", "Way Blessed", "Driven"),
        ("Particle Cannons", "Crew Quarters", "Jump Drive", "Shuttle", "Shields"),
        "struck a blow against the Hegemony",
    ),
)

AUXILIARY = "auxiliary"
MODULES_BY_SYSTEM = {
    "hull": ("Cargo Hold", "Crew Quarters", "Landing Bay", "Smuggling Compartments"),
    "engines": ("Afterburners", "Cloaking Device", "Gravitic Field Generator", "Jump Drive"),
    "comms": ("Fake Transponder", "Long-Range Scanner", "Nexus Link", "Quantum Encryptor",
              "Targeting Computer"),
    "weapons": ("Coherence Cannon", "Grappling Hooks", "Mining Drill", "Missiles",
                "Particle Cannons"),
    AUXILIARY: ("AI Module", "Armory", "Brig", "Galley", "Medical Bay", "Science Bay", "Shields"),
}
MODULES = tuple(name for names in MODULES_BY_SYSTEM.values() for name in names)
REPUTATIONS = ("Ambitious", "Brutal", "Daring", "Honorable", "Professional", "Savvy", "Strange",
               "Subtle")
TRAINING = {track: f"{track} Training" for track in XP_TRACKS}
_COMMON_UPGRADES = (
    "Vault", "Workshop", *TRAINING.values(), "Holo-Emitters",
    "Intruder Alarm", "Land Rover", "Power Reserves", "Shuttle", "Stasis Pods", "Alien Pet",
    "Land Transport", "Recon Drone", "Survival Gear",
)
_BOXES = {
    2: ("Shields", "Personal Vehicles", "Lucky Charm", "Hard Knocks", "Way Blessed"),
    3: ("Thrillseekers", "Smooth Criminals", "Driven", "Popular Support"),
}
# fmt: on


def is_module(name: str) -> bool:
    return any(same_name(name, module) for module in MODULES)


def system_of(module: str) -> str:
    """One that Medbay does not know is auxiliary."""
    found = (
        s for s, names in MODULES_BY_SYSTEM.items() if any(same_name(module, n) for n in names)
    )
    return next(found, AUXILIARY)


def boxes_for(upgrade: str) -> int:
    found = (n for n, names in _BOXES.items() if any(same_name(upgrade, each) for each in names))
    return next(found, 1)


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
