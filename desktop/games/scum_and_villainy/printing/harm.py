"""Harm, the healing clock, stress and trauma."""

from collections.abc import Iterator

from desktop.kit.paper.blocks import Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.gauges import boxes, clock, labelled, ticked
from desktop.kit.paper.parts import PencilLines, inset, paint_frame, paint_rule, section
from desktop.kit.paper.text import (
    ASIDE,
    BODY,
    SMALL,
    STRONG,
    SUBTITLE,
    Style,
    Text,
    centred,
    entry,
    flush_right,
)
from models.rules.scum_and_villainy.character.stress import is_retired, stress_boxes, trauma_boxes
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.harm import penalty
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, Armor, Injury, Sheet

LEVELS = sorted(HARM_SLOTS, reverse=True)

_SLOT = 38
_LARGE_BOX = 27
_WRITTEN = BODY._replace(size=17, pitch=20)


def tracker(sheet: Sheet) -> Block:
    rows = [_harm_row(sheet, level) for level in LEVELS]
    harm = section(
        "Harm",
        Padded(Stack(rows, 4), above=6),
        inset(beyond_the_tracker(sheet)),
        note="a full row moves harm up",
    )
    face = clock(sheet.healing.filled, sheet.healing.size, 3 * _SLOT + 8)
    healing = section("Healing clock", Padded(face, above=6))
    return Row([harm, healing], (FILL, 150), gap=20)


def endurance(sheet: Sheet, crew: Crew | None) -> Block:
    stress = boxes(sheet.stress, stress_boxes(sheet, crew), _LARGE_BOX)
    slots = trauma_boxes(sheet, crew)
    names = Stack([Text(name_traumas(sheet))]) if sheet.traumas else PencilLines(stretch=0)
    trauma = Row(
        [
            boxes(len(sheet.traumas), slots, _LARGE_BOX),
            Padded(names, above=2 if sheet.traumas else 0),
        ],
        (_LARGE_BOX * min(5, slots) + 1, FILL),
    )
    return Row(
        [
            section("Stress", inset(stress), note="the last box is a trauma"),
            section("Trauma", inset(trauma), note="retired" if is_retired(sheet, crew) else ""),
            section("Armor used", inset(Padded(armor(sheet), above=2))),
        ],
        (290, FILL, 240),
        gap=20,
    )


def armor(sheet: Sheet, style: Style = BODY) -> Block:
    return Row(
        [ticked(each.capitalize(), each in sheet.armor_used, style) for each in Armor], gap=2
    )


def brief_harm(sheet: Sheet) -> Block:
    """The three rows and the clock, small."""

    def line(level: int) -> Block:
        names = ", ".join(map(_name, sheet.injuries(level)))
        cells = [
            Text(str(level), STRONG),
            Text(names),
            flush_right(penalty(sheet, level) or "", ASIDE),
        ]
        return Padded(
            Row(cells, (10, FILL, 62), gap=4), below=1, behind=paint_rule if level > 1 else None
        )

    face = clock(sheet.healing.filled, sheet.healing.size, 60)
    return Row([Stack([line(level) for level in LEVELS]), face], (FILL, 60))


def brief_stress(sheet: Sheet, crew: Crew | None, pitch: float) -> Block:
    return labelled("Stress", boxes(sheet.stress, stress_boxes(sheet, crew), pitch), 38, ASIDE)


def beyond_the_tracker(sheet: Sheet) -> Block:
    return Stack([entry(name, words, SMALL) for name, words in _beyond(sheet)])


def name_traumas(sheet: Sheet) -> str:
    return ", ".join(trauma or "one to name" for trauma in sheet.traumas)


def _beyond(sheet: Sheet) -> Iterator[tuple[str, str]]:
    if sheet.catastrophe is not None:
        yield "Catastrophe", sheet.catastrophe or "the GM has yet to decide its cost"
    if sheet.lasting_losses:
        yield "Lasting losses", ", ".join(sheet.lasting_losses)


def _harm_row(sheet: Sheet, level: int) -> Block:
    names = [_name(injury) for injury in sheet.injuries(level)]
    names += [""] * (HARM_SLOTS[level] - len(names))
    slots = Row(
        [Padded(Text(name, _WRITTEN), 10, 9, 9, paint_frame, _SLOT) for name in names], gap=4
    )
    number = Padded(centred(str(level), SUBTITLE), above=6)
    cost = Padded(Text(penalty(sheet, level) or "no penalty"), above=9)
    return Row([number, slots, cost], (24, FILL, 76))


def _name(injury: Injury) -> str:
    return (injury.description or "Harm") + (" (patched today)" if injury.patched else "")
