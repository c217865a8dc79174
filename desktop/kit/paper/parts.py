"""The look that every page shares: headings, ruled lines, fields, tables and framed figures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from desktop.kit.painting.colours import PAPER
from desktop.kit.paper.blocks import LINE, Block, Fit, Headed, Padded, Piece, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.text import (
    BODY,
    CAPTION,
    HEADING,
    STRONG,
    SUBTITLE,
    Style,
    Text,
    centred,
    entry,
    flush_right,
    width_of,
)

INSET = 6
HAIRLINE = QPen(PAPER.line, 0.8)
OUTLINE = QPen(PAPER.outline, 1)

_CUT = 7
_NARROWEST_FIELD, _WIDEST_FIELD = 80, 320
_WIDEST_RULING = 30
_FIGURE = Style(30, 36, bold=True)
_HEADING_NOTE = Style(12, HEADING.pitch, muted=True)


@dataclass(frozen=True, slots=True)
class PencilLines:
    """Ruled lines that take up spare room. They never cause a further page."""

    stretch: int = 1
    least: int = 1

    def fit(self, width: float, room: float) -> Fit:
        def paint(painter: QPainter, rect: QRectF) -> None:
            painter.setPen(HAIRLINE)
            # Spread a little, so that neighbouring columns end level.
            count = int(rect.height() // LINE)
            for number in range(1, count + 1):
                y = rect.top() + number * min(rect.height() / count, _WIDEST_RULING)
                painter.drawLine(QLineF(rect.left(), y, rect.right(), y))

        if room < LINE:
            return None, None
        return Piece(min(self.least, room // LINE) * LINE, paint, self.stretch), None


def section(title: str, *parts: Block | None, note: str = "", head: Block | None = None) -> Block:
    """`note` stands at the right of the title, and `head` under it, on every page."""
    again = Stack([continued(title, note), head])
    return Headed(Stack([_band(title, note), head]), Stack(parts), again)


def continued(title: str, note: str = "") -> Block:
    return _band(f"{title}, continued", note)


def points(title: str, said: Mapping[str, str], *first: Block, style: Style = BODY) -> Block:
    """Short paragraphs, each led by its key in bold."""
    return section(title, inset(*first, *(entry(*point, style) for point in said.items())))


def listing(title: str, items: Iterable[Block], *, note: str = "", stretch: int = 1) -> Block:
    """A ruled list, with room for more."""
    rows = [ruled(Row([item])) for item in items]
    return section(title, *rows, PencilLines(stretch, least=0 if rows else 1), note=note)


def table(
    title: str,
    columns: Mapping[str, float],
    rows: Iterable[Sequence[Block | None]],
    *,
    note: str = "",
    stretch: int = 1,
    least: int = 1,
) -> Block:
    """`columns` gives each caption its width. With no stretch there are no lines to pencil in."""
    widths = list(columns.values())
    head = Padded(Row([caption(name) for name in columns], widths), INSET, above=3)
    lines = [ruled(Row(cells, widths)) for cells in rows]
    spare = PencilLines(stretch, least) if stretch else None
    return section(title, *lines, spare, note=note, head=head)


def ruled(block: Block, least: float = LINE) -> Block:
    padding = (least - BODY.pitch) / 2
    return Padded(block, INSET, padding, padding, paint_rule, least)


def inset(*parts: Block | None, gap: float = 4) -> Block:
    """The inside of a section that is not a list."""
    return Padded(Stack(parts, gap), INSET, above=6)


def caption(words: str) -> Text:
    return Text(words.upper(), CAPTION)


def fields(values: Mapping[str, object], *, blank: bool = False) -> Block:
    """Values on lines, over their captions. An empty one is there to be written on."""
    texts = ["" if blank else str(value) for value in values.values()]
    needs = (
        max(width_of(text, BODY), 1.5 * width_of(name.upper(), CAPTION))
        for name, text in zip(values, texts, strict=True)
    )
    widths = [FILL * min(max(need, _NARROWEST_FIELD), _WIDEST_FIELD) for need in needs]
    lines = [
        Padded(Text(text), above=3, below=1, behind=paint_rule, least=LINE - 1) for text in texts
    ]
    return Row([Stack([Row(lines, widths), Row([caption(name) for name in values], widths)], 1)])


def figure(name: str, value: object = "", *, small: bool = False, longest: int = 3) -> Block:
    """A number in a frame. One of more than `longest` characters is set smaller."""
    words, usual = str(value), SUBTITLE if small else _FIGURE
    style = usual if len(words) <= longest else STRONG
    number = Padded(centred(words, style), above=(usual.pitch - style.pitch) / 2, least=usual.pitch)
    padding = 2 if small else 5
    inside = Stack([number, centred(name.upper(), CAPTION)])
    return Row([Padded(inside, 1, padding, padding + 1, paint_frame)])


def paint_rule(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(HAIRLINE)
    painter.drawLine(rect.bottomLeft(), rect.bottomRight())


def paint_heavy_rule(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(QRectF(rect.left(), rect.bottom() - 1.5, rect.width(), 1.5), PAPER.text)


def paint_frame(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(OUTLINE)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(_cut_corners(rect.adjusted(0.5, 0.5, -0.5, -0.5), _CUT))


def _band(title: str, note: str) -> Block:
    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PAPER.tint)
        painter.drawPolygon(_cut_corners(rect, 0))
        painter.fillRect(QRectF(rect.left(), rect.bottom() - 1, rect.width(), 1), PAPER.text)

    words = title.upper()
    cells = [Text(words, HEADING), flush_right(note, _HEADING_NOTE)]
    block = Row(cells, (width_of(words, HEADING) + 2, FILL)) if note else cells[0]
    return Padded(block, INSET, 2, 1, paint)


def _cut_corners(rect: QRectF, lower_cut: float) -> QPolygonF:
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    corners = (
        (left, top),
        (right - _CUT, top),
        (right, top + _CUT),
        (right, bottom),
        (left + lower_cut, bottom),
        (left, bottom - lower_cut),
    )
    return QPolygonF([QPointF(x, y) for x, y in corners])
