"""The six characteristics and the 35 standard skills."""

_GOVERNED = {
    "Brawn": ("Athletics", "Resilience", "Brawl", "Lightsaber", "Melee"),
    "Agility": (
        "Coordination",
        "Piloting (Planetary)",
        "Piloting (Space)",
        "Stealth",
        "Gunnery",
        "Ranged (Light)",
        "Ranged (Heavy)",
    ),
    "Intellect": (
        "Astrogation",
        "Computers",
        "Mechanics",
        "Medicine",
        "Knowledge (Core Worlds)",
        "Knowledge (Education)",
        "Knowledge (Lore)",
        "Knowledge (Outer Rim)",
        "Knowledge (Underworld)",
        "Knowledge (Warfare)",
        "Knowledge (Xenology)",
    ),
    "Cunning": ("Deception", "Perception", "Skulduggery", "Streetwise", "Survival"),
    "Willpower": ("Coercion", "Discipline", "Vigilance"),
    "Presence": ("Charm", "Cool", "Leadership", "Negotiation"),
}

CHARACTERISTICS = tuple(_GOVERNED)
SKILLS = dict(sorted((skill, name) for name, skills in _GOVERNED.items() for skill in skills))
"""Each skill and the characteristic that it uses."""
COMBAT_SKILLS = ("Brawl", "Gunnery", "Lightsaber", "Melee", "Ranged (Heavy)", "Ranged (Light)")
KNOWLEDGE_SKILLS = tuple(skill for skill in SKILLS if skill.startswith("Knowledge"))
GENERAL_SKILLS = tuple(skill for skill in SKILLS if skill not in COMBAT_SKILLS + KNOWLEDGE_SKILLS)
SKILL_TYPES = {
    "general": GENERAL_SKILLS,
    "combat": COMBAT_SKILLS,
    "knowledge": KNOWLEDGE_SKILLS,
    "social": ("Charm", "Coercion", "Deception", "Leadership", "Negotiation"),
}
