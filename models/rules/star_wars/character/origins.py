"""The species and careers that creation offers. Any other may be typed in."""

from typing import NamedTuple

from models.rules.star_wars.sheet import Characteristics
from models.rules.words import same_name


class Species(NamedTuple):
    name: str
    characteristics: Characteristics = Characteristics()
    wound_base: int = 10
    strain_base: int = 10
    xp: int = 100
    talents: tuple[str, ...] = ()


class Career(NamedTuple):
    name: str
    specializations: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


DROID = Species("Droid", Characteristics(1, 1, 1, 1, 1, 1), xp=175, talents=("Enduring",))
SPECIES = (
    Species("Human", xp=110),
    Species("Bothan", Characteristics(brawn=1, cunning=3), strain_base=11),
    DROID,
    Species("Gand", Characteristics(willpower=3, presence=1)),
    Species("Rodian", Characteristics(agility=3, willpower=1)),
    Species("Trandoshan", Characteristics(brawn=3, agility=1), 12, 9, 90),
    Species("Twi'lek", Characteristics(brawn=1, presence=3), strain_base=11),
    Species("Wookiee", Characteristics(brawn=3, willpower=1), 14, 8, 90),
)

# fmt: off
CAREERS = (
    Career("Bounty Hunter", ("Assassin", "Gadgeteer", "Survivalist"),
           ("Athletics", "Brawl", "Perception", "Piloting (Planetary)", "Piloting (Space)",
            "Ranged (Heavy)", "Streetwise", "Vigilance")),
    Career("Colonist", ("Doctor", "Politico", "Scholar"),
           ("Charm", "Deception", "Knowledge (Core Worlds)", "Knowledge (Education)",
            "Knowledge (Lore)", "Leadership", "Negotiation", "Streetwise")),
    Career("Explorer", ("Fringer", "Scout", "Trader"),
           ("Astrogation", "Cool", "Knowledge (Lore)", "Knowledge (Outer Rim)",
            "Knowledge (Xenology)", "Perception", "Piloting (Space)", "Survival")),
    Career("Hired Gun", ("Bodyguard", "Marauder", "Mercenary Soldier"),
           ("Athletics", "Brawl", "Discipline", "Melee", "Piloting (Planetary)",
            "Ranged (Light)", "Resilience", "Vigilance")),
    Career("Smuggler", ("Pilot", "Scoundrel", "Thief"),
           ("Coordination", "Deception", "Knowledge (Underworld)", "Perception",
            "Piloting (Space)", "Skulduggery", "Streetwise", "Vigilance")),
    Career("Technician", ("Mechanic", "Outlaw Tech", "Slicer"),
           ("Astrogation", "Computers", "Coordination", "Discipline", "Knowledge (Outer Rim)",
            "Mechanics", "Perception", "Piloting (Planetary)")),
    *map(Career, ("Ace", "Commander", "Diplomat", "Engineer", "Soldier", "Spy",
                  "Consular", "Guardian", "Mystic", "Seeker", "Sentinel", "Warrior")),
)
# fmt: on
SPECIALIZATIONS = tuple(sorted(name for career in CAREERS for name in career.specializations))


def species_named(name: str) -> Species:
    """One that Medbay does not know starts with 2 in everything."""
    return next((each for each in SPECIES if same_name(each.name, name)), Species(name.strip()))


def career_named(name: str) -> Career:
    return next((each for each in CAREERS if same_name(each.name, name)), Career(name.strip()))
