"""The species, careers and specializations that creation knows without a data set."""

from typing import TypeVar

from models.rules.star_wars.catalogue import EMPTY, Catalogue, key_for
from models.rules.star_wars.catalogue_entries import (
    CareerEntry,
    DataSet,
    SpecializationEntry,
    SpeciesEntry,
    Training,
    Trait,
    TraitChoice,
)
from models.rules.star_wars.character.skills import SKILLS
from models.rules.star_wars.sheet import Characteristics, Sheet, Skill, Talent
from models.rules.words import same_name

_O = TypeVar("_O", SpeciesEntry, CareerEntry, SpecializationEntry)

# In the tables below, a skill goes by what tells it from the rest of its family.
_SKILLS = {name.partition("(")[2].rstrip(")") or name: name for name in SKILLS}

_CHARM_OR_DECEPTION = tuple(
    Trait(name, key_for(name), skills=(Skill(name, 1),)) for name in ("Charm", "Deception")
)
_TWILEK_TRAITS = Trait(choices=(TraitChoice("Skill", _CHARM_OR_DECEPTION),))
_DROID_TRAITS = Trait(
    training=(Training("career", 2), Training("specialization", 1)), talents=(Talent("Enduring"),)
)
_BOTHAN_TRAITS = Trait(skills=(Skill("Streetwise", 1),), talents=(Talent("Convincing Demeanor"),))
_RODIAN_TRAITS = Trait(skills=(Skill("Survival", 1),), talents=(Talent("Expert Tracker"),))
_SPECIES = {  # characteristics, the bases of the wound and strain thresholds, xp and traits
    "Human": ((2, 2, 2, 2, 2, 2), 10, 10, 110, Trait(training=(Training("other", 2),))),
    "Bothan": ((1, 2, 2, 3, 2, 2), 10, 11, 100, _BOTHAN_TRAITS),
    "Droid": ((1, 1, 1, 1, 1, 1), 10, 10, 175, _DROID_TRAITS),
    "Gand": ((2, 2, 2, 2, 3, 1), 10, 10, 100, Trait(skills=(Skill("Discipline", 1),))),
    "Rodian": ((2, 3, 2, 2, 1, 2), 10, 10, 100, _RODIAN_TRAITS),
    "Trandoshan": ((3, 1, 2, 2, 2, 2), 12, 9, 90, Trait(skills=(Skill("Perception", 1),))),
    "Twi'lek": ((1, 2, 2, 2, 2, 3), 10, 11, 100, _TWILEK_TRAITS),
    "Wookiee": ((3, 2, 2, 2, 1, 2), 14, 8, 90, Trait(skills=(Skill("Brawl", 1),))),
}
# fmt: off
_CAREERS = {  # specializations, and skills
    "Bounty Hunter": ("Assassin, Gadgeteer, Survivalist",
        "Athletics, Brawl, Perception, Planetary, Space, Heavy, Streetwise, Vigilance"),
    "Colonist": ("Doctor, Politico, Scholar",
        "Charm, Deception, Core Worlds, Education, Lore, Leadership, Negotiation, Streetwise"),
    "Explorer": ("Fringer, Scout, Trader",
        "Astrogation, Cool, Lore, Outer Rim, Xenology, Perception, Space, Survival"),
    "Hired Gun": ("Bodyguard, Marauder, Mercenary Soldier",
        "Athletics, Brawl, Discipline, Melee, Planetary, Light, Resilience, Vigilance"),
    "Smuggler": ("Pilot, Scoundrel, Thief",
        "Coordination, Deception, Underworld, Perception, Space, Skulduggery, Streetwise, "
        "Vigilance"),
    "Technician": ("Mechanic, Outlaw Tech, Slicer",
        "Astrogation, Computers, Coordination, Discipline, Outer Rim, Mechanics, Perception, "
        "Planetary"),
    "Ace": ("Driver, Gunner, Pilot",
        "Astrogation, Cool, Gunnery, Mechanics, Perception, Planetary, Space, Light"),
    "Commander": ("Commodore, Squadron Leader, Tactician",
        "Coercion, Cool, Discipline, Warfare, Leadership, Perception, Light, Vigilance"),
    "Diplomat": ("Agitator, Ambassador, Quartermaster",
        "Charm, Deception, Core Worlds, Lore, Outer Rim, Xenology, Leadership, Negotiation"),
    "Engineer": ("Mechanic, Saboteur, Scientist",
        "Athletics, Computers, Education, Mechanics, Perception, Space, Light, Vigilance"),
    "Soldier": ("Commando, Medic, Sharpshooter",
        "Athletics, Brawl, Warfare, Medicine, Melee, Heavy, Light, Survival"),
    "Spy": ("Infiltrator, Scout, Slicer",
        "Computers, Cool, Coordination, Deception, Warfare, Perception, Skulduggery, Stealth"),
}
_FORCE_CAREERS = {
    "Consular": ("Healer, Niman Disciple, Sage",
        "Cool, Discipline, Education, Lore, Leadership, Negotiation"),
    "Guardian": ("Peacekeeper, Protector, Soresu Defender",
        "Brawl, Cool, Discipline, Melee, Resilience, Vigilance"),
    "Mystic": ("Advisor, Makashi Duelist, Seer",
        "Charm, Coercion, Lore, Outer Rim, Perception, Vigilance"),
    "Seeker": ("Ataru Striker, Hunter, Pathfinder",
        "Xenology, Planetary, Space, Heavy, Survival, Vigilance"),
    "Sentinel": ("Artisan, Shadow, Shien Expert",
        "Computers, Deception, Core Worlds, Perception, Skulduggery, Stealth"),
    "Warrior": ("Aggressor, Shii-Cho Knight, Starfighter Ace",
        "Athletics, Brawl, Cool, Melee, Perception, Survival"),
}
# fmt: on
_SPECIALIZATIONS = {
    "Advisor": "Charm, Deception, Negotiation, Streetwise",
    "Aggressor": "Coercion, Underworld, Light, Streetwise",
    "Agitator": "Coercion, Deception, Underworld, Streetwise",
    "Ambassador": "Charm, Discipline, Core Worlds, Negotiation",
    "Artisan": "Astrogation, Computers, Education, Mechanics",
    "Assassin": "Melee, Heavy, Skulduggery, Stealth",
    "Ataru Striker": "Athletics, Coordination, Lightsaber, Perception",
    "Bodyguard": "Gunnery, Perception, Planetary, Heavy",
    "Commando": "Brawl, Melee, Resilience, Survival",
    "Commodore": "Astrogation, Computers, Education, Outer Rim",
    "Doctor": "Cool, Education, Medicine, Resilience",
    "Driver": "Cool, Gunnery, Mechanics, Planetary",
    "Fringer": "Astrogation, Coordination, Negotiation, Streetwise",
    "Gadgeteer": "Brawl, Coercion, Mechanics, Light",
    "Gunner": "Discipline, Gunnery, Heavy, Resilience",
    "Healer": "Discipline, Education, Xenology, Medicine",
    "Hunter": "Coordination, Heavy, Stealth, Vigilance",
    "Infiltrator": "Deception, Melee, Skulduggery, Streetwise",
    "Makashi Duelist": "Charm, Cool, Coordination, Lightsaber",
    "Marauder": "Coercion, Melee, Resilience, Survival",
    "Mechanic": "Brawl, Mechanics, Space, Skulduggery",
    "Medic": "Xenology, Medicine, Resilience, Vigilance",
    "Mercenary Soldier": "Discipline, Gunnery, Leadership, Heavy",
    "Niman Disciple": "Discipline, Leadership, Lightsaber, Negotiation",
    "Outlaw Tech": "Education, Underworld, Mechanics, Streetwise",
    "Pathfinder": "Medicine, Light, Resilience, Survival",
    "Peacekeeper": "Discipline, Leadership, Perception, Planetary",
    "Pilot": "Astrogation, Gunnery, Planetary, Space",
    "Politico": "Charm, Coercion, Deception, Core Worlds",
    "Protector": "Athletics, Medicine, Light, Resilience",
    "Quartermaster": "Computers, Negotiation, Skulduggery, Vigilance",
    "Saboteur": "Coordination, Mechanics, Skulduggery, Stealth",
    "Sage": "Astrogation, Charm, Cool, Lore",
    "Scholar": "Outer Rim, Underworld, Xenology, Perception",
    "Scientist": "Computers, Education, Lore, Medicine",
    "Scoundrel": "Charm, Cool, Deception, Light",
    "Scout": "Athletics, Medicine, Planetary, Survival",
    "Seer": "Discipline, Lore, Survival, Vigilance",
    "Shadow": "Underworld, Skulduggery, Stealth, Streetwise",
    "Sharpshooter": "Cool, Perception, Heavy, Light",
    "Shien Expert": "Athletics, Lightsaber, Resilience, Skulduggery",
    "Shii-Cho Knight": "Athletics, Coordination, Lightsaber, Melee",
    "Slicer": "Computers, Education, Underworld, Stealth",
    "Soresu Defender": "Discipline, Lore, Lightsaber, Vigilance",
    "Squadron Leader": "Gunnery, Mechanics, Planetary, Space",
    "Starfighter Ace": "Astrogation, Gunnery, Mechanics, Space",
    "Survivalist": "Xenology, Perception, Resilience, Survival",
    "Tactician": "Brawl, Discipline, Leadership, Heavy",
    "Thief": "Computers, Skulduggery, Stealth, Vigilance",
    "Trader": "Deception, Core Worlds, Underworld, Negotiation",
}
_UNIVERSAL = {  # skills, and Force rating
    "Force Sensitive Emergent": ("", 1),
    "Force Sensitive Exile": ("", 1),
    "Recruit": ("Athletics, Discipline, Survival, Vigilance", 0),
}


