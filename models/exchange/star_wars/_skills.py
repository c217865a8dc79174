"""Skills under their standard names, however a file spells them."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from models.exchange._text import quoted, squashed
from models.exchange.star_wars._keys import SKILL_KEYS
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.sheet import Skill

_FAMILY = re.compile(r"^(knowledge|ranged|range|piloting|pilot)")
_CHARACTERISTIC = re.compile(rf"(?i)(.*\w)\W+({'|'.join(CHARACTERISTICS)})\W*")
_LONGEST = 40

_EXACT = {squashed(name): name for name in SKILLS}
# Without the family's name, whose length would make any two knowledges look alike.
_SPELLINGS = {_FAMILY.sub("", key): name for key, name in _EXACT.items()} | {
    "lightsabre": "Lightsaber",
    "coerce": "Coercion",
    "deceit": "Deception",
    "planet": "Piloting (Planetary)",
    "coreworld": "Knowledge (Core Worlds)",
}


class Meant(NamedTuple):
    name: str
    characteristic: str = ""
    doubt: str = ""


@lru_cache(maxsize=2048)
def meant_by(typed: str) -> Meant:
    """A skill that is not recognised keeps the name that it was given."""
    key = squashed(typed)
    if name := _EXACT.get(key) or SKILL_KEYS.get(typed.upper()):
        return Meant(name)
    if len(typed) <= _LONGEST:
        if paired := _CHARACTERISTIC.fullmatch(typed):
            return meant_by(paired[1])._replace(characteristic=paired[2].capitalize())
        tail = _FAMILY.sub("", key)
        # "Knowledge: Medicine" is a knowledge, and not Medicine.
        family = key[:4] if tail != key else ""
        kin = {k: name for k, name in _SPELLINGS.items() if name.lower().startswith(family)}
        if name := kin.get(tail):
            return Meant(name)
        close = get_close_matches(tail, kin, 1, 0.8)
        if name := kin[close[0]] if close else _nearly_whole(key):
            return Meant(name, doubt=f"The skill {quoted(typed)} is read as {name}.")
    return Meant(typed, doubt=f"{quoted(typed)} is kept as a custom skill.")


def weapon_skill(typed: str, warnings: list[str]) -> str:
    name, _, doubt = meant_by(typed) if typed else Meant("")
    warnings.extend(filter(None, [doubt]))
    return name


def _nearly_whole(key: str) -> str:
    """For a slip in the family's name."""
    return next((_EXACT[close] for close in get_close_matches(key, _EXACT, 1, 0.9)), "")


def standard_skills(typed: Iterable[Skill], warnings: list[str]) -> tuple[Skill, ...]:
    """Leaves out standard skills about which there is nothing to say."""
    skills: dict[str, Skill] = {}
    for skill in typed:
        name, paired, doubt = meant_by(skill.name)
        characteristic = paired or skill.characteristic.capitalize()
        if characteristic == SKILLS.get(name) or characteristic not in CHARACTERISTICS:
            characteristic = ""
        found = replace(skill, name=name, characteristic=characteristic)
        if (name in SKILLS and found == Skill(name)) or found == skills.get(name):
            continue
        if name in skills:
            doubt = f"{name} is listed twice; {quoted(skill.name)} is kept beside it."
            found = replace(found, name=skill.name if skill.name != name else f"{name} (second)")
        skills[found.name] = found
        warnings.extend(filter(None, [doubt]))
    return tuple(skills.values())
