"""Slips to cut out, each with what one player is to pencil in."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.kit.paper.blocks import Block, Either, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.gauges import ticked
from desktop.kit.paper.pages import CUT
from desktop.kit.paper.parts import paint_heavy_rule
from desktop.kit.paper.text import BODY, CAPTION, SMALL, STRONG, SUBTITLE, Style, Text, flush_right

_MARGIN = 16
_SMALLEST = 110  # any less is hard to cut out, and easy to lose


def slips_page(slips: Sequence[tuple[str, Sequence[str]]], mark: str) -> Block:
    """Each is a name and its lines. They are set smaller where that keeps them on one page.

    Every slip bears the `mark`, since the page's footer is cut away.
    """
    large = _grid(slips, mark, across=2, name=SUBTITLE, line=BODY._replace(size=16))
    small = _grid(slips, mark, across=3, name=STRONG, line=SMALL._replace(pitch=BODY.pitch))
    return Either(large, Either(small, large))


def _grid(
    slips: Sequence[tuple[str, Sequence[str]]], mark: str, across: int, name: Style, line: Style
) -> Block:
    def slip(owner: str, lines: Sequence[str]) -> Block:
        head = Row(
            [Text(owner, name), Padded(flush_right(mark.upper(), CAPTION), above=6)], (FILL, 90)
        )
        words = [Padded(head, below=3, behind=paint_heavy_rule)]
        inside = Stack([*words, *(ticked(each, False, line) for each in lines)], 4)
        return Padded(inside, _MARGIN, _MARGIN - 4, _MARGIN, _paint_cuts, least=_SMALLEST)

    cells: list[Block | None] = [slip(*each) for each in slips]
    cells += [None] * (-len(cells) % across)
    return Stack([Row(cells[n : n + across], gap=0) for n in range(0, len(cells), across)])


def _paint_cuts(painter: QPainter, rect: QRectF) -> None:
    # White beneath, or the dashes of two neighbours would fill each other's gaps.
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(Qt.GlobalColor.white)
    painter.drawRect(rect)
    painter.setPen(CUT)
    painter.drawRect(rect)
