"""What the preview of an import says of a character."""

from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Group


def key_numbers(record: Sheet | Group) -> str:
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


def doubts(sheet: Sheet) -> list[str]:
    missing = {
        "wound": not sheet.wound_threshold,
        "strain": sheet.has_strain_track and not sheet.strain_threshold,
    }
    return [
        f"The {track} threshold is 0: set it on the sheet." for track in missing if missing[track]
    ]
