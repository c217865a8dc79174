"""The columns of a Star Wars roster that list talents, powers and belongings."""

import re
from collections.abc import Callable
from dataclasses import replace as changed
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from models.exchange._columns import (
    Cell,
    Column,
    ReadEntry,
    list_column,
    number_column,
    read_entries,
    taking,
)
from models.exchange._text import is_nothing, join_list, split_list
from models.exchange.star_wars import _entries, _stat_lines
from models.exchange.star_wars._blocks import listed_as_talents
from models.rules.star_wars.character.features import ADVERSARY, GEAR
from models.rules.star_wars.sheet import Armor, Gear, Power, Sheet, Talent, Weapon

_COUNTS_AS = re.compile(r"(?i)(.*\S) \(counts as (?:an? )?([^()]+)\)")
_name = attrgetter("name")


def _write_talent(talent: Talent) -> str:
    plain = talent.rank == 1 and _entries.ranked(talent.name)[1] is None
    return talent.name if plain else f"{talent.name} {talent.rank}"


def _put_talents(sheet: Sheet, cell: Cell) -> Sheet:
    """Stat blocks list the Force rating and the powers among the talents."""
    listed: Sheet = _TALENTS.put(sheet, cell)
    if listed.talents == sheet.talents:
        return sheet
    rating = max(sheet.force_rating, listed.talent_rank("Force Rating"))
    return replace(listed, force_rating=rating, **listed_as_talents(listed.talents, sheet.powers))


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


def _things(heading: str, aliases: str, read: ReadEntry, write: Callable[[Any], str]) -> Column:
    def with_stock(item: Gear | Weapon | Armor) -> str:
        text = write(item)
        plain = item.stock == 1 and _entries.counted_thing(text)[0] == text
        return text if plain else f"{text} x{item.stock}"

    keep = _stat_lines.with_new_figures
    return list_column(heading, heading.lower(), aliases, read, with_stock, keep)


def _write_gear(gear: Gear) -> str:
    return f"{gear.name} (counts as {gear.counts_as})" if gear.counts_as else gear.name


def _read_gear(text: str, warnings: list[str]) -> Gear:
    name, stock = _entries.counted_thing(text)
    stand_in = _COUNTS_AS.fullmatch(name)
    if stand_in and (standard := _entries.healing_name(stand_in[2])):
        return Gear(stand_in[1], stock, counts_as=standard)
    typed = _entries.typed_gear(text, warnings)
    return typed if typed.name in GEAR else Gear(name, stock)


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


_TALENTS = list_column(
    "Talents", "talents", "Talent, Abilities", _entries.typed_talent, _write_talent, taking("rank")
)
_WEAPONS = _things("Weapons", "Weapon, Attacks", _stat_lines.read_weapon, _stat_lines.write_weapon)
_ARMOR = _things("Armor", "Armour", _read_armor, _stat_lines.write_armor)
_GEAR = _things("Gear", "Items, Equipment, Inventory", _read_gear, _write_gear)
COLUMNS = (
    _power_column("Force Powers", "Force power, Powers", signature=False),
    _power_column("Signature Abilities", "Signature ability", signature=True),
    changed(_TALENTS, put=_put_talents),
    Column(ADVERSARY, "", str, _put_adversary, written=False),
    number_column("Force Rating", "force_rating", "FR"),
    changed(_WEAPONS, put=_put_weapons),
    _ARMOR,
    changed(_GEAR, put=_put_gear),
)
