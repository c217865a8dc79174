"""Who a character is and what they carry, for `medbay list --json`."""

from collections import Counter

from models.rules.star_wars import stats
from models.rules.star_wars.character.descriptions import text_of
from models.rules.star_wars.equipment.qualities import spelling
from models.rules.star_wars.sheet import Sheet, Weapon


def build_summary(sheet: Sheet) -> dict[str, object]:
    obligations: Counter[str] = Counter()
    for each in sheet.obligations:
        obligations[each.name] += each.size
    return {
        "species": sheet.species,
        "career": sheet.career,
        "obligations": dict(obligations),
        "talents": [
            {"name": each.name, "rank": each.rank, "description": text_of(each, sheet) or each.note}
            for each in sheet.talents
        ],
        "weapons": [_weapon(sheet, each) for each in sheet.weapons],
    }


def _weapon(sheet: Sheet, weapon: Weapon) -> dict[str, object]:
    brawn = stats.characteristic(sheet, "Brawn") if weapon.adds_brawn else 0
    return {
        "name": weapon.name,
        "skill": weapon.skill,
        "damage": None if weapon.damage is None else max(0, weapon.damage + brawn),
        "critical": weapon.critical if weapon.known else weapon.critical or None,
        "range": weapon.range,
        "qualities": {spelling(each): each.rating for each in weapon.qualities},
    }
