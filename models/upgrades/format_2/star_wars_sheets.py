"""Format 1 stored the unknown figures of weapons and armor as 0."""

from models.upgrades.step import Document


def upgrade_sheet(sheet: Document) -> None:
    for weapon in sheet.get("weapons", ()):
        if not any(weapon.get(field) for field in ("damage", "adds_brawn", "critical", "range")):
            weapon["damage"] = None
        else:
            weapon.setdefault("damage", 0)
    for armor in sheet.get("armor", ()):
        if not (armor.get("soak") or armor.get("defense")):
            armor["soak"] = None
            armor["counted"] = bool(sheet.get("origin"))  # a file's soak includes its armor
