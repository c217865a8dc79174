"""OggDude's specializations, Force powers and signature abilities."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from models.exchange import limits
from models.exchange._node import Node, from_xml
from models.exchange.catalogue._records import Record, children
from models.exchange.star_wars._keys import POWER_KEYS, SPECIALIZATION_KEYS
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue_entries import Box
from models.rules.star_wars.sheet import Cell
from models.rules.values import MAX_COUNT

_COLUMNS = 4
_MOST_ROWS = 12
_COST_A_ROW = 5
_STEPS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def specialization(record: Record) -> entries.SpecializationEntry:
    node, rows = record.node, _rows(record, "TalentRows/TalentRow")
    boxes = []
    for number, row in enumerate(rows):
        stated = next((each.number(MAX_COUNT) for each in _cells(record, row, "Cost")), 0)
        cost = stated or _COST_A_ROW * (number + 1)
        keys = enumerate(each.text for each in _cells(record, row, "Talents/Key"))
        boxes += [Box(Cell(number, column), key, cost) for column, key in keys if key]
    return entries.SpecializationEntry(
        **_heading(record, SPECIALIZATION_KEYS),
        boxes=tuple(boxes),
        links=_links(record, rows, boxes),
        least_force_rating=node["Attributes.Requirement.MinForceRating"].number(),
        skills=record.labels.skills_in(node["CareerSkills.Key"]),
        universal=node["Universal"].flag,
        force_rating=node["Attributes.ForceRating"].number(),
    )


def power(record: Record) -> entries.PowerEntry:
    least = record.node["MinForceRating"].number() or 1
    heading = _heading(record, POWER_KEYS)
    return entries.PowerEntry(**heading, **_abilities(record), least_force_rating=least)


def signature(record: Record) -> entries.SignatureEntry:
    careers = tuple(each.text for each in record.node["Careers.Key"].items())
    return entries.SignatureEntry(**record.heading(), **_abilities(record), careers=careers)


def upgrade(record: Record) -> entries.UpgradeEntry:
    return entries.UpgradeEntry(**record.heading())


def _heading(record: Record, names: Mapping[str, str]) -> dict[str, Any]:
    """With the English name, by which a sheet finds the tree in a translated set."""
    return record.heading(standard_name=names.get(record.key.upper(), record.key.title()))


def _abilities(record: Record) -> dict[str, Any]:
    """A wide box has its width and cost in its first cell. Equal neighbours can be two boxes."""
    rows, boxes = _rows(record, "AbilityRows/AbilityRow"), []
    for number, row in enumerate(rows):
        keys, spans, costs = (
            _cells(record, row, path)
            for path in ("Abilities/Key", "AbilitySpan/Span", "Costs/Cost")
        )
        # A row may list a key for each box, and not for each cell.
        by_box = iter(keys) if len(keys) < len(spans) else None
        column = 0
        while column < min(len(spans), len(costs)):
            span = min(spans[column].number(), _COLUMNS - column)
            if span and (key := (next(by_box, Node("")) if by_box else keys[column]).text):
                boxes.append(Box(Cell(number, column), key, costs[column].number(MAX_COUNT), span))
            column += max(1, span)
    return {"boxes": tuple(boxes), "links": _links(record, rows, boxes)}


def _links(record: Record, rows: list[Element], boxes: list[Box]) -> tuple[tuple[Cell, Cell], ...]:
    """One that is marked at only one end still counts."""
    covering = {(b.cell.row, b.cell.column + part): b for b in boxes for part in range(b.span)}
    links = set()
    for number, row in enumerate(rows):
        for column, directions in enumerate(_cells(record, row, "Directions/Direction")):
            for tag, (down, right) in _STEPS.items():
                ends = sorted([(number, column), (number + down, column + right)])
                one, other = map(covering.get, ends)
                if directions[tag].flag and one and other and one != other:
                    links.add((Cell(*ends[0]), Cell(*ends[1])))
    return tuple(sorted(links))


def _rows(record: Record, path: str) -> list[Element]:
    rows = children(record.element, path)
    limits.check_count(len(rows), _MOST_ROWS, "rows")
    return rows


def _cells(record: Record, row: Element, path: str) -> list[Node]:
    cells = children(row, path)[:_COLUMNS]
    return [Node(from_xml(each), path, record.node.warnings) for each in cells]
