"""What the preview of an import says of a character or a vehicle."""

from models.exchange._text import some_of
from models.rules.star_wars.character import unknowns
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Group
from models.rules.star_wars.vehicle import Vehicle


def key_numbers(record: Sheet | Group | Vehicle) -> str:
    if isinstance(record, Vehicle):
        return _vehicle_numbers(record)
    if isinstance(record, Group):
        return ""
    numbers = [
        "/".join(str(record.characteristics.rating(name)) for name in CHARACTERISTICS),
        f"Soak {record.soak}",
        f"Wounds {record.wounds}/{record.wound_threshold}",
    ]
    if record.has_strain_track:
        numbers.append(f"Strain {record.strain}/{record.strain_threshold}")
    return " · ".join(numbers)


def _vehicle_numbers(vehicle: Vehicle) -> str:
    figures = (vehicle.silhouette, vehicle.armor, vehicle.hull_threshold, vehicle.strain_threshold)
    silhouette, armor, hull, strain = ("?" if each is None else each for each in figures)
    tracks = f"Hull {vehicle.hull}/{hull} · Strain {vehicle.system_strain}/{strain}"
    return f"Silhouette {silhouette} · Armor {armor} · {tracks}"


def _vehicle_doubts(vehicle: Vehicle) -> list[str]:
    if vehicle.hull_threshold is None:
        return ["Its figures are unknown: install a data set that has it, or type them in."]
    unknown = [each.name for each in vehicle.weapons if each.damage is None and not each.range]
    return [f"No figures for {some_of(unknown)}."] if unknown else []


def doubts(sheet: Sheet | Vehicle) -> list[str]:
    if isinstance(sheet, Vehicle):
        return _vehicle_doubts(sheet)
    missing = {
        "wound": not sheet.wound_threshold,
        "strain": sheet.has_strain_track and not sheet.strain_threshold,
    }
    zeros = [
        f"The {each} threshold is 0: set it on the sheet." for each in missing if missing[each]
    ]
    return zeros + unknowns.warnings(sheet)
