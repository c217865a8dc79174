"""Blocks: content that takes the room it is given, and hands on what does not fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

LINE = 24
"""From one line to the next, where there is room for a pencil."""
GAP = 12
LEAST_ROOM_TO_SPLIT = 170
"""With less room than this, a row or a heading moves on whole. A card has more."""

Paint = Callable[[QPainter, QRectF], object]


class Piece(NamedTuple):
    """What is ready to paint. Spare height on the page goes to those with `stretch`."""

    height: float
    paint: Paint
    stretch: int = 0


Fit = tuple[Piece | None, "Block | None"]
"""What fits, and what is left for the next page. Either can be nothing."""


class Block(Protocol):
    def fit(self, width: float, room: float) -> Fit: ...


@dataclass(frozen=True, slots=True)
class Drawing:
    """Never split, so it must be shorter than a card."""

    height: float
    paint: Paint

    def fit(self, width: float, room: float) -> Fit:
        if self.height > room:
            return None, self

        def paint(painter: QPainter, rect: QRectF) -> None:
            self.paint(painter, QRectF(rect.left(), rect.top(), width, self.height))

        return Piece(self.height, paint), None


@dataclass(frozen=True, slots=True)
class Later:
    """Built when its width is known, and not before its page is reached."""

    build: Callable[[float], Block]

    def fit(self, width: float, room: float) -> Fit:
        return self.build(width).fit(width, room)


@dataclass(frozen=True, slots=True)
class Stack:
    """One below the other. None is skipped, so that a part can be conditional."""

    blocks: Sequence[Block | None]
    gap: float = 0

    def fit(self, width: float, room: float) -> Fit:
        pieces: list[Piece] = []
        used, rest = -self.gap, None
        for number, block in enumerate(self.blocks):
            piece, left = block.fit(width, room - used - self.gap) if block else (None, None)
            if piece:
                pieces.append(piece)
                used += self.gap + piece.height
            if left:
                rest = Stack([left, *self.blocks[number + 1 :]], self.gap)
                break
        stretch = sum(piece.stretch for piece in pieces)

        def paint(painter: QPainter, rect: QRectF) -> None:
            top, spare, shares = rect.top(), max(0, rect.height() - used), stretch
            for piece in pieces:
                extra = 0.0
                if piece.stretch:
                    # Whole lines keep the gaps even; the last to stretch takes the remainder.
                    share = spare * piece.stretch / shares
                    extra = spare if piece.stretch == shares else share // LINE * LINE
                    spare, shares = spare - extra, shares - piece.stretch
                piece.paint(painter, QRectF(rect.left(), top, width, piece.height + extra))
                top += piece.height + extra + self.gap

        return Piece(used, paint, stretch) if pieces else None, rest


@dataclass(frozen=True, slots=True)
class Padded:
    """A block with space around it, and perhaps a frame or a rule painted behind."""

    block: Block
    across: float = 0
    above: float = 0
    below: float = 0
    behind: Paint | None = None
    least: float = 0  # its height when it holds less, or nothing

    def fit(self, width: float, room: float) -> Fit:
        if self.least > room:
            return None, self
        padding = self.above + self.below
        piece, left = self.block.fit(width - 2 * self.across, room - padding)
        rest = replace(self, block=left) if left else None
        if not piece and (rest or not self.least):
            return None, rest

        def paint(painter: QPainter, rect: QRectF) -> None:
            if self.behind:
                self.behind(painter, rect)
            if piece:
                inside = rect.adjusted(self.across, self.above, -self.across, -self.below)
                piece.paint(painter, inside)

        height = max(self.least, piece.height + padding if piece else 0)
        return Piece(height, paint, piece.stretch if piece else 0), rest


@dataclass(frozen=True, slots=True)
class Headed:
    """A heading that is never left at the foot of a page. `again` heads what continues."""

    heading: Block
    body: Block
    again: Block | None = None

    def fit(self, width: float, room: float) -> Fit:
        head, overflow = self.heading.fit(width, room)
        if overflow and room >= LEAST_ROOM_TO_SPLIT:
            return head, replace(self, heading=overflow)
        below = room - head.height if head and not overflow else 0
        body, left = self.body.fit(width, below)
        if head and not body and left and head.height >= LEAST_ROOM_TO_SPLIT:
            return head, left  # so tall a heading may not share any page with its body
        if not (head and body):
            return None, self if left else None

        def paint(painter: QPainter, rect: QRectF) -> None:
            head.paint(painter, QRectF(rect.left(), rect.top(), width, head.height))
            body.paint(painter, rect.adjusted(0, head.height, 0, 0))

        rest = Headed(self.again, left, self.again) if left and self.again else left
        return Piece(head.height + body.height, paint, body.stretch), rest


@dataclass(frozen=True, slots=True)
class Either:
    """`best` where all of it fits here, and `otherwise` where it does not."""

    best: Block
    otherwise: Block

    def fit(self, width: float, room: float) -> Fit:
        piece, rest = self.best.fit(width, room)
        return self.otherwise.fit(width, room) if rest else (piece, None)
