"""Weapons and armor as the books print them: `Rifle (Ranged [Heavy]; Damage 9; Critical 3)`."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from models.exchange._text import is_nothing, masking_brackets
from models.exchange.limits import LONGEST_PARSED
from models.exchange.star_wars import _entries, _names
from models.exchange.star_wars._skills import meant_by, weapon_skill
from models.rules.star_wars.character.skills import COMBAT_SKILLS
from models.rules.star_wars.sheet import Armor, Gear, Quality, Weapon

_FIGURE = r"(?P<added>(?:brawn|br)? ?\+ ?)?(?P<figure>\d\d?)"
_DAMAGE = re.compile(rf"(?i)(?:damage|dam|dmg)\.?:? ?{_FIGURE}")
_DAMAGE_LAST = re.compile(rf"(?i){_FIGURE} (?:damage|dam|dmg)")
_BARE_FIGURE = re.compile(rf"(?i){_FIGURE}")
_CRITICAL = re.compile(r"(?i)crit(?:ical)?(?: rating)?\.?:? ?(\d\d?|[-–—]|n/a|none)")
_RANGE = re.compile(r"(?i)range\b:? ?[(\[]?([^()\[\]]+)[)\]]?|(\w+) range")
_LABEL = re.compile(r"(?i)^(skill|qualities|quality|special): ?")
_STAT = r"(?:soak|(?:melee |ranged )?defen[cs]e)"
_PROTECTION = re.compile(
    rf"(?i)(?:^|\+ ?)(\d\d?) (?:to )?({_STAT})\b"
    rf"|\b({_STAT}):? \+?(\d\d?)\b"
)


def read_weapon(text: str, warnings: list[str]) -> Weapon:
    """Without a damage, its figures are unknown."""
    text, stock = _entries.counted_thing(text)
    name, line = _name_and_line(text)
    fields: dict[str, Any] = {}
    doubts: list[str] = []
    others = [part for part in _parts(line) if not _take_figure(part, fields, doubts)]
    if not fields:
        return Weapon(text, stock=stock)
    warnings += doubts
    name, more = _entries.counted_thing(name)
    qualities, remarks = qualities_and_remarks(others, warnings)
    return Weapon(name, qualities=qualities, stock=max(stock, more), note=remarks, **fields)


def rejoined(entries: Iterable[str]) -> list[str]:
    """A stat line that has no brackets around it was cut up with the list that it is in."""
    lines: list[list[str]] = []
    for text in entries:
        if lines and _is_part_of_a_line(text):
            lines[-1].append(text)
        else:
            lines.append([text])
    return [_as_one(*line) for line in lines]


def write_weapon(weapon: Weapon) -> str:
    if not weapon.known:
        return weapon.name
    parts = [
        weapon.skill.replace("(", "[").replace(")", "]"),
        f"Damage {'+' if weapon.adds_brawn else ''}{weapon.damage}",
        f"Critical {weapon.critical}" if weapon.critical else "",
        f"Range [{weapon.range}]" if weapon.range else "",
        ", ".join(map(_write_quality, weapon.qualities)),
    ]
    return f"{weapon.name} ({'; '.join(filter(None, parts))})"


def read_armor(text: str, warnings: list[str]) -> Armor:
    """Without a soak or a defense, its figures are unknown."""
    text, stock = _entries.counted_thing(text)
    name, line = _name_and_line(text)
    figures: dict[str, int] = {}
    others = []
    for part in _parts(line):
        for before, what, what_first, after in _PROTECTION.findall(part):
            field = "soak" if (what or what_first).casefold() == "soak" else "defense"
            figures[field] = int(before or after)
        if not _PROTECTION.fullmatch(part) or re.search("(?i)melee|ranged", part):
            others.append(part)
    if not figures:
        return Armor(text, stock=stock)
    known = [part for part in others if _is_quality(part)]
    return Armor(
        name,
        soak=figures.get("soak", 0),
        defense=figures.get("defense", 0),
        stock=stock,
        note=", ".join(part for part in others if part not in known),
        qualities=tuple(_entries.quality(part, warnings) for part in known),
    )


def write_armor(armor: Armor) -> str:
    if not armor.known:
        return armor.name
    parts = [f"+{armor.soak} soak", f"+{armor.defense} defense" if armor.defense else ""]
    parts += map(_write_quality, armor.qualities)
    return f"{armor.name} ({', '.join(filter(None, parts))})"


def with_figures(text: str, warnings: list[str]) -> Weapon | Armor | None:
    """The weapon or armor in a list of equipment, which only its figures tell from gear."""
    if not any(map(str.isdecimal, text)):
        return None
    doubts: list[str] = []
    if (weapon := read_weapon(text, doubts)).known and weapon.skill:
        warnings += doubts
        return weapon
    return armor if (armor := read_armor(text, warnings)).known else None


def with_new_figures(old: Any, new: Weapon | Armor | Gear) -> Any:
    """An entry that a cell lists by its name alone keeps the figures that it has."""
    if isinstance(new, Gear) or not new.known:
        return replace(old, stock=new.stock)
    if isinstance(new, Weapon):
        figures = ["skill", "damage", "adds_brawn", "critical", "range"]
    else:
        figures = ["soak", "defense"]
    stated = {field: getattr(new, field) for field in (*figures, "qualities", "stock")}
    return replace(old, note=old.note or new.note, **stated)


def damage_in(text: str) -> tuple[int, bool] | None:
    """`7`, `+2` or `Brawn + 2`: the figure, and whether Brawn is added."""
    match = _BARE_FIGURE.fullmatch(text)
    return (int(match["figure"]), bool(match["added"])) if match else None


def qualities_and_remarks(
    parts: Iterable[str], warnings: list[str]
) -> tuple[tuple[Quality, ...], str]:
    """A few words are a quality, known or not, and a sentence is a remark."""
    qualities, remarks = [], []
    for part in (_LABEL.sub("", each) for each in parts):
        if _is_quality(part) or (len(part.split()) <= 3 and not is_nothing(part)):
            qualities.append(_entries.quality(part, warnings))
        elif not is_nothing(part):
            remarks.append(part)
    return tuple(qualities), ", ".join(remarks)


def _name_and_line(text: str) -> tuple[str, str]:
    """The figures are in the last brackets, or after a colon or a dash."""
    text = text.removesuffix(".")
    if len(text) > LONGEST_PARSED:
        return text, ""
    masked = masking_brackets(text)
    if colon := re.search(r"(?<=\S)(:| [-–—]) (?=.*\d)", masked):
        return text[: colon.start()], text[colon.end() :]
    if text.endswith((")", "]")) and (start := len(masked.rstrip("_"))) > 0:
        return text[:start].strip(), text[start + 1 : -1]
    name, _, unclosed = text.partition(" (")
    return (name, unclosed) if text.count("(") > text.count(")") else (text, "")


def _parts(line: str) -> list[str]:
    cuts = [-1, *(mark.start() for mark in re.finditer("[;,|]", masking_brackets(line))), len(line)]
    return [part for start, end in pairwise(cuts) if (part := line[start + 1 : end].strip())]


def _take_figure(part: str, fields: dict[str, Any], warnings: list[str]) -> bool:
    """Bare numbers are the damage and then the critical rating, as in the books' tables."""
    part = _LABEL.sub("", part)
    bare = _BARE_FIGURE.fullmatch(part) if fields else None
    damage = _DAMAGE.fullmatch(part) or _DAMAGE_LAST.fullmatch(part) or bare
    band = _RANGE.fullmatch(part)
    if damage and "damage" not in fields:
        fields.update(damage=int(damage["figure"]), adds_brawn=bool(damage["added"]))
    elif critical := _CRITICAL.fullmatch(part):
        fields["critical"] = int(critical[1]) if critical[1].isdecimal() else 0
    elif bare and "critical" not in fields:
        fields["critical"] = int(bare["figure"])
    elif "skill" not in fields and _is_weapon_skill(part):
        fields["skill"] = weapon_skill(part, warnings)
    elif band and (fields or _names.RANGES.find(band[1] or "")):
        fields["range"] = _names.RANGES.standard((band[1] or band[2]).strip(), warnings)
    elif fields and _names.RANGES.find(part):
        fields["range"] = _names.RANGES.standard(part, warnings)
    else:
        return False
    return True


def _is_weapon_skill(text: str) -> bool:
    """Mines and charges are set with Mechanics."""
    return meant_by(text).name in (*COMBAT_SKILLS, "Mechanics")


def _is_quality(text: str) -> bool:
    return bool(_names.QUALITIES.find(_entries.ranked(text)[0]))


def _is_part_of_a_line(text: str) -> bool:
    is_figure = any(each.fullmatch(text) for each in (_DAMAGE, _CRITICAL, _BARE_FIGURE))
    band = _RANGE.fullmatch(text)
    is_range = _names.RANGES.exact(band[1] or band[2] if band else text)
    # An entry that is only "Lightsaber" is a weapon, and not the skill of the one before it.
    is_skill = _is_weapon_skill(text) and meant_by(text).name != "Lightsaber"
    return bool(is_figure or is_range or is_skill or _is_quality(text))


def _as_one(first: str, *parts: str) -> str:
    if not parts:
        return first
    return f"{first}{';' if ': ' in masking_brackets(first) else ':'} {'; '.join(parts)}"


def _write_quality(quality: Quality) -> str:
    return f"{quality.name} {quality.rating}" if quality.rating else quality.name
