"""A crew's status with the factions."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import WAR, Crew, Faction
from models.rules.values import Outcome
from models.rules.words import same_name

ALLIED = 3


def status_with(crew: Crew, name: str) -> Faction:
    """One that the crew has had no dealings with is at 0."""
    if not name.strip():
        raise Refusal("Name the faction.")
    known = (each for each in crew.factions if same_name(each.name, name))
    return next(known, Faction(name.strip()))


def name_status(status: int) -> str:
    return f"{status:+}".replace("-", "−") + (" war" if status == WAR else "") if status else "0"


def change_status(crew: Crew, name: str, steps: int) -> Outcome[Crew]:
    """The jobs that counted towards the next status no longer do."""
    old = status_with(crew, name)
    new = Faction(old.name, max(WAR, min(ALLIED, old.status + steps)))
    if new.status == old.status:
        return Outcome(crew, (f"Status with {old.name} stays at {old.status:+}.",) if steps else ())
    war = ": this is war" if new.status == WAR else ""
    line = f"Status with {old.name} {'rises' if steps > 0 else 'falls'} to {new.status:+}{war}."
    return Outcome(_with_status(crew, old, new), (line,))


def work_for(crew: Crew, name: str) -> Outcome[Crew]:
    """Reaching +2 takes two jobs, +3 three, and any lower status one."""
    old = status_with(crew, name)
    needed = max(1, old.status + 1)
    if old.jobs + 1 >= needed or old.status == ALLIED:
        return change_status(crew, name, 1)
    new = replace(old, jobs=old.jobs + 1)
    line = f"That is {new.jobs} of the {needed} jobs for status {needed:+} with {old.name}."
    return Outcome(_with_status(crew, old, new), (line,))


def _with_status(crew: Crew, old: Faction, new: Faction) -> Crew:
    known = crew.factions
    place = known.index(old) if old in known else len(known)
    return replace(crew, factions=(*known[:place], new, *known[place + 1 :]))
