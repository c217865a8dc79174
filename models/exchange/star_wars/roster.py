"""The columns of a Star Wars roster."""

import re
from dataclasses import replace as changed
from operator import attrgetter

from msgspec.structs import replace

from models.exchange._columns import (
    Cell,
    Column,
    choice_column,
    count_column,
    flag_column,
    list_column,
    number_column,
    taking,
)
from models.exchange._text import is_nothing, one_line, quoted
from models.exchange.star_wars import _entries, _entry_columns, _names, _skill_columns
from models.exchange.star_wars._blocks import own_defense, weapon_defense
from models.rules.refusal import Refusal
from models.rules.star_wars.injuries.critical_table import result_named
from models.rules.star_wars.sheet import Commitment, Critical, Motivation, Sheet
from models.rules.values import MAX_COUNT

_CHARACTERISTICS = {
    "Brawn": "Br, Bra, Brn",
    "Agility": "Ag, Agi, Agl",
    "Intellect": "Int, Intelligence",
    "Cunning": "Cun, Cu",
    "Willpower": "Wil, Will, WP",
    "Presence": "Pr, Pre, Pres",
}
VITAL_COLUMNS = (*_CHARACTERISTICS, "Wound Threshold", "Soak")
_SEVERITIES = ("easy", "average", "hard", "daunting", "formidable")
_SEVERITY = re.compile(rf"(?i)(.*\S) \((?:(?:severity )?([0-5])|({'|'.join(_SEVERITIES)}))\)")
_name = attrgetter("name")
_SIZED = re.compile(r"(.*\S) \(?(\d{1,9})\)?")


def _put_species(sheet: Sheet, cell: Cell) -> Sheet:
    if (typed := one_line(cell.text)) == sheet.species:
        return sheet
    species, droid = _names.SPECIES.standard(typed, cell.warnings), _entries.is_droid(typed)
    return replace(sheet, species=species, droid=droid, species_key="", species_options=())


def _put_career(sheet: Sheet, cell: Cell) -> Sheet:
    if (typed := one_line(cell.text)) == sheet.career:
        return sheet
    return replace(sheet, career=_names.CAREERS.standard(typed, cell.warnings), career_key="")


def _defense_column(heading: str, field: str, aliases: str) -> Column:
    """It holds the total in force, with the weapons in hand, as a stat block does."""

    def get(sheet: Sheet) -> int:
        return int(getattr(sheet, field)) + weapon_defense(sheet.weapons)[field]

    def put(sheet: Sheet, cell: Cell) -> Sheet:
        if is_nothing(cell.text):
            return sheet
        total = cell.number()
        return replace(sheet, **{field: own_defense(total, total, sheet.weapons)[field]})

    return Column(heading, aliases, get, put, late=True)


def _put_defenses(sheet: Sheet, cell: Cell) -> Sheet:
    """`1/0` is melee and then ranged, and one number is both."""
    if is_nothing(cell.text):
        return sheet
    first, _, second = cell.text.replace("|", "/").partition("/")
    melee, ranged = (changed(cell, text=text).number() for text in (first, second or first))
    return replace(sheet, **own_defense(melee, ranged, sheet.weapons))


def _write_critical(critical: Critical) -> str:
    result = result_named(critical.name)
    usual = result and result.severity == critical.severity
    return critical.name if usual else f"{critical.name} (severity {critical.severity})"


def _read_critical(text: str, warnings: list[str]) -> Critical:
    if match := _SEVERITY.fullmatch(text):
        severity = int(match[2]) if match[2] else _SEVERITIES.index(match[3].casefold()) + 1
        return _entries.critical(match[1], severity, warnings)
    if not _names.CRITICALS.find(text):
        raise Refusal(
            f"{quoted(text)} is not in the table of critical injuries. "
            "Give its name and severity, as in Cracked rib (severity 2)."
        )
    return _entries.critical(text, None, warnings)


def _commitment_column(heading: str, path: str, single: str) -> Column:
    def read(text: str, _warnings: list[str]) -> Commitment:
        match = _SIZED.fullmatch(f"{single} {text}" if text.isdecimal() else text)
        return Commitment(match[1], int(match[2])) if match else Commitment(text)

    return list_column(
        heading, path, single, read, lambda each: f"{each.name} {each.size}", taking("size")
    )


def _put_kind(sheet: Sheet, cell: Cell) -> Sheet:
    """A new rival or minion has a strain threshold only if a later column gives one."""
    after: Sheet = _KIND.put(sheet, cell)
    lost_track = sheet.has_strain_track and not after.has_strain_track
    return replace(after, strain_threshold=0) if lost_track else after


def _track(heading: str, path: str, aliases: str, threshold: str) -> Column:
    return number_column(heading, path, aliases, high=MAX_COUNT, out_of=threshold)


_KIND = choice_column("Type", "kind", "Kind, Tier, NPC type", _entries.KINDS)
COLUMNS = (
    changed(_KIND, put=_put_kind),
    Column("Species", "Race", lambda sheet: sheet.species, _put_species),
    flag_column("Droid", "droid", "Is droid"),
    Column("Career", "", lambda sheet: sheet.career, _put_career),
    list_column("Specializations", "specializations", "Specialization, Specialisations, Spec"),
    number_column("Group Size", "count", "Count, Minions, Quantity", low=1),
    number_column("Silhouette", "silhouette"),
    *(
        number_column(name, f"characteristics.{name.lower()}", aliases)
        for name, aliases in _CHARACTERISTICS.items()
    ),
    count_column(
        "Wound Threshold",
        "wound_threshold",
        "WT, W threshold, Wound thresh, Max wounds, Wounds max",
    ),
    count_column(
        "Strain Threshold",
        "strain_threshold",
        "ST, S threshold, Strain thresh, Max strain, Strain max",
    ),
    count_column("Soak", "soak", "Soak value"),
    Column("Defense", "Defence, Def, M/R defense", str, _put_defenses, written=False, late=True),
    _defense_column("Melee Defense", "melee_defense", "Melee defence, Defense melee, M def"),
    _defense_column("Ranged Defense", "ranged_defense", "Ranged defence, Defense ranged, R def"),
    _track("Wounds", "wounds", "Wound, Current wounds, Wounds taken", "wound_threshold"),
    _track("Strain", "strain", "Current strain, Strain taken", "strain_threshold"),
    list_column(
        "Criticals", "criticals", "Critical injuries, Crits", _read_critical, _write_critical
    ),
    *_skill_columns.COLUMNS,
    *_entry_columns.COLUMNS,
    count_column("Credits", "credits", "Cred, Creds, Money", signed=True),
    count_column("XP Earned", "xp_earned", "XP, Experience, Total XP", signed=True),
    count_column("XP Spent", "xp_spent", "Spent XP", signed=True),
    _commitment_column("Obligations", "obligations", "Obligation"),
    _commitment_column("Duties", "duties", "Duty"),
    count_column("Morality", "morality"),
    count_column("Conflict", "conflict"),
    flag_column("Dark Side", "dark_side"),
    list_column(
        "Motivations", "motivations", "Motivation", lambda text, _: Motivation(text), _name
    ),
    list_column("Tags", "tags"),
    flag_column("Dead", "dead"),
)
