"""The harm tracker."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.character.stress import clear_stress
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, Injury, Sheet
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import does, listed

FATAL = 4
PENALTIES = {1: "less effect", 2: "-1d", 3: "needs help"}


class Fate(StrEnum):
    """The GM's answer to a catastrophe."""

    DEATH = "death"
    LASTING_LOSS = "lasting loss"
    SPARED = "spared"


def absence_limits(*sheets: Sheet) -> tuple[Limit, ...]:
    """The lost and the dead take no part in play."""
    return tuple(
        Limit(f"{sheet.name} is dead.", "This does not lift.")
        if sheet.dead
        else Limit(f"{sheet.name} is lost.", "This lifts when they return.")
        for sheet in dict.fromkeys(sheets)
        if not sheet.in_play
    )


def name_injury(injury: Injury) -> str:
    level = f"level {injury.level}"
    return f"{injury.description} ({level})" if injury.description else f"{level} harm"


def require_level(level: int) -> None:
    if not 1 <= level <= FATAL:
        raise Refusal(f"Harm has a level from 1 to {FATAL}, not {level}.")


def has_room(sheet: Sheet, level: int) -> bool:
    return len(sheet.injuries(level)) < HARM_SLOTS.get(level, 0)


def landing_level(sheet: Sheet, level: int) -> int:
    """The first row at or above `level` with a free slot, or FATAL."""
    require_level(level)
    return next((row for row in range(level, FATAL) if has_room(sheet, row)), FATAL)


def penalty(sheet: Sheet, level: int) -> str | None:
    """What an injury in this row costs this character."""
    return PENALTIES.get(level + Company(sheet).always(Change.PENALTY))


def penalties_by_row(sheet: Sheet) -> dict[int, str]:
    """The penalties in force, mildest first. A row counts once, however full."""
    rows = sorted({injury.level for injury in sheet.harm if not injury.patched})
    return {row: words for row in rows if (words := penalty(sheet, row))}


def with_harm(sheet: Sheet, harm: Iterable[Injury]) -> Sheet:
    """The sheet with these injuries. No harm always means an empty clock."""
    harm = tuple(harm)
    healing = sheet.healing if harm else replace(sheet.healing, filled=0)
    return replace(sheet, harm=harm, healing=healing)


def take_harm(sheet: Sheet, level: int, description: str = "") -> Outcome[Sheet]:
    landed = landing_level(sheet, level)
    after = replace(sheet, healing=replace(sheet.healing, filled=0))
    if landed == FATAL:
        after = replace(after, catastrophe=description)
        what = f" ({description})" if description else ""
        lines = [f"{sheet.name} takes harm beyond level 3{what}: a catastrophe."]
    else:
        injury = Injury(landed, description)
        after = replace(after, harm=(*sheet.harm, injury))
        overflow = f", moved up from a full level {level}" if landed > level else ""
        lines = [f"{sheet.name} takes {name_injury(injury)}{overflow}."]
    if sheet.healing.filled:
        lines.append(f"{sheet.name}'s healing clock empties from {sheet.healing}.")
    applied = Company(sheet).applied(Moment.HARMED)
    relief, why = clear_stress(after, applied.total(Change.RELIEF)), applied.behind(Change.RELIEF)
    return Outcome(relief.value, (*lines, *(f"{listed(why)}: {line}" for line in relief.lines)))


def rally(crew: Crew, crewmates: Sequence[Sheet], landed: int) -> Outcome[Crew]:
    """The gambits that harm to one of the crew earns. `landed` is the row that it went to."""
    known = [facts.SERIOUS_HARM] if landed >= 2 else []
    applied = Company(None, crew, crewmates).applied(Moment.HARMED, *known)
    if not (gained := applied.total(Change.GAMBITS)):
        return Outcome(crew)
    after = replace(crew, gambits=min(MAX_RATING, crew.gambits + gained))
    return Outcome(
        after, (f"{listed(applied.behind(Change.GAMBITS))}: {does(crew.name, 'gains')} a gambit.",)
    )


def resolve_catastrophe(sheet: Sheet, fate: Fate, loss: str = "") -> Outcome[Sheet]:
    if sheet.catastrophe is None:
        raise Refusal(f"{sheet.name} faces no catastrophe.")
    after = replace(sheet, catastrophe=None)
    if fate is Fate.DEATH:
        return Outcome(replace(after, dead=True), (f"{sheet.name} dies.",))
    if fate is Fate.SPARED:
        return Outcome(after, (f"{sheet.name} escapes the catastrophe.",))
    loss = loss or sheet.catastrophe
    after = replace(after, lasting_losses=(*sheet.lasting_losses, loss or "A lasting loss"))
    what = f": {loss}" if loss else ""
    return Outcome(after, (f"{sheet.name} lives, with a lasting loss{what}.",))


def remove_harm(sheet: Sheet, index: int) -> Outcome[Sheet]:
    """One injury ends in the story."""
    injury = _injury(sheet, index)
    after = with_harm(sheet, sheet.harm[:index] + sheet.harm[index + 1 :])
    return Outcome(after, (f"{sheet.name} no longer suffers {name_injury(injury)}.",))


def describe_harm(sheet: Sheet, index: int, description: str) -> Outcome[Sheet]:
    """A correction, which leaves the clock alone."""
    return _corrected(sheet, index, replace(_injury(sheet, index), description=description))


def move_harm(sheet: Sheet, index: int, level: int) -> Outcome[Sheet]:
    """A correction of the row, which leaves the clock alone."""
    injury = _injury(sheet, index)
    if level != injury.level and not has_room(sheet, level):
        raise Refusal(f"{sheet.name} has no free slot at level {level}.")
    return _corrected(sheet, index, replace(injury, level=level))


def settle(sheet: Sheet) -> Sheet:
    for level, slots in HARM_SLOTS.items():
        if len(sheet.injuries(level)) > slots:
            raise Refusal(f"{sheet.name} has more level {level} harm than the row's {slots}.")
    filled = min(sheet.healing.filled, sheet.healing.size)
    return with_harm(replace(sheet, healing=replace(sheet.healing, filled=filled)), sheet.harm)


def _corrected(sheet: Sheet, index: int, new: Injury) -> Outcome[Sheet]:
    if (old := sheet.harm[index]) == new:
        return Outcome(sheet)
    after = with_harm(sheet, (*sheet.harm[:index], new, *sheet.harm[index + 1 :]))
    return Outcome(after, (f"{sheet.name}'s {name_injury(old)} is now {name_injury(new)}.",))


def _injury(sheet: Sheet, index: int) -> Injury:
    if not 0 <= index < len(sheet.harm):
        raise Refusal(f"{sheet.name} has no such harm.")
    return sheet.harm[index]
