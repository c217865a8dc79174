"""The columns of a Star Wars roster."""

import re
from collections.abc import Callable
from dataclasses import replace as changed
from operator import attrgetter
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
    read_entries,
    taking,
)
from models.exchange._text import is_nothing, join_list, one_line, quoted, split_list, yes_or_no
from models.exchange.star_wars import _entries, _names, _stat_lines
from models.exchange.star_wars._keys import SKILL_KEYS
from models.exchange.star_wars._powers import powers_apart
from models.exchange.star_wars._skills import Meant, meant_by
from models.rules.refusal import Refusal
from models.rules.star_wars.character.features import ADVERSARY, describe_feature
from models.rules.star_wars.character.skills import SKILLS
from models.rules.star_wars.injuries.critical_table import result_named
from models.rules.star_wars.sheet import (
    Armor,
    Commitment,
    Critical,
    Gear,
    Kind,
    Motivation,
    Power,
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
_SEVERITIES = ("easy", "average", "hard", "daunting")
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


def _put_defense(sheet: Sheet, cell: Cell) -> Sheet:
    """`1/0` is melee and then ranged, and one number is both."""
    if is_nothing(cell.text):
        return sheet
    melee, _, ranged = cell.text.replace("|", "/").partition("/")
    both = [Cell(text, cell.thousands, cell.warnings).number() for text in (melee, ranged or melee)]
    return replace(sheet, melee_defense=both[0], ranged_defense=both[1])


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
        meant = [Meant(t) if t in own else meant_by(t) for t in split_list(cell.text)]
        cell.warnings.extend(each.doubt for each in meant if each.doubt)
        marked = [each.name for each in meant]
        for name in (*own, *marked):
            sheet = _with_skill(sheet, name, **{mark: name in marked})
        return sheet

    def get(sheet: Sheet) -> str:
        skills: tuple[Skill, ...] = sheet.skills
        return join_list(each.name for each in skills if getattr(each, mark))

    return Column(heading, "", get, put, is_list=True)


def _write_talent(talent: Talent) -> str:
    plain = talent.rank == 1 and _entries.ranked(talent.name)[1] is None
    return talent.name if plain else f"{talent.name} {talent.rank}"


def _put_talents(sheet: Sheet, cell: Cell) -> Sheet:
    """Stat blocks list the Force rating and the powers among the talents."""
    listed: Sheet = _TALENTS.put(sheet, cell)
    if listed.talents == sheet.talents:
        return sheet
    talents, powers = powers_apart(listed.talents)
    owned = {each.name.casefold() for each in sheet.powers}
    return replace(
        listed,
        talents=talents,
        powers=(*sheet.powers, *(each for each in powers if each.name.casefold() not in owned)),
        force_rating=max(sheet.force_rating, listed.talent_rank("Force Rating")),
    )


def _put_adversary(sheet: Sheet, cell: Cell) -> Sheet:
    rank = 0 if is_nothing(cell.text) else cell.number()
    if rank == sheet.talent_rank(ADVERSARY) or not rank:
        return sheet
    others = (each for each in sheet.talents if each.name != ADVERSARY)
    return replace(sheet, talents=(Talent(ADVERSARY, rank), *others))


def _power_column(heading: str, aliases: str, *, signature: bool) -> Column:
    def own(sheet: Sheet) -> tuple[Power, ...]:
        return tuple(each for each in sheet.powers if each.signature is signature)

    def read(text: str, _warnings: list[str]) -> Power:
        return Power(text, signature=signature)

    def put(sheet: Sheet, cell: Cell) -> Sheet:
        listed = read_entries(
            split_list(cell.text), cell.warnings, own(sheet), read, _name, taking()
        )
        others = (each for each in sheet.powers if each.signature is not signature)
        return sheet if listed == own(sheet) else replace(sheet, powers=(*others, *listed))

    return Column(heading, aliases, lambda s: join_list(map(_name, own(s))), put, is_list=True)


def _counted(write: Callable[[Any], str]) -> Callable[[Any], str]:
    def with_stock(item: Gear | Weapon | Armor) -> str:
        text = write(item)
        plain = item.stock == 1 and _entries.counted_thing(text)[0] == text
        return text if plain else f"{text} x{item.stock}"

    return with_stock


def _read_gear(text: str, warnings: list[str]) -> Gear:
    name, stock = _entries.counted_thing(text)
    typed = _entries.typed_gear(text, warnings)
    return typed if describe_feature(typed.name) else Gear(name, stock)


def _read_armor(text: str, warnings: list[str]) -> Armor:
    """A roster's soak is a total."""
    armor = _stat_lines.read_armor(text, warnings)
    return replace(armor, counted=not armor.known)


def _put_weapons(sheet: Sheet, cell: Cell) -> Sheet:
    if cell.text == _WEAPONS.get(sheet):
        return sheet
    whole = join_list(_stat_lines.rejoined(split_list(cell.text)))
    after: Sheet = _WEAPONS.put(sheet, Cell(whole, cell.thousands, cell.warnings))
    return after


def _put_gear(sheet: Sheet, cell: Cell) -> Sheet:
    """A stat block has one line of equipment, in which figures mark the weapons and armor."""
    own, gear = set(split_list(str(_GEAR.get(sheet)))), []
    for text in split_list(cell.text):
        if text in own or not (thing := _stat_lines.with_figures(text, cell.warnings)):
            gear.append(text)
            continue
        field = "weapons" if isinstance(thing, Weapon) else "armor"
        had = {each.name: each for each in getattr(sheet, field)}
        if old := had.get(thing.name):
            new = _stat_lines.with_new_figures(old, thing)
            things = tuple(new if each is old else each for each in getattr(sheet, field))
        else:
            things = (*getattr(sheet, field), thing)
        sheet = replace(sheet, **{field: things})
    after: Sheet = _GEAR.put(sheet, Cell(join_list(gear), cell.thousands, cell.warnings))
    return after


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
_TALENTS = list_column(
    "Talents", "talents", "Talent, Abilities", _entries.typed_talent, _write_talent, taking("rank")
)
_WEAPONS, _ARMOR, _GEAR = (
    list_column(
        heading, heading.lower(), aliases, read, _counted(write), _stat_lines.with_new_figures
    )
    for heading, aliases, read, write in (
        ("Weapons", "Weapon, Attacks", _stat_lines.read_weapon, _stat_lines.write_weapon),
        ("Armor", "Armour", _read_armor, _stat_lines.write_armor),
        ("Gear", "Items, Equipment, Inventory", _read_gear, _name),
    )
)
COLUMNS = (
    changed(_KIND, put=_put_kind),
    Column("Species", "Race", lambda sheet: sheet.species, _put_species),
    flag_column("Droid", "droid", "Is droid"),
    Column("Career", "", lambda sheet: sheet.career, _put_career),
    list_column("Specializations", "specializations", "Specialization, Specialisations, Spec"),
    number_column("Group Size", "count", "Count, Minions, Quantity", low=1),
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
    Column("Defense", "Defence, Def, M/R defense, M/R defence", str, _put_defense, written=False),
    number_column("Melee Defense", "melee_defense", "Melee defence, Defense melee, M def"),
    number_column("Ranged Defense", "ranged_defense", "Ranged defence, Defense ranged, R def"),
    _track("Wounds", "wounds", "Wound, Current wounds, Wounds taken", "wound_threshold"),
    _track("Strain", "strain", "Current strain, Strain taken", "strain_threshold"),
    list_column(
        "Criticals", "criticals", "Critical injuries, Crits", _read_critical, _write_critical
    ),
    *map(_skill_column, SKILLS),
    Column("Other Skills", "Skills", _other_skills, _put_skills, is_list=True),
    _marked_skills("Career Skills", "career"),
    _marked_skills("Group Skills", "group"),
    _power_column("Force Powers", "Force power, Powers", signature=False),
    _power_column("Signature Abilities", "Signature ability", signature=True),
    changed(_TALENTS, put=_put_talents),
    Column(ADVERSARY, "", str, _put_adversary, written=False),
    number_column("Force Rating", "force_rating", "FR"),
    changed(_WEAPONS, put=_put_weapons),
    _ARMOR,
    changed(_GEAR, put=_put_gear),
    count_column("Credits", "credits", "Cred, Creds, Money", signed=True),
    count_column("XP Earned", "xp_earned", "XP, Experience, Total XP", signed=True),
    count_column("XP Spent", "xp_spent", "Spent XP", signed=True),
    _commitment_column("Obligations", "obligations", "Obligation"),
    _commitment_column("Duties", "duties", "Duty"),
    count_column("Morality", "morality"),
    count_column("Conflict", "conflict"),
    list_column(
        "Motivations", "motivations", "Motivation", lambda text, _: Motivation(text), _name
    ),
    list_column("Tags", "tags"),
    flag_column("Dead", "dead"),
)
