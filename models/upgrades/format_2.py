"""From format 1 to format 2."""

import re

from models.upgrades.step import Document, Upgrade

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
    "Long-term project": "project",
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
_BOOKKEEPING = re.compile(
    r"The GM (edits|imports|updates|deletes|sets the clock|overrules) "
    r"|.* (is formed|is disbanded|mended from the undo history|and starts afresh)\.$"
    r"|.* (joins?|moves? to) [^:()]*$",
    re.DOTALL,
)


def _document(kind: str, document: Document) -> Document:
    game = document.get("game")
    if kind == "campaign" and game is None:
        for clock in document.get("clocks", ()):
            clock["secret"] = True
    elif (kind, game) == ("campaign", "star-wars"):
        encounter = document.get("encounter", {})
        for each in (*encounter.get("combatants", ()), *encounter.get("slots", ())):
            _use_key(each, "side")
    elif (kind, game) == ("character", "star-wars"):
        _star_wars_sheet(document)
    elif (kind, game) == ("character", "scum-and-villainy") and "activities" in document:
        document["activities"] = list(map(_key, document["activities"]))
    return document


def _star_wars_sheet(sheet: Document) -> None:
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


def _entry(entry: Document) -> Document:
    return {"bookkeeping": not entry.get("note") and bool(_BOOKKEEPING.match(entry["text"]))}


def _row(table: str, row: Document) -> Document:
    return row | {"secret": 0, "bookkeeping": 0} if table == "journal" else row


TO_FORMAT_2 = Upgrade(
    document=_document,
    entry=_entry,
    statements=(
        "ALTER TABLE journal ADD COLUMN secret INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE journal ADD COLUMN bookkeeping INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE history ADD COLUMN typed BLOB",
        "CREATE TABLE ancestor (id INTEGER NOT NULL PRIMARY KEY, revision INTEGER NOT NULL)",
    ),
    row=_row,
)
