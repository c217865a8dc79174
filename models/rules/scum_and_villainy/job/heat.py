"""Heat and wanted levels, which each star system keeps for itself."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.crew import Crew, Maxima, StarSystem
from models.rules.values import Outcome
from models.rules.words import does, same_name

EXPOSURES = {0: "Undetected", 1: "Quiet", 2: "Contained", 4: "Loud", 6: "Wild"}
ATTENTION = {
    "A prominent target": 1,
    "Artifacts used in public": 1,
    "Citizens killed": 2,
    "Massive damage": 2,
    "Illegal weapons": 2,
    "A lane or gate damaged": 3,
}
WAR_HEAT = 1

_LAY_LOW_HEAT = 2


def star_system(crew: Crew, name: str) -> StarSystem:
    """One that the crew has no record of has no heat."""
    if not name.strip():
        raise Refusal("Name the star system.")
    known = (system for system in crew.star_systems if same_name(system.name, name))
    return next(known, StarSystem(name))


def take_heat(crew: Crew, where: str, amount: int, maxima: Maxima) -> Outcome[Crew]:
    """A full track becomes a wanted level, and the rest carries over."""
    if amount < 0:
        raise Refusal("The heat taken cannot be negative.")
    if not amount:
        return Outcome(crew)
    old = star_system(crew, where)
    levels, heat = divmod(old.heat + amount, maxima.heat)
    wanted = max(old.wanted, min(maxima.wanted, old.wanted + levels))
    lines = [f"{does(crew.name, 'takes')} {amount} heat in {old.name} ({heat} of {maxima.heat})."]
    if levels:
        change = "rises to" if wanted > old.wanted else "stays at"
        lines.append(f"The heat track filled: wanted in {old.name} {change} {wanted}.")
    return Outcome(_with_system(crew, old, replace(old, heat=heat, wanted=wanted)), tuple(lines))


def cool_off(crew: Crew, where: str, *, heat: int, wanted: int) -> Outcome[Crew]:
    """Takes off up to this much of each."""
    old = star_system(crew, where)
    new = replace(old, heat=max(0, old.heat - heat), wanted=max(0, old.wanted - wanted))
    if new.wanted < old.wanted:
        new = replace(new, wanted_clock=0)
    line = f"In {old.name}, heat is {new.heat} and wanted is {new.wanted}."
    return Outcome(_with_system(crew, old, new), (line,))


def lay_low_limits(crew: Crew, where: str) -> tuple[Limit, ...]:
    if same_name(crew.location, where):
        return (
            Limit(f"{does(crew.name, 'is')} in {crew.location}.", "This lifts when they leave it."),
        )
    return ()


def lay_low(crew: Crew, where: str, segments: int, maxima: Maxima) -> Outcome[Crew]:
    """A full clock takes off a wanted level; spare segments are lost."""
    old = star_system(crew, where)
    if not (old.heat or old.wanted):
        raise Refusal(f"{does(crew.name, 'has')} no heat or wanted level in {old.name}.")
    new = replace(old, heat=max(0, old.heat - _LAY_LOW_HEAT))
    lines = [f"Heat in {old.name} drops to {new.heat}."] if old.heat else []
    filled = old.wanted_clock + segments
    if old.wanted and filled >= maxima.wanted_clock:
        new = replace(new, wanted=old.wanted - 1, wanted_clock=0)
        lines.append(f"The wanted clock fills: wanted in {old.name} drops to {new.wanted}.")
    elif old.wanted:
        new = replace(new, wanted_clock=filled)
        lines.append(f"The wanted clock of {old.name} is at {filled} of {maxima.wanted_clock}.")
    return Outcome(_with_system(crew, old, new), tuple(lines))


def _with_system(crew: Crew, old: StarSystem, new: StarSystem) -> Crew:
    systems = crew.star_systems
    place = systems.index(old) if old in systems else len(systems)
    return replace(crew, star_systems=(*systems[:place], new, *systems[place + 1 :]))
