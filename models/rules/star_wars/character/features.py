"""The talents, species and gear that Medbay applies, by name. A talent's count per rank."""

from models.rules.star_wars.modifiers import Effect, Modifier, Occasion, describe_modifiers
from models.rules.words import same_name

REPAIR_PATCH = "Emergency repair patch"
STIMPACK = "Stimpack"
TOOL_KIT = "Tool kit"
MEDPAC = "Medpac"
EMERGENCY_MEDPAC = "Emergency medpac"
PHYSICIANS_KIT = "Physician's kit"
CUSTOM_TOOL_KIT = "Custom tool kit"

SECOND_WIND = "Second Wind"
DESPERATE_REPAIRS = "Desperate Repairs"
DEDICATION = "Dedication"
ADVERSARY = "Adversary"

_REPAIRING = (Occasion.REPAIRING,)
_DOCTORING = (Occasion.DOCTORING,)

_TALENTS: dict[str, tuple[Modifier, ...]] = {
    ADVERSARY: (Modifier(Effect.ATTACKER_UPGRADE),),
    "Bacta Specialist": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.TENDING_BACTA,)),),
    "Deft Maker": (Modifier(Effect.SETBACK, -1, _REPAIRING),),
    "Dodge": (Modifier(Effect.DODGE),),
    "Durable": (Modifier(Effect.CRITICAL_SUFFERED, -10),),
    "Fine Tuning": (Modifier(Effect.STRAIN_HEALED, 1, (Occasion.MENDING_SYSTEMS,)),),
    "Gearhead": (Modifier(Effect.SETBACK, -1, ("Mechanics",)),),
    "Lethal Blows": (Modifier(Effect.CRITICAL_INFLICTED, 10),),
    "Machine Mender": (Modifier(Effect.WOUNDS_HEALED, 1, _REPAIRING),),
    "Master Artisan": (Modifier(Effect.EASE, 1, ("Mechanics",)),),
    "Master Doctor": (Modifier(Effect.EASE, 1, ("Medicine",)),),
    "Mental Tools": (Modifier(Effect.KIT, 1, _REPAIRING),),
    "Parry": (Modifier(Effect.PARRY),),
    "Physical Training": (Modifier(Effect.BOOST, 1, ("Resilience", "Athletics")),),
    "Physician": (Modifier(Effect.STRAIN_HEALED, 1, _DOCTORING),),
    "Rapid Recovery": (Modifier(Effect.STRAIN_HEALED, 1, (Occasion.ENCOUNTER_END,)),),
    "Reflect": (Modifier(Effect.REFLECT),),
    "Repair Patch Specialization": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.GIVING_PATCH,)),),
    SECOND_WIND: (Modifier(Effect.STRAIN_HEALED, 1, (Occasion.SECOND_WIND,)),),
    "Solid Repairs": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.MENDING_HULL,)),),
    "Stimpack Specialization": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.GIVING_STIMPACK,)),),
    "Surgeon": (Modifier(Effect.WOUNDS_HEALED, 1, _DOCTORING),),
}
_SPECIES: dict[str, tuple[Modifier, ...]] = {
    "Trandoshan": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.RESTING, Occasion.IN_BACTA)),),
}
GEAR: dict[str, tuple[Modifier, ...]] = {
    TOOL_KIT: (Modifier(Effect.KIT, 1, _REPAIRING),),
    MEDPAC: (Modifier(Effect.KIT, 1, _DOCTORING), Modifier(Effect.BOOST, 1, _DOCTORING)),
    EMERGENCY_MEDPAC: (Modifier(Effect.KIT, 1, _DOCTORING),),
    PHYSICIANS_KIT: (
        Modifier(Effect.KIT, 1, _DOCTORING),
        Modifier(Effect.ADVANTAGE_ON_PASS, 1, _DOCTORING),
    ),
    CUSTOM_TOOL_KIT: (Modifier(Effect.KIT, 1, _REPAIRING), Modifier(Effect.BOOST, 1, _REPAIRING)),
    REPAIR_PATCH: (),
    STIMPACK: (),
}

IN_TOTALS = {
    "Enduring": ("soak", 1),
    "Force Rating": ("force_rating", 1),
    "Grit": ("strain_threshold", 1),
    "Toughened": ("wound_threshold", 2),
}
"""Talents that are part of a stored total: its field, and what each rank adds to it."""
KNOWN_TALENTS = tuple(sorted([*_TALENTS, *IN_TOTALS, DESPERATE_REPAIRS]))

_SUMMARIES = {
    DESPERATE_REPAIRS: "heals a droid's strain and a critical, once a session",
    REPAIR_PATCH: "heals a droid 3 wounds, five times a day",
    STIMPACK: "heals 5 wounds, and 1 less each time that day",
    **{
        name: f"+{amount} {field.replace('_', ' ')}, counted in the total"
        for name, (field, amount) in IN_TOTALS.items()
    },
}
_BY_NAME = {name.casefold(): mods for name, mods in (_TALENTS | _SPECIES | GEAR).items()}


def built_in(name: str) -> tuple[Modifier, ...]:
    return _BY_NAME.get(name.strip().casefold(), ())


def describe_feature(name: str, own: tuple[Modifier, ...] = ()) -> str:
    """All that Medbay does for a talent, species or item; empty where it does nothing."""
    summaries = (text for known, text in _SUMMARIES.items() if same_name(known, name))
    return "; ".join(filter(None, (*summaries, describe_modifiers(built_in(name) + own))))
