"""The words that format 1 stored for modifiers, conditions, tanks and the encounter."""

from models.upgrades.step import Document

# Format 1 stored these by their labels. The rest have the label in lower case as their key.
_KEYS = {
    "no Boost dice": "no_boost",
    "ability upgrade": "upgrade",
    "difficulty off for 2 strain": "ease",
    "counts as a kit": "kit",
    "on criticals suffered": "critical_suffered",
    "on criticals inflicted": "critical_inflicted",
    "after the next check": "next_check",
    "after some rounds": "rounds",
    "with the encounter": "encounter",
    "with the day": "day",
    "with the game session": "game_session",
    "when removed": "never",
    "bacta tank": "bacta",
}
_OCCASIONS = {
    "repairing a droid": "repairing",
    "treating an organic": "doctoring",
    "giving a repair patch": "giving_patch",
    "giving a stimpack": "giving_stimpack",
    "tending a bacta tank": "tending_bacta",
    "tending an oil bath": "tending_oil_bath",
    "in bacta": "in_bacta",
    "in an oil bath": "in_oil_bath",
    "resting": "resting",
    "as an encounter ends": "encounter_end",
    "on a second wind": "second_wind",
}


def upgrade_state(state: Document) -> None:
    encounter = state.get("encounter", {})
    for each in (*encounter.get("combatants", ()), *encounter.get("slots", ())):
        _use_key(each, "side")


def upgrade_sheet(sheet: Document) -> None:
    _use_key(sheet.get("care", {}).get("immersion") or {}, "tank")
    for each in (*sheet.get("talents", ()), *sheet.get("gear", ()), *sheet.get("conditions", ())):
        _use_key(each, "ends")
        for modifier in each.get("modifiers", ()):
            _use_key(modifier, "effect")
            modifier["when"] = [_OCCASIONS.get(when, when) for when in modifier.get("when", ())]


def _use_key(holder: Document, field: str) -> None:
    if field in holder:
        holder[field] = _key(holder[field])


def _key(label: str) -> str:
    return _KEYS.get(label, label.lower().replace(" ", "_"))
