"""Damage to the ship's systems, and the shields that keep it off."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, ShipSystem
from models.rules.scum_and_villainy.dice import Check, Term, extra_dice
from models.rules.scum_and_villainy.perks import Change
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import does, listed


def ship_system(crew: Crew, name: str) -> ShipSystem:
    if name not in SHIP_SYSTEMS:
        raise Refusal(f"Choose a system of the ship: {listed(SHIP_SYSTEMS, 'or')}.")
    return crew.systems[name]


def system_check(crew: Crew, name: str, modifier: int = 0) -> Check:
    system = ship_system(crew, name)
    terms = Term(system.boost, "a boost"), Term(-system.damage, "damage")
    rest = (*(term for term in terms if term.dice), *extra_dice(modifier=modifier))
    dead = Limit(f"The {name} system of {crew.name} is dead.", "This lifts when it is repaired.")
    return Check((Term(system.rating, f"the {name}"), *rest), (dead,) if system.dead else ())


def damage_system(crew: Crew, name: str, levels: int = 1) -> Outcome[Crew]:
    if levels < 1:
        raise Refusal("Damage is taken one level or more at a time.")
    old = ship_system(crew, name)
    new = replace(old, damage=min(MAX_RATING, old.damage + levels))
    line = (
        f"{does(crew.name, 'takes')} {levels} damage to the {name}, which now rolls {new.working}d."
    )
    return Outcome(replace(crew, **{name: new}), (line,))


def kill_system(crew: Crew, name: str) -> Outcome[Crew]:
    after = replace(crew, **{name: replace(ship_system(crew, name), dead=True)})
    return Outcome(after, (f"The {name} system of {crew.name} is dead until it is repaired.",))


def boost_system(crew: Crew, name: str, amount: int) -> Outcome[Crew]:
    old = ship_system(crew, name)
    new = replace(old, boost=min(MAX_RATING, old.boost + amount))
    line = f"The {name} system of {crew.name} rolls {new.working}d for the rest of the job."
    return Outcome(replace(crew, **{name: new}), (line,))


def shields_left(crew: Crew) -> int:
    return max(0, Company(crew=crew).always(Change.SHIELDS) - crew.shield_hits)


def shield_limits(crew: Crew) -> tuple[Limit, ...]:
    reason = f"{does(crew.name, 'has')} no shields {'left' if crew.shield_hits else 'fitted'}."
    return () if shields_left(crew) else (Limit(reason, "Shields take one hit a job."),)


def use_shields(crew: Crew) -> Outcome[Crew]:
    after = replace(crew, shield_hits=min(MAX_RATING, crew.shield_hits + 1))
    return Outcome(after, (f"The shields of {crew.name} take a level of damage.",))
