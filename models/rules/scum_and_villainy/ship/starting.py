"""The ship that a crew starts out with."""

from msgspec.structs import replace

from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Ability
from models.rules.scum_and_villainy.ship.fittings import fit
from models.rules.values import Outcome
from models.rules.words import does

STARTING_CRED = 2
STARTING_POINTS = 2
STARTING_BOXES = 2


def take_ship(crew: Crew, ship: ships.Ship, ability: str = "") -> Outcome[Crew]:
    """The systems start over at the ship's own ratings; all else that the crew has stays."""
    systems = {
        name: replace(system, rating=ship.ratings.get(name, 0), damage=0, dead=False)
        for name, system in crew.systems.items()
    }
    after = replace(
        crew, ship=ship.name, gambits=ship.gambits, gambits_a_job=ship.gambits, **systems
    )
    if not crew.ship:
        after = replace(after, cred=max(crew.cred, STARTING_CRED))
    for name in ship.fittings:
        if not after.has(name):
            after = fit(after, name, module=ships.is_module(name)).value
    line = f"{does(crew.name, 'takes')} a {ship.name}"
    if ability.strip() and not crew.has(ability):
        after = replace(after, abilities=(*crew.abilities, Ability(ability)))
        line += f", with {ability}"
    return Outcome(after, (f"{line}.",))
