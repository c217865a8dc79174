"""Plain text that wraps, and goes on to the next page."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QTextCharFormat, QTextLayout, QTextOption

from desktop.kit import theme
from desktop.kit.painting.colours import PAPER
from desktop.kit.paper.blocks import Fit, Paint, Piece

_MORE_THAN_A_PAGE = 20_000  # characters
_LINE_BREAK = "\u2028"
_ROOM_FOR_A_SYMBOL = "\N{FIGURE SPACE}" * 2  # which no line breaks at
_SYMBOL = "\N{OBJECT REPLACEMENT CHARACTER}"
_NOT_WORDS = re.compile(f"[{_SYMBOL}{_ROOM_FOR_A_SYMBOL}]")
_BLANK_LINES = re.compile(r"\n\s*\n")


class Style(NamedTuple):
    size: int
    pitch: int  # from line to line; styles of one pitch share a baseline
    bold: bool = False
    muted: bool = False
    spacing: float = 0


TITLE = Style(36, 42, bold=True)
SUBTITLE = Style(21, 26, bold=True)
STRONG = Style(15, 19, bold=True)
BODY = Style(15, 19)
LABEL = Style(14, 19)
FINE = Style(13, 19)
ASIDE = Style(13, 19, muted=True)
SMALL = Style(13, 16)
HINT = Style(13, 16, muted=True)
HEADING = Style(13, 19, bold=True, spacing=0.7)
CAPTION = Style(11, 14, bold=True, muted=True, spacing=0.4)


@cache
def font_of(style: Style) -> QFont:
    theme.load_fonts()
    font = QFont(theme.FAMILY)
    font.setPixelSize(style.size)
    font.setWeight(QFont.Weight.DemiBold if style.bold else QFont.Weight.Normal)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, style.spacing)
    # Unhinted text breaks at the same words on every device.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature has no letters to search for or copy from a PDF.
    for feature in ("liga", "clig", "calt"):
        font.setFeature(QFont.Tag.fromString(feature), 0)
    return font


def width_of(words: str, style: Style) -> float:
    return QFontMetricsF(font_of(style)).horizontalAdvance(words)


@dataclass(frozen=True, slots=True)
class Text:
    words: str
    style: Style = BODY
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft
    strong: int = 0  # how many characters at the start are bold
    symbols: tuple[Paint, ...] = ()  # see `with_symbols`

    def fit(self, width: float, room: float) -> Fit:
        if not self.words.strip():
            return None, None
        shown = self.words[:_MORE_THAN_A_PAGE]
        layout = _wrap(shown, self.style, self.align, self.strong, width)
        lines = min(layout.lineCount(), int(room // self.style.pitch))
        if lines <= 0:
            return None, self

        end = len(shown)
        if lines < layout.lineCount():
            before = shown.encode("utf-16-le")[: 2 * layout.lineAt(lines).textStart()]
            end = len(before.decode("utf-16-le"))
        gaps = re.finditer(_ROOM_FOR_A_SYMBOL, shown[:end]) if self.symbols else ()
        places = [_utf16_length(shown[: gap.start()]) for gap in gaps]

        def paint(painter: QPainter, rect: QRectF) -> None:
            painter.setPen(PAPER.muted if self.style.muted else PAPER.text)
            for number in range(lines):
                layout.lineAt(number).draw(painter, rect.topLeft())
            for place, paint_symbol in zip(places, self.symbols, strict=False):
                paint_symbol(painter, self._square_at(layout, place).translated(rect.topLeft()))

        left = self.words[end:].lstrip(" \t\n")
        rest = replace(
            self, words=left, strong=max(0, self.strong - end), symbols=self.symbols[len(places) :]
        )
        return Piece(lines * self.style.pitch, paint), rest if left else None

    def _square_at(self, layout: QTextLayout, place: int) -> QRectF:
        line, side = layout.lineForTextPosition(place), 0.88 * self.style.size
        ends = (line.cursorToX(at)[0] for at in (place, place + len(_ROOM_FOR_A_SYMBOL)))  # type: ignore[index]
        return QRectF((sum(ends) - side) / 2, line.y() + line.ascent() - 0.88 * side, side, side)


def centred(words: str, style: Style = BODY) -> Text:
    return Text(words, style, Qt.AlignmentFlag.AlignHCenter)


def flush_right(words: str, style: Style = BODY) -> Text:
    return Text(words, style, Qt.AlignmentFlag.AlignRight)


def prose(words: str, style: Style = BODY) -> Text:
    """Typed over many lines. A run of empty lines counts as one, so that no page is blank."""
    return Text(_BLANK_LINES.sub("\n\n", "\n".join(words.strip().splitlines())), style)


def entry(name: str, rest: str = "", style: Style = BODY) -> Text:
    """A name in bold, and what is said of it."""
    name = " ".join(name.split())
    return Text(f"{name}  {prose(rest).words}".strip(), style, strong=len(name))


def with_symbols(name: str, runs: Iterable[tuple[str, Paint | None]], style: Style = BODY) -> Text:
    """An `entry` whose runs of words may each be followed by a symbol as tall as a letter."""
    words, symbols = "", []
    for run, symbol in runs:
        words += _NOT_WORDS.sub(" ", run) + (_SYMBOL if symbol else "")
        symbols += [symbol] if symbol else []
    text = entry(_NOT_WORDS.sub(" ", name), words, style)
    spaced = text.words.replace(_SYMBOL, _ROOM_FOR_A_SYMBOL)
    return replace(text, words=spaced, symbols=tuple(symbols))


def _utf16_length(words: str) -> int:
    """As Qt counts."""
    return len(words.encode("utf-16-le")) // 2


@lru_cache(maxsize=512)
def _wrap(
    words: str, style: Style, align: Qt.AlignmentFlag, strong: int, width: float
) -> QTextLayout:
    layout = QTextLayout(words.replace("\n", _LINE_BREAK), font_of(style))
    layout.setCacheEnabled(True)
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    if strong:
        lead, bold = QTextLayout.FormatRange(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.DemiBold)
        lead.start, lead.length, lead.format = 0, _utf16_length(words[:strong]), bold
        layout.setFormats([lead])
    baseline = style.pitch * 0.74
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, baseline - line.ascent()))
        baseline += style.pitch
    layout.endLayout()
    return layout