def _skills(names: str) -> tuple[str, ...]:
    return tuple(_SKILLS[name] for name in names.split(", ") if name)


SPECIES = tuple(
    SpeciesEntry(
        name=name,
        key=key_for(name),
        characteristics=Characteristics(*ratings),
        wound_base=wounds,
        strain_base=strain,
        xp=xp,
        traits=traits,
    )
    for name, (ratings, wounds, strain, xp, traits) in _SPECIES.items()
)
CAREERS = tuple(
    CareerEntry(
        name=name,
        key=key_for(name),
        skills=_skills(skills),
        specializations=tuple(map(key_for, specializations.split(", "))),
        free_ranks=3 if name in _FORCE_CAREERS else 4,
        force_rating=1 if name in _FORCE_CAREERS else 0,
    )
    for name, (specializations, skills) in (_CAREERS | _FORCE_CAREERS).items()
)
SPECIALIZATIONS = (
    *(
        SpecializationEntry(name=name, key=key_for(name), skills=_skills(skills))
        for name, skills in _SPECIALIZATIONS.items()
    ),
    *(
        SpecializationEntry(
            name=name, key=key_for(name), skills=_skills(skills), universal=True, force_rating=force
        )
        for name, (skills, force) in _UNIVERSAL.items()
    ),
)
_BUILT_IN = Catalogue([DataSet(name="Medbay", entries=(*SPECIES, *CAREERS, *SPECIALIZATIONS))])


