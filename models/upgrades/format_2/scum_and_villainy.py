"""What format 1 stored of Scum and Villainy."""

from models.upgrades.step import Document


def upgrade(kind: str, document: Document) -> None:
    if kind == "character" and "activities" in document:
        document["activities"] = list(map(_activity_key, document["activities"]))


def _activity_key(label: str) -> str:
    return "project" if label == "Long-term project" else label.lower().replace(" ", "_")
