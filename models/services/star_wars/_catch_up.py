"""The catch-up grid of a party and its vehicles."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from models.rules.catch_up import Column
from models.rules.records import Record
from models.rules.refusal import Refusal
from models.rules.star_wars import damage, stats
from models.rules.star_wars.advancement import xp_left
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.dice import DIFFICULTY_NAMES
from models.rules.star_wars.healing.doses import doses_today
from models.rules.star_wars.injuries import critical_table as injuries
from models.rules.star_wars.injuries.criticals import heal_criticals, name_critical
from models.rules.star_wars.sheet import Critical, Kind, Sheet
from models.rules.star_wars.vehicle import Vehicle, VehicleCritical
from models.rules.star_wars.vehicles import critical_table as hits
from models.rules.star_wars.vehicles import criticals as vehicle_criticals
from models.rules.star_wars.vehicles import damage as vehicle_damage
from models.rules.star_wars.vehicles import figures
from models.rules.values import MAX_COUNT, MAX_RATING
from models.services._table.cells import Grid, Typed, completed
from models.services.campaign import Campaign

_CRITICAL = re.compile(r"(.*?)\s*(?:\(([^()]*)\))?", re.DOTALL)
_OUTLAST_THE_EVENING = (injuries.Lasts.UNTIL_HEALED, injuries.Lasts.PERMANENT)


class _Entry(NamedTuple):
    """A critical as it was typed."""

    name: str
    severity: int
    detail: str


def _read_sheet(campaign: Campaign, sheet: Sheet) -> dict[str, object]:
    cells: dict[str, object] = {"Wounds": sheet.wounds}
    if sheet.has_strain_track:
        cells["Strain"] = sheet.strain
    cells["Doses today"] = doses_today(sheet, campaign.now)
    if sheet.kind is not Kind.MINION:
        cells["Criticals"] = ", ".join(map(name_critical, sheet.criticals))
    money = {"Credits": sheet.credits, "XP to spend": xp_left(sheet), "XP earned": sheet.xp_earned}
    return cells | money


def _write_sheet(campaign: Campaign, sheet: Sheet, typed: Typed) -> Sheet:
    if "Criticals" in typed:
        sheet = _with_injuries(sheet, typed)
    if "Strain" in typed:
        sheet = replace(sheet, strain=typed.number("Strain"))
    if "Doses today" in typed:
        doses = typed.number("Doses today", MAX_RATING)
        sheet = replace(sheet, care=replace(sheet.care, dose_day=campaign.now.day, doses=doses))
    wounds = typed.number("Wounds", stats.wound_cap(sheet))
    sheet = replace(sheet, wounds=wounds, credits=typed.number("Credits", least=-MAX_COUNT))
    return damage.settle(_with_xp(sheet, typed))


def _with_xp(sheet: Sheet, typed: Typed) -> Sheet:
    """Where only the xp to spend is typed, a rise was earned and a fall was spent."""
    earned = typed.number("XP earned", least=-MAX_COUNT)
    if "XP to spend" not in typed:
        return replace(sheet, xp_earned=earned)
    left = typed.number("XP to spend", least=-MAX_COUNT)
    if "XP earned" not in typed:
        earned += max(0, left - xp_left(sheet))
    return replace(sheet, xp_earned=earned, xp_spent=earned - left)


def _with_injuries(sheet: Sheet, typed: Typed) -> Sheet:
    had = [name_critical(each) for each in sheet.criticals]
    gone, new = _compare(had, typed.entries("Criticals", had), injuries.CRITICAL_TABLE)
    sheet = heal_criticals(sheet, gone).value
    for each in new:
        result, detail = injuries.result_named(each.name), each.detail
        if result and result.drains_characteristic:
            detail = (completed(detail, list(CHARACTERISTICS)) if detail else None) or ""
            if not detail:
                raise Refusal(f'Say what {each.name} struck, as in "{each.name} (Brawn)".')
        active = result is None or result.lasts in _OUTLAST_THE_EVENING
        sheet = replace(
            sheet,
            criticals=(*sheet.criticals, Critical(each.name, each.severity, active, detail)),
            dead=sheet.dead or result is injuries.DEAD,
        )
    return sheet


def _read_vehicle(campaign: Campaign, vehicle: Vehicle) -> dict[str, object]:
    return {
        "Hull trauma": vehicle.hull,
        "System strain": vehicle.system_strain,
        "Critical hits": ", ".join(map(vehicle_criticals.name_critical, vehicle.criticals)),
    }


def _write_vehicle(campaign: Campaign, vehicle: Vehicle, typed: Typed) -> Vehicle:
    if "Critical hits" in typed:
        vehicle = _with_hits(vehicle, typed)
    hull, strain = typed.number("Hull trauma"), typed.number("System strain")
    return vehicle_damage.settle(replace(vehicle, hull=hull, system_strain=strain))


def _with_hits(vehicle: Vehicle, typed: Typed) -> Vehicle:
    had = [vehicle_criticals.name_critical(each) for each in vehicle.criticals]
    gone, new = _compare(had, typed.entries("Critical hits", had), hits.VEHICLE_CRITICALS)
    criticals = [each for place, each in enumerate(vehicle.criticals) if place not in gone]
    for each in new:
        critical = VehicleCritical(each.name, each.severity, detail=each.detail)
        result = hits.result_of(critical)
        if result and result.strikes is hits.Strikes.ZONE:
            zones = [zone.value for zone in figures.zones(vehicle)]
            if not (zone := completed(each.detail, [*zones, figures.ARMOR])):
                raise Refusal(f'Say where {each.name} struck, as in "{each.name} (fore)".')
            critical = replace(critical, detail=zone)
        active = result is None or result.lasts is hits.Lasts.UNTIL_REPAIRED
        criticals.append(replace(critical, active=active))
        vehicle = replace(vehicle, destroyed=vehicle.destroyed or result is hits.VAPORIZED)
    return replace(vehicle, criticals=tuple(criticals))


def _compare(
    had: Sequence[str],
    typed: Sequence[str],
    table: Sequence[injuries.CriticalResult | hits.VehicleResult],
) -> tuple[list[int], list[_Entry]]:
    """The places of the criticals that are gone, and those that are new."""
    left, new = dict(enumerate(had)), []

    def is_kept(name: str) -> bool:
        place = next((p for p, old in left.items() if old.casefold() == name.casefold()), None)
        return place is not None and bool(left.pop(place))

    for text in typed:
        if not is_kept(text):
            found = _look_up(text, table)
            if not is_kept(f"{found.name} ({found.detail})" if found.detail else found.name):
                new.append(found)
    return list(left), new


def _look_up(text: str, table: Sequence[injuries.CriticalResult | hits.VehicleResult]) -> _Entry:
    """By its name, the start of it, or its total on the table. Any other needs a severity."""
    parts = _CRITICAL.fullmatch(text)
    name, detail = (parts[1], (parts[2] or "").strip()) if parts else (text, "")
    rows = {row.name: row for row in table}
    if name.isdecimal() and len(name) <= 3:
        row = next(row for row in reversed(table) if row.lowest <= max(1, int(name)))
        return _Entry(row.name, row.severity, detail)
    severities = [each.casefold() for each in DIFFICULTY_NAMES]
    if name and detail.casefold() in severities:
        return _Entry(name, severities.index(detail.casefold()), "")
    if name and (known := completed(name, list(rows))):
        return _Entry(known, rows[known].severity, detail)
    raise Refusal(
        f'"{text}" is no single critical of the table. Type more of its name, or its total, '
        f'or give one of your own a severity: "{name} (Hard)".'
    )


_CRITICALS = "Parted by commas. The start of a name will do, or its total on the table"
_SHEET_COLUMNS = (
    Column("Wounds"),
    Column("Strain"),
    Column("Doses today", "Stimpacks or repair patches"),
    Column("Criticals", _CRITICALS, is_list=True),
    Column("Credits"),
    Column("XP to spend", "A rise counts as earned, and a fall as spent"),
    Column("XP earned"),
)
_VEHICLE_COLUMNS = (
    Column("Hull trauma"),
    Column("System strain"),
    Column("Critical hits", _CRITICALS, is_list=True),
)
GRIDS: dict[type[Record], Grid[Any]] = {
    Sheet: Grid("Characters", _SHEET_COLUMNS, _read_sheet, _write_sheet),
    Vehicle: Grid("Vehicles", _VEHICLE_COLUMNS, _read_vehicle, _write_vehicle),
}