def origin(kind: type[_O], name: str, catalogue: Catalogue = EMPTY, key: str = "") -> _O | None:
    """From the catalogue, or else from what Medbay knows. None where neither has it."""
    if found := catalogue.find(kind, key, name):
        return found
    built_in = _BUILT_IN.find(kind, key, name)
    return built_in and (catalogue.find(kind, name=built_in.name) or built_in)


def names_of(kind: type[_O], catalogue: Catalogue = EMPTY) -> list[str]:
    """Those that `origin` knows, in order."""
    names = {each.name for each in catalogue.section(kind.section)}
    for each in _BUILT_IN.section(kind.section):
        if not catalogue.find(kind, name=each.name):
            names.add(each.name)
    return sorted(names, key=str.casefold)


def career_of(sheet: Sheet, catalogue: Catalogue = EMPTY) -> CareerEntry | None:
    return origin(CareerEntry, sheet.career, catalogue, sheet.career_key)


def specialization_of(
    sheet: Sheet, name: str, catalogue: Catalogue = EMPTY
) -> SpecializationEntry | None:
    """What the sheet means by this name."""
    key = next((tree.key for tree in sheet.trees if same_name(tree.name, name)), "")
    return origin(SpecializationEntry, name, catalogue, key)


def specializations_in(
    career: CareerEntry, catalogue: Catalogue = EMPTY
) -> list[SpecializationEntry]:
    found = (origin(SpecializationEntry, "", catalogue, key) for key in career.specializations)
    return list(filter(None, found))
