"""The columns of a Star Wars roster."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from models.exchange._columns import (
    Cell,
    Column,
    choice_column,
    count_column,
    flag_column,
    list_column,
    number_column,
    text_column,
)
from models.exchange._text import is_nothing, join_list, one_line, quoted, split_list, yes_or_no
from models.exchange.star_wars import _entries
from models.exchange.star_wars._keys import SKILL_KEYS
from models.exchange.star_wars._skills import meant_by
from models.rules.refusal import Refusal
from models.rules.star_wars.character.skills import SKILLS
from models.rules.star_wars.injuries.critical_table import result_named
from models.rules.star_wars.sheet import (
    Armor,
    Commitment,
    Critical,
    Gear,
    Kind,
    Sheet,
    Skill,
    Talent,
    Weapon,
)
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
_SEVERITY = re.compile(r"(?i)(.*\S) \((?:severity )?([0-5])\)")
_SIZED = re.compile(r"(.*\S) \(?(\d{1,9})\)?")


def _put_species(sheet: Sheet, cell: Cell) -> Sheet:
    if (species := one_line(cell.text)) == sheet.species:
        return sheet
    return replace(sheet, species=species, droid=_entries.is_droid(species))


def _with_skill(sheet: Sheet, name: str, **fields: Any) -> Sheet:
    old = sheet.skill(name)
    new = replace(old, **fields)
    if old in sheet.skills:
        return replace(sheet, skills=tuple(new if each is old else each for each in sheet.skills))
    return sheet if new == old and name in SKILLS else replace(sheet, skills=(*sheet.skills, new))


def _skill_column(name: str) -> Column:
    def put(sheet: Sheet, cell: Cell) -> Sheet:
        if is_nothing(cell.text):
            return sheet
        if sheet.kind is not Kind.MINION:
            return _with_skill(sheet, name, rank=cell.number())
        ticked = yes_or_no(cell.text)
        return _with_skill(sheet, name, group=cell.number() > 0 if ticked is None else ticked)

    def get(sheet: Sheet) -> int:
        return int(sheet.skill(name).group) if sheet.kind is Kind.MINION else sheet.skill(name).rank

    aliases = [key for key, skill in SKILL_KEYS.items() if skill == name]
    if name.startswith("Knowledge"):
        aliases.append(name.removeprefix("Knowledge"))
    return Column(name, ",".join([*aliases, name.replace("Piloting", "Pilot")]), get, put)


def _other_skills(sheet: Sheet) -> str:
    """Those that the standard columns cannot express."""
    return join_list(
        f"{each.name} ({each.characteristic}) {each.rank}"
        if each.characteristic
        else f"{each.name} {each.rank}"
        for each in sheet.skills
        if each.characteristic or each.name not in SKILLS
    )


def _put_skills(sheet: Sheet, cell: Cell) -> Sheet:
    if cell.text == _other_skills(sheet):
        return sheet
    minion = sheet.kind is Kind.MINION
    for text in split_list(cell.text):
        typed, rank = _entries.ranked(text)
        if rank is None and not minion:
            raise Refusal(f"{quoted(text)} has no rank. Write it as in Mechanics 2.")
        name, characteristic, doubt = meant_by(typed)
        cell.warnings.extend(filter(None, [doubt]))
        sheet = _with_skill(
            sheet, name, rank=rank or 0, characteristic=characteristic, group=minion
        )
    return sheet


def _marked_skills(heading: str, mark: str) -> Column:
    def put(sheet: Sheet, cell: Cell) -> Sheet:
        own = {each.name for each in sheet.skills}
        marked = [t if t in own else meant_by(t).name for t in split_list(cell.text)]
        for name in (*own, *marked):
            sheet = _with_skill(sheet, name, **{mark: name in marked})
        return sheet

    def get(sheet: Sheet) -> str:
        skills: tuple[Skill, ...] = sheet.skills
        return join_list(each.name for each in skills if getattr(each, mark))

    return Column(heading, "", get, put)


def _write_talent(talent: Talent) -> str:
    plain = talent.rank == 1 and _entries.ranked(talent.name)[1] is None
    return talent.name if plain else f"{talent.name} {talent.rank}"


def _write_stock(item: Gear | Weapon | Armor) -> str:
    plain = item.stock == 1 and _entries.counted_thing(item.name)[0] == item.name
    return item.name if plain else f"{item.name} x{item.stock}"


def _read_stock(kind: Callable[..., object]) -> Callable[[str], object]:
    def read(text: str) -> object:
        name, stock = _entries.counted_thing(text)
        return kind(name, stock=stock)

    return read


def _write_critical(critical: Critical) -> str:
    result = result_named(critical.name)
    usual = result and result.severity == critical.severity
    return critical.name if usual else f"{critical.name} (severity {critical.severity})"


def _read_critical(text: str) -> Critical:
    if match := _SEVERITY.fullmatch(text):
        return _entries.critical(match[1], int(match[2]))
    if not result_named(text):
        raise Refusal(
            f"{quoted(text)} is not in the table of critical injuries. "
            "Give its name and severity, as in Cracked rib (severity 2)."
        )
    return _entries.critical(text)


def _commitment_column(heading: str, path: str, single: str) -> Column:
    def read(text: str) -> Commitment:
        match = _SIZED.fullmatch(f"{single} {text}" if text.isdecimal() else text)
        return Commitment(match[1], int(match[2])) if match else Commitment(text)

    return list_column(heading, path, single, read, lambda each: f"{each.name} {each.size}")


def _put_kind(sheet: Sheet, cell: Cell) -> Sheet:
    """A new rival or minion has a strain threshold only if a later column gives one."""
    after: Sheet = _KIND.put(sheet, cell)
    lost_track = sheet.has_strain_track and not after.has_strain_track
    return replace(after, strain_threshold=0) if lost_track else after


def _track(heading: str, path: str, aliases: str, threshold: str) -> Column:
    return number_column(heading, path, aliases, high=MAX_COUNT, out_of=threshold)


_KIND = choice_column("Type", "kind", "Kind, Tier, NPC type", _entries.KINDS)
COLUMNS = (
    Column(_KIND.heading, _KIND.aliases, _KIND.get, _put_kind),
    Column("Species", "Race", lambda sheet: sheet.species, _put_species),
    flag_column("Droid", "droid", "Is droid"),
    text_column("Career", "career"),
    list_column("Specializations", "specializations", "Specialization, Specialisations, Spec"),
    number_column("Group Size", "count", "Count, Minions, Quantity", low=1),
    *(
        number_column(name, f"characteristics.{name.lower()}", aliases)
        for name, aliases in _CHARACTERISTICS.items()
    ),
    count_column("Wound Threshold", "wound_threshold", "WT, Wound thresh, Max wounds, Wounds max"),
    count_column(
        "Strain Threshold", "strain_threshold", "ST, Strain thresh, Max strain, Strain max"
    ),
    count_column("Soak", "soak", "Soak value"),
    number_column("Melee Defense", "melee_defense", "Melee defence, Defense melee, M def"),
    number_column("Ranged Defense", "ranged_defense", "Ranged defence, Defense ranged, R def"),
    _track("Wounds", "wounds", "Wound, Current wounds, Wounds taken", "wound_threshold"),
    _track("Strain", "strain", "Current strain, Strain taken", "strain_threshold"),
    list_column(
        "Criticals", "criticals", "Critical injuries, Crits", _read_critical, _write_critical
    ),
    *map(_skill_column, SKILLS),
    Column("Other Skills", "Skills", _other_skills, _put_skills),
    _marked_skills("Career Skills", "career"),
    _marked_skills("Group Skills", "group"),
    list_column("Talents", "talents", "Talent, Abilities", _entries.typed_talent, _write_talent),
    number_column("Force Rating", "force_rating", "FR"),
    list_column("Weapons", "weapons", "Weapon", _read_stock(Weapon), _write_stock),
    list_column("Armor", "armor", "Armour", _read_stock(Armor), _write_stock),
    list_column(
        "Gear", "gear", "Items, Equipment, Inventory", _read_stock(_entries.gear), _write_stock
    ),
    count_column("Credits", "credits", "Cred, Creds, Money", signed=True),
    count_column("XP Earned", "xp_earned", "XP, Experience, Total XP", signed=True),
    count_column("XP Spent", "xp_spent", "Spent XP", signed=True),
    _commitment_column("Obligations", "obligations", "Obligation"),
    _commitment_column("Duties", "duties", "Duty"),
    count_column("Morality", "morality"),
    count_column("Conflict", "conflict"),
    list_column("Tags", "tags"),
    flag_column("Dead", "dead"),
)
