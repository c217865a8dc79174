"""Changing a sheet's skills, and the GM's own among them."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.sheet import Sheet, Skill
from models.rules.values import Outcome
from models.rules.words import listed, same_name


def skill_named(sheet: Sheet, name: str) -> str:
    """As the sheet spells it."""
    if (skill := stats.skill_spelling(sheet, name)) not in stats.skill_names(sheet):
        raise Refusal(f"{sheet.name} has no skill called {name}.")
    return skill


def with_skill(sheet: Sheet, skill: Skill, instead_of: str = "") -> Sheet:
    """A standard skill with nothing particular about it is not stored."""
    if skill.characteristic == SKILLS.get(skill.name):
        skill = replace(skill, characteristic="")
    new = () if skill.name in SKILLS and skill == Skill(skill.name) else (skill,)
    old, skills = instead_of or skill.name, sheet.skills
    place = next((n for n, own in enumerate(skills) if same_name(own.name, old)), len(skills))
    return replace(sheet, skills=(*skills[:place], *new, *skills[place + 1 :]))


def add_skill(sheet: Sheet, skill: Skill) -> Outcome[Sheet]:
    _verify(sheet, skill)
    after = with_skill(sheet, skill)
    return Outcome(after, (f"{sheet.name} gains the skill {_describe(after, skill.name)}.",))


def change_skill(sheet: Sheet, name: str, skill: Skill) -> Outcome[Sheet]:
    """Only a skill of the GM's own can take another name."""
    name = skill_named(sheet, name)
    if name in SKILLS and skill.name != name:
        raise Refusal(f"{name} is a standard skill, and keeps its name.")
    _verify(sheet, skill, besides=name)
    after = with_skill(sheet, skill, name)
    was, now = _describe(sheet, name), _describe(after, skill.name)
    if was == now:
        return Outcome(sheet)
    return Outcome(after, (f"The GM edits {sheet.name}: {was} becomes {now}.",))


def remove_skill(sheet: Sheet, name: str) -> Outcome[Sheet]:
    if (name := skill_named(sheet, name)) in SKILLS:
        raise Refusal(f"{name} is a standard skill, which everyone has.")
    after = replace(sheet, skills=tuple(own for own in sheet.skills if own.name != name))
    return Outcome(after, (f"{sheet.name} loses the skill {name}.",))


def _verify(sheet: Sheet, skill: Skill, besides: str = "") -> None:
    if not skill.name.strip():
        raise Refusal("A skill needs a name.")
    if any(same_name(skill.name, name) for name in stats.skill_names(sheet) if name != besides):
        raise Refusal(f"{sheet.name} already has {skill.name}.")
    if skill.characteristic not in ("", *CHARACTERISTICS):
        raise Refusal(f"The characteristics are {listed(CHARACTERISTICS)}.")


def _describe(sheet: Sheet, name: str) -> str:
    skill = sheet.skill(name)
    marks = (
        stats.skill_characteristic(sheet, name),
        "career" if skill.career else "",
        "group" if skill.group else "",
    )
    return f"{name} {skill.rank} ({', '.join(filter(None, marks))})"
