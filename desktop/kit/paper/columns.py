"""Blocks side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.kit.paper.blocks import (
    GAP,
    LEAST_ROOM_TO_SPLIT,
    LINE,
    Block,
    Either,
    Fit,
    Piece,
    Stack,
)

FILL = -1
"""Among a row's widths: a share of what the fixed widths leave. `2 * FILL` is two shares."""

_GUTTER = 20
_NARROWEST_COLUMN = 400
_LOPSIDED = 10 * LINE
_ENDLESS = 1e9


@dataclass(frozen=True, slots=True)
class Row:
    """Side by side, in equal shares unless there are `widths`. A short row is never split."""

    cells: Sequence[Block | None]
    widths: Sequence[float] = ()
    gap: float = 8

    def fit(self, width: float, room: float) -> Fit:
        widths = _share_out(width, self.widths or [FILL] * len(self.cells), self.gap)
        fits = [
            cell.fit(each, room) if cell else (None, None)
            for cell, each in zip(self.cells, widths, strict=True)
        ]
        pieces, rests = [piece for piece, _ in fits], [rest for _, rest in fits]
        if not any(rests):
            return _side_by_side(pieces, widths, self.gap), None
        if room < LEAST_ROOM_TO_SPLIT:
            return None, self
        return _side_by_side(pieces, widths, self.gap), self._continued(rests)

    def _continued(self, rests: list[Block | None]) -> Block:
        return replace(self, cells=rests)


@dataclass(frozen=True, slots=True)
class Columns(Row):
    """A row of long lists. What they cannot hold flows on together, leaving no column empty."""

    gap: float = _GUTTER

    def _continued(self, rests: list[Block | None]) -> Block:
        rest = Stack(rests, GAP)
        return Either(rest, _Flow(rest))


@dataclass(frozen=True, slots=True)
class Pair:
    """Two lists side by side. Where one is much the longer, they share the columns evenly."""

    first: Block
    second: Block

    def fit(self, width: float, room: float) -> Fit:
        widths = _share_out(width, (FILL, FILL), GAP)
        pieces = (each.fit(widths[0], _ENDLESS)[0] for each in (self.first, self.second))
        heights = [piece.height if piece else 0 for piece in pieces]
        if max(heights) - min(heights) < _LOPSIDED:
            return Columns([self.first, self.second], gap=GAP).fit(width, room)
        both, height = Stack([self.first, self.second], GAP), sum(heights) / 2
        while True:
            piece, rest = _down_columns(both, widths, min(height, room), GAP)
            if not rest or height >= room:
                return piece, rest
            height += LINE


@dataclass(frozen=True, slots=True)
class _Flow:
    """As in a newspaper, with as many columns as the width allows."""

    block: Block

    def fit(self, width: float, room: float) -> Fit:
        widths = _share_out(width, [FILL] * max(1, int(width // _NARROWEST_COLUMN)), _GUTTER)
        piece, rest = _down_columns(self.block, widths, room, _GUTTER)
        return piece, Either(rest, _Flow(rest)) if rest else None


def _share_out(width: float, widths: Sequence[float], gap: float) -> list[float]:
    """Turns each FILL into a length."""
    free = width - gap * (len(widths) - 1) - sum(each for each in widths if each > 0)
    shares = sum(each for each in widths if each < 0)
    return [each if each >= 0 else free * each / shares for each in widths]


def _down_columns(block: Block, widths: list[float], room: float, gap: float) -> Fit:
    pieces: list[Piece | None] = []
    rest: Block | None = block
    for width in widths:
        piece, rest = rest.fit(width, room) if rest else (None, None)
        pieces.append(piece)
    return _side_by_side(pieces, widths, gap), rest


def _side_by_side(pieces: list[Piece | None], widths: list[float], gap: float) -> Piece | None:
    def paint(painter: QPainter, rect: QRectF) -> None:
        left = rect.left()
        for piece, width in zip(pieces, widths, strict=True):
            if piece:
                piece.paint(painter, QRectF(left, rect.top(), width, rect.height()))
            left += width + gap

    if not (found := [piece for piece in pieces if piece]):
        return None
    return Piece(max(each.height for each in found), paint, max(each.stretch for each in found))
