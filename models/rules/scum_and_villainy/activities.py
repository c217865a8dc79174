"""Training, projects, assets and repairs, and the roll that downtime activities share."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.character.advancement import mark_xp
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.dice import Band, Check, Dice, Term, extra_dice
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.perks import Change
from models.rules.scum_and_villainy.sheet import Asset, Sheet
from models.rules.values import MAX_RATING, Outcome, Value
from models.rules.words import counted, does, same_name

CRAFTING_ACTIONS = ("Rig", "Hack")
REPAIR_CRED = 1
_QUALITY_BY_BAND = {Band.BAD: -1, Band.PARTIAL: 0, Band.FULL: 1, Band.CRITICAL: 2}

_Owner = TypeVar("_Owner", Sheet, Crew)


class Effort(Value, frozen=True):
    """A downtime roll. Medbay rolls unless given `dice`; each of `raises` costs a cred.

    `using` names the abilities that are called on.
    """

    contact: bool = False
    modifier: int = 0
    dice: Dice | None = None
    raises: int = 0
    from_ship: int = 0
    using: frozenset[str] = frozenset()


def downtime_check(sheet: Sheet, base: Sequence[Term], effort: Effort, applied: Applied) -> Check:
    extra = extra_dice(contact=effort.contact, modifier=effort.modifier)
    return Check((*base, *applied.dice(), *extra), absence_limits(sheet))


def action_term(sheet: Sheet, action: str) -> Term:
    return Term(sheet.actions.rating(action), action)


def quality_term(crew: Crew | None) -> Term:
    return Term(crew.quality, "crew quality") if crew else Term(0, "having no crew")


def known_source(crewmates: Sequence[Sheet], asset: str) -> list[Term]:
    """An asset that one of the crew has acquired before is easier to find again."""
    again = any(same_name(each.name, asset) for mate in crewmates for each in mate.assets)
    return [Term(1, "having had it before")] if again else []


def training_limits(sheet: Sheet, track: str) -> tuple[Limit, ...]:
    limits = absence_limits(sheet)
    if track in sheet.trained:
        reason = f"{sheet.name} has already trained {track}."
        limits += (Limit(reason, "This lifts next downtime."),)
    return limits


def train(sheet: Sheet, track: str, applied: Applied, maxima: Maxima) -> Outcome[Sheet]:
    xp = 1 + applied.total(Change.XP)
    return mark_xp(replace(sheet, trained=(*sheet.trained, track)), track, xp, maxima)


def open_project(owner: Sheet | Crew, name: str) -> int | None:
    """The place among its clocks of the unfinished one with this name."""
    clocks = enumerate(owner.clocks)
    return next((n for n, c in clocks if same_name(c.name, name) and c.filled < c.size), None)


def tick_project(owner: _Owner, place: int, segments: int) -> Outcome[_Owner]:
    old = owner.clocks[place]
    new = replace(old, filled=min(old.size, old.filled + max(0, segments)))
    state = "it is finished" if new.filled == new.size else f"{new.filled} of {new.size}"
    line = f"{new.name} gains {counted(new.filled - old.filled, 'segment')}: {state}."
    after = replace(owner, clocks=(*owner.clocks[:place], new, *owner.clocks[place + 1 :]))
    return Outcome(after, (line,))


def asset_quality(crew: Crew | None, band: Band, applied: Applied) -> int:
    quality = (crew.quality if crew else 0) + _QUALITY_BY_BAND[band] + applied.total(Change.QUALITY)
    return max(0, min(MAX_RATING, quality))


def gain_asset(sheet: Sheet, name: str, quality: int) -> Outcome[Sheet]:
    if not name.strip():
        raise Refusal("Name the asset.")
    after = replace(sheet, assets=(*sheet.assets, Asset(name, quality)))
    return Outcome(after, (f"{sheet.name} gains {name}, of quality {quality}.",))


def repair_cred(applied: Applied) -> int:
    return max(0, REPAIR_CRED - applied.total(Change.CRED))


def repair(crew: Crew, system: str) -> Outcome[Crew]:
    old = crew.systems.get(system)
    if old is None or not (old.damage or old.dead):
        raise Refusal(f"{does(crew.name, 'has')} no damage to the {system}.")
    if old.dead:
        after = replace(crew, **{system: replace(old, dead=False)})
        return Outcome(after, (f"The {system} system of {crew.name} works again.",))
    left = old.damage - 1
    after = replace(crew, **{system: replace(old, damage=left)})
    return Outcome(
        after, (f"{does(crew.name, 'has')} {left or 'no'} damage left on the {system}.",)
    )
