"""Starting a job, and the ship that the crew starts out with."""

from msgspec.structs import replace

from models.rules.scum_and_villainy.character.playbooks import ability_named
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.sheet import Load, Sheet
from models.rules.scum_and_villainy.ships import Ship
from models.rules.values import Outcome
from models.rules.words import counted


def take_ship(crew: Crew, ship: Ship, ability: str = "") -> Outcome[Crew]:
    """The systems start over at the ship's own ratings; all else that the crew has stays."""
    systems = {
        name: replace(system, rating=ship.ratings.get(name, 0), damage=0)
        for name, system in crew.systems.items()
    }
    after = replace(
        crew, ship=ship.name, gambits=ship.gambits, gambits_a_job=ship.gambits, **systems
    )
    line = f"{crew.name} takes a {ship.name}"
    if ability.strip() and not crew.has(ability):
        after = replace(after, abilities=(*crew.abilities, ability_named(ability)))
        line += f", with {ability}"
    return Outcome(after, (f"{line}.",))


def start_job(crew: Crew, name: str = "") -> Outcome[Crew]:
    job = f"a job ({name})" if name else "a job"
    line = f"{crew.name} starts {job}, with {counted(crew.gambits_a_job, 'gambit')}."
    return Outcome(replace(crew, gambits=crew.gambits_a_job), (line,))


def gear_up(sheet: Sheet, load: Load, maxima: Maxima) -> Outcome[Sheet]:
    """Gear is declared as it is needed, so a job starts with none ticked."""
    items = tuple(replace(item, carried=False) for item in sheet.items)
    after = replace(sheet, load=load, items=items, armor_used=())
    return Outcome(after, (f"{sheet.name} takes a {load} load ({maxima.load(load)}).",))
