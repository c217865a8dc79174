"""What every card has: its edge, its heading and its buttons."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPen

from desktop.features.printing import stale_mark
from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import GRID, em
from desktop.kit.painting.colours import Colours
from desktop.kit.painting.portrait import paint_portrait
from desktop.kit.painting.text import CENTRE, RIGHT, paint_text
from desktop.kit.portraits import portrait_image
from desktop.shell import members
from desktop.shell.members import Member
from models.rules.game import Health
from models.rules.games import description_of, health_of
from models.rules.records import Character
from models.services import Campaign

BUTTON_HEIGHT = 1.35  # lines of text

_HEADING = 2.1
_PADDING = GRID + GRID // 2 + 2


class Heading(NamedTuple):
    name: str
    description: str
    health: Health
    portrait: str  # its hash
    icon: str  # stands for a possession's portrait
    stale: bool  # whether their paper is out of date

    @classmethod
    def of(cls, campaign: Campaign, member: Member) -> "Heading":
        return cls(
            member.name,
            description_of(member),
            health_of(member),
            portrait=member.portrait if isinstance(member, Character) else "",
            icon="" if isinstance(member, Character) else members.icon_name(member),
            stale=bool(stale_mark.stale_words(campaign, member.id)),
        )


def paint_edge(painter: QPainter, cell: QRect, colours: Colours, *, selected: bool) -> None:
    painter.setPen(QPen(colours.accent, 2) if selected else QPen(colours.line, 1))
    painter.setBrush(colours.card)
    painter.drawRoundedRect(QRectF(cell).adjusted(4.5, 4.5, -4.5, -4.5), GRID, GRID)


def paint_heading(
    painter: QPainter, cell: QRect, heading: Heading, campaign: Campaign, colours: Colours
) -> None:
    inside, picture, side = inside_of(cell), portrait_of(cell), em(_HEADING)
    if heading.icon:
        theme.icon(heading.icon).paint(painter, picture.toRect().adjusted(3, 3, -3, -3))
    else:
        image = portrait_image(campaign, heading.portrait)
        paint_portrait(painter, picture, image, heading.name, colours)
    if heading.stale:
        stale_mark.paint_mark(painter, stale_mark.mark_on(picture), colours)
    line = QRectF(picture.right() + GRID, inside.top(), inside.width() - side - GRID, side / 2)
    taken = paint_text(painter, line, heading.name, colours.text, scale=1.15, bold=True)
    below, (words, urgency) = line.translated(0, side / 2), heading.health
    fits = taken + painter.fontMetrics().horizontalAdvance(words) + GRID < line.width()
    place, ink = line if fits else below, colours.of(urgency)
    taken = paint_text(painter, place, words, ink, RIGHT, scale=0.92, bold=True)
    below.setRight(below.right() - (0 if fits else taken + GRID))
    paint_text(painter, below, heading.description, colours.muted, scale=0.92)


def paint_button(
    painter: QPainter, rect: QRectF, command: Command, colours: Colours, *, hovered: bool
) -> None:
    if command.blocked:
        edge, fill, ink = colours.line, colours.card, colours.outline
    elif command.urgent:
        edge = colours.text if hovered else colours.accent
        fill, ink = colours.accent, colours.on_accent
    elif hovered:
        edge, fill, ink = colours.accent, colours.tint, colours.text
    else:
        edge, fill, ink = colours.outline, colours.card, colours.text
    painter.setPen(edge)
    painter.setBrush(fill)
    painter.drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
    paint_text(painter, rect, command.caption, ink, CENTRE)


def inside_of(cell: QRect) -> QRectF:
    return QRectF(cell).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)


def portrait_of(cell: QRect) -> QRectF:
    return QRectF(inside_of(cell).topLeft(), QSize(em(_HEADING), em(_HEADING)))


def body_of(cell: QRect) -> QRectF:
    """What the game paints."""
    return inside_of(cell).adjusted(0, em(_HEADING) + GRID - 2, 0, -em(BUTTON_HEIGHT) - GRID + 2)
