"""What format 1 stored of Scum and Villainy."""

from models.upgrades.step import Document

# Format 1 copied these into an ability's note. Summaries are now looked up, so they would repeat.
_COPIED_SUMMARIES = {
    "+3 healing as downtime begins; pushing through harm costs 1 stress",
    "Roll Doctor to lift harm's penalties for the day",
    "+1d when anyone in the crew recovers",
    "Harm's penalties count one level lower",
    "Clears 1 stress on taking harm",
    "+1 gambit when one of the crew takes level 2 harm or worse",
    "Shifts the vice result by up to 2",
    "+1d to resist",
    "May keep both activities at war",
}


def upgrade(kind: str, document: Document) -> None:
    if kind == "character" and "activities" in document:
        document["activities"] = list(map(_activity_key, document["activities"]))
    for ability in document.get("abilities", ()):
        if isinstance(ability, dict) and ability.get("note") in _COPIED_SUMMARIES:
            ability["note"] = ""


def _activity_key(label: str) -> str:
    return "project" if label == "Long-term project" else label.lower().replace(" ", "_")
