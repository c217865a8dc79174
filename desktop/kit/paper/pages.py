"""Cutting blocks into pages, or into cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from desktop.kit.painting.colours import PAPER
from desktop.kit.painting.text import RIGHT, paint_text, smoothly
from desktop.kit.paper.blocks import Block, Paint, Piece
from desktop.kit.paper.parts import paint_heavy_rule
from desktop.kit.paper.sizes import Paper
from desktop.kit.paper.text import BODY, font_of

CUT = QPen(PAPER.outline, 0.7)
CUT.setDashPattern([8, 8])

_RUNNING_HEAD = 38
_CARDS_ACROSS, _CARDS_DOWN = 2, 3
_CARD_MARGIN = 16


@dataclass(frozen=True)
class Page:
    paper: Paper
    body: Paint
    source: str  # the campaign and its time
    subject: str
    number: int  # among the pages of its subject
    continues: bool

    def paint(self, painter: QPainter) -> None:
        """In the page's own units, from the corner of the paper."""
        with smoothly(painter):
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            painter.setFont(font_of(BODY))
            self.body(painter, self.paper.body)
            self._paint_footer(painter)

    def _paint_footer(self, painter: QPainter) -> None:
        write = partial(paint_text, painter, colour=PAPER.muted, scale=0.75)
        body = self.paper.body
        left = QRectF(body.left(), body.bottom() + 12, body.width() / 2, 14)
        right = left.adjusted(left.width() + 20, 0, left.width(), 0)
        folio = f" · page {self.number}" + (
            f", continued on page {self.number + 1}" if self.continues else ""
        )
        write(left, self.source)
        used = write(right, folio, align=RIGHT)
        write(right.adjusted(0, 0, -used, 0), self.subject, align=RIGHT)


def paginate(block: Block, paper: Paper, subject: str, source: str) -> Iterator[Page]:
    """Each page is laid out only when it is asked for."""
    for number, (paint, continues) in enumerate(_cut(block, paper.body, subject, "page"), 1):
        yield Page(paper, paint, source, subject, number, continues)


def deal(cards: Iterable[tuple[str, Block]], paper: Paper, source: str) -> Iterator[Page]:
    """Named cards in a grid. What does not fit on a card goes on to the next."""
    body = paper.body
    cell = QRectF(0, 0, body.width() / _CARDS_ACROSS, body.height() / _CARDS_DOWN)
    face = cell.adjusted(_CARD_MARGIN, _CARD_MARGIN - 4, -_CARD_MARGIN, -_CARD_MARGIN)
    faces = (paint for name, block in cards for paint, _ in _cut(block, face, name, "card"))
    hands = iter(lambda: list(islice(faces, _CARDS_ACROSS * _CARDS_DOWN)), [])
    for number, hand in enumerate(hands, 1):
        yield Page(paper, _grid(hand, cell, face), source, "Cards", number, continues=False)


def _cut(block: Block, frame: QRectF, subject: str, noun: str) -> Iterator[tuple[Paint, bool]]:
    rest: Block | None = block
    number = 1
    while rest:
        piece, rest = rest.fit(frame.width(), frame.height() - (_RUNNING_HEAD if number > 1 else 0))
        if piece:
            paint = piece.paint if number == 1 else _headed(piece, subject, f"{noun} {number}")
            yield paint, rest is not None
        elif rest:
            raise RuntimeError(f"A part of {subject} is taller than a {noun}.")
        number += 1


def _headed(piece: Piece, subject: str, folio: str) -> Paint:
    def paint(painter: QPainter, rect: QRectF) -> None:
        head = QRectF(rect.left(), rect.top(), rect.width(), _RUNNING_HEAD - 10)
        used = paint_text(painter, head, folio, PAPER.muted, RIGHT)
        paint_text(
            painter, head.adjusted(0, 0, -used - 16, 0), subject, PAPER.text, scale=1.3, bold=True
        )
        paint_heavy_rule(painter, head)
        piece.paint(painter, rect.adjusted(0, _RUNNING_HEAD, 0, 0))

    return paint


def _grid(hand: list[Paint], cell: QRectF, face: QRectF) -> Paint:
    def paint(painter: QPainter, rect: QRectF) -> None:
        for number, paint_face in enumerate(hand):
            down, across = divmod(number, _CARDS_ACROSS)
            left, top = rect.left() + across * cell.width(), rect.top() + down * cell.height()
            edge = cell.translated(left, top)
            # Neighbours share a line, so one cut parts them.
            cuts = [
                QLineF(edge.topRight(), edge.bottomRight()),
                QLineF(edge.bottomLeft(), edge.bottomRight()),
            ]
            cuts += [QLineF(edge.topLeft(), edge.topRight())] if down == 0 else []
            cuts += [QLineF(edge.topLeft(), edge.bottomLeft())] if across == 0 else []
            painter.setPen(CUT)
            painter.drawLines(cuts)
            paint_face(painter, face.translated(left, top))

    return paint
