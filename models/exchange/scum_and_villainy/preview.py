"""What the preview of an import says of a character or a crew."""

from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet


def key_numbers(record: Sheet | Crew) -> str:
    if isinstance(record, Crew):
        return f"Crew quality {record.quality} · Cred {record.cred}"
    harm = "+".join(str(injury.level) for injury in record.harm) or "none"
    numbers = f"Stress {record.stress} · Harm {harm} · Clock {record.healing.filled}"
    return f"{numbers} · Doctor {record.actions.doctor}"


def doubts(sheet: Sheet) -> list[str]:
    if sheet.harm and sheet.healing.filled >= sheet.healing.size:
        return ["The healing clock is full, yet harm is listed. Nothing has been healed."]
    return []
