"""The columns of a Star Wars roster that hold skills."""

from typing import Any

from msgspec.structs import replace

from models.exchange._columns import Cell, Column
from models.exchange._text import is_nothing, join_list, quoted, split_list, yes_or_no
from models.exchange.star_wars import _entries
from models.exchange.star_wars._keys import SKILL_KEYS
from models.exchange.star_wars._skills import Meant, meant_by
from models.rules.refusal import Refusal
from models.rules.star_wars.character.skills import SKILLS
from models.rules.star_wars.sheet import Kind, Sheet, Skill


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


COLUMNS = (
    *map(_skill_column, SKILLS),
    Column("Other Skills", "Skills", _other_skills, _put_skills, is_list=True),
    _marked_skills("Career Skills", "career"),
    _marked_skills("Group Skills", "group"),
)
