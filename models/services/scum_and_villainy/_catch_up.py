"""The catch-up grid of a crew and its ship."""

from typing import Any

from msgspec.structs import replace

from models.rules.catch_up import Column
from models.rules.records import Record
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.character.stress import stress_boxes, trauma_boxes
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, StarSystem
from models.rules.scum_and_villainy.harm import with_harm
from models.rules.scum_and_villainy.sheet import (
    ATTRIBUTES,
    HARM_SLOTS,
    Experience,
    Injury,
    Sheet,
)
from models.rules.values import MAX_RATING
from models.rules.words import counted, same_name
from models.services._table.cells import Grid, Typed
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, maxima

_ROWS = {f"Level {level} harm": level for level in sorted(HARM_SLOTS, reverse=True)}
_XP = {f"{track} xp": track.lower() for track in (*ATTRIBUTES, "Playbook")}
_DAMAGE = {f"{system.capitalize()} damage": system for system in SHIP_SYSTEMS}
_UNNAMED_HARM, _UNNAMED_TRAUMA = "Harm", "?"


def _read_sheet(campaign: Campaign, sheet: Sheet) -> dict[str, object]:
    harm = {name: ", ".join(map(_name, sheet.injuries(level))) for name, level in _ROWS.items()}
    return {
        **harm,
        "Healing clock": sheet.healing.filled,
        "Stress": sheet.stress,
        "Trauma": ", ".join(each or _UNNAMED_TRAUMA for each in sheet.traumas),
        "Cred": sheet.cred,
        "Stash": sheet.stash,
        **{name: sheet.experience.on(track) for name, track in _XP.items()},
    }


def _write_sheet(campaign: Campaign, sheet: Sheet, typed: Typed) -> Sheet:
    crew, harm = crew_of(campaign, sheet), sheet.harm
    for column, level in _ROWS.items():
        if column in typed:
            others = (each for each in harm if each.level != level)
            harm = (*others, *_harm_row(sheet, level, typed, column))
    filled = typed.number("Healing clock", sheet.healing.size)
    if filled and not harm and "Healing clock" in typed:
        raise Refusal("With no harm, the healing clock is empty.")
    traumas = sheet.traumas
    if "Trauma" in typed:
        named = typed.entries("Trauma", sheet.traumas)
        traumas = tuple("" if each == _UNNAMED_TRAUMA else each for each in named)
        if len(traumas) > (boxes := max(len(sheet.traumas), trauma_boxes(sheet, crew))):
            raise Refusal(f"There is room for {counted(boxes, 'trauma')}, not {len(traumas)}.")
    after = replace(
        sheet,
        healing=replace(sheet.healing, filled=filled),
        stress=typed.number("Stress", stress_boxes(sheet, crew)),
        traumas=traumas,
        cred=typed.number("Cred"),
        stash=typed.number("Stash"),
        experience=Experience(**{t: typed.number(name, MAX_RATING) for name, t in _XP.items()}),
    )
    return with_harm(after, harm)


def _harm_row(sheet: Sheet, level: int, typed: Typed, column: str) -> list[Injury]:
    """One that is still there keeps its patch."""
    had = {_name(each): each for each in sheet.injuries(level)}
    row = [had.get(name, Injury(level, name)) for name in typed.entries(column, had)]
    if len(row) > HARM_SLOTS[level]:
        slots = counted(HARM_SLOTS[level], "slot")
        raise Refusal(f"Level {level} has {slots}, not {len(row)}. A comma parts two injuries.")
    return row


def _name(injury: Injury) -> str:
    return injury.description or _UNNAMED_HARM


def _read_ship(campaign: Campaign, crew: Crew) -> dict[str, object]:
    here = _here(crew)
    return {
        **{name: crew.systems[system].damage for name, system in _DAMAGE.items()},
        "Crew xp": crew.xp,
        "Cred": crew.cred,
        "Debt": crew.debt,
        "Gambits": crew.gambits,
        **({"Heat": here.heat, "Wanted": here.wanted} if here else {}),
    }


def _write_ship(campaign: Campaign, crew: Crew, typed: Typed) -> Crew:
    systems = {
        system: replace(own, damage=typed.number(name, own.maximum))
        for name, system in _DAMAGE.items()
        if name in typed and (own := crew.systems[system])
    }
    stars, most = crew.star_systems, maxima(campaign)
    if here := _here(crew):
        heat, wanted = typed.number("Heat", most.heat), typed.number("Wanted", most.wanted)
        stars = tuple(replace(s, heat=heat, wanted=wanted) if s is here else s for s in stars)
    return replace(
        crew,
        xp=typed.number("Crew xp", MAX_RATING),
        cred=typed.number("Cred"),
        debt=typed.number("Debt"),
        gambits=typed.number("Gambits", MAX_RATING),
        star_systems=stars,
        **systems,
    )


def _here(crew: Crew) -> StarSystem | None:
    return next((each for each in crew.star_systems if same_name(each.name, crew.location)), None)


_WHERE = "In the star system where the crew is"
_SHEET_COLUMNS = (
    *(Column(name, "Each injury, parted by commas", is_list=True) for name in _ROWS),
    Column("Healing clock", "Segments filled"),
    Column("Stress"),
    Column("Trauma", "Each trauma, parted by commas; ? for one not named yet", is_list=True),
    *map(Column, ("Cred", "Stash", *_XP)),
)
_SHIP_COLUMNS = (
    *map(Column, (*_DAMAGE, "Crew xp", "Cred", "Debt", "Gambits")),
    Column("Heat", _WHERE),
    Column("Wanted", _WHERE),
)
GRIDS: dict[type[Record], Grid[Any]] = {
    Sheet: Grid("Characters", _SHEET_COLUMNS, _read_sheet, _write_sheet),
    Crew: Grid("Ship", _SHIP_COLUMNS, _read_ship, _write_ship),
}
