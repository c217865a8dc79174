"""Pools as shapes, and the table of skills."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.games.star_wars.dice.painting import paint_pool
from desktop.kit.painting.colours import PAPER
from desktop.kit.paper.blocks import Block, Drawing, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.gauges import dots
from desktop.kit.paper.parts import INSET, PencilLines, caption, paint_rule, section
from desktop.kit.paper.text import ASIDE, BODY, FINE, STRONG, Style, Text, width_of
from models.rules.star_wars import stats
from models.rules.star_wars.character.skills import COMBAT_SKILLS, GENERAL_SKILLS, KNOWLEDGE_SKILLS
from models.rules.star_wars.dice import Die, Pool
from models.rules.star_wars.sheet import Kind, Sheet

DIE = 15

_RANKS = 5
_USUAL_GROUP = 4
_MOST_SHAPES = 8
_SKILL_COLUMNS = (FILL, 26, 55, 80)
_KEY = Style(12, BODY.pitch, muted=True)


def pool(dice: Pool) -> Block:
    """One too large to count at a glance is written in letters, as in the journal."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        margin = (rect.height() - DIE) / 2
        paint_pool(painter, rect.adjusted(0, margin, 0, -margin), dice, PAPER)

    if len(letters := str(dice)) > _MOST_SHAPES:
        return Text(" ".join(f"{letters.count(die)}{die}" for die in Die if die in letters), ASIDE)
    return Drawing(BODY.pitch, paint)


def named_pools(sheet: Sheet, skills: list[str], across: int, dice_width: float = 66) -> Block:
    """A grid, filled column by column. A rule leads the eye from each name to its dice."""

    def line(name: str) -> Block:
        parts = [Text(_short(name), FINE), pool(stats.skill_dice(sheet, name))]
        return Padded(Row(parts, (FILL, dice_width), gap=2), behind=paint_rule)

    cells: list[Block | None] = [*map(line, skills), *[None] * (-len(skills) % across)]
    down = len(cells) // across
    return Stack([Row(cells[first::down], gap=14) for first in range(down)])


def group_pools(group: Sheet) -> Block:
    """Each group skill's pool for each number of minions still standing."""
    names = [name for name in stats.skill_names(group) if group.skill(name).group]
    # A lone minion is a pattern from the library, to be fielded in any number.
    sizes = range(min(group.count, _RANKS + 1) if group.count > 1 else _USUAL_GROUP, 0, -1)
    widths = (92, *[FILL] * len(sizes))
    heads = [caption(f"{size}{'+' if _RANKS < size < group.count else ''} up") for size in sizes]
    # Skills of one characteristic have the same pools, so they share a line.
    lines: dict[str, list[str]] = {}
    for name in names:
        lines.setdefault(stats.skill_characteristic(group, name), []).append(name)

    def row(alike: list[str]) -> Block:
        pools = (pool(stats.skill_dice(replace(group, count=n, wounds=0), alike[0])) for n in sizes)
        cells = [Text(", ".join(map(_short, alike)), FINE), *pools]
        return Padded(Row(cells, widths, gap=6), behind=paint_rule)

    rows = list(map(row, lines.values()))
    return Stack([Row([caption("Group skills"), *heads], widths, gap=6), *rows] if rows else [])


def key(*dice: Die) -> Block:
    """Which shape is which, since paper has no colours."""
    names = [die.name.capitalize() for die in dice]
    cells = [cell for name in names for cell in (pool(Pool(**{name.lower(): 1})), Text(name, _KEY))]
    widths = [width for name in names for width in (DIE + 1, width_of(name, _KEY) + 8)]
    return Row(cells, widths, gap=3)


def skills(sheet: Sheet) -> Block:
    groups = {
        "General": GENERAL_SKILLS,
        "Combat": COMBAT_SKILLS,
        "Knowledge": KNOWLEDGE_SKILLS,
        "Other": stats.custom_skills(sheet),
    }
    parts: list[Block] = []
    for group, names in groups.items():
        if names:
            head = Row([caption(group), None, caption("Rank"), caption("Pool")], _SKILL_COLUMNS, 3)
            parts += [Padded(head, INSET, above=4), *(_skill(sheet, name) for name in names)]
    mark = "group skill" if sheet.kind is Kind.MINION else "career skill"
    foot = Padded(key(Die.PROFICIENCY, Die.ABILITY), INSET, above=3)
    return section("Skills", *parts, PencilLines(least=0), foot, note=f"• {mark}")


def _short(skill: str) -> str:
    is_knowledge = skill in KNOWLEDGE_SKILLS
    return skill.removeprefix("Knowledge (").removesuffix(")") if is_knowledge else skill


def _skill(sheet: Sheet, name: str) -> Block:
    own, rank = sheet.skill(name), stats.skill_rank(sheet, name)
    marked = own.group if sheet.kind is Kind.MINION else own.career
    cells = [
        Text(_short(name) + (" •" if marked else ""), (STRONG if rank else BODY)._replace(size=14)),
        Text(stats.skill_characteristic(sheet, name)[:3], _KEY),
        dots(rank, _RANKS, pitch=10),
        pool(stats.skill_dice(sheet, name)) if sheet.name else None,
    ]
    return Padded(Row(cells, _SKILL_COLUMNS, gap=3), INSET, below=0.5, behind=paint_rule)
