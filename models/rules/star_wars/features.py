"""The talents, species and gear that Medbay applies, by name. A talent's count per rank."""

from models.rules.star_wars.modifiers import Effect, Modifier, Occasion

REPAIR_PATCH = "Emergency repair patch"
STIMPACK = "Stimpack"
TOOL_KIT = "Tool kit"
MEDPAC = "Medpac"
EMERGENCY_MEDPAC = "Emergency medpac"

_REPAIRING = (Occasion.REPAIRING,)
_DOCTORING = (Occasion.DOCTORING,)

TALENTS: dict[str, tuple[Modifier, ...]] = {
    "Bacta Specialist": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.TENDING_BACTA,)),),
    "Deft Maker": (Modifier(Effect.SETBACK, -1, _REPAIRING),),
    "Durable": (Modifier(Effect.CRITICAL_SUFFERED, -10),),
    "Gearhead": (Modifier(Effect.SETBACK, -1, _REPAIRING),),
    "Lethal Blows": (Modifier(Effect.CRITICAL_INFLICTED, 10),),
    "Machine Mender": (Modifier(Effect.WOUNDS_HEALED, 1, _REPAIRING),),
    "Master Artisan": (Modifier(Effect.EASE, 1, ("Mechanics",)),),
    "Master Doctor": (Modifier(Effect.EASE, 1, ("Medicine",)),),
    "Mental Tools": (Modifier(Effect.KIT, 1, _REPAIRING),),
    "Physical Training": (Modifier(Effect.BOOST, 1, ("Resilience",)),),
    "Physician": (Modifier(Effect.STRAIN_HEALED, 1, _DOCTORING),),
    "Rapid Recovery": (Modifier(Effect.STRAIN_HEALED, 1, (Occasion.ENCOUNTER_END,)),),
    "Repair Patch Specialization": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.GIVING_PATCH,)),),
    "Stimpack Specialization": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.GIVING_STIMPACK,)),),
    "Surgeon": (Modifier(Effect.WOUNDS_HEALED, 1, _DOCTORING),),
}
SPECIES: dict[str, tuple[Modifier, ...]] = {
    "Trandoshan": (Modifier(Effect.WOUNDS_HEALED, 1, (Occasion.RESTING, Occasion.IN_BACTA)),),
}
GEAR: dict[str, tuple[Modifier, ...]] = {
    TOOL_KIT: (Modifier(Effect.KIT, 1, _REPAIRING),),
    MEDPAC: (Modifier(Effect.KIT, 1, _DOCTORING), Modifier(Effect.BOOST, 1, _DOCTORING)),
    EMERGENCY_MEDPAC: (Modifier(Effect.KIT, 1, _DOCTORING),),
    REPAIR_PATCH: (),
    STIMPACK: (),
}

_BY_NAME = {name.casefold(): mods for name, mods in (TALENTS | SPECIES | GEAR).items()}


def built_in(name: str) -> tuple[Modifier, ...]:
    return _BY_NAME.get(name.strip().casefold(), ())
